//! Which declaration a name stands for.

use std::collections::HashSet;

use crate::declared::Scopes;
use crate::shapes::{Assignment, Function};
use crate::{Node, Source, Words};

/// A variable: where its name is introduced, and the part of the source in which it counts.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Binding<'a> {
    pub name: Node<'a>,
    pub scope: Node<'a>,
}

const TYPE_DEFINITIONS: &str =
    "struct_specifier record_declaration type_definition alias_declaration";

const PATTERNS: &str = "pattern_list tuple_pattern list_pattern list_splat_pattern array_pattern \
    rest_pattern structured_binding_declarator";
/// What introduces the names that stand directly in it.
const NAME_LISTS: &str = "parameters formal_parameters global_statement nonlocal_statement \
    reference_declarator structured_binding_declarator";

impl Source {
    pub(crate) fn scopes(&self) -> &Scopes {
        self.scopes.get_or_init(|| {
            let mut scopes = Scopes::default();
            self.nodes().for_each(|node| scopes.add(node));
            scopes
        })
    }

    fn at<'a>(&'a self, places: Option<&'a Vec<usize>>) -> impl Iterator<Item = Node<'a>> {
        let places = places.into_iter().flatten();
        places.map(move |&place| Node::new(place, self))
    }

    pub fn functions_named(&self, name: &str) -> impl Iterator<Item = Function<'_>> + use<'_> {
        let places = self.scopes().functions.get(name);
        self.at(places).filter_map(Node::as_function)
    }

    pub fn has_function(&self, name: &str) -> bool {
        self.scopes().functions.contains_key(name)
    }

    /// Every assignment to something called `name`, or to an element of it.
    pub fn writes_of(&self, name: &str) -> impl Iterator<Item = Assignment<'_>> + use<'_> {
        self.at(self.scopes().writes.get(name))
            .filter_map(Node::as_assignment)
    }

    pub fn has_macro(&self, name: &str) -> bool {
        self.scopes().macros.contains(name)
    }

    /// Whether it defines a class or another type of this name.
    pub fn has_class(&self, name: &str) -> bool {
        self.scopes().classes.contains(name)
    }
}

impl Scopes {
    fn add(&mut self, node: Node) {
        let names = match node.source().dialect().has_declarations {
            true => node.declared_names(),
            false => node.assigned_names(),
        };
        for name in names {
            let key = (node.place(), name.text().into());
            if *self.by_name.entry(key).or_insert(name.place()) == name.place() {
                let names = self.names.entry(node.place()).or_default();
                names.push(name.place());
            }
        }
        if let Some(name) = node.as_function().and_then(|it| it.name) {
            let functions = self.functions.entry(name.text().into()).or_default();
            functions.push(node.place());
        }
        if let Some(write) = node.as_assignment() {
            let name = write.target.as_place().name().into();
            self.writes.entry(name).or_default().push(node.place());
        }
        if node.is("preproc_def preproc_function_def") {
            self.macros
                .extend(node.field("name").map(|it| it.text().into()));
        }
        if node.kind().starts_with("class_") || node.is(TYPE_DEFINITIONS) {
            let name = node.field("name declarator");
            self.classes.extend(name.map(|name| name.text().into()));
        }
    }
}

