//! A statement goes.

use popmove_syntax::Node;

use super::{Changes, Survey};

pub fn propose(survey: &Survey, out: &mut Changes) {
    let is_a_guard = |it: &Node| {
        it.field("condition")
            .is_some_and(|it| survey.keeps_inside(it))
    };
    for &statement in survey.statements.iter().filter(|it| !is_a_guard(it)) {
        // Its users must find an outer variable of the same name.
        let users: Vec<&str> = Node::dependants(&[statement])
            .into_iter()
            .map(Node::text)
            .collect();
        if let Some(edits) = survey
            .excision(statement)
            .filter(|_| survey.sees(statement, &users))
        {
            let lines = statement.text().lines().count().min(8) as u32;
            out.add(lines, edits)
                .tell(statement.text(), "")
                .alters_scope = statement.is_declaration();
        }
        // `if (…);` and `for (…);` govern nothing.
        if let Some(stray) = statement
            .field("consequence body")
            .filter(|it| it.text() == ";")
        {
            let change = out.replace(0, stray, "");
            (change.cost, change.alters_scope) = (0, true);
        }
    }
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    super::assert_proposes(propose, &PYTHON, "f()\ng()\nh()\n", "f()\nh()\n");
    super::assert_proposes(propose, &C, "void main() { if (a); f(); }", "if (a) f();");
}
