//! Another operator, constant or operand.

use super::dialect::as_truth;
use super::survey::{Sort, Survey, distinct};
use super::{Change, Kind, Splice};
use crate::Node;

/// Each operator, those that are easily written for it, and those that are less so.
const OPERATORS: &[(&str, &[&str], &[&str])] = &[
    ("<", &["<="], &[">", ">=", "!=", "=="]),
    ("<=", &["<"], &[">=", ">", "=="]),
    (">", &[">="], &["<", "<=", "!=", "=="]),
    (">=", &[">"], &["<=", "<", "=="]),
    ("==", &["!="], &[">=", "<=", ">", "<"]),
    ("!=", &["=="], &[">", "<", ">="]),
    ("===", &["!==", "=="], &[">=", "<=", ">", "<"]),
    ("!==", &["==="], &[">", "<"]),
    ("is", &["=="], &[]),
    ("is not", &["!="], &[]),
    ("in", &["not in"], &[]),
    ("not in", &["in"], &[]),
    ("&&", &["||"], &[]),
    ("||", &["&&"], &["|"]),
    ("and", &["or"], &[]),
    ("or", &["and"], &["|"]),
    ("&", &["&&"], &["|"]),
    ("|", &[], &["&"]),
    ("+", &["-"], &["*"]),
    ("-", &["+"], &[]),
    ("*", &[], &["+", "/"]),
    ("/", &[], &["%", "*"]),
    ("//", &[], &["%"]),
    ("%", &["/", "//"], &[]),
    ("=", &["+=", "|="], &["/="]),
    ("+=", &["="], &["-="]),
    ("-=", &["+="], &["="]),
    ("*=", &["+="], &["="]),
    ("|=", &[], &["=", "&="]),
    ("&=", &["|="], &["="]),
];
/// Functions and methods that are mistaken for one another.
const CALLEES: &[&[&str]] = &[
    &["popleft", "pop"],
    &["shift", "pop"],
    &["poll", "peek"],
    &["front", "back"],
    &["pop_front", "pop_back"],
    &["min", "max"],
    &["any", "all"],
    &["some", "every"],
    &["append", "extend"],
    &["len", "sum"],
    &["copy", "deepcopy"],
    &["addLast", "addFirst"],
    &["pollFirst", "pollLast"],
];
const MOST_DAYS: i64 = 2_000;

pub fn all(survey: &Survey) -> Vec<Change> {
    [operators, constants, names, pairs, values, members]
        .iter()
        .flat_map(|family| family(survey))
        .collect()
}

/// The operators of an expression. Python's comparison may have several.
pub fn operators_of(node: Node<'_>) -> Vec<Node<'_>> {
    match node.kind() {
        "comparison_operator" => node.fields("operators"),
        _ if node.as_binary().is_some()
            || node.as_assignment().is_some_and(|it| it.value.is_some()) =>
        {
            node.fields("operator")
        }
        _ => Vec::new(),
    }
}

/// The likely others, then the unlikely.
pub fn others(operator: &str) -> [&'static [&'static str]; 2] {
    OPERATORS
        .iter()
        .find(|(own, ..)| *own == operator)
        .map_or([&[], &[]], |&(_, near, far)| [near, far])
}

