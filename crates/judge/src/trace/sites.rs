//! The places in a source that are worth a probe, and what each would tell.

use popmove_syntax::shapes::Assignment;
use popmove_syntax::{Binding, Node, Source};

use crate::day_loop::may_be_days;

/// A probe is known by its place in the list of sites.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub node: Node<'a>,
    pub role: Role<'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role<'a> {
    /// Counts the rounds of a loop.
    Loop,
    /// Looks at the variables, at a moment of what may be the day loop.
    Mark(Moment, Node<'a>),
    /// Looks at the variables before something is printed.
    Print,
    /// A variable that may hold the populations. The node is its name where it is declared.
    Variable,
    /// An assignment to an element or a member.
    Write,
    /// An assignment that adds to a plain variable.
    Count,
    /// The divisor is the next site.
    Dividend,
    Divisor,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Moment {
    Before,
    /// As a round begins.
    Head,
    Leaving,
}

/// The loop that a `break` ends, if it does not end a `switch`.
pub fn broken_by(statement: Node<'_>) -> Option<Node<'_>> {
    let is_labelled = |outer: &Node| match statement.children().first() {
        Some(label) => outer.parent().is_some_and(|it| {
            it.kind() == "labeled_statement" && it.children()[0].text() == label.text()
        }),
        None => outer.as_loop().is_some() || outer.kind().starts_with("switch_"),
    };
    statement
        .ancestors()
        .find(is_labelled)
        .filter(|outer| outer.as_loop().is_some())
}

/// Whether control can reach what follows a loop. Java refuses code there if not.
pub fn can_end(node: Node) -> bool {
    let is_open = node.as_loop().is_some_and(|it| {
        it.each.is_none()
            && it
                .condition
                .is_none_or(|condition| condition.text() == "true")
    });
    !is_open
        || node
            .descendants()
            .any(|inner| inner.kind() == "break_statement" && broken_by(inner) == Some(node))
}

/// The variables that are visible `at` a node and are used as more than a number.
pub fn arrays_at<'a>(at: Node<'a>, arrays: &[&str]) -> Vec<Binding<'a>> {
    let this = at
        .function()
        .filter(|it| it.node.kind() == "method_definition")
        .and_then(|it| {
            let scope = it.node.parent()?;
            Some(Binding {
                name: scope.descendants().find(|node| node.kind() == "this")?,
                scope,
            })
        });
    at.bindings()
        .into_iter()
        .filter(|binding| arrays.contains(&binding.name.text()))
        .chain(this)
        .collect()
}

/// Every name that is indexed, has a member, is passed on, or is given to another name.
pub fn array_names(source: &Source) -> Vec<&str> {
    let is_array = |name: &Node| {
        name.parent().is_some_and(|parent| {
            let holder = parent
                .as_subscript()
                .or(parent.as_member())
                .map(|(holder, _)| holder);
            let is_passed = parent.is(&["argument_list", "arguments", "pointer_expression"]);
            holder == Some(*name)
                || is_passed
                || parent
                    .as_assignment()
                    .is_some_and(|it| it.value == Some(*name))
        })
    };
    source
        .root()
        .into_iter()
        .flat_map(Node::names)
        .filter(is_array)
        .map(Node::text)
        .collect()
}

/// Whether nothing uses the value of an assignment.
pub fn stands_alone(node: Node) -> bool {
    let mut outer = node.ancestors().filter(|outer| {
        !outer.is(&[
            "comma_expression",
            "sequence_expression",
            "parenthesized_expression",
        ])
    });
    outer.next().is_some_and(|outer| {
        outer.is(&["expression_statement", "arrow_function", "assignment"])
            || outer
                .fields("update")
                .iter()
                .chain(&outer.fields("increment"))
                .any(|it| it.contains(node))
    })
}

/// Whether it adds to a variable, as `days += 1` and `days = days + 1` do, and is no scan's step.
pub fn is_count(write: Assignment) -> bool {
    let is_sum = write
        .value
        .and_then(Node::as_binary)
        .is_some_and(|(left, operator, _)| operator == "+" && left.text() == write.target.text());
    let is_step = write
        .node
        .loops()
        .next()
        .is_some_and(|it| !it.body.contains(write.node) && !may_be_days(it.node));
    write.target.as_place().indices.is_empty()
        && !is_step
        && (["++", "+="].contains(&write.operator) || is_sum)
}

/// Whether it writes a mark or a blank, of which there are many and which tell nothing.
pub fn is_constant_write(write: Assignment) -> bool {
    write.operator == "="
        && write
            .value
            .is_some_and(|value| value.as_integer().is_some() || value.is(&["true", "false"]))
}

/// Whether it copies an element to the same place in another array.
pub fn is_copy(write: Assignment) -> bool {
    let indices = |node: Node<'_>| {
        node.as_place()
            .indices
            .iter()
            .map(|index| index.text().to_owned())
            .collect::<Vec<_>>()
    };
    write
        .value
        .is_some_and(|value| !indices(value).is_empty() && indices(value) == indices(write.target))
}
