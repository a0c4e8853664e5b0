//! A count, a flag, a list or the marks begin afresh.

use popmove_syntax::Node;
use popmove_syntax::dialect::{Wipe, fill};

use super::{Changes, Kind, Sort, Survey, distinct};

pub fn propose(survey: &Survey, out: &mut Changes) {
    let (style, dialect, source) = (&survey.style, survey.dialect, survey.source);
    let mut insert = |extra, code: String, kind| {
        let known = out.all.len();
        survey.insert(out, extra, &style.statement(&code));
        out.all[known..].iter_mut().for_each(|it| it.kind = kind);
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
    for marks in survey.marks() {
        let (table, blank) = (marks.table, marks.blank.unwrap_or(style.truth(false)));
        let fits = |it: &&Wipe| {
            survey.is_declared(table, "vector") == it.is_for_vectors
                && (it.needs.0.is_empty() || it.needs.iter().any(|word| source.has(word)))
        };
        if let Some(wipe) = dialect.wipes.iter().find(fits) {
            insert(1, fill(wipe.code, table, blank), Kind::Reset);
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
