//! Another jump, a flag for an early `return`, `while` for `if`, `do` for `while`, `of` for `in`, or `if` for `else if`.

use popmove_syntax::{Edits, Loop, Node};

use super::{Changes, Survey};

pub fn propose(survey: &Survey, out: &mut Changes) {
    for &statement in &survey.statements {
        let (start, in_loop) = (statement.span().start, statement.enclosing_loop().is_some());
        let jumps = [
            ("break", in_loop),
            ("continue", in_loop && !ends_a_round(statement)),
            ("return", statement.function().is_some()),
        ];
        for (jump, _) in jumps.iter().filter(|it| it.1 && statement.is_jump()) {
            out.replace(0, statement, survey.style.statement(jump));
        }
        if let Some(code) = noted_instead(survey, statement).filter(|_| in_loop) {
            out.replace(0, statement, survey.style.statement(&code));
        }
        let mut reword = |extra, start: usize, old: &str, new| {
            if survey.source.text()[start..].starts_with(old) {
                out.add(extra, Edits::splice(start..start + old.len(), new))
                    .tell(old, new);
            }
        };
        let others = statement.fields("alternative");
        if statement.is("if_statement") && others.is_empty() {
            reword(6, start, "if", "while");
        }
        let walks_keys = statement.field("operator").filter(|it| it.text() == "in");
        if let Some(word) = walks_keys {
            reword(0, word.span().start, "in", "of");
        }
        for other in others {
            let words = survey
                .source
                .tokens_in(&(start..other.span().start + 1))
                .rev();
            if let Some(word) = words.take(2).find(|it| it.text.starts_with("el")) {
                reword(3, word.start, "elif", "if");
                reword(3, word.start, "else if", "if");
            }
        }
        let tested_first = statement.only("while_statement").and_then(Node::as_loop);
        if let Some(Loop {
            body,
            condition: Some(test),
            ..
        }) = tested_first.filter(|it| {
            it.body.text().starts_with('{')
                && it.condition.is_some_and(|it| it.names().next().is_some())
        }) {
            let code = format!("do {} while ({});", body.text(), test.text());
            let head = format!("while ({})", test.text());
            out.replace(0, statement, code)
                .tell(&head, format!("do {{ ... }} {head}"));
        }
    }
}

/// Whether nothing follows it in its loop, so that a `continue` would do nothing there.
fn ends_a_round(statement: Node) -> bool {
    let mut inside = statement.outward().take_while(|it| it.as_loop().is_none());
    inside.all(|it| {
        let block = it.parent().filter(|it| it.is_block());
        block.is_none_or(|block| block.statements().last() == Some(&it))
    })
}

/// For a `return true`, the note in the flag that its function returns in the end.
fn noted_instead(survey: &Survey, statement: Node) -> Option<String> {
    let returned = |it: Node<'_>| {
        Some(
            it.only("return_statement")?
                .children()
                .pop()?
                .text()
                .to_owned(),
        )
    };
    let (value, flag) = (
        returned(statement)?,
        returned(statement.function()?.body.statements().pop()?)?,
    );
    (survey.dialect.truths.contains(&&*value) && survey.is_a_flag(&flag))
        .then(|| format!("{flag} = {value}"))
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    super::assert_proposes(propose, &JAVASCRIPT, "for (const c in u) f(c)", "c of u");
    let text = "def f():\n  moved = False\n  for i in a:\n    return True\n  return moved\nf()";
    super::assert_proposes(propose, &PYTHON, text, "    moved = True\n");
    super::assert_proposes(
        propose,
        &C,
        "void main() { while (a) { f(); } }",
        "do { f(); } while (a);",
    );
    super::assert_proposes(
        propose,
        &PYTHON,
        "while a:\n  if b: break\n  f()",
        "if b: continue",
    );
    super::assert_proposes(
        propose,
        &JAVA,
        "class A { void main() { if (a) f(); else if (b) g(); } }",
        "f(); if (b)",
    );
}

#[test]
fn no_round_ends_in_a_continue() {
    let text = "while a:\n  f()\n  if b: break\n";
    let source = popmove_syntax::Source::new(text.into(), &crate::testing::PYTHON);
    let all = super::candidates(&source, &Default::default());
    let mut own = all.iter().filter(|it| it.old == "break");
    assert!(own.clone().count() > 0 && own.all(|it| it.new != "continue"));
}
