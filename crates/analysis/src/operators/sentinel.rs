//! -1 for a 0 that stands for "none", though it can be an average.

use popmove_syntax::{Edits, Node};

use super::{Changes, Survey};

pub fn propose(survey: &Survey, out: &mut Changes) {
    let zeros = || survey.nodes.iter().copied().filter(|it| it.text() == "0");
    for tested in zeros() {
        let is_equality = |it: &Node| it.is_comparison() && !it.mentions("<") && !it.mentions(">");
        let Some(test) = tested.parent().filter(is_equality) else {
            continue;
        };
        let is_given = |zero: &Node| match zero.ancestors().find_map(Node::as_assignment) {
            Some(write) => {
                !write.target.contains(*zero) && test.mentions(write.target.as_place().name())
            }
            None => zero.parent().is_some_and(Node::is_jump),
        };
        let given: Vec<Node> = zeros().filter(is_given).collect();
        let table = test.children().first().map(|it| it.as_place().name());
        let is_tested = |zero: &Node| {
            zero.parent()
                .filter(is_equality)
                .is_some_and(|it| table.is_some_and(|table| it.mentions(table)))
        };
        let everywhere = zeros().filter(is_tested).chain(given.iter().copied());
        out.add(1, Edits::from_iter(everywhere.map(|zero| (zero, "-1"))))
            .tell("0", "-1");
        for given in given.chunks(1).chain([&given[..]]) {
            let edits = Edits::from_iter(given.iter().chain([&tested]).map(|&zero| (zero, "-1")));
            out.add(0, edits).tell("0", "-1");
        }
    }
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    super::assert_proposes(
        propose,
        &PYTHON,
        "new = [0] * n\nif new[i] != 0: f()",
        "new = [-1] * n\nif new[i] != -1",
    );
}
