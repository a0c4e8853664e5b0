//! Rows of its own for a table that repeats one row, or that is a copy which shares them; a list of its own for a second name.

use popmove_syntax::dialect::fill;
use popmove_syntax::{Node, Words};

use super::{Changes, Kind, Sort, Survey};

pub fn propose(survey: &Survey, out: &mut Changes) {
    let dialect = survey.dialect;
    let is_a_table = |name: &Node| survey.sort(name.text()) == Some(Sort::Table);
    for &node in &survey.nodes {
        if let Some(([row, count], table)) = node.as_repeated_row().zip(dialect.table) {
            out.replace(0, node, fill(table, row.text(), count.text()));
        } else if let Some(write) = node.as_assignment().filter(|it| is_a_table(&it.target))
            && let Some(value) = write
                .value
                .filter(|it| hands_on_rows(*it) || !it.mentions_any(Words("for map")))
            && let Some((original, copy)) = value.names().find(is_a_table).zip(dialect.table_copy)
        {
            out.replace(0, value, fill(copy, original.text(), ""));
        }
        if let Some(value) = node.as_assignment().and_then(|it| it.value) {
            unshare(survey, value, out);
        }
    }
}

/// Whether it is `[row for row in table]` or `table.map((row) => row)`.
fn hands_on_rows(value: Node) -> bool {
    let maker = value.arguments().pop().unwrap_or(value);
    maker.field("body").is_some_and(|it| it.is("identifier"))
}

/// A second name for a list gets a copy, or a list that is made as the first was.
fn unshare(survey: &Survey, value: Node, out: &mut Changes) {
    let place = value.as_place();
    let is_a_row = match (survey.sort(place.name()), place.indices.len()) {
        (Some(Sort::Table), 0) => false,
        (Some(Sort::Table), 1) | (Some(Sort::Row | Sort::Collection), 0) => true,
        _ => return,
    };
    let Some(copy) = survey.dialect.row_copy else {
        return;
    };
    let copy = is_a_row.then(|| fill(copy, value.text(), ""));
    let writes = survey.source.writes_of(place.name());
    let made = writes.filter(|it| it.target.text() == value.text() && !it.node.scans());
    let anew = made.filter_map(|it| Some(it.value?.text().to_owned()));
    for code in anew.chain(copy) {
        out.put(3, value, code).kind = Kind::Unshare;
    }
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    let text = "a = f()\nb = [row for row in a]\nb[i][j] = a[i][j]";
    super::assert_proposes(propose, &PYTHON, text, "b = [line[:] for line in a]");
    let text = "let a = f(), b = a.map((row) => row); b[i][j] = a[i][j]";
    super::assert_proposes(propose, &JAVASCRIPT, text, "(line) => [...line]");
    let text = "a = f(n)\nb = a\nc[k] = a[k]\ng(a[i][j])";
    super::assert_proposes(propose, &PYTHON, text, "b = f(n)");
    super::assert_proposes(propose, &PYTHON, text, "c[k] = a[k][:]");
    super::assert_proposes(
        propose,
        &PYTHON,
        "v = [[0] * n] * n",
        "v = [[0] * n for _ in range(n)]",
    );
    super::assert_proposes(
        propose,
        &PYTHON,
        "a = f()\nb = a[:]\nb[i][j] = a[i][j]",
        "b = [line[:] for line in a]",
    );
    super::assert_proposes(
        propose,
        &JAVASCRIPT,
        "v = Array(n).fill(Array(n));",
        "Array.from({ length: n }, () => Array(n))",
    );
}
