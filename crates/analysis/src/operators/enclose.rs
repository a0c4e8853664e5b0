//! A jump, a count or a note of a move is done only on a condition.

use popmove_syntax::Node;
use popmove_syntax::layout::code_of;

use super::{Changes, Survey};

pub fn propose(survey: &Survey, out: &mut Changes) {
    let (flags, sizes) = (survey.flag_guards(), survey.size_guards());
    let is_brief = |it: &&Node| {
        let write = it.expression().and_then(Node::as_assignment);
        let is_a_note = write.is_some_and(|it| {
            it.target.is("identifier") && it.value.is_none_or(|it| it.names().next().is_none())
        });
        it.starts_its_line() && !it.is_lone_body() && (it.is_jump() || is_a_note)
    };
    for &statement in survey.statements.iter().filter(is_brief) {
        let code = code_of(&[statement]);
        let tests = flags
            .iter()
            .map(|it| (0, it))
            .chain(sizes.iter().map(|it| (2, it)));
        for (extra, guard) in tests {
            let is_its_own = survey
                .variables_in(&guard.holds)
                .iter()
                .any(|it| statement.mentions(it));
            if !is_its_own && survey.fits(&guard.holds, statement) {
                let edits = statement.replaced(&survey.style.when(&guard.holds, &code));
                out.add(extra, edits).tell(&code, &guard.holds);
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
        "while a:\n  moved = False\n  break\n",
        "  if not moved:\n    break\n",
    );
}
