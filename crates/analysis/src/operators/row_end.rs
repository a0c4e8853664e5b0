//! In a grid that is one flat list, a step of 1 is tested against the end of its row, and not of the list.

use popmove_syntax::Node;

use super::{Changes, Survey};

pub fn propose(survey: &Survey, out: &mut Changes) {
    let Some(side) = survey.roles.side.map(Node::text) else {
        return;
    };
    for test in survey.conditions.iter().flat_map(|it| it.clauses()) {
        let Some(index) = test.names().next().filter(|_| test.is_comparison()) else {
            continue;
        };
        let (index, statement) = (index.text(), test.ancestors().find(|it| it.is_statement()));
        let steps = |sign| {
            statement.is_some_and(|it| it.has(&format!("{index} {sign} 1")))
                && survey.source.has(&format!("{index} {sign} {side}"))
        };
        if steps("+") {
            out.replace(0, test, format!("{index} % {side} + 1 < {side}"));
        }
        if steps("-") {
            out.replace(0, test, format!("{index} % {side} > 0"));
        }
    }
}