fn operators(survey: &Survey) -> Vec<Change> {
    let mut changes = Vec::new();
    for &node in &survey.nodes {
        let mut splices: Vec<Splice> = operators_of(node)
            .into_iter()
            .map(|it| Splice::of(it, it.text()))
            .collect();
        let write = node.as_assignment().filter(|it| !it.is_declaration);
        match write.map(|it| (it.target, it.operator, it.value)) {
            // These grammars give a plain `=` no role.
            Some((target, "=", Some(value))) if splices.is_empty() => {
                let at = survey
                    .source
                    .tokens_in(&(target.span().end..value.span().start))
                    .find(|token| token.text == "=");
                splices.extend(at.map(|token| Splice {
                    span: token.span(),
                    text: "=".into(),
                }));
            }
            Some((_, step, None)) => changes.push(Change::replacing(
                Kind::Operator,
                16,
                node,
                node.text()
                    .replace(step, if step == "++" { "--" } else { "++" }),
            )),
            _ => {}
        }
        let is_repeated = node.loops().next().is_some()
            || node
                .function()
                .and_then(|it| it.name)
                .is_some_and(|name| name.text() != "main");
        let may_add_up = |target: Node| {
            is_repeated
                && survey
                    .sort(target.text())
                    .is_none_or(|sort| sort <= Sort::Flag)
                && target.as_place().indices.len() < 2
        };
        let is_sum = write.is_none_or(|it| it.operator != "=" || may_add_up(it.target));
        for splice in splices.iter().filter(|_| is_sum) {
            for (texts, oddness) in others(&splice.text).into_iter().zip([10, 18]) {
                let is_spelt_so = |text: &&&str| **text != "//" || survey.dialect.is_python();
                let with = |text: &&str| Splice {
                    text: (*text).into(),
                    ..splice.clone()
                };
                changes.extend(
                    texts
                        .iter()
                        .filter(is_spelt_so)
                        .map(|text| Change::within(Kind::Operator, oddness, node, [with(text)])),
                );
            }
        }
        if let Some((left, operator, right)) = node.as_binary() {
            if ["-", "/", "//", "%"].contains(&operator) {
                changes.push(swap(14, node, [left, right]));
            }
            if ["+", "-", "*", "/", "//"].contains(&operator) {
                let oddness = if right.as_integer().is_some() { 10 } else { 20 };
                let whole = node.parent().filter(|outer| {
                    outer.kind() == "parenthesized_expression"
                        && outer.parent().is_some_and(|it| it.as_binary().is_some())
                });
                changes.push(Change::replacing(
                    Kind::Operand,
                    oddness,
                    whole.filter(|_| left.as_binary().is_none()).unwrap_or(node),
                    left.text(),
                ));
                changes.push(Change::replacing(Kind::Operand, 24, node, right.text()));
            }
        }
    }
    changes
}

pub fn swap(oddness: u32, whole: Node, [one, other]: [Node; 2]) -> Change {
    Change::within(
        Kind::Swap,
        oddness,
        whole,
        [Splice::of(one, other.text()), Splice::of(other, one.text())],
    )
}

