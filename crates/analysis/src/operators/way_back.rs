//! An open border is noted from its other side too, or the step that leads back through it is mended.

use popmove_syntax::layout::Gap;
use popmove_syntax::{Edits, Node};

use super::{Changes, Kind, Survey};

/// The step opposite to `$`, for each usual order of the four.
const OPPOSITES: [&str; 3] = ["($ + 2) % 4", "$ ^ 1", "3 - $"];

pub fn propose(survey: &Survey, out: &mut Changes) {
    for place in survey.nodes.iter().map(|it| it.as_place()) {
        if let [_, _, back] = place.indices[..]
            && let [way] = Vec::from_iter(back.names().map(Node::text))[..]
        {
            for form in OPPOSITES {
                out.put(0, back, form.replace('$', way)).kind = Kind::Operand;
            }
        }
    }
    for &statement in &survey.statements {
        let Some((note, gap)) = statement.expression().zip(Gap::all_at(statement).pop()) else {
            continue;
        };
        for edits in turned_link(survey, note)
            .into_iter()
            .chain(turned_gates(survey, note))
        {
            let code = edits.apply_within(survey.source, statement.span());
            let code = code.map(|it| it.text).unwrap_or_default();
            if let Some(edits) = gap.insert(&code) {
                out.add(0, edits).tell("", code);
            }
        }
    }
}

/// For `links[a].append(b)`.
fn turned_link(survey: &Survey, note: Node) -> Option<Edits> {
    let (list, _) = note
        .as_method_call()
        .filter(|it| survey.dialect.putters.has(it.1))?;
    let from = list
        .as_subscript()
        .map(|it| it.1)
        .or_else(|| list.arguments().pop())?;
    let to = note.arguments().pop()?;
    Some(Edits::swap(from, to))
}

/// For `open[r][c][way] = true`.
fn turned_gates<'a>(survey: &Survey<'a>, note: Node<'a>) -> Vec<Edits> {
    let target = note.as_assignment().map(|it| it.target.as_place().indices);
    let Some(&[row, column, way]) = target.as_deref() else {
        return Vec::new();
    };
    let is_across = |it: &&[&str; 2]| {
        survey.cost_of(it) == 0 && it[0] != row.text() && survey.fits(&it.join(" "), note)
    };
    let turned = |across: &[&str; 2]| {
        OPPOSITES.map(|form| {
            let back = form.replace('$', way.text());
            Edits::from_iter([(row, across[0]), (column, across[1]), (way, &back)])
        })
    };
    survey
        .pairs
        .iter()
        .filter(is_across)
        .flat_map(turned)
        .collect()
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    super::assert_proposes(propose, &PYTHON, "o[r][c][3 - k] = 1", "[(k + 2) % 4] =");
    super::assert_proposes(
        propose,
        &PYTHON,
        "if a[y][x]:\n  o[r][c][k] = 1",
        "  o[r][c][k] = 1\n  o[y][x][k ^ 1] = 1",
    );
    super::assert_proposes(
        propose,
        &PYTHON,
        "links[(r, c)].append((y, x))",
        "\nlinks[(y, x)].append((r, c))",
    );
}
