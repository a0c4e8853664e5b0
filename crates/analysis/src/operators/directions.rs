//! Four steps, with those that are repeated or lead elsewhere exchanged for those that are missing.

use popmove_syntax::layout::span_of;
use popmove_syntax::{Edits, Node};

use super::{Changes, Survey};
use crate::roles::directions::{DIRECTIONS, tables, value};

pub fn propose(survey: &Survey, out: &mut Changes) {
    lengthen(survey, out);
    for table in tables(survey.source) {
        let (mut missing, mut wrong) = (DIRECTIONS.to_vec(), Vec::new());
        for step in &table {
            match missing.iter().position(|it| *it == value(step)) {
                Some(place) => drop(missing.remove(place)),
                None => wrong.extend(*step),
            }
        }
        let pairs: Vec<_> = table.iter().filter_map(|step| step[0].parent()).collect();
        if table.len() == 4 {
            let numbers = missing.concat().into_iter().map(|it| it.to_string());
            out.add(0, Edits::from_iter(wrong.into_iter().zip(numbers)));
        } else {
            // A list of pairs can also grow or shrink.
            let pair = pairs[0].text();
            let (open, close) = (&pair[..1], &pair[pair.len() - 1..]);
            let steps = DIRECTIONS.map(|[row, column]| format!("{open}{row}, {column}{close}"));
            out.add(0, Edits::splice(span_of(&pairs), steps.join(", ")));
        }
    }
}

/// Two lists of fewer than four steps get all four, and so does the loop that counts through them.
fn lengthen<'a>(survey: &Survey<'a>, out: &mut Changes) {
    let is_a_step = |it: &Node| it.as_integer().is_some_and(|it| it.abs() <= 1);
    let short = |node: &Node<'a>| {
        let items = node
            .as_list()
            .filter(|it| (2..4).contains(&it.len()) && it.iter().all(is_a_step))?;
        Some((
            node.parent()?.as_assignment()?.target.declared().text(),
            items,
        ))
    };
    let [(name, rows), (_, columns)] = &Vec::from_iter(survey.nodes.iter().filter_map(short))[..]
    else {
        return;
    };
    let list = |side: usize| DIRECTIONS.map(|it| it[side].to_string()).join(", ");
    let uses = survey
        .nodes
        .iter()
        .filter(|it| it.as_subscript().is_some_and(|it| it.0.text() == *name));
    let loops = Vec::from_iter(uses.filter_map(|it| it.enclosing_loop()));
    let is_the_length = |it: &&Node| {
        let is_a_bound = loops
            .iter()
            .any(|outer| outer.node.contains(**it) && !outer.body.contains(**it));
        let is_a_size = it.role() == "size"
            && [rows, columns]
                .iter()
                .any(|list| list[0].line() == it.line());
        it.as_integer() == Some(rows.len() as i64) && (is_a_bound || is_a_size)
    };
    let lengths = Edits::from_iter(
        survey
            .nodes
            .iter()
            .filter(is_the_length)
            .map(|&it| (it, "4")),
    );
    let lists =
        Edits::splice(span_of(rows), list(0)).and(&Edits::splice(span_of(columns), list(1)));
    out.add(0, lists.and(&lengths));
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    super::assert_proposes(
        propose,
        &PYTHON,
        "r = [0, 1]\nc = [1, 0]\nfor k in range(2): f(r[k], c[k])",
        "r = [-1, 1, 0, 0]\nc = [0, 0, -1, 1]\nfor k in range(4)",
    );
    super::assert_proposes(
        propose,
        &PYTHON,
        "d = [(0, 1), (0, 1), (1, 0), (-1, 0)]",
        "[(0, 1), (0, -1), (1, 0), (-1, 0)]",
    );
    super::assert_proposes(
        propose,
        &JAVASCRIPT,
        "d = [[0, 1], [1, 0]]",
        "[[-1, 0], [1, 0], [0, -1], [0, 1]]",
    );
}
