//! Another row and column, from elsewhere in the source.

use std::cmp::Reverse;

use popmove_syntax::{Edits, Node};

use super::{Changes, Survey, round_pair};

pub fn propose<'a>(survey: &Survey<'a>, out: &mut Changes) {
    for &site @ [row, _] in survey.pair_sites.iter().chain(&survey.bases) {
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
        let walked = walked_country(survey, row);
        let walked = walked.as_ref().map(|it| [&*it[0], &*it[1]]);
        for (turn, &other) in (0..).zip(walked.iter().chain(others)) {
            let edits = |site: &[Node<'a>; 2]| {
                let both = site.iter().copied().zip(other);
                Vec::from_iter(both.filter(|(old, new)| old.text() != *new))
            };
            let own = Edits::from_iter(edits(&site));
            let (old, told) = match own.apply_within(survey.source, round_pair(site).span()) {
                Some(new) if !new.text.contains('\n') => (round_pair(site).text().into(), new.text),
                _ => {
                    let (old, new): (Vec<_>, Vec<_>) =
                        edits(&site).iter().map(|it| (it.0.text(), it.1)).unzip();
                    (old.join(", "), new.join(", "))
                }
            };
            let is_twice = survey.source.line_text(row.line()).contains(&told);
            let extra = survey.cost_of(&other) + turn.min(3) + 2 * u32::from(is_twice);
            if alike.len() > 1 {
                let both = Edits::from_iter(alike.iter().copied().flat_map(edits));
                out.add(extra, both).tell(&old, &told);
            }
            out.add(extra + u32::from(alike.len() > 1), own)
                .tell(old, told);
        }
    }
}

/// The country of a loop round `node` that never uses it, with its row and column spelt as others are.
fn walked_country(survey: &Survey, node: Node) -> Option<[String; 2]> {
    let outer = node.enclosing_loop()?;
    let country = outer.each?.0.declared().only("identifier")?.text();
    let parts = |pair: &[&str; 2]| {
        let [row, column] =
            pair.map(|it| Some(format!("{country}{}", &it[it.find(['.', '['])?..])));
        Some([row?, column?])
    };
    survey
        .pairs
        .iter()
        .find_map(parts)
        .filter(|_| !outer.body.mentions(country))
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    let text = "c, i, j = f()\ng(a[c.y][c.x])\nfor p in u: a[i][j] = 0";
    super::assert_proposes(propose, &PYTHON, text, "a[p.y][p.x] = 0");
    let text = "r, c, y, x = f()\nu, v = r + dr[k], c + dc[k]\ng(a[y][x])";
    super::assert_proposes(propose, &PYTHON, text, "u, v = y + dr[k], x + dc[k]");
    let text = "r, c, y, x = f()\nu, v = r + dr, c + dc\ng(a[y][x])";
    super::assert_proposes(propose, &PYTHON, text, "u, v = y + dr, x + dc");
    super::assert_proposes(
        propose,
        &PYTHON,
        "x, y = q.pop()\na[y][y] = 0",
        "a[x][y] = 0",
    );
}
