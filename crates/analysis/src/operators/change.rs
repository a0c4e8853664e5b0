//! One change of a source, and the list that an operator adds its own to.

use popmove_syntax::{Edits, Node, Source};

use super::Destination;

#[derive(Clone, Debug)]
pub struct Change {
    pub operator: &'static str,
    pub kind: Kind,
    /// How unlikely a person is to write it, from about 5 to about 40.
    pub cost: u32,
    pub edits: Edits,
    /// The code that it takes away and the code that it brings, for telling of it.
    pub old: String,
    pub new: String,
    /// Where a statement moves to.
    pub destination: Option<Destination>,
    /// Whether it alters what is declared where, so that no edit makes sense without the others.
    pub alters_scope: bool,
}

/// What a change is told as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Operator,
    Constant,
    /// Another name, pair of indices or expression.
    Operand,
    Swap,
    Absolute,
    RoundDown,
    AddClause,
    DropClause,
    /// A `break`, a `continue` or a `return`, perhaps on a condition.
    Leave,
    Delete,
    Move,
    /// To the start of the day, and to its end.
    ToDawn,
    ToDusk,
    /// A statement is put under a condition.
    Enclose,
    /// A function in the place of its call.
    Uncall,
    /// A list becomes a set.
    Set,
    /// A collection that is walked while it grows becomes a linked list.
    Linked,
    /// A second name for a list gets a list of its own.
    Unshare,
    /// A copy becomes a reference.
    Reference,
    /// A flag is set at the start of the day, and a union writes the opposite.
    Reverse,
    Insert,
    Mark,
    Reset,
    Rename,
    /// Another value for "none", where it is given and where it is tested.
    Sentinel,
    OwnRows,
    Directions,
    RecursionLimit,
    Enlarge,
    Initialise,
    /// Another type, or another scope, for a variable or a function.
    Declare,
}

impl Change {
    /// The whole changed source.
    pub fn apply(&self, source: &Source) -> String {
        self.edits
            .apply(source)
            .map(|copy| copy.text)
            .unwrap_or_default()
    }

    /// Whether it changes something, and its edits do not overlap.
    pub(crate) fn is_sound(&self, source: &Source) -> bool {
        let splices = self.edits.splices();
        splices.windows(2).all(|two| two[0].0.end <= two[1].0.start)
            && splices
                .into_iter()
                .any(|(span, text)| &source.text()[span] != text)
    }

    /// Whether it brings arithmetic that does nothing.
    pub(super) fn is_idle(&self) -> bool {
        let idle = |code: &str| {
            let code = code.replace(' ', "") + ";";
            let is_whole = |(at, found): (usize, &str)| {
                !code[at + found.len()..].starts_with(|it: char| it.is_ascii_digit())
            };
            ["*1", "/1", "+0", "-0"]
                .iter()
                .flat_map(|it| code.match_indices(it))
                .filter(|it| is_whole(*it))
                .count()
        };
        idle(&self.new) > idle(&self.old)
    }

    pub(crate) fn tell(&mut self, old: impl Into<String>, new: impl Into<String>) -> &mut Self {
        (self.old, self.new) = (old.into(), new.into());
        self
    }
}

/// In each method, `extra` is what a change costs beyond its operator's likeliest.
pub struct Changes {
    pub all: Vec<Change>,
    blank: Change,
}

impl Changes {
    pub fn new(operator: &'static str, kind: Kind, cost: u32) -> Self {
        let alters_scope = matches!(
            kind,
            Kind::Rename | Kind::Declare | Kind::Enlarge | Kind::Initialise
        );
        let (edits, old, new) = Default::default();
        Self {
            all: Vec::new(),
            blank: Change {
                operator,
                kind,
                cost,
                edits,
                old,
                new,
                destination: None,
                alters_scope,
            },
        }
    }

    pub fn add(&mut self, extra: u32, edits: Edits) -> &mut Change {
        let mut change = self.blank.clone();
        (change.cost, change.edits) = (change.cost + extra, edits);
        self.all.push(change);
        self.all.last_mut().expect("it has just been added")
    }

    /// What `propose` adds is of another `kind` than the operator's own.
    pub fn of_kind(&mut self, kind: Kind, propose: impl FnOnce(&mut Self)) {
        let known = self.all.len();
        propose(self);
        self.all[known..].iter_mut().for_each(|it| it.kind = kind);
    }

    /// Edits inside `whole`, told of as one change of it.
    pub fn within(&mut self, extra: u32, whole: Node, edits: Edits) -> &mut Change {
        let new = edits.apply_within(whole.source(), whole.span());
        self.add(extra, edits)
            .tell(whole.text(), new.map(|it| it.text).unwrap_or_default())
    }

    pub fn replace(&mut self, extra: u32, node: Node, text: impl Into<String>) -> &mut Change {
        self.within(extra, node, Edits::splice(node.span(), text))
    }

    /// The same for a name, a number or a sum, which is told of with the code round it.
    pub fn put(&mut self, extra: u32, node: Node, text: impl Into<String>) -> &mut Change {
        self.within(extra, context(node), Edits::splice(node.span(), text))
    }
}

/// The smallest part of the code round `node` that says where it is.
fn context(node: Node<'_>) -> Node<'_> {
    let is_bare = |it: &Node| it.kind().contains("argument") || it.bare() != *it;
    let outer = node
        .ancestors()
        .find(|it| !is_bare(it) && it.kind() != "unary_operator");
    // `a[r]` of `a[r][c]` and `q.size` of `q.size()` are only half of a thing.
    let whole = std::iter::successors(outer, |&part| {
        let whole = part.parent()?;
        let head = whole.as_subscript().or(whole.as_member()).map(|it| it.0);
        (head.or(whole.field("function")) == Some(part)).then_some(whole)
    });
    let on_one_line = whole.take_while(|it| !it.text().contains('\n'));
    on_one_line.last().unwrap_or(node)
}

/// The same for a row and a column.
pub fn round_pair([row, column]: [Node<'_>; 2]) -> Node<'_> {
    let outer = column.ancestors().find(|it| it.contains(row));
    outer.map_or(row, |it| it.as_subscript().map_or(context(it), |_| it))
}

#[test]
fn a_changed_name_is_told_of_with_the_whole_of_what_it_begins() {
    let text = "x = grid[r][c] + queue.size() * 2";
    let source = Source::new(text.into(), &crate::testing::PYTHON);
    for (name, told) in [
        ("grid", "grid[r][c]"),
        ("r", "grid[r][c]"),
        ("queue", "queue.size()"),
    ] {
        let node = source.nodes().find(|it| it.text() == name).unwrap();
        assert_eq!(context(node).text(), told);
    }
}
