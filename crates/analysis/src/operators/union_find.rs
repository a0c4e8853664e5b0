//! What a union-find needs: the root in place of a country or its parent, no merging of a set with itself, and whole sizes added.

use popmove_syntax::layout::Gap;
use popmove_syntax::{Function, Node};

use super::{Changes, Kind, Survey};

pub fn propose(survey: &Survey, out: &mut Changes) {
    survey
        .nodes
        .iter()
        .filter_map(|it| it.as_function())
        .for_each(|it| climb(it, out));
    let Some((find, parents)) = survey.nodes.iter().find_map(|it| finder(it.as_function()?)) else {
        return;
    };
    let name = find.name.map_or("", Node::text);
    for &node in survey.nodes.iter().filter(|it| !find.node.contains(**it)) {
        let Some((table, index)) = node.as_subscript() else {
            continue;
        };
        let write = node
            .parent()
            .and_then(Node::as_assignment)
            .filter(|it| it.target == node);
        if table.text() == parents && write.is_none() {
            out.put(0, node, format!("{name}({})", index.text()));
        }
        // The other set is the one that the same function names with another index.
        if let Some(write) = write.filter(|it| it.operator != "=") {
            let indices = node
                .owner()
                .descendants()
                .filter_map(Node::as_subscript)
                .map(|it| it.1.text());
            for other in indices.filter(|it| *it != index.text()) {
                out.replace(
                    2,
                    write.node,
                    format!("{} += {}[{other}]", node.text(), table.text()),
                );
            }
        }
    }
    // `a = find(a)` has a twin for the function's other parameter.
    for write in survey.nodes.iter().filter_map(|it| it.as_assignment()) {
        let rooted = |country: &str| format!("{country} = {name}({country})");
        let function = write
            .node
            .function()
            .filter(|_| write.node.text() == rooted(write.target.text()));
        for other in function.into_iter().flat_map(Function::parameter_names) {
            let is_next = |gap: Gap| gap.previous.is_some_and(|it| it.contains(write.node));
            out.of_kind(Kind::Insert, |out| {
                survey.insert_where(
                    out,
                    0,
                    &survey.style.statement(&rooted(other.text())),
                    is_next,
                );
            });
        }
    }
    let root = |it: &Node<'_>| {
        let write = it
            .as_assignment()
            .filter(|it| it.value.is_some_and(|it| it.calls(name)));
        write.map(|it| (it.target.text().to_owned(), it.node.span()))
    };
    for two in Vec::from_iter(survey.nodes.iter().filter_map(root)).windows(2) {
        let leave = survey.style.when(
            &format!("{} == {}", two[0].0, two[1].0),
            &survey.style.statement("return"),
        );
        let is_next = |gap: Gap| {
            gap.previous
                .is_some_and(|it| it.span().contains(&two[1].1.start))
        };
        out.of_kind(Kind::Leave, |out| {
            survey.insert_where(out, 0, &leave, is_next);
        });
    }
}

/// A function that gives a country's parent, unless it is its own, goes on to the root.
fn climb(function: Function, out: &mut Changes) {
    let (Some(name), [country]) = (function.name, &function.parameter_names()[..]) else {
        return;
    };
    let returned = function
        .body
        .descendants()
        .filter(|it| it.is_in("return_statement"));
    for parent in returned.filter(|it| {
        it.as_subscript()
            .is_some_and(|it| it.1.text() == country.text())
    }) {
        out.put(0, parent, format!("{}({})", name.text(), parent.text()));
    }
}

/// A function of one country that climbs a table until it finds a country that is its own parent; with that table.
fn finder(function: Function<'_>) -> Option<(Function<'_>, &str)> {
    let (name, [_]) = (function.name?, &function.parameter_names()[..]) else {
        return None;
    };
    let climbs = function
        .body
        .descendants()
        .any(|it| it.calls(name.text()) || it.as_loop().is_some());
    let mut tests = function
        .body
        .descendants()
        .filter(|it| climbs && it.is_comparison());
    let table = tests.find_map(|test| match test.children()[..] {
        [one, other] => [(one, other), (other, one)]
            .into_iter()
            .find_map(|(cell, country)| {
                cell.as_subscript()
                    .filter(|it| it.1.text() == country.text())
            }),
        _ => None,
    });
    Some((function, table?.0.text()))
}

#[test]
fn before_and_after() {
    let before = "def top(x):\n  return x if up[x] == x else top(up[x])\ndef join(a, b):\n  a = top(a)\n  b = top(b)\n  up[b] = a\n  size[a] += 1\nf(up[k], join)\n";
    for after in [
        "f(top(k), join)",
        "top(b)\n  if a == b:\n    return\n",
        "size[a] += size[b]",
    ] {
        super::assert_proposes(propose, &crate::testing::PYTHON, before, after);
    }
    let one_step = "def top(x):\n  if up[x] == x: return x\n  return up[x]\nf(top)";
    super::assert_proposes(
        propose,
        &crate::testing::PYTHON,
        one_step,
        "return top(up[x])",
    );
    let one_root = before.replace("  b = top(b)\n", "");
    super::assert_proposes(propose, &crate::testing::PYTHON, &one_root, before);
}
