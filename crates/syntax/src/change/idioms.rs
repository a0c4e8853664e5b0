//! The usual way to write something that a learner has written almost so.

use super::layout::Gap;
use super::survey::{Sort, Survey};
use super::{Change, Kind, Splice};
use crate::{Grammar, Node};

const DIRECTIONS: [[i64; 2]; 4] = [[-1, 0], [1, 0], [0, -1], [0, 1]];
const ROUNDERS: &[&str] = &["round", "ceil", "lround", "rint"];

pub fn all(survey: &Survey) -> Vec<Change> {
    let mut changes: Vec<Change> = [directions, sentinels, recursion_limit]
        .iter()
        .flat_map(|family| family(survey))
        .collect();
    for &node in &survey.nodes {
        changes.extend(
            [absolute, rounded_down, own_rows, numbers]
                .iter()
                .flat_map(|family| family(survey, node)),
        );
    }
    changes
}

fn absolute(survey: &Survey, node: Node) -> Vec<Change> {
    let Some((left, _, right)) = node
        .as_binary()
        .filter(|(_, operator, right)| *operator == "-" && right.as_integer().is_none())
    else {
        return Vec::new();
    };
    let whole = node
        .parent()
        .filter(|outer| {
            outer.kind() == "parenthesized_expression"
                && outer
                    .parent()
                    .is_some_and(|it| it.field(&["condition"]).is_none())
        })
        .unwrap_or(node);
    // In `abs(a) - b` the bracket closes too soon.
    fn inside(side: Node<'_>) -> &str {
        side.as_call()
            .filter(|call| call.name == "abs")
            .and_then(|call| side.source().text().get(call.arguments.first()?.clone()))
            .unwrap_or(side.text())
    }
    let difference = if left.mentions("abs") {
        format!("{} - {}", inside(left), inside(right))
    } else {
        node.text().into()
    };
    let text = survey.dialect.absolute(&difference);
    let is_declared = survey.dialect.grammar != Grammar::C || survey.source.has("stdlib");
    let header = Splice {
        span: 0..0,
        text: "#include <stdlib.h>\n".into(),
    };
    vec![
        Change::new(
            Kind::Absolute,
            8,
            [Splice::of(whole, &text)]
                .into_iter()
                .chain((!is_declared).then_some(header)),
        )
        .telling(whole.text(), text),
    ]
}

fn rounded_down(survey: &Survey, node: Node) -> Vec<Change> {
    let (grammar, text) = (survey.dialect.grammar, node.text());
    let round = |text: String| vec![Change::replacing(Kind::RoundDown, 7, node, text)];
    if let Some((call, argument)) = node
        .as_call()
        .filter(|call| ROUNDERS.contains(&call.name))
        .and_then(|call| Some((call.arguments.first()?.clone(), call)))
        .map(|(span, call)| (call, &survey.source.text()[span]))
    {
        return round(if grammar == Grammar::Python {
            argument.replacen('/', "//", 1)
        } else {
            text.replacen(call.name, "floor", 1)
        });
    }
    let compound = node
        .as_assignment()
        .and_then(|it| Some((it.target, it.operator, it.value?)));
    match (grammar, node.as_binary().or(compound)) {
        (Grammar::Python, Some((_, "/" | "/=", _))) => node
            .fields("operator")
            .into_iter()
            .map(|it| {
                Change::within(
                    Kind::RoundDown,
                    7,
                    node,
                    [Splice::of(it, format!("/{}", it.text()))],
                )
            })
            .collect(),
        (Grammar::JavaScript, Some((_, "/", _))) => round(format!("Math.floor({text})")),
        (Grammar::JavaScript, Some((total, "/=", size))) => round(format!(
            "{0} = Math.floor({0} / {1})",
            total.text(),
            size.text()
        )),
        (_, Some((total, "/" | "//", size))) => {
            // `(total + size - 1) / size`, `1.0 * total / size` and the like.
            let plain = |side: Node<'_>| {
                side.names()
                    .find(|name| survey.sort(name.text()).is_some())
                    .map(|name| name.text().to_owned())
            };
            let operator = if grammar == Grammar::Python {
                "//"
            } else {
                "/"
            };
            plain(total)
                .filter(|_| total.bare().as_binary().is_some() || total.kind() == "cast_expression")
                .map(|total| round(format!("{total} {operator} {}", size.text())))
                .unwrap_or_default()
        }
        _ => Vec::new(),
    }
}