/// The smallest part of the code round `node` that says where it is.
fn context(node: Node<'_>) -> Node<'_> {
    let is_telling = |outer: &Node| {
        !outer.is(&[
            "argument_list",
            "arguments",
            "subscript_argument_list",
            "parenthesized_expression",
            "condition_clause",
            "unary_operator",
        ])
    };
    node.ancestors()
        .find(is_telling)
        .filter(|outer| !outer.text().contains('\n'))
        .unwrap_or(node)
}

fn put(kind: Kind, oddness: u32, node: Node, text: impl Into<String>) -> Change {
    Change::within(kind, oddness, context(node), [Splice::of(node, text)])
}

fn constants(survey: &Survey) -> Vec<Change> {
    let mut changes = Vec::new();
    for &node in &survey.nodes {
        if let Some(truth) = as_truth(node) {
            changes.push(put(
                Kind::Constant,
                10,
                node,
                if survey.dialect.is_python() {
                    survey.dialect.truth(!truth).into()
                } else {
                    (!truth).to_string()
                },
            ));
        }
        let Some(value) = node.as_integer().filter(|_| {
            node.parent()
                .is_none_or(|outer| outer.as_integer().is_none())
        }) else {
            continue;
        };
        let mut numbers = vec![
            (value.saturating_add(1), 12),
            (value.saturating_sub(1), 12),
            (0, 14),
            (1, 15),
            (-1, 17),
            (value.saturating_neg(), 17),
        ];
        if value >= 2 {
            numbers.extend([(MOST_DAYS + 1, 13), (MOST_DAYS, 16), (4, 14)]);
        }
        if value >= 5 {
            numbers.extend([
                (value.saturating_mul(10), 18),
                (value.saturating_mul(1_000), 22),
            ]);
        }
        let follows_a_sign = survey.source.text()[..node.span().start]
            .trim_end()
            .ends_with(['+', '-']);
        changes.extend(
            numbers
                .into_iter()
                .filter(|&(number, _)| number >= 0 || !follows_a_sign)
                .map(|(number, oddness)| put(Kind::Constant, oddness, node, number.to_string())),
        );
        if node.parent().is_some_and(|outer| outer.as_list().is_none()) {
            let visible = survey.visible_at(node);
            let numbers = visible
                .iter()
                .filter(|name| survey.sort(name) == Some(Sort::Number));
            changes.extend(numbers.map(|name| {
                put(
                    Kind::Operand,
                    if Some(*name) == survey.size() { 20 } else { 27 },
                    node,
                    *name,
                )
            }));
        }
    }
    changes
}

fn names(survey: &Survey) -> Vec<Change> {
    let mut changes = Vec::new();
    for node in survey.uses() {
        let name = node.text();
        let is_kin = |other: &str| {
            other.ends_with(name)
                || name.ends_with(other)
                || survey
                    .pairs
                    .iter()
                    .any(|pair| pair.contains(&name) && pair.contains(&other))
        };
        // The innermost come first, and a slip is most often for a name that is near.
        for (place, other) in survey
            .visible_at(node)
            .iter()
            .filter(|other| survey.are_alike(name, other))
            .enumerate()
        {
            let oddness = if is_kin(other) || survey.sort(name) != Some(Sort::Number) {
                14
            } else {
                19 + place.min(12) as u32 / 3
            };
            changes.push(put(Kind::Operand, oddness, node, *other));
        }
        let is_read = node.parent().is_some_and(|outer| {
            outer.as_assignment().is_none_or(|it| it.target != node)
                && !outer.kind().contains("pattern")
        });
        if survey.sort(name) == Some(Sort::Number) && is_read {
            changes.extend(["0", "1"].map(|number| put(Kind::Constant, 25, node, number)));
            let is_factor = node
                .parent()
                .and_then(Node::as_binary)
                .is_some_and(|(_, operator, _)| ["*", "/", "//", "%", "-"].contains(&operator));
            for step in ["+ 1", "- 1"] {
                changes.push(put(
                    Kind::Operand,
                    21,
                    node,
                    if is_factor {
                        format!("({name} {step})")
                    } else {
                        format!("{name} {step}")
                    },
                ));
            }
        }
    }
    changes
}

fn pairs(survey: &Survey) -> Vec<Change> {
    let mut changes = Vec::new();
    for &[row, column] in &survey.pair_sites {
        let Some(whole) = column
            .ancestors()
            .find(|outer| outer.contains(row))
            .map(|outer| {
                if outer.as_subscript().is_some() {
                    outer
                } else {
                    context(column)
                }
            })
        else {
            continue;
        };
        let whole = if whole.contains(row) {
            whole
        } else {
            column.parent().unwrap_or(whole)
        };
        changes.push(swap(12, whole, [row, column]));
        for pair in survey
            .pairs
            .iter()
            .filter(|pair| survey.fits(&pair.join(" "), row))
        {
            changes.push(Change::within(
                Kind::Operand,
                12,
                whole,
                [Splice::of(row, pair[0]), Splice::of(column, pair[1])],
            ));
        }
    }
    changes
}

/// An expression from elsewhere for a value that is stored, compared, divided or returned.
fn values<'a>(survey: &Survey<'a>) -> Vec<Change> {
    let lengths = survey
        .variables(Sort::Collection)
        .map(|list| survey.dialect.length(list));
    let cells = survey
        .variables(Sort::Grid)
        .filter(|grid| !survey.type_of(grid).starts_with("bool"));
    let cells = cells.flat_map(|grid| {
        survey
            .pairs
            .iter()
            .map(move |[row, column]| format!("{grid}[{row}][{column}]"))
    });
    let written = |code: &String| survey.source.text().contains(code.as_str());
    let is_quotient = |node: &&Node| {
        node.as_binary()
            .is_some_and(|(_, operator, _)| ["/", "//"].contains(&operator))
    };
    let square = survey.size().map(|size| format!("{size} * {size}"));
    let pool = distinct(
        lengths
            .chain(cells.filter(written))
            .chain(
                survey
                    .nodes
                    .iter()
                    .filter(is_quotient)
                    .map(|node| node.text().into()),
            )
            .chain(square),
    );

    let mut changes = Vec::new();
    for &node in &survey.nodes {
        let sides = |node: Node<'a>| match node.as_binary() {
            Some((left, "/" | "//", right)) => vec![left, right],
            Some((_, "==" | "===" | "!=" | "!==" | "<" | "<=" | ">" | ">=", right))
                if !node
                    .ancestors()
                    .take(2)
                    .any(|outer| outer.as_binary().is_some()) =>
            {
                vec![right]
            }
            _ if node.kind() == "comparison_operator" && node.children().len() == 2 => {
                node.children()
            }
            _ if node.kind() == "return_statement" => node.children(),
            _ => node
                .as_assignment()
                .filter(|it| {
                    survey
                        .sort(it.target.text())
                        .is_none_or(|sort| sort == Sort::Number)
                })
                .and_then(|it| it.value)
                .into_iter()
                .collect(),
        };
        for value in sides(node).into_iter().filter(|value| {
            !value.text().contains('\n') && value.as_list().is_none() && as_truth(*value).is_none()
        }) {
            for code in pool.iter().filter(|code| survey.fits(code, value)) {
                let needs_brackets = code.contains(' ')
                    && node
                        .as_binary()
                        .is_some_and(|(_, operator, _)| operator.contains('/'));
                changes.push(put(
                    Kind::Operand,
                    22,
                    value,
                    if needs_brackets {
                        format!("({code})")
                    } else {
                        code.clone()
                    },
                ));
            }
            if value.kind() != "identifier" && value.as_integer().is_none() {
                let visible = survey.visible_at(value);
                changes.extend(
                    visible
                        .iter()
                        .filter(|name| survey.sort(name) == Some(Sort::Number))
                        .map(|name| put(Kind::Operand, 26, value, *name)),
                );
                changes.extend(["0", "1"].map(|number| put(Kind::Constant, 22, value, number)));
                changes.extend(["+ 1", "- 1"].map(|step| {
                    put(
                        Kind::Operand,
                        23,
                        value,
                        format!("({} {step})", value.text()),
                    )
                }));
            }
        }
    }
    changes
}

