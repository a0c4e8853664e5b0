//! Another row and column, from elsewhere in the source.

use std::cmp::Reverse;

use popmove_syntax::{Edits, Node};

use super::{Changes, Survey, round_pair};

pub fn propose<'a>(survey: &Survey<'a>, out: &mut Changes) {
    for &site @ [row, _] in &survey.pair_sites {
        let fits = |pair: &&[&str; 2]| survey.fits(&pair.join(" "), row);
        // A difference is often spelt out twice, once for L and once for R.
        let (whole, texts) = (
            survey.conditions.iter().find(|it| it.contains(row)),
            site.map(Node::text),
        );
        let is_alike = |it: &&[Node; 2]| {
            whole.is_some_and(|whole| whole.contains(it[0]))
                && it.map(Node::text) == texts
                && round_pair(**it).text() == round_pair(site).text()
        };
        let alike = Vec::from_iter(survey.pair_sites.iter().filter(is_alike));
        // The country in hand and its neighbour are the last to have been given a value.
        let mut others =
            Vec::from_iter(survey.pairs.iter().filter(fits).filter(|it| **it != texts));
        others.sort_by_cached_key(|it| (survey.cost_of(it), Reverse(survey.last_set(it[0], row))));
        for (turn, &other) in (0..).zip(others) {
            let edits = |site: &[Node<'a>; 2]| Vec::from_iter(site.iter().copied().zip(other));
            let own = Edits::from_iter(edits(&site));
            let told = own.apply_within(survey.source, round_pair(site).span());
            let told = told.map_or(String::new(), |it| it.text);
            let is_twice = survey.source.line_text(row.line()).contains(&told);
            let extra = survey.cost_of(&other) + turn.min(3) + 2 * u32::from(is_twice);
            if let Some(&whole) = whole.filter(|_| alike.len() > 1) {
                let both = Edits::from_iter(alike.iter().copied().flat_map(edits));
                out.within(extra, whole, both)
                    .tell(round_pair(site).text(), told);
            }
            out.within(extra + u32::from(alike.len() > 1), round_pair(site), own);
        }
    }
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    super::assert_proposes(
        propose,
        &PYTHON,
        "x, y = q.pop()\na[y][y] = 0",
        "a[x][y] = 0",
    );
}