/// Rows that are all one list, or a copy that shares them.
fn own_rows(survey: &Survey, node: Node) -> Vec<Change> {
    let is_grid = |node: Node| survey.sort(node.text()) == Some(Sort::Grid);
    let only = |list: Node<'_>| {
        Some(list.children())
            .filter(|items| items.len() == 1)
            .map(|items| items[0].text().to_owned())
    };
    let copied = node
        .parent()
        .and_then(Node::as_assignment)
        .filter(|it| it.value == Some(node) && is_grid(it.target))
        .and_then(|_| {
            node.names()
                .find(|name| is_grid(*name))
                .filter(|_| !node.mentions("for") && !node.mentions("map"))
        });
    let text = match (survey.dialect.grammar, copied) {
        (Grammar::Python, Some(grid)) => Some(format!("[line[:] for line in {}]", grid.text())),
        (Grammar::JavaScript, Some(grid)) => {
            Some(format!("{}.map((line) => [...line])", grid.text()))
        }
        (Grammar::Java, Some(grid)) => Some(format!(
            "java.util.Arrays.stream({0}).map(line -> line.clone()).toArray({1}::new)",
            grid.text(),
            survey.type_of(grid.text())
        )),
        (Grammar::Python, None) => node
            .as_binary()
            .filter(|&(list, operator, _)| operator == "*" && list.kind() == "list")
            .and_then(|(list, _, count)| {
                Some(format!(
                    "[{} for _ in range({})]",
                    only(list).filter(|row| row.starts_with('['))?,
                    count.bare().text()
                ))
            }),
        (Grammar::JavaScript, None) => {
            node.as_call()
                .filter(|call| call.name == "fill")
                .and_then(|_| {
                    let count = only(
                        node.field(&["function"])?
                            .as_member()?
                            .0
                            .field(&["arguments"])?,
                    )?;
                    let row = only(node.field(&["arguments"])?)
                        .filter(|row| row.contains("Array") || row.starts_with('['))?;
                    Some(format!("Array.from({{ length: {count} }}, () => {row})"))
                })
        }
        _ => None,
    };
    text.map(|text| Change::replacing(Kind::OwnRows, 6, node, text))
        .into_iter()
        .collect()
}

/// Input that is left as text.
fn numbers(survey: &Survey, node: Node) -> Vec<Change> {
    let (text, is_python) = (node.text(), survey.dialect.is_python());
    let mended = match node.as_call().map(|call| call.name) {
        Some("split") if is_python => format!("list(map(int, {text}))"),
        Some("map") if is_python => format!("list({text})"),
        Some("split") if survey.dialect.is_script() => format!("{text}.map(Number)"),
        Some("map") if text.ends_with("(parseInt)") => text.replace("(parseInt)", "(Number)"),
        Some("toString") if survey.dialect.is_script() => format!("{text}.trim()"),
        _ => return Vec::new(),
    };
    vec![Change::replacing(Kind::Operand, 16, node, mended)]
}

