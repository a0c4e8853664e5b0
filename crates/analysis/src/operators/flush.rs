//! A buffered writer gets the answer as text, and not as the code of a letter, and is flushed.

use popmove_syntax::layout::Gap;

use super::{Changes, Kind, Sort, Survey};

pub fn propose(survey: &Survey, out: &mut Changes) {
    for &statement in survey
        .statements
        .iter()
        .filter(|_| !survey.dialect.is_script)
    {
        let Some(call) = statement.expression().filter(|_| statement.is_print()) else {
            continue;
        };
        let Some((writer, method)) = call.as_method_call() else {
            continue;
        };
        if let [answer] = call.arguments()[..]
            && method == "write"
            && survey.sort(answer.text()) == Some(Sort::Number)
        {
            out.put(0, answer, format!("String.valueOf({})", answer.text()))
                .kind = Kind::Operand;
        }
        let code = format!("{}.flush();", writer.text());
        let is_buffered = survey.sort(writer.text()).is_some() && !survey.source.has("flush");
        let gap = Gap::all_at(statement).pop().filter(|_| is_buffered);
        if let Some(edits) = gap.and_then(|it| it.insert(&code)) {
            out.add(0, edits).tell("", code);
        }
    }
}

#[test]
fn before_and_after() {
    let before = "class A { Writer w; int days; void main() {\n w.write(days);\n} }";
    for after in ["w.write(String.valueOf(days))", "(days);\n w.flush();"] {
        super::assert_proposes(propose, &crate::testing::JAVA, before, after);
    }
}
