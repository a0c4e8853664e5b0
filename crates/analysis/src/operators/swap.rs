//! Two sides of an operation or an assignment, a row and a column, or two names or clauses of a condition, change places.

use popmove_syntax::{Edits, Node};

use super::{Changes, Survey, round_pair};

pub fn propose(survey: &Survey, out: &mut Changes) {
    let mut swap = |extra, whole, [one, other]: [Node; 2]| {
        let edits = Edits::swap(one, other);
        out.within(extra, whole, edits);
    };
    for &site in &survey.pair_sites {
        swap(0, round_pair(site), site);
    }
    for &node in &survey.nodes {
        if let Some((left, "-" | "/" | "//" | "%", right)) = node.as_binary() {
            swap(2, node, [left, right]);
        }
        // After `moved or`, a search is skipped once anybody has moved.
        if let Some((flag, _, search)) = node.as_logic().filter(|it| it.2.as_call().is_some()) {
            swap(0, node, [flag, search]);
        }
        let write = node.as_assignment().filter(|it| !it.is_declaration);
        let Some((target, value)) = write.and_then(|it| Some((it.target, it.value?))) else {
            continue;
        };
        if value.is("identifier") || value.as_subscript().or(value.as_member()).is_some() {
            swap(3, node, [target, value]);
        }
        let countries = [target, value].map(|it| it.as_subscript().map_or(it, |it| it.1));
        if target.as_place().indices.len() == 1 && countries.iter().all(|it| it.is("identifier")) {
            swap(1, node, countries);
        }
    }
    for &condition in &survey.conditions {
        let is_compared = |it: &Node| it.parent().is_some_and(Node::is_comparison);
        let names = Vec::from_iter(condition.names().filter(is_compared));
        for (place, &one) in names.iter().enumerate() {
            for &other in &names[..place] {
                swap(3, condition, [one, other]);
            }
        }
    }
    // A look at an array comes after the tests that keep it inside.
    for &condition in &survey.conditions {
        let (clauses, joint) = (
            condition.clauses(),
            condition.as_logic().map_or("", |it| it.1),
        );
        let looks = |it: &&Node| it.descendants().any(|it| it.as_subscript().is_some());
        let (late, early): (Vec<&Node>, _) = clauses.iter().partition(looks);
        let is_one_chain = clauses.iter().all(|it| {
            it.parent()
                .and_then(Node::as_logic)
                .is_some_and(|it| it.1 == joint)
        });
        if is_one_chain && !clauses.iter().eq(early.iter().chain(&late).copied()) {
            let texts = Vec::from_iter(early.iter().chain(&late).map(|it| it.text()));
            out.replace(0, condition, texts.join(&format!(" {joint} ")));
        }
    }
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    super::assert_proposes(
        propose,
        &PYTHON,
        "if v[i] or i < 0: f()",
        "if i < 0 or v[i]:",
    );
    super::assert_proposes(propose, &PYTHON, "new = old", "old = new");
    super::assert_proposes(propose, &PYTHON, "size[a] += size[b]", "size[b] += size[a]");
    super::assert_proposes(propose, &PYTHON, "m = m or f()", "m = f() or m");
    super::assert_proposes(propose, &PYTHON, "a[x][y] = 0", "a[y][x] = 0");
    super::assert_proposes(propose, &PYTHON, "if r <= d <= l: f()", "if l <= d <= r");
}
