//! What a source is made of: its statements, its variables, and the pairs that name a country.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::Hash;
use std::rc::Rc;

use popmove_syntax::dialect::{Dialect, Wipe, fill};
use popmove_syntax::layout::{Gap, span_of};
use popmove_syntax::{Binding, Node, Source, Span, Words};

use super::change::{Changes, round_pair};
use super::style::Style;
use crate::Roles;

const NUMBER_TYPES: Words =
    Words("auto byte char double float int Integer ll long short size_t unsigned");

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
    Table,
}

pub struct Survey<'a> {
    pub source: &'a Source,
    pub dialect: &'static Dialect,
    pub roles: Roles<'a>,
    pub style: Style<'a>,
    /// All but those of functions that nothing calls.
    pub nodes: Vec<Node<'a>>,
    pub statements: Vec<Node<'a>>,
    pub gaps: Vec<Gap<'a>>,
    /// The conditions of statements, and the tests that functions return.
    pub conditions: Vec<Node<'a>>,
    /// Two indices, arguments or elements that may be a row and a column.
    pub pair_sites: Vec<[Node<'a>; 2]>,
    /// The rows and the columns that steps are added to.
    pub bases: Vec<[Node<'a>; 2]>,
    /// The texts of both, each once.
    pub pairs: Vec<[&'a str; 2]>,
    /// Those of them that index a table, or are stepped from.
    pub cells: HashSet<[&'a str; 2]>,
    /// Each with its declared type, if it has one.
    variables: BTreeMap<&'a str, (Sort, Option<Node<'a>>)>,
    visible: RefCell<HashMap<Node<'a>, Rc<[&'a str]>>>,
}

impl<'a> Survey<'a> {
    pub fn of(source: &'a Source, roles: &Roles<'a>) -> Self {
        let is_unused = |name: &str| !["main", "run"].contains(&name) && source.count(name) == 1;
        let is_dead = |node: Node| {
            node.as_function()
                .and_then(|it| it.name)
                .is_some_and(|it| is_unused(it.text()))
        };
        let nodes: Vec<Node> = source
            .nodes()
            .filter(|it| !it.ancestors().any(is_dead))
            .collect();
        let is_code = |it: &Node| {
            it.is_statement() && (source.dialect().is_script || it.function().is_some())
        };
        let statements = nodes.iter().copied().filter(is_code);
        let gaps = statements.clone().flat_map(Gap::all_at);
        let pair_sites: Vec<[Node; 2]> = nodes.iter().flat_map(|&it| pairs_in(it)).collect();
        let (bases, mut variables) = (bases(&nodes), BTreeMap::new());
        for &name in nodes
            .iter()
            .filter(|it| it.is("identifier") && it.text() != "_")
        {
            let is_written =
                name.role() == "left" && name.parent().and_then(Node::as_assignment).is_some();
            if name.binding().is_some() || is_written {
                let declared = name.binding().and_then(type_of);
                let known = variables
                    .entry(name.text())
                    .or_insert((Sort::Number, declared));
                known.0 = known.0.max(sort_shown_by(name, known.1));
            }
        }
        variables.retain(|name, _| source.functions_named(name).next().is_none());
        Self {
            source,
            dialect: source.dialect(),
            roles: roles.clone(),
            style: Style::of(source),
            gaps: gaps
                .filter(|gap| !gap.previous.is_some_and(Node::is_jump))
                .collect(),
            statements: statements.filter(|it| !it.is_definition()).collect(),
            conditions: nodes.iter().filter_map(|&it| condition_of(it)).collect(),
            pairs: distinct(
                pair_sites
                    .iter()
                    .copied()
                    .chain(bases.iter().copied())
                    .map(|pair| pair.map(Node::text)),
            ),
            cells: (pair_sites
                .iter()
                .copied()
                .filter(|it| round_pair(*it).as_subscript().is_some()))
            .chain(bases.iter().copied())
            .map(|pair| pair.map(Node::text))
            .collect(),
            visible: RefCell::default(),
            nodes,
            pair_sites,
            bases,
            variables,
        }
    }

    pub fn sort(&self, name: &str) -> Option<Sort> {
        self.variables.get(name).map(|(sort, _)| *sort)
    }

    pub fn is_a_flag(&self, name: &str) -> bool {
        self.sort(name) == Some(Sort::Flag)
    }

    pub fn variables(&self, sort: Sort) -> impl Iterator<Item = &'a str> {
        let all = self.variables.keys().copied();
        all.filter(move |name| self.sort(name) == Some(sort))
    }

    /// Whether its declared type has one of these words.
    pub fn is_declared(&self, name: &str, words: &'static str) -> bool {
        let declared = self.variables.get(name).and_then(|(_, declared)| *declared);
        declared.is_some_and(|it| it.mentions_any(Words(words)))
    }

    /// A statement that sets every cell of a `table`, or of a row, to `value`.
    pub fn wipe(&self, table: &str, value: &str) -> Option<String> {
        let fits = |it: &&Wipe| {
            it.declared.is_none_or(|word| self.is_declared(table, word))
                && (it.needs.0.is_empty() || it.needs.iter().any(|word| self.source.has(word)))
        };
        let wipes = match self.sort(table) {
            Some(Sort::Row) => self.dialect.row_wipes,
            _ => self.dialect.wipes,
        };
        let wipe = wipes.iter().find(fits)?;
        Some(self.style.statement(&fill(wipe.code, table, value)))
    }

    /// The variables that have a value by the time that `node` is reached, the innermost first.
    pub fn visible_at(&self, node: Node<'a>) -> Rc<[&'a str]> {
        // All of one expression sees the same.
        let opens_a_scope = |it: Node| {
            it.is_block()
                || it.as_loop().is_some()
                || it.as_function().is_some()
                || it.mentions("for") && !it.is_statement()
        };
        let mut outward = node.outward();
        let top = outward
            .find(|it| it.parent().is_none_or(opens_a_scope))
            .unwrap_or(node);
        let find = || {
            let own = top.function().map(|it| it.node).or(self.source.root());
            let has_value =
                |it: &Binding| Some(it.scope) != own || it.name.span().start < top.span().start;
            let names = top
                .bindings()
                .into_iter()
                .filter(has_value)
                .map(|it| it.name.text());
            names
                .filter(|name| self.variables.contains_key(name))
                .collect()
        };
        self.visible
            .borrow_mut()
            .entry(top)
            .or_insert_with(find)
            .clone()
    }

    /// Those of them that are of a `sort`.
    pub fn visible(&self, node: Node<'a>, sort: Sort) -> Vec<&'a str> {
        let mut names = self.visible_at(node).to_vec();
        names.retain(|name| self.sort(name) == Some(sort));
        names
    }

    /// How unlikely a pair is to name a country.
    pub fn cost_of(&self, pair: &[&str; 2]) -> u32 {
        if self.cells.iter().any(|it| it == pair) {
            0
        } else {
            5
        }
    }

    /// Where the first variable of `code` was last given a value before `node`, as far as the text tells.
    pub fn last_set(&self, code: &str, node: Node) -> usize {
        let name = self.variables_in(code).first().copied().unwrap_or(code);
        let is_set = |span: &Span| {
            self.source
                .covering(span)
                .is_some_and(|it| !it.is_use() || it.role() == "left" || it.is_in("pattern_list"))
        };
        let earlier = self
            .source
            .find_in(name, node.owner().span().start..node.span().start);
        earlier.filter(is_set).last().map_or(0, |it| it.start)
    }

    /// The variables that `code` names.
    pub fn variables_in<'b>(&self, code: &'b str) -> Vec<&'b str> {
        let pieces = code.split(|c: char| !c.is_alphanumeric() && !"_$.".contains(c));
        let words = pieces.filter_map(|piece| piece.split('.').next());
        distinct(words.filter(|word| self.variables.contains_key(word)))
    }

    /// Whether all of `variables` can be used at `node`.
    pub fn sees(&self, node: Node<'a>, variables: &[&str]) -> bool {
        let visible = self.visible_at(node);
        variables.iter().all(|name| visible.contains(name))
    }

    pub fn fits(&self, code: &str, node: Node<'a>) -> bool {
        self.sees(node, &self.variables_in(code))
    }

    /// The variables that a run of statements needs from round it.
    pub fn needs(&self, run: &[Node<'a>]) -> Vec<&'a str> {
        let made = run[0]
            .assigned()
            .filter(|_| !self.style.dialect.has_declarations)
            .map(Node::text);
        let (mut names, visible) = (
            self.variables_in(&self.source.text()[span_of(run)]),
            self.visible_at(run[0]),
        );
        names.retain(|name| visible.contains(name) && made != Some(name));
        names
    }

    /// Proposes a statement in every gap where it makes sense.
    pub fn insert(&self, out: &mut Changes, extra: u32, code: &str) {
        let may_run_again = |gap: Gap| {
            gap.is_after || gap.anchor.enclosing_loop().is_some() || gap.anchor.function().is_some()
        };
        self.insert_where(out, extra, code, may_run_again);
    }

    pub fn insert_where(
        &self,
        out: &mut Changes,
        extra: u32,
        code: &str,
        is_a_place: impl Fn(Gap) -> bool,
    ) {
        let variables = self.variables_in(code);
        let is_own = |name: &&str| code.contains(&format!("for {name} "));
        let needs: Vec<&str> = variables.iter().copied().filter(|it| !is_own(it)).collect();
        for &gap in self
            .gaps
            .iter()
            .filter(|&&gap| is_distinct(gap, &variables) && is_a_place(gap))
        {
            let shared = |it: Node| variables.iter().filter(|name| it.mentions(name)).count();
            let is_near = gap
                .neighbours()
                .any(|it| shared(it) >= variables.len().clamp(1, 2));
            let is_there = gap.neighbours().any(|it| it.text() == code);
            if !is_there
                && self.sees(gap.anchor, &needs)
                && let Some(edits) = gap.insert(code)
            {
                out.add(extra + if is_near { 0 } else { 5 }, edits)
                    .tell("", code);
            }
        }
    }
}

/// Whether code with these `variables` would do anything else in this gap than in the next.
pub fn is_distinct(gap: Gap, variables: &[&str]) -> bool {
    let matters = |it: Node| !it.is_simple() || variables.iter().any(|name| it.mentions(name));
    gap.is_after || gap.previous.is_none() || gap.neighbours().any(matters)
}

/// Each once, in the order of their first coming.
pub fn distinct<T: Clone + Eq + Hash>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut seen = HashSet::new();
    items
        .into_iter()
        .filter(|it| seen.insert(it.clone()))
        .collect()
}

