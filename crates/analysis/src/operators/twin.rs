//! What follows one call of a function follows another call of it too, as for the border below and the one to the right.

use popmove_syntax::Node;
use popmove_syntax::layout::{Gap, code_of};

use super::{Changes, Survey};

pub fn propose<'a>(survey: &Survey<'a>, out: &mut Changes) {
    let callee = |it: Node<'a>| Some(it.expression()?.as_call()?.name);
    for &call in survey.statements.iter().filter(|it| !it.is_print()) {
        let (Some(name), Some(&next)) = (callee(call), call.onward().get(1)) else {
            continue;
        };
        let code = code_of(&[next]);
        let follows_a_twin = |gap: Gap<'a>| gap.previous.is_some_and(|it| callee(it) == Some(name));
        let gaps = survey.gaps.iter().filter(|gap| {
            follows_a_twin(**gap) && gap.anchor.text() != code && survey.fits(&code, gap.anchor)
        });
        for edits in gaps
            .filter(|_| next.expression().is_some())
            .filter_map(|it| it.insert(&code))
        {
            out.add(0, edits).tell("", &code);
        }
    }
}

#[test]
fn before_and_after() {
    super::assert_proposes(
        propose,
        &crate::testing::PYTHON,
        "moved = False\nif a:\n  join(k, k + 1)\n  moved = True\nif b:\n  join(k, k + n)\n",
        "  join(k, k + n)\n  moved = True\n",
    );
}
