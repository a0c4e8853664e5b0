//! A condition with a clause more or less, turned round, or with like operators changed together.

use super::expressions::{operators_of, others, swap};
use super::inventions::{Test, tests};
use super::survey::{Sort, Survey, distinct};
use super::{Change, Kind, Splice};
use crate::Node;

const LOGIC: &[&str] = &["&&", "||", "and", "or"];

pub fn all(survey: &Survey) -> Vec<Change> {
    let is_test = |value: &Node| {
        value.kind() == "comparison_operator"
            || value.as_binary().is_some_and(|(_, operator, _)| {
                LOGIC.contains(&operator) || operator.starts_with(['<', '>', '=', '!'])
            })
    };
    let condition = |node: &Node<'_>| node.kind() != "for_statement";
    let tested = survey
        .nodes
        .iter()
        .copied()
        .filter(condition)
        .filter_map(|node| node.field(&["condition"]))
        .map(Node::bare);
    let returned = survey
        .nodes
        .iter()
        .filter(|node| node.kind() == "return_statement")
        .flat_map(|node| node.children())
        .map(Node::bare)
        .filter(is_test);
    let conditions: Vec<Node> = tested.chain(returned).collect();
    let (invented, mut changes) = (tests(survey), Vec::new());
    let written: Vec<&str> = distinct(
        conditions
            .iter()
            .flat_map(|&it| clauses(it))
            .filter(|it| it.names().next().is_some())
            .map(Node::text),
    );
    for &condition in &conditions {
        changes.extend(negations(survey, condition));
        changes.extend(shorter(survey, condition));
        changes.extend(together(condition));
        changes.extend(longer(survey, condition, &written, &invented));
    }
    changes
}

fn as_logic(node: Node<'_>) -> Option<(Node<'_>, &str, Node<'_>)> {
    node.bare()
        .as_binary()
        .filter(|(_, operator, _)| LOGIC.contains(operator))
}

