//! A country is marked as visited.

use popmove_syntax::Node;
use popmove_syntax::layout::Gap;

use super::{Changes, Survey};

pub fn propose(survey: &Survey, out: &mut Changes) {
    for marks in survey.marks() {
        for pair @ [row, column] in &survey.pairs {
            for value in &marks.values {
                let code = format!("{}[{row}][{column}] = {value}", marks.table);
                let (code, extra) = (survey.style.statement(&code), survey.cost_of(pair));
                survey.insert_where(out, extra, &code, is_in_a_day);
            }
        }
    }
}

/// Nothing is visited while the input is read.
fn is_in_a_day(gap: Gap) -> bool {
    let repeats = gap.anchor.enclosing_loop().is_some() || gap.anchor.function().is_some();
    repeats && !gap.neighbours().any(Node::scans)
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    super::assert_proposes(
        propose,
        &PYTHON,
        "v = f()\nfor i, j in a:\n  if not v[i][j]:\n    g(i, j)\n",
        "v[i][j]:\n    v[i][j] = 1\n    g(i, j)",
    );
}
