//! What a source is made of: its statements, its variables, and the pairs that name a country.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use super::dialect::{Dialect, as_truth};
use super::layout::Gap;
use crate::lexer::is_word;
use crate::shapes::Assignment;
use crate::{Grammar, Node, Source, Span};

const NUMBER_TYPES: &[&str] = &[
    "int", "long", "short", "char", "byte", "double", "float", "unsigned", "size_t", "ll",
    "Integer",
];
const JUMPS: &[&str] = &["break_statement", "continue_statement", "return_statement"];
const PATTERNS: &[&str] = &[
    "pattern_list",
    "tuple_pattern",
    "array_pattern",
    "structured_binding_declarator",
];
const DEFINITIONS: &[&str] = &[
    "function_definition",
    "function_declaration",
    "class_definition",
    "class_declaration",
    "import_statement",
    "import_from_statement",
    "future_import_statement",
];

/// What a variable is used as. One can stand for another only of its own sort.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sort {
    Number,
    Flag,
    /// Something with fields, or anything else.
    Record,
    Row,
    /// A queue, a list or a set.
    Collection,
    Grid,
}

pub struct Survey<'a> {
    pub source: &'a Source,
    pub dialect: Dialect<'a>,
    /// All but those of functions that nothing calls.
    pub nodes: Vec<Node<'a>>,
    pub statements: Vec<Node<'a>>,
    pub gaps: Vec<Gap<'a>>,
    pub writes: Vec<Assignment<'a>>,
    /// Two indices, arguments or elements that may be a row and a column.
    pub pair_sites: Vec<[Node<'a>; 2]>,
    /// Their texts, and the names that a country is unpacked into, each once.
    pub pairs: Vec<[&'a str; 2]>,
    sorts: BTreeMap<&'a str, Sort>,
    /// The declared type of each variable that has one.
    types: HashMap<&'a str, &'a str>,
    visible: RefCell<HashMap<Span, Rc<[&'a str]>>>,
}

impl<'a> Survey<'a> {
    pub fn of(source: &'a Source) -> Option<Self> {
        let dialect = Dialect::of(source, source.grammar()?);
        let is_unused = |name: Node| name.text() != "main" && source.find(name.text()).count() == 1;
        let unused: Vec<Node> = source
            .nodes()
            .filter(|node| {
                node.as_function()
                    .and_then(|it| it.name)
                    .is_some_and(is_unused)
            })
            .collect();
        let is_live = |node: &Node| {
            !unused.iter().any(|function| function.contains(*node))
                || source.find("Runnable").next().is_some()
        };
        let nodes: Vec<Node> = source.root()?.descendants().filter(is_live).collect();
        let is_code =
            |node: &Node| is_statement(*node) && (dialect.is_script() || node.function().is_some());
        let statements: Vec<Node> = nodes.iter().copied().filter(is_code).collect();
        let pair_sites: Vec<[Node; 2]> = nodes.iter().flat_map(|&node| pairs_in(node)).collect();
        let unpacked = nodes
            .iter()
            .filter_map(|&node| unpacked_in(node, &pair_sites));
        let pairs = pair_sites.iter().copied().chain(unpacked);
        let mut survey = Self {
            gaps: statements
                .iter()
                .flat_map(|&statement| gaps_at(statement))
                .collect(),
            statements: statements
                .into_iter()
                .filter(|node| !node.is(DEFINITIONS))
                .collect(),
            writes: nodes
                .iter()
                .filter_map(|node| node.as_assignment())
                .collect(),
            pairs: distinct(pairs.map(|pair| pair.map(Node::text))),
            sorts: BTreeMap::new(),
            types: HashMap::new(),
            visible: RefCell::default(),
            source,
            dialect,
            nodes,
            pair_sites,
        };
        survey.sort_variables();
        Some(survey)
    }

    fn sort_variables(&mut self) {
        for &node in &self.nodes {
            let declarators = if node.is_declaration() {
                node.fields("declarator")
            } else {
                Vec::new()
            };
            let introduced = (node
                .as_assignment()
                .filter(|it| it.value.is_none_or(|value| value.as_function().is_none()))
                .map(|it| it.target))
            .into_iter()
            .chain(
                node.as_loop()
                    .and_then(|it| it.each)
                    .map(|(variable, _)| variable),
            )
            .chain(
                declarators
                    .into_iter()
                    .filter(|it| it.kind() != "function_declarator" || it.function().is_some()),
            )
            .chain(node.field(&["name"]).filter(|_| {
                node.kind() == "variable_declarator" && node.field(&["value"]).is_none()
            }))
            .flat_map(Node::bound_names)
            .chain(
                node.as_function()
                    .map(|it| it.parameter_names())
                    .unwrap_or_default(),
            );
            for name in introduced.filter(|name| name.text() != "_") {
                self.sorts.entry(name.text()).or_insert(Sort::Number);
                let owner = name
                    .ancestors()
                    .find(|outer| !outer.kind().ends_with("declarator"));
                if let Some(declared) = owner.and_then(|owner| owner.field(&["type"])) {
                    self.types.entry(name.text()).or_insert(declared.text());
                }
            }
        }
        for &node in self.nodes.iter().filter(|node| node.kind() == "identifier") {
            let shown = self.sort_shown_by(node);
            if let Some(sort) = self.sorts.get_mut(node.text()) {
                *sort = shown.max(*sort);
            }
        }
    }

    /// What one mention of a variable shows of it.
    fn sort_shown_by(&self, name: Node) -> Sort {
        let declared = self.type_of(name.text());
        let indices = std::iter::successors(Some(name), |inner| {
            inner.parent().filter(|outer| {
                outer
                    .as_subscript()
                    .is_some_and(|(array, _)| array == *inner)
            })
        });
        let parent = name.parent().unwrap_or(name);
        let has_member = parent.field(&["object", "argument"]) == Some(name)
            && (parent.as_member().is_some() || parent.as_call().is_some());
        let has_method = has_member
            && [Some(parent), parent.parent()]
                .into_iter()
                .flatten()
                .any(|call| call.as_call().is_some() && call.span().start == name.span().start);
        let value = parent
            .as_assignment()
            .filter(|it| it.target == name)
            .and_then(|it| it.value);
        // An array that a slip has left unused has only its declaration to show what it is.
        let is_unused = self.source.find(name.text()).count() == 1;
        let layers = name
            .ancestors()
            .take_while(|outer| is_unused && outer.kind() == "array_declarator");
        match indices.count() - 1 + layers.count() {
            2.. if !declared.contains("ector<pair") && !declared.contains("List<") => Sort::Grid,
            _ if (has_method || declared.contains('<')) && !declared.starts_with("pair") => {
                Sort::Collection
            }
            1.. => Sort::Row,
            _ if value.is_some_and(|value| value.as_list().is_some()) => Sort::Row,
            _ if has_member => Sort::Record,
            _ if declared.starts_with("bool") || value.and_then(as_truth).is_some() => Sort::Flag,
            _ if declared.is_empty()
                || declared == "auto"
                || NUMBER_TYPES
                    .iter()
                    .any(|number| declared.split(' ').next() == Some(number)) =>
            {
                Sort::Number
            }
            _ => Sort::Record,
        }
    }

    pub fn sort(&self, name: &str) -> Option<Sort> {
        self.sorts.get(name).copied()
    }

    pub fn variables(&self, sort: Sort) -> impl Iterator<Item = &'a str> {
        self.sorts
            .iter()
            .filter(move |(_, own)| **own == sort)
            .map(|(name, _)| *name)
    }

    /// Empty if it has none.
    pub fn type_of(&self, name: &str) -> &'a str {
        self.types.get(name).copied().unwrap_or_default()
    }

    /// Whether `one` could be written for `other`.
    pub fn are_alike(&self, one: &str, other: &str) -> bool {
        let holds_truths = |name| {
            self.dialect.grammar == Grammar::Java && self.type_of(name).starts_with("boolean")
        };
        self.sort(one) == self.sort(other) && holds_truths(one) == holds_truths(other)
    }

    pub fn writes_of(&self, name: &str) -> impl Iterator<Item = Assignment<'a>> {
        self.writes
            .iter()
            .copied()
            .filter(move |write| write.target.as_place().name() == name)
    }

    /// The variables that have a value by the time that `node` is reached.
    pub fn visible_at(&self, node: Node<'a>) -> Rc<[&'a str]> {
        // All of one expression sees the same.
        let opens_a_scope = |outer: Node| {
            outer.is_block()
                || outer.as_loop().is_some()
                || outer.as_function().is_some()
                || outer.kind().ends_with("comprehension")
                || outer.kind() == "generator_expression"
        };
        let top = [node]
            .into_iter()
            .chain(node.ancestors())
            .find(|inner| inner.parent().is_none_or(opens_a_scope))
            .unwrap_or(node);
        let find = || {
            let own = top.function().map(|it| it.node).or(self.source.root());
            let bindings = top.bindings().into_iter();
            let has_value = bindings
                .filter(|it| Some(it.scope) != own || it.name.span().start < top.span().start);
            has_value
                .map(|it| it.name.text())
                .filter(|name| self.sorts.contains_key(name))
                .collect()
        };
        self.visible
            .borrow_mut()
            .entry(top.span())
            .or_insert_with(find)
            .clone()
    }

    /// The variables that `code` names.
    pub fn variables_in<'b>(&self, code: &'b str) -> Vec<&'b str> {
        let pieces = code.split(|c| !is_word(c) && c != '.');
        distinct(
            pieces
                .filter_map(|piece| piece.split('.').next())
                .filter(|word| self.sorts.contains_key(word)),
        )
    }

    /// Whether all of `variables` can be used at `node`.
    pub fn sees(&self, node: Node<'a>, variables: &[&str]) -> bool {
        let visible = self.visible_at(node);
        variables.iter().all(|name| visible.contains(name))
    }

    pub fn fits(&self, code: &str, node: Node<'a>) -> bool {
        self.sees(node, &self.variables_in(code))
    }

    /// Every mention of a variable that does not introduce it.
    pub fn uses(&self) -> impl Iterator<Item = Node<'a>> {
        self.nodes.iter().copied().filter(|&node| {
            node.kind() == "identifier" && self.sorts.contains_key(node.text()) && is_use(node)
        })
    }

    /// The name that most loops count up to, which is N.
    pub fn size(&self) -> Option<&'a str> {
        let heads = self
            .nodes
            .iter()
            .filter_map(|node| node.as_loop())
            .filter_map(|it| it.each.map(|(_, range)| range).or(it.condition));
        let bounds: Vec<&str> = heads
            .filter_map(|head| head.names().last())
            .map(Node::text)
            .filter(|name| self.sort(name) == Some(Sort::Number))
            .collect();
        bounds
            .iter()
            .copied()
            .max_by_key(|name| bounds.iter().filter(|other| *other == name).count())
    }
}

