//! In a grid that is one flat list, a step of 1 is tested against the end of its row, and not of the list.

use super::{Changes, Survey};

pub fn propose(survey: &Survey, out: &mut Changes) {
    let Some(side) = survey.roles.side.map(|it| it.text()) else {
        return;
    };
    for &test in survey.nodes.iter().filter(|it| it.is_comparison()) {
        let step = test.children().first().and_then(|it| it.as_binary());
        let Some((index, sign, _)) = step.filter(|it| it.0.is("identifier") && it.2.text() == "1")
        else {
            continue;
        };
        let index = index.text();
        match (sign, test.has("<") && test.has("*"), test.has(">= 0")) {
            ("+", true, _) => out.replace(0, test, format!("{index} % {side} + 1 < {side}")),
            ("-", _, true) => out.replace(0, test, format!("{index} % {side} > 0")),
            _ => continue,
        };
    }
}