/// Another field, method or function.
fn members(survey: &Survey) -> Vec<Change> {
    let is_field = |node: &Node| {
        node.parent()
            .is_none_or(|outer| outer.field(&["function"]) != Some(*node))
    };
    let accesses: Vec<(Node, Node)> = survey
        .nodes
        .iter()
        .copied()
        .filter(is_field)
        .filter_map(Node::as_member)
        .collect();
    let is_own = |object: Node| {
        object.text() == "this"
            || object.text() == "self"
            || survey.sort(object.as_place().name()).is_some()
            || object.as_call().is_some()
    };
    let accesses: Vec<Node> = accesses
        .into_iter()
        .filter(|(object, field)| is_own(*object) && field.text() != "length")
        .map(|(_, field)| field)
        .collect();
    let fields = distinct(accesses.iter().map(|field| field.text()));
    let mut changes: Vec<Change> = accesses
        .iter()
        .flat_map(|&field| {
            fields
                .iter()
                .map(move |other| put(Kind::Operand, 14, field, *other))
        })
        .collect();
    for &node in survey
        .nodes
        .iter()
        .filter(|node| node.kind().ends_with("identifier") && survey.sort(node.text()).is_none())
    {
        let others = CALLEES
            .iter()
            .filter(|group| group.contains(&node.text()))
            .flat_map(|group| group.iter());
        changes.extend(others.map(|other| put(Kind::Operand, 15, node, *other)));
    }
    changes
}
