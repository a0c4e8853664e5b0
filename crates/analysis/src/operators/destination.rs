//! Where a statement moves to, as a person would point at it.

use popmove_syntax::Node;
use popmove_syntax::layout::Gap;

/// Beside the statement that begins at `line`, and in the same block as that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Destination {
    pub side: Side,
    pub line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Before,
    After,
    /// After the whole of a loop or an `if`.
    AfterBlock,
}

impl Destination {
    /// A statement that leaves a block is said to follow that block, and not to precede whatever comes next.
    pub(crate) fn of(statement: Node, gap: Gap) -> Self {
        let previous = gap
            .previous
            .filter(|it| gap.is_after || it.contains(statement));
        let side = match previous {
            None => Side::Before,
            Some(it) if it.is_simple() => Side::After,
            Some(_) => Side::AfterBlock,
        };
        let line = previous.unwrap_or(gap.anchor).line();
        Self { side, line }
    }
}

#[test]
fn each_gap_is_told_by_a_neighbour() {
    let text = "while a:\n  f()\n  g()\nh()\n";
    let source = popmove_syntax::Source::new(text.into(), &crate::testing::PYTHON);
    let statements = Vec::from_iter(source.nodes().filter(|it| it.is_statement()));
    let told = Gap::all_at(statements[3])
        .into_iter()
        .chain(Gap::all_at(statements[0]));
    let told = told.map(|gap| Destination::of(statements[2], gap));
    assert_eq!(
        Vec::from_iter(told.map(|it| (it.side, it.line))),
        [(Side::AfterBlock, 1), (Side::After, 4), (Side::Before, 1)]
    );
}
