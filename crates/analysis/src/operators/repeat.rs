//! A statement from elsewhere, perhaps for another country or another list.

use popmove_syntax::layout::code_of;

use popmove_syntax::Edits;

use super::{Changes, Sort, Survey};

pub fn propose(survey: &Survey, out: &mut Changes) {
    let (source, dialect) = (survey.source, survey.dialect);
    let is_plain = |it: &&popmove_syntax::Node| {
        it.is("expression_statement") && source.strings_in(&it.span()).next().is_none()
    };
    let rows = survey.variables(Sort::Row).filter(|_| dialect.is_script);
    let lists: Vec<&str> = survey.variables(Sort::Collection).chain(rows).collect();
    for &statement in survey.statements.iter().filter(is_plain) {
        survey.insert(out, 6, &code_of(&[statement]));
        let call = statement
            .children()
            .pop()
            .filter(|it| it.as_call().is_some());
        let site = survey
            .pair_sites
            .iter()
            .find(|it| statement.contains(it[0]));
        let Some((call, &[row, column])) = call.zip(site) else {
            continue;
        };
        for pair in &survey.pairs {
            let edits = Edits::from_iter([(row, pair[0]), (column, pair[1])]);
            let code = edits
                .apply_within(source, statement.span())
                .map(|it| it.text)
                .unwrap_or_default();
            survey.insert(out, 0, &code);
            let Some((_, method)) = call.as_method_call().filter(|it| dialect.putters.has(it.1))
            else {
                continue;
            };
            let rest = code.split_once(method).unwrap_or_default().1;
            for list in &lists {
                // Each list takes it in the way in which it takes others.
                let own = dialect
                    .putters
                    .iter()
                    .find(|it| source.has(&format!("{list} . {it}")));
                let putter = own.or(dialect.putters.iter().next()).unwrap_or(method);
                survey.insert(out, 0, &format!("{list}.{putter}{rest}"));
            }
        }
    }
    // Each line of the input needs a tokenizer of its own.
    let writes = survey.nodes.iter().filter_map(|it| it.as_assignment());
    for write in writes.filter(|it| it.is_declaration && it.node.scans() && it.node.mentions("new"))
    {
        survey.insert(out, 0, &survey.style.statement(write.node.text()));
    }
    // Where taking from a queue is a statement of its own, it can be forgotten.
    for queue in lists
        .iter()
        .filter(|it| survey.is_declared(it, "queue stack"))
    {
        survey.insert(out, 0, &format!("{queue}.pop();"));
    }
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    super::assert_proposes(
        propose,
        &JAVA,
        "class A { void main() {\n T t = new T(r.readLine());\n for (;;) {\n  f(t);\n }\n} }",
        "  t = new T(r.readLine());\n  f(t);",
    );
    super::assert_proposes(
        propose,
        &PYTHON,
        "q = []\nu = []\nfor x, y in a:\n  q.append((x, y))\n",
        "  u.append((x, y))\n",
    );
}