/// Each once, in the order of their first coming.
pub fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

pub fn is_jump(statement: Node) -> bool {
    statement.is(JUMPS)
}

/// Whether it has no statement inside it.
pub fn is_simple(statement: Node) -> bool {
    statement.kind() == "expression_statement" || statement.is_declaration() || is_jump(statement)
}

pub fn is_use(name: Node) -> bool {
    name.parent().is_some_and(|parent| {
        let is_named = ["name", "declarator", "attribute", "field", "function"]
            .iter()
            .any(|role| parent.field(&[role]) == Some(name));
        let is_variable = parent
            .as_loop()
            .and_then(|it| it.each)
            .is_some_and(|(variable, _)| variable == name);
        !is_named
            && !is_variable
            && !parent.is(&[
                "parameters",
                "formal_parameters",
                "global_statement",
                "nonlocal_statement",
                "reference_declarator",
                "structured_binding_declarator",
            ])
    })
}

fn is_statement(node: Node) -> bool {
    let is_body = |parent: Node| {
        parent.kind() == "else_clause"
            || ["body", "consequence", "alternative"]
                .iter()
                .any(|role| parent.field(&[role]) == Some(node))
    };
    let is_lone_body = node.kind().ends_with("_statement") && node.parent().is_some_and(is_body);
    let is_text = node.kind() == "expression_statement"
        && node
            .children()
            .first()
            .is_some_and(|only| only.kind() == "string");
    (node.is_in_block() || is_lone_body)
        && !node.is_block()
        && !is_text
        && !node.kind().starts_with("preproc")
        && !node.kind().ends_with("comment")
}

