//! One more for a count, or a country's people for a total.

use popmove_syntax::Node;
use popmove_syntax::dialect::fill;

use super::{Changes, Sort, Survey, distinct};

pub fn propose(survey: &Survey, out: &mut Changes) {
    let (style, marks) = (&survey.style, survey.marks());
    let has_population = |node: &Node| {
        let (place, is_known) = (node.as_place(), survey.roles.grid.is_some());
        let is_marks = is_known && marks.iter().any(|it| it.table == place.name());
        place.indices.len() == 2 && survey.sort(place.name()) == Some(Sort::Table) && !is_marks
    };
    let reads = survey.nodes.iter().copied().filter(has_population);
    // The neighbour's people may be spelt out nowhere.
    let grid = survey.roles.grid.as_ref().map(|it| it.variable.text());
    let grid = grid.filter(|it| survey.sort(it) == Some(Sort::Table));
    let is_stepped_to = |pair: &&[&str; 2]| pair.iter().all(|it| survey.is_stepped(it));
    let neighbours = survey.pairs.iter().filter(is_stepped_to);
    let neighbours =
        neighbours.filter_map(|[row, column]| Some(format!("{}[{row}][{column}]", grid?)));
    let people = distinct(reads.map(|it| it.text().to_owned()).chain(neighbours));
    for count in survey.counts() {
        let is_idle = survey.source.writes_of(count).all(|it| it.operator == "=");
        let extra = if is_idle { 0 } else { 10 };
        let increment = fill(style.dialect.increment, count, "");
        survey.insert(out, extra, &style.statement(&increment));
        for people in &people {
            let addition = style.statement(&format!("{count} += {people}"));
            survey.insert(out, extra + 2, &addition);
        }
    }
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    super::assert_proposes(
        propose,
        &PYTHON,
        "a = f()\nt = 0\nfor i, j in q:\n  g(a[i][j])\n",
        "  t += a[i][j]\n",
    );
}
