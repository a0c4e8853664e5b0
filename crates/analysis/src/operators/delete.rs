//! A statement goes.

use popmove_syntax::Node;

use super::{Changes, Survey, all_that_goes};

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
            let gone = all_that_goes(statement, &edits).text();
            out.add(lines, edits).tell(gone, "").alters_scope = statement.is_declaration();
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
fn a_test_that_goes_with_its_statement_is_told_of() {
    let text = "for a in b:\n  if a: continue\n  f(a)\n";
    let source = popmove_syntax::Source::new(text.into(), &crate::testing::PYTHON);
    let mut all = super::candidates(&source, &Default::default());
    all.retain(|it| it.apply(&source) == "for a in b:\n  f(a)\n");
    assert_eq!(all[0].old, "if a: continue");
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    super::assert_proposes(propose, &PYTHON, "f()\ng()\nh()\n", "f()\nh()\n");
    super::assert_proposes(propose, &C, "void main() { if (a); f(); }", "if (a) f();");
}
