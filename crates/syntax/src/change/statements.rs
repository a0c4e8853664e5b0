//! A statement that is deleted, moved, guarded, or turned into a like one.

use super::inventions::tests;
use super::layout::{Gap, code_of, commented_code_of, removal, replacement, starts_its_line};
use super::survey::{Survey, is_jump, is_simple};
use super::{Change, Kind, Splice};
use crate::Node;

/// A statement moves at most this many lines, unless it makes something afresh.
const FARTHEST: usize = 15;
/// The most statements that move into or out of a block together.
const LONGEST_RUN: usize = 5;

pub fn all(survey: &Survey) -> Vec<Change> {
    let (tests, mut changes) = (tests(survey), Vec::new());
    for &statement in &survey.statements {
        changes.extend(deleted(survey, statement));
        changes.extend(moved(survey, statement));
        changes.extend(reworded(survey, statement));
        let can_be_guarded = !statement.is_declaration()
            && statement.kind() != "if_statement"
            && (starts_its_line(statement) || !survey.dialect.is_python());
        if can_be_guarded
            && statement.text().lines().count() <= 4
            && (statement.loops().next().is_some() || statement.function().is_some())
        {
            for test in tests
                .iter()
                .filter(|test| !test.is_of_bounds && survey.fits(&test.holds, statement))
            {
                let code = survey.dialect.when(&test.holds, &code_of(&[statement]));
                changes.push(
                    Change::new(Kind::Guard, 24, [replacement(statement, &code)])
                        .telling(statement.text(), &test.holds),
                );
            }
        }
    }
    changes
}

/// Every use of the variables that `run` declares. Python has no declarations.
fn dependants<'a>(run: &[Node<'a>]) -> Vec<Node<'a>> {
    let (first, last) = (run[0], run[run.len() - 1]);
    let is_declared_here = |name: &Node| {
        name.binding().is_some_and(|it| {
            run.iter().any(|own| {
                own.is_declaration() && own.contains(it.name) && Some(it.scope) == own.parent()
            })
        })
    };
    let block = first
        .parent()
        .filter(|_| run.iter().any(|own| own.is_declaration()));
    block
        .into_iter()
        .flat_map(Node::names)
        .filter(|name| name.span().start >= last.span().end)
        .filter(is_declared_here)
        .collect()
}

fn deleted<'a>(survey: &Survey<'a>, statement: Node<'a>) -> Option<Change> {
    // Its users must find an outer variable of the same name.
    let users: Vec<&str> = dependants(&[statement])
        .into_iter()
        .map(Node::text)
        .collect();
    if !survey.sees(statement, &users) {
        return None;
    }

    let nothing = || {
        Splice::of(
            statement,
            if survey.dialect.is_python() {
                "pass"
            } else {
                "{}"
            },
        )
    };
    let (splice, oddness) =
        removal(&[statement]).map_or_else(|| (nothing(), 24), |splice| (splice, 14));
    let change = Change::new(
        Kind::Delete,
        oddness + statement.text().lines().count().min(8) as u32,
        [splice],
    );
    Some(
        change
            .telling(statement.text(), "")
            .altering_scope(statement.is_declaration()),
    )
}