/// Four steps, with those that are repeated or lead elsewhere exchanged for those that are missing.
fn directions<'a>(survey: &Survey<'a>) -> Vec<Change> {
    let steps = |list: Node<'a>| {
        list.as_list().filter(|items| {
            items
                .iter()
                .all(|item| item.as_integer().is_some_and(|step| step.abs() <= 2))
        })
    };
    let singles: Vec<Vec<Node>> = survey
        .nodes
        .iter()
        .copied()
        .filter_map(steps)
        .filter(|items| items.len() == 4)
        .collect();
    let zipped = singles.windows(2).map(|two| {
        two[0]
            .iter()
            .zip(&two[1])
            .map(|(&row, &column)| vec![row, column])
            .collect()
    });
    let paired = survey.nodes.iter().filter_map(|list| {
        list.as_list()?
            .into_iter()
            .map(|pair| steps(pair).filter(|pair| pair.len() == 2))
            .collect::<Option<Vec<_>>>()
    });
    let mut changes = Vec::new();
    for table in zipped
        .chain(paired)
        .filter(|table: &Vec<Vec<Node>>| !table.is_empty())
    {
        let value = |step: &[Node]| [0, 1].map(|axis| step[axis].as_integer().unwrap_or(0));
        let (mut missing, mut wrong) = (DIRECTIONS.to_vec(), Vec::new());
        for step in &table {
            match missing
                .iter()
                .position(|direction| *direction == value(step))
            {
                Some(place) => drop(missing.remove(place)),
                None => wrong.push(step),
            }
        }
        let splices: Vec<Splice> = if table.len() == 4 {
            let exchanged = wrong
                .iter()
                .zip(&missing)
                .flat_map(|(step, direction)| step.iter().zip(direction));
            exchanged
                .filter(|(old, new)| old.as_integer() != Some(**new))
                .map(|(&old, new)| Splice::of(old, new.to_string()))
                .collect()
        } else {
            // A list of pairs can also grow or shrink.
            let pairs: Vec<Node> = table.iter().filter_map(|step| step[0].parent()).collect();
            let (open, close) = (
                &pairs[0].text()[..1],
                &pairs[0].text()[pairs[0].text().len() - 1..],
            );
            let text = DIRECTIONS
                .map(|[row, column]| format!("{open}{row}, {column}{close}"))
                .join(", ");
            vec![Splice {
                span: pairs[0].span().start..pairs[pairs.len() - 1].span().end,
                text,
            }]
        };
        changes.push(Change::new(Kind::Directions, 5, splices));
    }
    changes
}

/// 0 stands for "none", though it can be an average.
fn sentinels(survey: &Survey) -> Vec<Change> {
    let zeros = || {
        survey
            .nodes
            .iter()
            .copied()
            .filter(|node| node.text() == "0")
    };
    let is_compared = |zero: &Node| {
        zero.parent().is_some_and(|outer| {
            outer.text().contains("== 0")
                || outer.text().contains("!= 0")
                || outer.text().ends_with("==0")
                || outer.text().ends_with("!=0")
        })
    };
    let mut changes = Vec::new();
    for tested in zeros().filter(is_compared) {
        let test = tested.parent().unwrap_or(tested);
        let is_given = |zero: &Node| {
            let is_stored = zero
                .ancestors()
                .find_map(Node::as_assignment)
                .is_some_and(|write| {
                    write.value.is_some_and(|value| value.contains(*zero))
                        && test.mentions(write.target.as_place().name())
                });
            is_stored
                || zero
                    .parent()
                    .is_some_and(|outer| outer.kind() == "return_statement")
        };
        let given: Vec<Node> = zeros().filter(is_given).collect();
        for given in given.chunks(1).chain([&given[..]]) {
            let splices = given
                .iter()
                .chain([&tested])
                .map(|&zero| Splice::of(zero, "-1"));
            changes.push(Change::new(Kind::Sentinel, 16, splices).telling("0", "-1"));
        }
    }
    changes
}

fn recursion_limit(survey: &Survey) -> Vec<Change> {
    let is_wanted = survey.dialect.is_python() && !survey.source.has("setrecursionlimit");
    let top = survey
        .source
        .root()
        .filter(|_| is_wanted)
        .map(Node::children)
        .unwrap_or_default();
    let Some(&anchor) = top.iter().find(|node| {
        !node.kind().contains("import")
            && node
                .children()
                .first()
                .is_none_or(|it| it.kind() != "string")
    }) else {
        return Vec::new();
    };
    let (call, imports) = (
        "sys.setrecursionlimit(10 ** 5)",
        top.iter()
            .take_while(|node| **node != anchor)
            .filter(|node| node.kind().contains("import")),
    );
    let code = if imports
        .clone()
        .any(|import| import.kind() == "import_statement" && import.mentions("sys"))
    {
        call.into()
    } else {
        format!("import sys\n{call}")
    };
    let gap = imports.last().map_or(
        Gap {
            anchor,
            is_after: false,
            previous: None,
        },
        |&anchor| Gap {
            anchor,
            is_after: true,
            previous: None,
        },
    );
    gap.insert(&code)
        .map(|splice| Change::new(Kind::RecursionLimit, 12, [splice]).telling("", call))
        .into_iter()
        .collect()
}
