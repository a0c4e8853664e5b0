//! The test against 0 for an index that is only tested against the far edge, or the other index for one that is tested twice.

use popmove_syntax::Node;

use super::{Changes, Survey};

pub fn propose(survey: &Survey, out: &mut Changes) {
    let dialect = survey.dialect;
    let tests_zero =
        |it: &Node| it.is_ordering() && it.children().iter().any(|it| it.text() == "0");
    for &whole in survey.nodes.iter().filter(|it| it.as_logic().is_some()) {
        let clauses = Vec::from_iter(whole.clauses().into_iter().map(Node::bare));
        mend_a_repeat(survey, &clauses, out);
        let near = Vec::from_iter(clauses.iter().filter(|it| tests_zero(it)));
        for clause in clauses
            .iter()
            .filter(|it| it.is_comparison() && !near.is_empty())
        {
            let ([index, _], test) = (&clause.children()[..], clause.text()) else {
                continue;
            };
            let index = index.text();
            let code = match clause.punctuation().next().map(Node::text) {
                _ if near.iter().any(|it| it.mentions(index)) => continue,
                Some("<") if near[0].children().len() == 3 => format!("0 <= {test}"),
                Some("<") => format!("{index} >= 0 {} {test}", dialect.and),
                Some(">=") => format!("{index} < 0 {} {test}", dialect.or),
                _ => continue,
            };
            out.replace(0, *clause, code);
        }
    }
}

/// Of two clauses that are the same, one is meant for the column, or for the row.
fn mend_a_repeat(survey: &Survey, clauses: &[Node], out: &mut Changes) {
    let is_repeated = |it: &&Node| {
        clauses
            .iter()
            .filter(|other| other.text() == it.text())
            .count()
            > 1
    };
    for index in clauses
        .iter()
        .rev()
        .filter(is_repeated)
        .flat_map(|it| it.names())
    {
        let partners = survey
            .pairs
            .iter()
            .filter(|it| it.contains(&index.text()))
            .flatten();
        for partner in partners.filter(|name| clauses.iter().any(|it| it.mentions(name))) {
            out.put(0, index, *partner);
        }
    }
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    let text = "if r < 0 or r >= n or c < 0 or r >= n: f(a[r][c])";
    super::assert_proposes(propose, &PYTHON, text, "c < 0 or c >= n");
    super::assert_proposes(
        propose,
        &PYTHON,
        "ok = 0 <= r < n and c < n",
        "and 0 <= c < n",
    );
    super::assert_proposes(
        propose,
        &C,
        "void main() { if (r < 0 || r >= n || c >= n) f(); }",
        "|| c < 0 || c >= n",
    );
}