/// The variables that `run` needs from round it.
pub fn needs<'a>(survey: &Survey<'a>, run: &[Node<'a>]) -> Vec<&'a str> {
    let code = &survey.source.text()[run[0].span().start..run[run.len() - 1].span().end];
    let made = run[0]
        .children()
        .first()
        .and_then(|it| it.as_assignment())
        .filter(|it| it.operator == "=" && survey.dialect.is_python());
    let is_made = |name: &str| made.is_some_and(|it| it.target.text() == name);
    let visible = survey.visible_at(run[0]);
    survey
        .variables_in(code)
        .into_iter()
        .filter(|name| visible.contains(name) && !is_made(name))
        .collect()
}

/// Whether it matters that code with these `variables` stands in this gap and not in the next.
pub fn is_landmark(gap: Gap, variables: &[&str]) -> bool {
    gap.is_after
        || gap.previous.is_none()
        || gap
            .neighbours()
            .any(|it| !is_simple(it) || variables.iter().any(|name| it.mentions(name)))
}

fn moved<'a>(survey: &Survey<'a>, statement: Node<'a>) -> Vec<Change> {
    let block = statement
        .parent()
        .filter(|parent| parent.is_block())
        .map(Node::children)
        .unwrap_or_default();
    let rest: Vec<Node> = block
        .into_iter()
        .skip_while(|sibling| *sibling != statement)
        .collect();
    let mut changes = Vec::new();
    for run in (1..=rest.len().min(LONGEST_RUN)).map(|length| &rest[..length]) {
        let Some(removal) = removal(run) else {
            continue;
        };
        let (span, code, needs) = (
            run[0].span().start..run[run.len() - 1].span().end,
            commented_code_of(run),
            needs(survey, run),
        );
        let (variables, function) = (
            survey.variables_in(&code),
            statement.function().map(|it| it.node),
        );
        let is_fresh = is_simple(statement)
            && (code.contains('=') && !code.contains("] =")
                || code.contains("clear")
                || code.contains("memset")
                || statement.is_declaration());
        let users = dependants(run);
        let keeps_its_users = |gap: &&Gap| {
            let block = gap
                .anchor
                .parent()
                .filter(|block| block.is_block())
                .unwrap_or(gap.anchor);
            users
                .iter()
                .all(|user| gap.offset() <= user.span().start && block.contains(*user))
        };
        for &gap in survey.gaps.iter().filter(keeps_its_users) {
            let between = if gap.offset() <= span.start {
                gap.offset()..span.start
            } else {
                span.end..gap.offset()
            };
            let is_adjacent = survey
                .source
                .tokens_in(&between)
                .all(|token| token.text == "}");
            let distance = survey
                .source
                .line(between.end)
                .abs_diff(survey.source.line(between.start));
            let is_inside = run.iter().any(|own| own.contains(gap.anchor));
            let stays = is_adjacent
                && gap.anchor.parent() == statement.parent()
                && (gap.offset() >= span.end || !gap.is_after);
            let is_in_reach = match run.len() {
                1 => {
                    is_fresh
                        || (distance <= FARTHEST
                            && gap.anchor.function().map(|it| it.node) == function)
                        || (is_adjacent && function.is_some())
                }
                _ => is_adjacent,
            };
            let can_jump = !is_jump(run[run.len() - 1]) || gap.is_after;
            if is_inside
                || stays
                || !is_in_reach
                || !can_jump
                || !is_landmark(gap, &variables)
                || !survey.sees(gap.anchor, &needs)
            {
                continue;
            }
            let oddness = if is_adjacent {
                10 + run.len()
            } else {
                14 + distance.min(40) / 3
            };
            changes.extend(gap.insert(&code).map(|insertion| {
                let change = Change::new(Kind::Move, oddness as u32, [removal.clone(), insertion]);
                change
                    .telling(code_of(run), "")
                    .altering_scope(run.iter().any(|it| it.is_declaration()))
            }));
        }
    }
    changes
}

/// Another keyword, or no condition at all.
fn reworded(survey: &Survey, statement: Node) -> Vec<Change> {
    let (dialect, start) = (&survey.dialect, statement.span().start);
    let keyword = |start: usize, old: &str, new: &str, oddness| {
        let splice = Splice {
            span: start..start + old.len(),
            text: new.into(),
        };
        Change::new(Kind::Operator, oddness, [splice]).telling(old.trim(), new)
    };
    let mut changes = Vec::new();
    if is_jump(statement) {
        let jumps = ["break", "continue"]
            .into_iter()
            .filter(|_| statement.loops().next().is_some())
            .chain(statement.function().map(|_| "return"));
        changes.extend(
            jumps.map(|jump| {
                Change::replacing(Kind::Operator, 11, statement, dialect.statement(jump))
            }),
        );
    }
    if statement.kind() == "while_statement" {
        changes.push(keyword(start, "while", "if", 24));
    }
    if let Some(body) = statement.field(&["consequence"]) {
        let alternatives = statement.fields("alternative");
        if alternatives.is_empty() {
            changes.push(keyword(start, "if", "while", 17));
        }
        for other in alternatives {
            let word = survey
                .source
                .tokens_in(&(body.span().end..other.span().end))
                .find(|token| token.text == "else" || token.text == "elif");
            match word {
                _ if other.kind() == "elif_clause" => {
                    changes.push(keyword(other.span().start, "elif", "if", 14))
                }
                Some(word) if survey.source.text()[word.start..].starts_with("else if") => {
                    changes.push(keyword(word.start, "else if", "if", 14))
                }
                _ => {}
            }
        }
        let inside = if body.is_block() {
            body.children()
        } else {
            vec![body]
        };
        if let Some(condition) = statement
            .field(&["condition"])
            .filter(|_| !inside.is_empty() && starts_its_line(statement))
        {
            changes.push(
                Change::new(
                    Kind::DropClause,
                    18,
                    [replacement(statement, &code_of(&inside))],
                )
                .telling(condition.bare().text(), ""),
            );
        }
    }
    // `if (…);` and `for (…);` govern nothing.
    if let Some(stray) = statement
        .field(&["consequence", "body"])
        .filter(|body| body.text() == ";")
    {
        changes.push(Change::replacing(Kind::Delete, 4, stray, "").altering_scope(true));
    }
    changes
}