fn clauses(condition: Node<'_>) -> Vec<Node<'_>> {
    as_logic(condition).map_or(vec![condition], |(left, _, right)| {
        [clauses(left), clauses(right)].concat()
    })
}

fn negations(survey: &Survey, condition: Node) -> Vec<Change> {
    let turn = |clause: Node| {
        let is_negated = clause.kind() == "not_operator"
            || (clause.kind() == "unary_expression" && clause.text().starts_with('!'));
        let (text, oddness) = match clause.children().first().filter(|_| is_negated) {
            Some(inner) => (inner.text().into(), 10),
            None => (
                survey.dialect.not(clause.text()),
                if clause.text().contains(['<', '>', '=']) {
                    24
                } else {
                    10
                },
            ),
        };
        Change::replacing(Kind::Operator, oddness, clause, text)
    };
    let mut changes: Vec<Change> = clauses(condition)
        .into_iter()
        .chain([condition])
        .map(turn)
        .collect();
    // `if (flag = true)`
    for write in condition
        .descendants()
        .filter_map(Node::as_assignment)
        .filter(|it| it.operator == "=")
    {
        changes.push(Change::replacing(
            Kind::Operator,
            8,
            write.node,
            write.node.text().replacen('=', "==", 1),
        ));
    }
    if condition
        .parent()
        .is_some_and(|outer| outer.kind() != "return_statement")
    {
        // A loop that is left by a `break` may need no condition.
        let is_spare = condition.loops().next().is_some_and(|it| {
            it.condition.map(Node::bare) == Some(condition) && it.body.mentions("break")
        });
        let oddness = if is_spare { 14 } else { 26 };
        changes.push(
            Change::replacing(
                Kind::DropClause,
                oddness,
                condition,
                survey.dialect.truth(true),
            )
            .telling(condition.text(), ""),
        );
    }
    changes
}

fn shorter(survey: &Survey, condition: Node) -> Vec<Change> {
    let mut changes = Vec::new();
    for node in condition.descendants() {
        if let Some((left, _, right)) = node
            .as_binary()
            .filter(|(_, operator, _)| LOGIC.contains(operator))
        {
            let without = |kept: Node, dropped: Node| {
                Change::replacing(Kind::DropClause, 15, node, kept.text())
                    .telling(dropped.text(), "")
            };
            changes.extend([without(left, right), without(right, left)]);
        }
        // `low <= gap <= high` is Python's alone.
        let is_comparison = |operator: &str| {
            operator.starts_with(['<', '>']) && operator != "<<" && operator != ">>"
        };
        if let Some((left, second, high)) = node
            .as_binary()
            .filter(|(_, operator, _)| is_comparison(operator))
            && let Some((.., gap)) = left
                .as_binary()
                .filter(|(_, first, _)| is_comparison(first))
        {
            changes.push(Change::replacing(
                Kind::Operator,
                6,
                node,
                format!(
                    "{} {} {} {second} {}",
                    left.text(),
                    survey.dialect.and(),
                    gap.text(),
                    high.text()
                ),
            ));
        }
    }
    changes
}

/// All operators of one spelling, both ends of a band, or two names throughout.
fn together(condition: Node) -> Vec<Change> {
    let operators: Vec<Node> = condition.descendants().flat_map(operators_of).collect();
    let mut groups: Vec<Vec<Node>> = distinct(operators.iter().map(|it| it.text()))
        .into_iter()
        .map(|text| {
            operators
                .iter()
                .copied()
                .filter(|it| it.text() == text)
                .collect()
        })
        .collect();
    let orders: Vec<Node> = operators
        .iter()
        .copied()
        .filter(|it| it.text().starts_with(['<', '>']))
        .collect();
    groups.extend(orders.iter().enumerate().flat_map(|(place, &one)| {
        orders[place + 1..]
            .iter()
            .map(move |&other| vec![one, other])
    }));
    let nearest = |operator: Node| Some(Splice::of(operator, *others(operator.text())[0].first()?));
    let mut changes: Vec<Change> = (groups.into_iter().filter(|group| group.len() > 1))
        .filter_map(|group| {
            Some(Change::within(
                Kind::Operator,
                13,
                condition,
                group.into_iter().map(nearest).collect::<Option<Vec<_>>>()?,
            ))
        })
        .collect();
    let sides = condition
        .descendants()
        .filter(|node| {
            operators_of(*node)
                .iter()
                .any(|it| it.text().starts_with(['<', '>']))
        })
        .flat_map(Node::children);
    let sides: Vec<Node> = sides.filter(|side| side.kind() == "identifier").collect();
    for (place, &one) in sides.iter().enumerate() {
        changes.extend(
            sides[place + 1..]
                .iter()
                .map(|&other| swap(15, condition, [one, other])),
        );
    }
    changes
}

fn longer<'a>(
    survey: &Survey<'a>,
    condition: Node<'a>,
    written: &[&str],
    invented: &[Test],
) -> Vec<Change> {
    let dialect = &survey.dialect;
    let joined = |clause: &str, joint: &str, is_first: bool, oddness| {
        let is_looser = joint == dialect.and()
            && as_logic(condition).is_some_and(|(_, operator, _)| operator == dialect.or());
        let own = if is_looser {
            format!("({})", condition.text())
        } else {
            condition.text().into()
        };
        let text = if is_first {
            format!("{clause} {joint} {own}")
        } else {
            format!("{own} {joint} {clause}")
        };
        Change::replacing(Kind::AddClause, oddness, condition, text)
            .telling(condition.text(), clause)
    };
    let is_new =
        |clause: &str| !condition.text().contains(clause) && survey.fits(clause, condition);
    let mut changes = Vec::new();
    for clause in written.iter().filter(|clause| is_new(clause)) {
        changes.extend([dialect.and(), dialect.or()].map(|joint| joined(clause, joint, false, 26)));
    }
    for test in invented
        .iter()
        .cloned()
        .chain(other_ends(survey, condition))
        .filter(|test| is_new(&test.holds))
    {
        let is_near = survey
            .variables_in(&test.holds)
            .iter()
            .any(|name| condition.mentions(name));
        let oddness = if is_near { 16 } else { 22 };
        changes.push(joined(
            &test.holds,
            dialect.and(),
            test.is_of_bounds,
            oddness,
        ));
        changes.push(joined(
            &test.fails,
            dialect.or(),
            test.is_of_bounds,
            oddness,
        ));
        if !test.is_of_bounds && clauses(condition).len() == 1 {
            changes.extend(
                [test.holds, test.fails]
                    .map(|text| Change::replacing(Kind::Operand, 25, condition, text)),
            );
        }
    }
    changes
}

/// For a difference that is compared with one end of the band, tests against what may be the other.
fn other_ends<'a>(survey: &Survey<'a>, condition: Node<'a>) -> Vec<Test> {
    let is_difference = |side: &Node| {
        side.mentions("abs")
            || survey
                .writes_of(side.text())
                .any(|write| write.node.mentions("abs") || write.node.mentions("-"))
    };
    let sides = clauses(condition)
        .into_iter()
        .flat_map(|clause| clause.bare().children())
        .filter(is_difference);
    let is_fixed = |name: &&str| {
        survey.sort(name) == Some(Sort::Number) && survey.writes_of(name).count() <= 1
    };
    let ends: Vec<&str> = survey
        .visible_at(condition)
        .iter()
        .copied()
        .filter(is_fixed)
        .collect();
    let test = |side: &str, end: &str, [holds, fails]: [&str; 2]| Test {
        holds: format!("{side} {holds} {end}"),
        fails: format!("{side} {fails} {end}"),
        is_of_bounds: false,
    };
    let tests = distinct(sides.map(Node::text))
        .into_iter()
        .flat_map(|side| {
            ends.iter().flat_map(move |end| {
                [["<=", ">"], [">=", "<"]].map(|operators| test(side, end, operators))
            })
        });
    tests.collect()
}
