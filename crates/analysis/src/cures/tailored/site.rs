//! The place of a fault in the tree.

use popmove_syntax::Node;

/// `node` is the code at fault, and `statement` the one that holds it.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub node: Node<'a>,
    pub statement: Node<'a>,
    pub variable: Option<&'a str>,
}

/// With the loops that hold nothing else, as those that clear a table do.
pub fn with_its_loops(statement: Node<'_>) -> Node<'_> {
    let is_all_of = |it: &Node| {
        it.enclosing_loop()
            .is_some_and(|outer| outer.body.statements() == [*it])
    };
    let loops = std::iter::successors(Some(statement), |it| {
        Some(it)
            .filter(|it| is_all_of(it))?
            .enclosing_loop()
            .map(|it| it.node)
    });
    loops.last().unwrap_or(statement)
}
