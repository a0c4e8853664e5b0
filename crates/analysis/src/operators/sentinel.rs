//! -1 for a 0 that stands for "none", though it can be an average.

use popmove_syntax::{Edits, Node};

use super::{Changes, Survey};

/// For a wall round the grid, which must differ from every population by more than any R.
pub const WALL: i64 = -1_000;

pub fn propose(survey: &Survey, out: &mut Changes) {
    let zeros = || survey.nodes.iter().copied().filter(|it| it.text() == "0");
    for wall in zeros().filter(|it| is_a_wall(survey, *it)) {
        out.put(0, wall, WALL.to_string());
    }
    for tested in zeros() {
        let is_equality = |it: &Node| it.is_comparison() && !it.mentions("<") && !it.mentions(">");
        let Some(test) = tested.parent().filter(is_equality) else {
            continue;
        };
        let is_given = |zero: &Node| match zero.ancestors().find_map(Node::as_assignment) {
            Some(write) => {
                let name = write.target.as_place().name();
                !write.target.contains(*zero)
                    && test
                        .children()
                        .iter()
                        .any(|it| it.as_place().name() == name)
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
        let stored = given
            .iter()
            .filter(|it| !it.parent().is_some_and(Node::is_jump));
        let everywhere = zeros().filter(is_tested).chain(stored.copied());
        out.add(0, Edits::from_iter(everywhere.map(|zero| (zero, "-1"))))
            .tell("0", "-1");
        for given in given.chunks(1).chain([&given[..]]) {
            let edits = Edits::from_iter(given.iter().chain([&tested]).map(|&zero| (zero, "-1")));
            out.add(1, edits).tell("0", "-1");
        }
    }
}

/// Whether it is the one value of a name that fills a list, as round a grid.
fn is_a_wall(survey: &Survey, zero: Node) -> bool {
    let write = zero.parent().and_then(Node::as_assignment);
    write.map(|it| it.target.text()).is_some_and(|name| {
        let mut lists = survey.nodes.iter().filter(|it| it.as_list().is_some());
        survey.source.writes_of(name).count() == 1 && lists.any(|it| it.mentions(name))
    })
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
    super::assert_proposes(propose, &PYTHON, "w = 0\nrow = [w] + f()", "w = -1000");
}
