//! The variable that is the flag, and what is written to it.

use popmove_syntax::Node;

use crate::causes::cause::{Cause, CauseKind::*};
use crate::causes::run::Run;
use crate::probes::Action;
use crate::trace::Event;

/// The read of the variable that a clause rests on, behind any copies of it.
pub fn flag_read<'a>(run: &Run<'a>, clause: Event<'a>) -> Option<Event<'a>> {
    let is_given = |it: &Event<'a>| {
        [run.roles.side, clause.variable].contains(&it.variable)
            || (it.variable == run.roles.counter
                && it.writer().is_none_or(|it| run.is_once_a_day(it)))
    };
    clause
        .inputs()
        .into_iter()
        .find(|it| it.is(Action::Read) && it.is_whole() && !is_given(it))
}

/// The one thing that a write takes its value from, beside what its variable held.
pub fn source_of(write: Event<'_>) -> Option<Event<'_>> {
    let mut inputs = write.inputs();
    inputs.retain(|it| it.variable != write.variable || it.variable.is_none());
    inputs.pop().filter(|_| inputs.is_empty())
}

/// Whether a test has no number in it but 0.
pub fn has_only_zeros(test: Node) -> bool {
    test.descendants()
        .all(|it| it.as_integer().is_none_or(|it| it == 0))
}

/// The constant that code gives a variable.
pub fn constant(write: Node) -> Option<i64> {
    let value = write
        .outward()
        .take(3)
        .find_map(Node::as_assignment)
        .filter(|it| it.operator == "=")?
        .value?;
    value.as_integer().or(value.as_truth().map(i64::from))
}

/// Where variables are not declared, a function has to say that it means the one outside.
pub fn own_variable(write: Event) -> Cause {
    let function = write
        .node
        .function()
        .filter(|_| !write.node.source().dialect().has_declarations);
    let first = function.and_then(|it| it.body.children().first().copied());
    first
        .map_or(LocalFlag.at(write.node), |it| LocalFlag.missing_at(it))
        .with(write.node.line() as f64, 0.0)
}
