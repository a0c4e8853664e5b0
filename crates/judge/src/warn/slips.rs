//! Slips that the tree alone shows, and that right programs hardly ever have.

use std::collections::BTreeSet;

use popmove_syntax::{Binding, Grammar, Node, Source};

use crate::report::{Warning, WarningKind};

pub fn all(source: &Source) -> Vec<Warning> {
    let mut warnings: Vec<Warning> = source.nodes().filter_map(aliased_rows).collect();
    warnings.extend(direction_table(source));
    warnings.extend(source.nodes().filter_map(overwritten_loop_variable));
    warnings.extend(overwritten_input(source));
    warnings.dedup();
    warnings
}

/// An array whose rows are all one, and which is never made in any other way.
fn aliased_rows(node: Node) -> Option<Warning> {
    let write = node
        .as_assignment()
        .filter(|it| it.value.is_some_and(has_one_row))?;
    let name = write.target.text();
    let writes: Vec<_> = node
        .source()
        .nodes()
        .filter_map(Node::as_assignment)
        .filter(|it| it.target.as_place().name() == name)
        .collect();
    let is_remade = writes.iter().any(|it| {
        it.target.as_place().indices.len() < 2
            && it
                .value
                .is_some_and(|value| !has_one_row(value) && value.descendants().count() > 1)
    });
    let is_passed = node.source().calls().iter().any(|call| {
        call.arguments
            .iter()
            .any(|it| &node.source().text()[it.clone()] == name)
            && node.source().defines(call.name)
    });
    let is_written = is_passed
        || writes
            .iter()
            .any(|it| it.target.as_place().indices.len() == 2);
    (is_written && !is_remade).then(|| WarningKind::AliasedRows.at(node.line()).about(name))
}

/// `[[0] * n] * n` or `Array(n).fill([])`.
fn has_one_row<'a>(value: Node<'a>) -> bool {
    let repeated = |node| {
        Node::as_binary(node)
            .filter(|&(left, operator, _)| operator == "*" && left.kind() == "list")
            .map(|(list, ..)| list)
    };
    let is_row = |row: &Node<'a>| {
        row.is(&["list", "array", "list_comprehension"])
            || repeated(*row).is_some()
            || row.mentions("Array")
    };
    let filled = value
        .field(&["arguments"])
        .filter(|_| value.as_call().is_some_and(|call| call.name == "fill"));
    repeated(value)
        .or(filled)
        .is_some_and(|list| matches!(&list.children()[..], [row] if is_row(row)))
}

/// Four steps, in one list of pairs or in two lists, that are not the four directions.
fn direction_table(source: &Source) -> Option<Warning> {
    let numbers = |list: Node| {
        list.as_list()?
            .into_iter()
            .map(|item| item.as_integer().filter(|step| step.abs() <= 1))
            .collect::<Option<Vec<i64>>>()
    };
    let is_four = |steps: &Vec<i64>| steps.len() == 4 && steps.contains(&-1) | steps.contains(&1);
    let singles: Vec<(Node, Vec<i64>)> = source
        .nodes()
        .filter_map(|list| Some((list, numbers(list).filter(is_four)?)))
        .collect();
    let zipped = match &singles[..] {
        [(_, rows), (second, columns)] => Some((
            *second,
            rows.iter()
                .zip(columns)
                .map(|(&row, &column)| vec![row, column])
                .collect(),
        )),
        _ => None,
    };
    let paired = source.nodes().filter_map(|list| {
        let steps = list
            .as_list()?
            .into_iter()
            .map(|pair| numbers(pair).filter(|pair| pair.len() == 2));
        Some((
            list,
            steps
                .collect::<Option<Vec<_>>>()
                .filter(|steps| steps.len() == 4)?,
        ))
    });
    let is_complete = |steps: &Vec<Vec<i64>>| {
        steps
            .iter()
            .filter(|step| step[0].abs() + step[1].abs() == 1)
            .collect::<BTreeSet<_>>()
            .len()
            == 4
    };
    let (list, _) = zipped
        .into_iter()
        .chain(paired)
        .find(|(_, steps)| !is_complete(steps))?;
    Some(WarningKind::DirectionTable.at(list.line()))
}