fn gaps_at(anchor: Node<'_>) -> Vec<Gap<'_>> {
    let block = anchor
        .parent()
        .filter(|parent| parent.is_block())
        .map_or(vec![anchor], Node::children);
    let place = block
        .iter()
        .position(|sibling| *sibling == anchor)
        .unwrap_or(0);
    let before = Gap {
        anchor,
        is_after: false,
        previous: place.checked_sub(1).map(|place| block[place]),
    };
    let after = Gap {
        anchor,
        is_after: true,
        previous: Some(anchor),
    };
    [before]
        .into_iter()
        .chain((place + 1 == block.len()).then_some(after))
        .filter(|gap| !gap.previous.is_some_and(is_jump))
        .collect()
}

fn pairs_in(node: Node<'_>) -> Vec<[Node<'_>; 2]> {
    let is_list =
        node.as_list().is_some() || node.is(&["argument_list", "arguments", "expression_list"]);
    let items = match node.as_subscript() {
        Some((row, column)) => row
            .as_subscript()
            .map(|(_, row)| vec![row, column])
            .unwrap_or_default(),
        None if is_list => node.children(),
        None => Vec::new(),
    };
    let is_coordinate = |item: &Node| {
        let is_plain = item.kind() == "identifier"
            || item.as_member().is_some()
            || item.as_place().indices.len() == 1;
        is_plain || (!is_list && item.as_integer().is_none())
    };
    items
        .windows(2)
        .map(|two| [two[0], two[1]])
        .filter(|two| two.iter().all(is_coordinate))
        .collect()
}

/// The names in `x, y = queue.pop()`, if either is used as a coordinate. A slip may have left the other unused.
fn unpacked_in<'a>(node: Node<'a>, pair_sites: &[[Node; 2]]) -> Option<[Node<'a>; 2]> {
    let names: [Node; 2] = node
        .is(PATTERNS)
        .then(|| node.children())?
        .try_into()
        .ok()?;
    let is_coordinate = |name: &Node| {
        pair_sites
            .iter()
            .flatten()
            .any(|it| it.text() == name.text())
    };
    names.iter().any(is_coordinate).then_some(names)
}
