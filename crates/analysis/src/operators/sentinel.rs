//! -1 for a 0 that stands for "none", though it can be an average.

use popmove_syntax::{Edits, Node};

use super::{Changes, Sort, Survey};

/// For a wall round the grid, which must differ from every population by more than any R.
pub const WALL: i64 = -1_000;

pub fn propose(survey: &Survey, out: &mut Changes) {
    let zeros = || survey.nodes.iter().copied().filter(|it| it.text() == "0");
    for wall in zeros().filter(|it| is_a_wall(survey, *it)) {
        out.put(0, wall, WALL.to_string());
    }
    for (tested, test) in zeros().filter_map(|it| Some((it, equality(it)?))) {
        let mut sides = test.children().into_iter();
        let Some(name) = sides
            .find(|it| *it != tested)
            .map(|it| it.as_place().name())
        else {
            continue;
        };
        let stored = Vec::from_iter(zeros().filter(|it| is_stored_in(name, *it)));
        let tests = zeros().filter(|it| equality(*it).is_some_and(|it| it.mentions(name)));
        let everywhere = Edits::from_iter(tests.chain(stored.clone()).map(|zero| (zero, "-1")));
        if let Some(filling) = filling(survey, name) {
            out.add(1, everywhere.and(&filling)).tell("0", "-1");
        }
        if !stored.is_empty() {
            out.add(0, everywhere).tell("0", "-1");
        }
        let returned = zeros().filter(|it| it.parent().is_some_and(Node::is_jump));
        let given = Vec::from_iter(returned.chain(stored));
        for given in given
            .chunks(1)
            .chain([&given[..]])
            .filter(|it| !it.is_empty())
        {
            let edits = Edits::from_iter(given.iter().chain([&tested]).map(|&zero| (zero, "-1")));
            out.add(1, edits).tell("0", "-1");
        }
    }
}

/// The test by `==` or `!=` that it is one side of.
fn equality(zero: Node<'_>) -> Option<Node<'_>> {
    zero.parent()
        .filter(|it| it.is_comparison() && !it.is_ordering())
}

/// Whether it is a value that is written to the variable `name`. In `= {0}`, -1 would reach the first cell alone.
fn is_stored_in(name: &str, zero: Node) -> bool {
    let clearers = zero.source().dialect().clearers;
    let call = zero
        .ancestors()
        .nth(1)
        .filter(|it| it.arguments().contains(&zero));
    let is_assigned = zero
        .ancestors()
        .find_map(Node::as_assignment)
        .is_some_and(|it| {
            it.target.as_place().name() == name
                && !it.target.contains(zero)
                && !zero.is_in("initializer_list")
        });
    is_assigned || call.is_some_and(|it| it.mentions_any(clearers) && it.mentions(name))
}

/// Fills a `table` with -1 wherever it is made, for a language that fills it with zeros unasked.
fn filling(survey: &Survey, table: &str) -> Option<Edits> {
    let makes_it = |it: Node| {
        let mut writes = it.descendants().filter_map(Node::as_assignment);
        it.is_simple() && writes.any(|it| it.target.text() == table)
    };
    let wipe = survey
        .wipe(table, "-1")
        .filter(|_| survey.sort(table) == Some(Sort::Table) && !survey.dialect.is_script)?;
    let after = survey
        .gaps
        .iter()
        .filter(|it| it.previous.is_some_and(makes_it));
    after
        .filter_map(|it| it.insert(&wipe))
        .reduce(|all, one| all.and(&one))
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
    super::assert_proposes(
        propose,
        &JAVA,
        "class A { void main() { int[][] t = new int[n][n]; if (t[r][c] == 0) g(); } }",
        "[n][n]; for (int[] line : t) java.util.Arrays.fill(line, -1); if (t[r][c] == -1)",
    );
    super::assert_proposes(
        propose,
        &C,
        "int t[9][9] = {0}; int main() { memset(t, 0, sizeof t); if (t[r][c] != 0) g(); }",
        "= {0}; int main() { memset(t, -1, sizeof t); if (t[r][c] != -1)",
    );
}
