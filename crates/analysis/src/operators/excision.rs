//! Takes a statement out, and leaves no empty block behind.

use popmove_syntax::layout::removal;
use popmove_syntax::{Edits, Node};

use super::survey::Survey;

const OPPOSITES: [[&str; 2]; 4] = [["==", "!="], ["===", "!=="], ["<", ">="], [">", "<="]];

impl<'a> Survey<'a> {
    /// If it is all that an `if` or an `else` holds, that goes too. `None` if it is all of a loop or a function.
    pub fn excision(&self, statement: Node<'a>) -> Option<Edits> {
        let block = statement.parent().filter(|it| it.is_block());
        let body = block
            .filter(|it| it.children().len() == 1)
            .unwrap_or(statement);
        let branch = body
            .parent()
            .and_then(|it| it.only("else_clause"))
            .unwrap_or(body);
        let choice = branch.parent().and_then(|it| it.only("if_statement"));
        let Some(choice) = choice.filter(|_| body != statement || statement.is_lone_body()) else {
            return removal(&[statement]);
        };
        let (condition, first) = (
            choice.field("condition")?.bare(),
            choice.field("consequence")?,
        );
        match (&choice.fields("alternative")[..], branch == first) {
            ([], _) if condition.is_pure() => self.excision(choice),
            ([_], false) => Some(Edits::splice(first.span().end..branch.span().end, "")),
            (&[other], true) => {
                let other = other
                    .only("else_clause")
                    .map_or(Some(other), |it| it.children().pop());
                let other = other.filter(|it| !it.is("elif_clause if_statement"))?;
                let turned = Edits::splice(condition.span(), self.opposite(condition));
                Some(turned.and(&Edits::splice(first.span().start..other.span().start, "")))
            }
            _ => removal(&[statement]),
        }
    }

    fn opposite(&self, condition: Node) -> String {
        let sides = condition.children();
        let sign = condition.punctuation().next().map_or("", Node::text);
        let pair = OPPOSITES.iter().find(|it| it.contains(&sign));
        match (condition.negated(), pair, &sides[..]) {
            (Some(inner), ..) => inner.bare().text().into(),
            (_, Some(pair), [left, right]) => [
                left.text(),
                pair[usize::from(pair[0] == sign)],
                right.text(),
            ]
            .join(" "),
            _ => self.style.not(condition.text()),
        }
    }
}

/// The `statement`, or the `if` that its `excision` takes along.
pub fn all_that_goes<'a>(statement: Node<'a>, excision: &Edits) -> Node<'a> {
    let splices = excision.splices();
    let goes = |it: &Node| {
        let (own, mut gone) = (it.span(), splices.iter().map(|it| &it.0));
        gone.any(|gone| gone.start <= own.start && own.end <= gone.end)
    };
    let tests = statement.ancestors().filter(|it| it.is("if_statement"));
    tests.take_while(goes).last().unwrap_or(statement)
}

#[test]
fn no_empty_branch_is_left() {
    use crate::testing::*;
    for (dialect, before, after) in [
        (&PYTHON, "f()\nif a:\n  go()\n", "f()\n"),
        (
            &PYTHON,
            "if a == 1:\n  go()\nelse:\n  f()\n  g()\n",
            "if a != 1:\n  f()\n  g()\n",
        ),
        (
            &PYTHON,
            "if a:\n  f()\nelse:\n  go()\ng()\n",
            "if a:\n  f()\ng()\n",
        ),
        (
            &C,
            "void main() { if (!a) go(); else { f(); } }",
            "void main() { if (a) { f(); } }",
        ),
        (
            &JAVA,
            "class A { void main() { if (a) f(); else { go(); } } }",
            "class A { void main() { if (a) f(); } }",
        ),
    ] {
        let source = popmove_syntax::Source::new(before.into(), dialect);
        let survey = Survey::of(&source, &Default::default());
        let statement = survey
            .statements
            .iter()
            .find(|it| it.text().starts_with("go"));
        let edits = survey.excision(*statement.unwrap()).unwrap();
        assert_eq!(edits.apply(&source).unwrap().text, after);
    }
}
