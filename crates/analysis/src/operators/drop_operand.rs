//! One side of a sum, a product or a quotient alone.

use super::{Changes, Survey};

pub fn propose(survey: &Survey, out: &mut Changes) {
    for &node in &survey.nodes {
        if let Some((left, "+" | "-" | "*" | "/" | "//", right)) = node.as_binary() {
            let is_spare = |it: &popmove_syntax::Node| {
                it.bare() == node && it.parent().is_some_and(|it| it.as_binary().is_some())
            };
            let whole = node
                .parent()
                .filter(is_spare)
                .filter(|_| left.as_binary().is_none());
            let extra = if right.as_integer().is_some() { 0 } else { 10 };
            out.put(extra, whole.unwrap_or(node), left.text());
            out.put(14, node, right.text());
        }
    }
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    super::assert_proposes(propose, &PYTHON, "a = t // (k + 1)", "a = t // k");
}
