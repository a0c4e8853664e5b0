//! A condition, or one clause of it, turned round; a list's length for the list; or `=` and `==` in each other's place.

use popmove_syntax::dialect::fill;
use popmove_syntax::{Edits, Node};

use super::{Changes, Sort, Survey};

pub fn propose(survey: &Survey, out: &mut Changes) {
    for test in survey.statements.iter().filter_map(|it| it.expression()) {
        if let Some(sign) = test.punctuation().find(|it| it.text().starts_with("==")) {
            out.within(0, test, Edits::splice(sign.span(), "="));
        }
    }
    for &condition in &survey.conditions {
        for clause in condition.clauses().into_iter().chain([condition]) {
            let extra = if clause.text().contains(['<', '>', '=']) {
                14
            } else {
                0
            };
            match clause.negated() {
                Some(inner) => out.replace(0, clause, inner.text()),
                None => out.replace(extra, clause, survey.style.not(clause.text())),
            };
        }
        // In JavaScript an empty list is true.
        if survey.dialect.has_declarations && survey.sort(condition.text()) >= Some(Sort::Row) {
            out.put(
                0,
                condition,
                fill(survey.dialect.length, condition.text(), "") + " > 0",
            );
        }
        // `if (flag = true)`
        for write in condition
            .descendants()
            .filter_map(Node::as_assignment)
            .filter(|it| it.operator == "=")
        {
            out.replace(0, write.node, write.node.text().replacen('=', "==", 1));
        }
    }
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    super::assert_proposes(
        propose,
        &JAVASCRIPT,
        "q = []; while (q) q.pop()",
        "(q.length > 0)",
    );
    super::assert_proposes(propose, &PYTHON, "a[i] == 1", "a[i] = 1");
    super::assert_proposes(propose, &PYTHON, "if a and not b: f()", "if a and b: f()");
    super::assert_proposes(
        propose,
        &C,
        "void main() { if (a = 1) f(); }",
        "if (a == 1)",
    );
}
