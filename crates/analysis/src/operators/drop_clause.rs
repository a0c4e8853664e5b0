//! A condition without one of its clauses, or no condition at all.

use popmove_syntax::layout::code_of;

use super::{Changes, Survey};

pub fn propose(survey: &Survey, out: &mut Changes) {
    for &condition in &survey.conditions {
        for node in condition.descendants().filter(|it| it.bare() == *it) {
            for (kept, dropped) in node
                .as_logic()
                .into_iter()
                .flat_map(|(left, _, right)| [(left, right), (right, left)])
                .filter(|it| !survey.keeps_inside(it.1))
            {
                out.replace(1, node, kept.text()).tell(dropped.text(), "");
            }
        }
        let Some(owner) = condition
            .ancestors()
            .find(|it| it.is_statement() && !it.is_jump())
        else {
            continue;
        };
        // A loop that is left by a `break` may need no condition.
        if owner
            .as_loop()
            .is_some_and(|it| it.condition == Some(condition) && it.body.mentions("break"))
        {
            out.replace(0, condition, survey.style.truth(true))
                .tell(condition.text(), "");
        } else if let Some(body) = owner.field("consequence").filter(|it| {
            !survey.keeps_inside(condition)
                && owner.starts_its_line()
                && condition.span().end <= it.span().start
        }) {
            let inside = if body.is_block() {
                body.children()
            } else {
                vec![body]
            };
            if !inside.is_empty() {
                out.add(4, owner.replaced(&code_of(&inside)))
                    .tell(condition.text(), "");
            }
        }
    }
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    super::assert_proposes(propose, &PYTHON, "if a and b: f()", "if b: f()");
    super::assert_proposes(
        propose,
        &PYTHON,
        "while a:\n  if b:\n    f()\n    break",
        "while a:\n  f()\n  break",
    );
}
