//! An expression from elsewhere for a value that is stored, compared, divided or returned.

use popmove_syntax::Node;

use super::{Changes, Sort, Survey, distinct};

pub fn propose(survey: &Survey, out: &mut Changes) {
    let is_a_cell = |it: &Node| {
        it.as_place().indices.len() == 2
            && !survey.is_declared(it.as_place().name(), "bool boolean")
    };
    let written = survey
        .nodes
        .iter()
        .filter(|it| is_a_cell(it) || it.as_binary().and(it.as_division()).is_some());
    let square = survey
        .roles
        .side
        .map(|side| format!("{0} * {0}", side.text()));
    let written = written.map(|it| it.text().into());
    let pool = distinct(survey.lengths().chain(written).chain(square));
    for &node in &survey.nodes {
        let is_plain = |it: &Node| {
            !it.text().contains('\n') && it.as_list().is_none() && it.as_truth().is_none()
        };
        for value in values_of(survey, node).into_iter().filter(is_plain) {
            for code in pool.iter().filter(|code| survey.fits(code, value)) {
                let needs_brackets = code.contains(' ') && node.as_division().is_some();
                let bracketed = needs_brackets.then(|| format!("({code})"));
                out.put(0, value, bracketed.unwrap_or(code.clone()));
            }
            if value.kind() != "identifier" && value.as_integer().is_none() {
                for name in survey.visible(value, Sort::Number) {
                    out.put(4, value, name);
                }
                for (number, step) in [("0", "+"), ("1", "-")] {
                    out.put(0, value, number);
                    if !survey.is_an_average(value) {
                        out.put(1, value, format!("({} {step} 1)", value.text()));
                    }
                }
            }
        }
    }
}

fn values_of<'a>(survey: &Survey, node: Node<'a>) -> Vec<Node<'a>> {
    let is_alone =
        node.parent().is_none_or(|it| it.as_logic().is_none()) && node.children().len() == 2;
    let write = node
        .as_assignment()
        .filter(|it| survey.sort(it.target.text()) <= Some(Sort::Number));
    match node.as_binary().and(node.as_division()) {
        Some((total, _, size)) => vec![total, size],
        None if node.is("return_statement") || (node.is_comparison() && is_alone) => {
            node.children()
        }
        None => write.and_then(|it| it.value).into_iter().collect(),
    }
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    super::assert_proposes(
        propose,
        &PYTHON,
        "u = []\nu.append(1)\na = t // k",
        "a = t // len(u)",
    );
}