/// The names that a statement or a loop's head gives new values.
fn rebound(node: Node<'_>) -> Vec<Node<'_>> {
    let assigned = node
        .as_assignment()
        .filter(|it| it.operator == "=" && !it.is_declaration)
        .map(|it| it.target);
    let is_python = node.source().grammar() == Some(Grammar::Python);
    let each = node
        .as_loop()
        .and_then(|it| it.each)
        .filter(|_| is_python)
        .map(|(variable, _)| variable);
    assigned.or(each).map(Node::bound_names).unwrap_or_default()
}

/// An outer loop's variable that is given a new value where its old one is still needed.
fn overwritten_loop_variable(node: Node) -> Option<Warning> {
    let is_python = node.source().grammar() == Some(Grammar::Python);
    let loops: Vec<_> = node.loops().collect();
    rebound(node).into_iter().find_map(|name| {
        let is_same =
            |other: Node| other.text() == name.text() && other.binding() == name.binding();
        let place = loops.iter().rposition(|outer| match outer.each {
            Some((variable, _)) => is_python && variable.bound_names().into_iter().any(is_same),
            None => outer
                .node
                .field(&["update", "increment"])
                .is_some_and(|update| {
                    !update.contains(node)
                        && outer.body.contains(node)
                        && update.names().next().is_some_and(is_same)
                }),
        })?;
        // Python's loop takes its next value from its range, so only a loop inside it can be misled.
        let is_harmful = match (is_python, place.checked_sub(1).map(|inner| loops[inner])) {
            (true, Some(inner)) if inner.each.is_some() => inner
                .body
                .names()
                .find(|other| is_same(*other))
                .is_some_and(|first| !first.ancestors().flat_map(rebound).any(|it| it == first)),
            (true, _) => false,
            (false, _) => node
                .parent()
                .is_some_and(|parent| parent.as_loop().is_some()),
        };
        (is_harmful && name.text() != "_").then(|| {
            WarningKind::OverwrittenVariable
                .at(node.line())
                .about(name.text())
        })
    })
}

/// In Python, N, L or R, given a new value in a loop that also compares or counts with the old.
fn overwritten_input(source: &Source) -> Option<Warning> {
    let reads = |node: &Node| {
        node.as_assignment().is_some_and(|it| {
            it.target.bound_names().len() == 3
                && it.value.is_some_and(|value| value.mentions("split"))
        })
    };
    let inputs = rebound(source.nodes().find(reads)?);
    let names = source
        .nodes()
        .filter(|node| node.loops().next().is_some() && !reads(node))
        .flat_map(rebound);
    let name = names.into_iter().find(|name| {
        inputs.iter().any(|input| {
            // Inside a function, the new variable hides the input from the whole of it.
            let is_hidden = |binding: Binding| {
                binding.scope.descendants().any(|it| {
                    it.kind() == "comparison_operator"
                        && it.mentions(name.text())
                        && inputs[1..].iter().all(|end| it.mentions(end.text()))
                })
            };
            input.text() == name.text()
                && (input.binding() == name.binding() || name.binding().is_some_and(is_hidden))
        })
    })?;
    Some(
        WarningKind::OverwrittenVariable
            .at(name.line())
            .about(name.text()),
    )
}

#[test]
fn slips_are_found_and_their_harmless_likenesses_are_not() {
    let scan = "for i in range(n):\n for j in range(n):\n  ";
    for (id, text, found) in [
        (
            "py",
            "v = [[0] * n] * n\nv[0][0] = 1".into(),
            "aliased-rows",
        ),
        ("py", "v = [[0] * n] * n\nv[0] = row()".into(), ""),
        (
            "py",
            "v = [[0] * n] * n\nv = [[0] * n for _ in a]\nv[0][0] = 1".into(),
            "",
        ),
        (
            "js",
            "const v = Array(n).fill(Array(n).fill(0)); v[0][0] = 1".into(),
            "aliased-rows",
        ),
        ("js", "const v = Array(n).fill(0).map(() => []);".into(), ""),
        (
            "c",
            "int a[] = {0, 0, 1, -1}, b[] = {1, 1, 0, 0};".into(),
            "direction-table",
        ),
        (
            "c",
            "int a[] = {0, 0, 1, -1}, b[] = {1, -1, 0, 0};".into(),
            "",
        ),
        (
            "py",
            "d = [(0, 1), (1, 0), (0, -1), (1, -1)]".into(),
            "direction-table",
        ),
        (
            "py",
            format!("{scan}q = [(i, j)]\n  while q: i, j = q.pop()"),
            "overwritten-variable",
        ),
        ("py", format!("{scan}q = f(j)\nfor i, j in q: pass"), ""),
        (
            "c",
            "void f() { int i; for (i = 0; i < n; i++) for (i = 0; i < 4; i++) g(); }".into(),
            "overwritten-variable",
        ),
        (
            "c",
            "void f() { for (int i = 0; i < n; i++) for (int i = 0; i < 4; i++) g(); }".into(),
            "",
        ),
        (
            "py",
            "n, l, r = input().split()\nwhile q: r, c = q.pop()".into(),
            "overwritten-variable",
        ),
        (
            "py",
            "n, l, r = input().split()\ndef f():\n while q: r, c = q.pop()".into(),
            "",
        ),
    ] {
        let text: String = text;
        let warnings = all(&crate::languages::Language::called(id).unwrap().parse(&text));
        assert_eq!(
            warnings.first().map_or("", |warning| warning.kind.id()),
            found,
            "{text}"
        );
    }
}
