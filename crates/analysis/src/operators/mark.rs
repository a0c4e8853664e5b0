//! A country is marked as visited.

use super::{Changes, Survey};

pub fn propose(survey: &Survey, out: &mut Changes) {
    for marks in survey.marks() {
        for pair @ [row, column] in &survey.pairs {
            for value in &marks.values {
                let code = format!("{}[{row}][{column}] = {value}", marks.table);
                survey.insert(out, survey.cost_of(pair), &survey.style.statement(&code));
            }
        }
    }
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