impl<'a> Node<'a> {
    /// The variables that can be named here, the innermost first, without those that they hide.
    pub fn bindings(self) -> Vec<Binding<'a>> {
        let (source, mut seen) = (self.source(), HashSet::new());
        self.visible(|scope| source.at(source.scopes().names.get(&scope.place())))
            .filter(|binding| seen.insert(binding.name.text()))
            .collect()
    }

    /// The variable that this name stands for.
    pub fn binding(self) -> Option<Binding<'a>> {
        self.binding_of(self.text())
    }

    /// The variable that `name` would stand for here.
    pub fn binding_of(self, name: &str) -> Option<Binding<'a>> {
        let source = self.source();
        let named = |scope: Self| source.scopes().by_name.get(&(scope.place(), name.into()));
        self.visible(|scope| named(scope).map(|&place| Node::new(place, source)))
            .next()
    }

    /// Those of each scope's `names` that count here.
    fn visible<Names: IntoIterator<Item = Self>>(
        self,
        names: impl Fn(Self) -> Names,
    ) -> impl Iterator<Item = Binding<'a>> {
        let (dialect, mut is_in_function) = (self.source().dialect(), false);
        self.ancestors().flat_map(move |scope| {
            // A script's function runs after all that stands round it.
            let sees_later = scope.is_class_body()
                || !dialect.has_declarations
                || (is_in_function && dialect.is_script);
            is_in_function |= scope.as_function().is_some();
            let counts = move |name: &Self| sees_later || name.span().start <= self.span().start;
            let names = names(scope).into_iter().filter(counts);
            names.map(move |name| Binding { name, scope })
        })
    }

    /// Every method sees all that such a body declares, before it or after.
    pub fn is_class_body(self) -> bool {
        self.is("class_body field_declaration_list")
    }

    /// Whether it is a name that uses a variable, and does not introduce it.
    pub fn is_use(self) -> bool {
        let each = self.parent().and_then(|outer| outer.as_loop()?.each);
        self.is("identifier")
            && !Words("name declarator attribute field function").has(self.role())
            && !self.is_in(NAME_LISTS)
            && each.is_none_or(|(variable, _)| variable != self)
    }

    /// Every later use of the variables that a run of statements declares.
    pub fn dependants(run: &[Self]) -> Vec<Self> {
        let declarators = run.iter().flat_map(|it| it.declarators());
        let declared: Vec<Self> = declarators.flat_map(Self::bound_names).collect();
        let block = run[0].parent().filter(|_| !declared.is_empty());
        let depends = |name: &Self| {
            name.span().start >= run[run.len() - 1].span().end
                && name.binding().is_some_and(|it| declared.contains(&it.name))
        };
        let names = block.into_iter().flat_map(Self::names);
        names.filter(depends).collect()
    }

    /// The names that assigning to it, or declaring it, binds: one, or those of a pattern.
    pub fn bound_names(self) -> Vec<Self> {
        let name = self.declared();
        if name.is("identifier field_identifier") {
            return vec![name];
        }
        let parts = name.only(PATTERNS).into_iter().flat_map(Self::children);
        parts.flat_map(Self::bound_names).collect()
    }

    fn declared_names(self) -> Vec<Self> {
        let declarators = self.children().into_iter().flat_map(Self::declarators);
        let each = self.as_loop().and_then(|it| Some(it.each?.0));
        let parameters = self.as_function().map(Function::parameter_names);
        let names = declarators.chain(each).flat_map(Self::bound_names);
        names.chain(parameters.unwrap_or_default()).collect()
    }

    /// Without declarations, a variable belongs to the whole function that assigns it.
    fn assigned_names(self) -> Vec<Self> {
        if self.kind().ends_with("comprehension") || self.is("generator_expression") {
            let target = |clause: Self| clause.only("for_in_clause")?.field("left");
            let targets = self.children().into_iter().filter_map(target);
            return targets.flat_map(Self::bound_names).collect();
        } else if self.as_function().is_none() && self.parent().is_some() {
            return Vec::new();
        }
        let own = || self.descendants().filter(|node| node.owner() == self);
        // Outside a function, `global` says nothing.
        let shared = own()
            .filter(|it| it.is("global_statement nonlocal_statement") && self.parent().is_some());
        let shared: HashSet<&str> = shared.flat_map(Self::names).map(Self::text).collect();
        let target = |node: Self| match node.as_assignment() {
            Some(write) => Some(write.target),
            None => Some(node.as_loop()?.each?.0),
        };
        let assigned = own().filter_map(target).flat_map(Self::bound_names);
        let mut names = self.as_function().map_or(vec![], Function::parameter_names);
        names.extend(assigned.filter(|name| !shared.contains(name.text())));
        names
    }
}

impl<'a> Function<'a> {
    pub fn parameter_names(self) -> Vec<Node<'a>> {
        let parameters = match self.parameters {
            Some(only) if only.is("identifier") => vec![only],
            list => list.map_or(Vec::new(), Node::children),
        };
        let names = parameters.into_iter().map(|it| match it.kind() {
            "typed_parameter" => it.children()[0],
            _ => it.field("name declarator left").unwrap_or(it),
        });
        names.flat_map(Node::bound_names).collect()
    }
}

#[test]
fn a_name_stands_for_the_innermost_declaration() {
    use crate::dialect::*;
    // Each row: a source, the line that declares its last `r`, and all the names visible there.
    for (dialect, text, line, visible) in [
        (
            &PYTHON,
            "n, r = 1, 2\ndef f(a: int):\n  for r in a: pass\n  return r",
            3,
            "a r n",
        ),
        (
            &PYTHON,
            "def f():\n  global r\n  r = 1\n  r\nq = [x for x in y]\nr = 2\n[r for z in q]",
            6,
            "z q r",
        ),
        (&PYTHON, "global r\nr = 1\nf(r)", 2, "r"),
        (
            &JAVA,
            "class A {\nvoid f(int r) { { int x; } g(r); int y; }\nint z, w[]; }",
            2,
            "r z w",
        ),
        (
            &CPP,
            "int r, *a[2], g();\nvoid f(V &v) { for (auto [r, c] : v) g(r); }",
            2,
            "r c v a",
        ),
        (
            &C,
            "int r;\nvoid f() { for (int i = 0;;) g(r); }\nint late;",
            1,
            "i r",
        ),
        (
            &JAVASCRIPT,
            "const [n, r] = x;\nconst f = (a) => r;\nlet late;",
            1,
            "a n r f late",
        ),
    ] {
        let source = crate::Source::new(text.into(), dialect);
        let last = source
            .nodes()
            .filter(|node| node.text() == "r")
            .last()
            .unwrap();
        let names: Vec<&str> = last
            .bindings()
            .iter()
            .map(|binding| binding.name.text())
            .collect();
        assert_eq!(
            (last.binding().unwrap().name.line(), &names.join(" ")[..]),
            (line, visible),
            "{text}"
        );
    }
}
