//! A count, a flag, a list or the marks begin afresh.

use popmove_syntax::Node;
use popmove_syntax::dialect::fill;

use super::{Changes, Kind, Sort, Survey, distinct};

pub fn propose(survey: &Survey, out: &mut Changes) {
    let (style, dialect, source) = (&survey.style, survey.dialect, survey.source);
    let mut insert = |extra, code: String, kind| {
        out.of_kind(kind, |out| {
            survey.insert(out, extra, &style.statement(&code))
        });
    };
    for count in survey.counts() {
        insert(4, format!("{count} = 0"), Kind::Reset);
        insert(7, format!("{count} = 1"), Kind::Insert);
    }
    // A total for each union, or a flag for each border.
    let writes = survey.nodes.iter().filter_map(|it| it.as_assignment());
    let elements = writes.filter(|it| {
        matches!(
            (it.target.as_place().indices.len(), it.accumulates()),
            (1, true) | (3, _)
        )
    });
    for (element, is_a_flag) in distinct(elements.map(|it| {
        (
            it.target.text(),
            it.value.and_then(Node::as_truth).is_some(),
        )
    })) {
        insert(
            4,
            format!(
                "{element} = {}",
                if is_a_flag { style.truth(false) } else { "0" }
            ),
            Kind::Reset,
        );
    }
    for flag in survey.variables(Sort::Flag) {
        insert(3, format!("{flag} = {}", style.truth(false)), Kind::Reset);
        insert(3, format!("{flag} = {}", style.truth(true)), Kind::Insert);
    }
    for list in survey.variables(Sort::Collection) {
        insert(2, fill(dialect.emptied, list, ""), Kind::Reset);
    }
    let tables = survey.marks().into_iter().map(|it| (it.table, it.blank));
    let is_filled = |row: &&str| source.writes_of(row).any(|it| it.target.text() != *row);
    let rows = survey.variables(Sort::Row).filter(is_filled);
    let rows = rows.map(|it| (it, (!survey.is_declared(it, "bool boolean")).then_some("0")));
    for (table, blank) in tables.chain(rows) {
        if let Some(wipe) = survey.wipe(table, blank.unwrap_or(style.truth(false))) {
            insert(1, wipe, Kind::Reset);
        }
        // Making it anew as it was first made.
        let values = source
            .writes_of(table)
            .filter(|it| it.target.text() == table)
            .filter_map(|it| it.value);
        for value in values.filter(|it| !it.kind().ends_with("_list")) {
            insert(0, format!("{table} = {}", value.text()), Kind::Reset);
        }
    }
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    super::assert_proposes(
        propose,
        &JAVA,
        "class A { int[] t; void main() {\n for (;;) {\n  t[k] += 1;\n }\n} }",
        "Arrays.fill(t, 0);\n  t[k]",
    );
    super::assert_proposes(
        propose,
        &JAVASCRIPT,
        "let m = false\nwhile (a) {\n  m = true\n}",
        "{\n  m = false\n  m = true",
    );
    super::assert_proposes(
        propose,
        &CPP,
        "bool v[9][9];\nint main() {\n  for (;;) {\n    f(v[i][j]);\n  }\n}",
        "for (auto &cell : line) cell = false;\n    f(",
    );
}