fn type_of(variable: Binding<'_>) -> Option<Node<'_>> {
    let mut outer = variable.name.ancestors();
    outer
        .find(|it| !it.kind().ends_with("declarator"))?
        .field("type")
}

/// What one mention of a variable shows of it.
fn sort_shown_by(name: Node, declared: Option<Node>) -> Sort {
    let elements = name
        .ancestors()
        .take_while(|it| it.as_place().array == name && it.as_subscript().is_some());
    let indices = elements
        .last()
        .map(|it| it.as_place().indices)
        .unwrap_or_default();
    // A table that a slip has left unused has only its declaration to show what it is.
    let layers = name
        .ancestors()
        .take_while(|it| it.is("array_declarator") && name.role() == "declarator");
    let is_called = name
        .ancestors()
        .take(2)
        .any(|it| it.as_method_call().is_some_and(|(it, _)| it == name));
    let parent = name.parent().unwrap_or(name);
    let value = parent
        .as_assignment()
        .filter(|it| it.target == name)
        .and_then(|it| it.value);
    let has = |words| declared.is_some_and(|it| it.mentions_any(Words(words)));
    match indices.len() + layers.count() {
        2.. if indices.last().is_none_or(|it| it.as_integer().is_none()) => Sort::Table,
        _ if (is_called || has("<"))
            && !declared.is_some_and(|it| it.text().starts_with("pair")) =>
        {
            Sort::Collection
        }
        1.. => Sort::Row,
        _ if value.and_then(Node::as_list).is_some() => Sort::Row,
        _ if parent.as_member().is_some_and(|(object, _)| object == name) => Sort::Record,
        _ if has("bool boolean") || value.and_then(Node::as_truth).is_some() => Sort::Flag,
        _ if declared.is_none_or(|it| it.mentions_any(NUMBER_TYPES) && !it.mentions("[")) => {
            Sort::Number
        }
        _ => Sort::Record,
    }
}

fn condition_of(node: Node<'_>) -> Option<Node<'_>> {
    let is_test = |it: &Node| it.is_comparison() || it.as_logic().is_some();
    match node.kind() {
        "for_statement" => None,
        "return_statement" => node.children().pop().map(Node::bare).filter(is_test),
        _ => node.field("condition").map(Node::bare),
    }
}

/// The row and the column that steps are added to, as in `y = now.y + dy[k]` and `x = now.x + dx[k]`.
fn bases<'a>(nodes: &[Node<'a>]) -> Vec<[Node<'a>; 2]> {
    let base = |node: &Node<'a>| {
        let (left, _, right) = node.as_binary().filter(|it| it.1 == "+")?;
        let is_unpacked = right.is("identifier") && node.is_in("expression_list");
        (is_unpacked || right.as_subscript().is_some()).then_some(left)
    };
    let all = Vec::from_iter(nodes.iter().filter_map(base));
    let pairs = all.chunks_exact(2).map(|two| [two[0], two[1]]);
    pairs
        .filter(|[row, column]| column.line() <= row.line() + 1)
        .collect()
}

fn pairs_in(node: Node<'_>) -> Vec<[Node<'_>; 2]> {
    let is_unpacked = node.bound_names().len() == 2;
    let is_list = node.as_list().is_some() || node.is("argument_list arguments expression_list");
    let items = match node.as_subscript() {
        Some((row, column)) => row
            .as_subscript()
            .map_or(vec![], |(_, row)| vec![row, column]),
        None if is_list || is_unpacked => node.children(),
        None => Vec::new(),
    };
    let is_coordinate = |item: &Node| {
        let is_plain = item.is("identifier") || item.as_member().is_some();
        is_plain || item.as_place().indices.len() == 1 || (!is_list && item.as_integer().is_none())
    };
    let pairs = items.windows(2).map(|two| [two[0], two[1]]);
    pairs.filter(|two| two.iter().all(is_coordinate)).collect()
}
