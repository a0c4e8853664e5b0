//! An assignment that should make a new variable, or one that should not.

use popmove_syntax::Edits;
use popmove_syntax::layout::Gap;

use super::{Changes, Kind, Sort, Survey};

pub fn propose(survey: &Survey, out: &mut Changes) {
    let (dialect, source) = (survey.dialect, survey.source);
    let writes = survey.nodes.iter().filter_map(|it| it.as_assignment());
    for write in writes.filter(|it| it.target.is("identifier")) {
        let (name, outer) = (
            write.target.text(),
            write.node.parent().unwrap_or(write.node),
        );
        let (start, function) = (outer.span().start, write.node.function());
        if let Some(function) = function.filter(|_| !dialect.has_declarations) {
            let is_shared = source
                .find(name)
                .any(|it| !function.node.span().contains(&it.start));
            let word = function.node.function().map_or("global", |_| "nonlocal");
            let code = format!("{word} {name}");
            let gap = function
                .body
                .children()
                .first()
                .map(|&it| Gap::all_at(it)[0]);
            if let Some(edits) = gap.filter(|_| is_shared).and_then(|gap| gap.insert(&code)) {
                out.add(5, edits).tell("", code).kind = Kind::Insert;
            }
        } else if function.is_some() && write.value.is_some_and(|it| it.text() == name) {
            // A constructor's `row = row` is meant for the field.
            out.put(0, write.target, format!("this.{name}"));
        } else if write.is_declaration {
            if function.is_some() && outer.is_statement() && survey.sees(outer, &[name]) {
                let edits = Edits::splice(start..write.target.span().start, "");
                out.within(0, outer, edits);
            }
            let keyword = ["const ", "var "]
                .into_iter()
                .find(|it| outer.text().starts_with(it));
            if let Some(keyword) = keyword.filter(|_| dialect.is_script) {
                let edits = Edits::splice(start..start + keyword.len() - 1, dialect.local);
                out.within(12, outer, edits);
            }
        } else if dialect.has_declarations
            && write.operator == "="
            && survey.sort(name) == Some(Sort::Number)
        {
            let extra = if outer.as_loop().is_some() { 6 } else { 20 };
            out.put(extra, write.target, format!("{} {name}", dialect.local));
        }
    }
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    super::assert_proposes(
        propose,
        &JAVA,
        "class A { A(int r) { r = r; } }",
        "this.r = r",
    );
    super::assert_proposes(
        propose,
        &JAVA,
        "class A { int t; void main() {\n int t = 0;\n} }",
        "{\n t = 0;",
    );
    super::assert_proposes(
        propose,
        &PYTHON,
        "t = 0\ndef f():\n  t = 1\nf()",
        "  global t\n  t = 1",
    );
    super::assert_proposes(
        propose,
        &C,
        "int i; void main() { for (i = 0;;) f(); }",
        "for (int i = 0;;)",
    );
}
