//! A statement or a test that the source lacks, made of the source's own parts.

use super::dialect::as_truth;
use super::layout::code_of;
use super::statements::{is_landmark, needs};
use super::survey::{Sort, Survey, distinct};
use super::{Change, Kind, Splice};
use crate::{Grammar, Node};

/// A condition under which a search goes on, and its opposite.
#[derive(Clone, PartialEq)]
pub struct Test {
    pub holds: String,
    pub fails: String,
    /// Whether it must come before any look at the grid.
    pub is_of_bounds: bool,
}

/// A statement to try in every gap where it makes sense.
struct Invention {
    kind: Kind,
    oddness: u32,
    code: String,
    needs: Vec<String>,
}

/// A grid of visited marks or of labels.
struct Marks<'a> {
    grid: &'a str,
    /// What is written into it.
    values: Vec<&'a str>,
    /// What it holds at first. `None` stands for false.
    blank: Option<&'static str>,
}

pub fn all(survey: &Survey) -> Vec<Change> {
    let mut changes = Vec::new();
    for Invention {
        kind,
        oddness,
        code,
        needs,
    } in [resets, marks, tallies, copies, jumps]
        .iter()
        .flat_map(|family| family(survey))
    {
        let (needs, variables): (Vec<&str>, _) = (
            needs.iter().map(String::as_str).collect(),
            survey.variables_in(&code),
        );
        let last_word = code
            .trim_end_matches(';')
            .rsplit([' ', '\t', '\n'])
            .next()
            .unwrap_or_default();
        for &gap in survey
            .gaps
            .iter()
            .filter(|&&gap| is_landmark(gap, &variables) && survey.sees(gap.anchor, &needs))
        {
            let (is_in_loop, function) =
                (gap.anchor.loops().next().is_some(), gap.anchor.function());
            let is_in_place = match last_word {
                "break" | "continue" => {
                    is_in_loop
                        && (gap.is_after != code.starts_with("if")
                            || last_word == "break" && code.starts_with("if"))
                }
                "return" => function.is_some() && gap.is_after != code.starts_with("if"),
                _ if code.starts_with("return") => {
                    function.is_some_and(|it| gap.is_after && gap.anchor.parent() == Some(it.body))
                }
                _ => is_in_loop || function.is_some() || gap.is_after,
            };
            let shared = |it: Node| variables.iter().filter(|name| it.mentions(name)).count();
            let is_near = gap
                .neighbours()
                .any(|it| shared(it) >= variables.len().clamp(1, 2));
            let is_there = gap.neighbours().any(|it| it.text() == code);
            if is_in_place && !is_there {
                let oddness = oddness
                    + if is_near { 0 } else { 5 }
                    + u32::from(gap.previous.is_some() && kind == Kind::Reset);
                changes.extend(
                    gap.insert(&code)
                        .map(|splice| Change::new(kind, oddness, [splice]).telling("", &code)),
                );
            }
        }
    }
    changes
}

fn invent(survey: &Survey, kind: Kind, oddness: u32, code: String) -> Invention {
    Invention {
        kind,
        oddness,
        needs: survey
            .variables_in(&code)
            .into_iter()
            .map(String::from)
            .collect(),
        code,
    }
}

fn assign(survey: &Survey, kind: Kind, oddness: u32, target: &str, value: &str) -> Invention {
    invent(
        survey,
        kind,
        oddness,
        survey.dialect.statement(&format!("{target} = {value}")),
    )
}

/// The numbers that start from a constant, and so may be totals, counts or flags.
fn counters<'a>(survey: &Survey<'a>) -> Vec<&'a str> {
    let is_of_a_loop = |node: Node| {
        node.ancestors().take(2).any(|outer| {
            outer.kind() == "for_statement"
                && outer
                    .field(&["body"])
                    .is_some_and(|body| !body.contains(node))
        })
    };
    let is_counter = |name: &&str| {
        survey.writes_of(name).any(|write| {
            !is_of_a_loop(write.node)
                && (write.operator != "="
                    || write.value.is_some_and(|value| {
                        value.as_integer().is_some() || value.as_place().indices.len() == 2
                    }))
        }) || (!survey.dialect.is_script()
            && survey.writes_of(name).next().is_none()
            && survey.nodes.iter().any(|node| {
                node.as_binary()
                    .is_some_and(|(_, operator, _)| operator == "/")
                    && node.mentions(name)
            }))
    };
    survey.variables(Sort::Number).filter(is_counter).collect()
}

/// Every grid that is not averaged.
fn all_marks<'a>(survey: &Survey<'a>) -> Vec<Marks<'a>> {
    let marks = |grid: &'a str| {
        let writes: Vec<_> = survey.writes_of(grid).collect();
        let values: Vec<Node> = writes
            .iter()
            .filter(|write| write.target.as_place().indices.len() == 2)
            .filter_map(|write| write.value)
            .collect();
        let is_subtracted = survey.nodes.iter().any(|node| {
            node.as_binary().is_some_and(|(left, operator, _)| {
                operator == "-" && left.as_place().name() == grid
            })
        });
        let is_table = writes.iter().any(|write| {
            write
                .value
                .and_then(Node::as_list)
                .is_some_and(|rows| rows.len() == 4)
        });
        let has = |word: &str| writes.iter().any(|write| write.node.text().contains(word));
        let holds_truths = survey.type_of(grid).contains("bool")
            || has("alse")
            || values.iter().any(|value| as_truth(*value).is_some());
        let usual = if holds_truths {
            survey.dialect.truth(true)
        } else {
            "1"
        };
        let values = distinct(
            values
                .into_iter()
                .map(Node::text)
                .chain([usual])
                .filter(|value| !["0", "-1", "false", "False"].contains(value)),
        );
        (!is_subtracted && !is_table).then(|| Marks {
            grid,
            values,
            blank: (!holds_truths).then_some(if has("-1") { "-1" } else { "0" }),
        })
    };
    survey.variables(Sort::Grid).filter_map(marks).collect()
}

/// Whether a country is unmarked or on the grid, a union has more than one, or a flag is up.
pub fn tests(survey: &Survey) -> Vec<Test> {
    let dialect = &survey.dialect;
    let test = |holds: String, fails: String| Test {
        holds,
        fails,
        is_of_bounds: false,
    };
    let mut tests = Vec::new();
    for (marks, [row, column]) in all_marks(survey)
        .iter()
        .flat_map(|marks| survey.pairs.iter().map(move |pair| (marks, pair)))
    {
        let cell = format!("{}[{row}][{column}]", marks.grid);
        tests.push(match marks.blank {
            Some(blank) => test(format!("{cell} == {blank}"), format!("{cell} != {blank}")),
            None => test(format!("{}{cell}", dialect.not("")), cell),
        });
    }
    for flag in survey.variables(Sort::Flag) {
        tests.extend([
            test(flag.into(), dialect.not(flag)),
            test(dialect.not(flag), flag.into()),
        ]);
    }
    for size in counters(survey).into_iter().map(String::from).chain(
        survey
            .variables(Sort::Collection)
            .map(|list| dialect.length(list)),
    ) {
        tests.extend([
            test(format!("{size} > 1"), format!("{size} == 1")),
            test(format!("{size} > 0"), format!("{size} == 0")),
        ]);
    }
    let is_stepped = |name: &str| {
        survey.writes.iter().any(|write| {
            write.target.mentions(name)
                && write.operator == "="
                && write.value.is_some_and(|value| value.mentions("+"))
        })
    };
    for (size, pair) in survey
        .size()
        .into_iter()
        .flat_map(|size| survey.pairs.iter().map(move |pair| (size, pair)))
        .filter(|(_, pair)| pair.iter().all(|name| is_stepped(name)))
    {
        let edges: Vec<[String; 2]> = pair
            .iter()
            .flat_map(|at| {
                [
                    [format!("{at} >= 0"), format!("{at} < 0")],
                    [format!("{at} < {size}"), format!("{at} >= {size}")],
                ]
            })
            .collect();
        for edges in edges.chunks(1).chain(edges.chunks(2)).chain([&edges[..]]) {
            let joined = |side: usize, joint: &str| {
                edges
                    .iter()
                    .map(|edge| edge[side].as_str())
                    .collect::<Vec<_>>()
                    .join(&format!(" {joint} "))
            };
            tests.push(Test {
                holds: joined(0, dialect.and()),
                fails: joined(1, dialect.or()),
                is_of_bounds: true,
            });
        }
    }
    distinct(tests)
}

fn resets(survey: &Survey) -> Vec<Invention> {
    let (dialect, mut resets) = (&survey.dialect, Vec::new());
    for counter in counters(survey) {
        resets.extend([
            assign(survey, Kind::Reset, 15, counter, "0"),
            assign(survey, Kind::Insert, 18, counter, "1"),
        ]);
    }
    // A total for each union, or a flag for each border.
    let elements = survey.writes.iter().filter(|write| {
        matches!(
            (write.target.as_place().indices.len(), write.operator),
            (1, "+=" | "++") | (3, _)
        )
    });
    for element in distinct(elements.map(|write| write.target.text())) {
        resets.push(assign(survey, Kind::Reset, 15, element, "0"));
    }
    for flag in survey.variables(Sort::Flag) {
        resets.extend(
            [(Kind::Reset, false), (Kind::Insert, true)]
                .map(|(kind, value)| assign(survey, kind, 14, flag, dialect.truth(value))),
        );
    }
    for list in survey.variables(Sort::Collection) {
        let emptied = if dialect.grammar == Grammar::JavaScript {
            ".length = 0"
        } else {
            ".clear()"
        };
        resets.push(invent(
            survey,
            Kind::Reset,
            13,
            dialect.statement(&format!("{list}{emptied}")),
        ));
    }
    for marks in all_marks(survey) {
        resets.extend(wipe(survey, &marks).map(|code| Invention {
            kind: Kind::Reset,
            oddness: 12,
            code,
            needs: vec![marks.grid.into()],
        }));
        // Making it anew as it was first made.
        let made = survey
            .writes_of(marks.grid)
            .filter(|write| write.target.text() == marks.grid)
            .filter_map(|write| write.value);
        resets.extend(
            made.filter(|value| {
                value.kind() != "initializer_list" && value.kind() != "argument_list"
            })
            .map(|value| {
                let needs = survey
                    .variables_in(value.text())
                    .into_iter()
                    .filter(|name| {
                        survey.sees(value, &[name])
                            && !value.text().contains(&format!("for {name} "))
                    })
                    .chain([marks.grid]);
                Invention {
                    needs: needs.map(String::from).collect(),
                    ..assign(survey, Kind::Reset, 11, marks.grid, value.text())
                }
            }),
        );
    }
    resets
}

/// A statement that blanks a grid where it lies.
fn wipe(survey: &Survey, marks: &Marks) -> Option<String> {
    let (grid, blank) = (
        marks.grid,
        marks.blank.unwrap_or(survey.dialect.truth(false)),
    );
    let has_memset = ["memset", "string . h", "cstring", "stdc"]
        .iter()
        .any(|phrase| survey.source.has(phrase));
    Some(match survey.dialect.grammar {
        Grammar::Python => format!(
            "for line in {grid}:\n{}line[:] = [{blank}] * len(line)",
            survey.dialect.step
        ),
        Grammar::Java => return None,
        Grammar::JavaScript => survey
            .dialect
            .statement(&format!("{grid}.forEach((line) => line.fill({blank}))")),
        Grammar::Cpp if survey.type_of(grid).contains('<') => {
            format!("for (auto &line : {grid}) line.assign(line.size(), {blank});")
        }
        _ if has_memset => format!("memset({grid}, {blank}, sizeof({grid}));"),
        Grammar::Cpp => {
            format!("for (auto &line : {grid}) for (auto &cell : line) cell = {blank};")
        }
        Grammar::C => format!(
            "for (int u = 0; u < {0}; u++) for (int w = 0; w < {0}; w++) {grid}[u][w] = {blank};",
            survey.size()?
        ),
    })
}

fn marks(survey: &Survey) -> Vec<Invention> {
    let mut inventions = Vec::new();
    for marks in all_marks(survey) {
        for ([row, column], value) in survey
            .pairs
            .iter()
            .flat_map(|pair| marks.values.iter().map(move |value| (pair, value)))
        {
            inventions.push(assign(
                survey,
                Kind::Mark,
                10,
                &format!("{}[{row}][{column}]", marks.grid),
                value,
            ));
        }
    }
    inventions
}

/// One more for a count, or a country's people for a total.
fn tallies(survey: &Survey) -> Vec<Invention> {
    let (marks, mut inventions) = (all_marks(survey), Vec::new());
    let is_of_people = |node: &&Node| {
        node.as_place().indices.len() == 2
            && marks
                .iter()
                .all(|marks| marks.grid != node.as_place().name())
            && node.as_place().indices[1].as_integer().is_none()
    };
    let people = distinct(
        survey
            .nodes
            .iter()
            .filter(is_of_people)
            .map(|node| node.text()),
    );
    for counter in counters(survey) {
        let is_idle = survey.writes_of(counter).all(|write| write.operator == "=");
        let oddness = if is_idle { 10 } else { 20 };
        inventions.push(invent(
            survey,
            Kind::Insert,
            oddness,
            survey.dialect.increment(counter),
        ));
        inventions.extend(people.iter().map(|people| {
            invent(
                survey,
                Kind::Insert,
                oddness + 2,
                survey.dialect.statement(&format!("{counter} += {people}")),
            )
        }));
    }
    inventions
}

/// A statement from elsewhere, perhaps for another country or another list.
fn copies(survey: &Survey) -> Vec<Invention> {
    let (dialect, mut inventions) = (&survey.dialect, Vec::new());
    let is_plain = |statement: &&Node| {
        statement.kind() == "expression_statement"
            && survey.source.strings_in(&statement.span()).next().is_none()
    };
    for &statement in survey.statements.iter().filter(is_plain) {
        let code = code_of(&[statement]);
        inventions.push(Invention {
            kind: Kind::Insert,
            oddness: 22,
            needs: needs(survey, &[statement])
                .into_iter()
                .map(String::from)
                .collect(),
            code,
        });
        let Some(call) = statement.children().first().and_then(|it| it.as_call()) else {
            continue;
        };
        let Some(&[row, column]) = survey
            .pair_sites
            .iter()
            .find(|[row, _]| statement.contains(*row))
        else {
            continue;
        };
        for pair in &survey.pairs {
            let code = Change::within(
                Kind::Insert,
                0,
                statement,
                [Splice::of(row, pair[0]), Splice::of(column, pair[1])],
            )
            .new;
            let lists = survey
                .variables(Sort::Collection)
                .chain(survey.variables(Sort::Row).filter(|_| dialect.is_script()));
            if let Some(rest) = call
                .owner
                .and_then(|owner| code.strip_prefix(&format!("{owner}.{}", call.name)))
            {
                inventions.extend(lists.map(|list| {
                    invent(
                        survey,
                        Kind::Insert,
                        16,
                        format!("{list}.{}{rest}", adder(survey, list).unwrap_or(call.name)),
                    )
                }));
            }
            inventions.push(invent(survey, Kind::Insert, 16, code));
        }
    }
    for queue in survey
        .variables(Sort::Collection)
        .filter(|_| dialect.grammar == Grammar::Cpp)
    {
        inventions.push(invent(survey, Kind::Insert, 14, format!("{queue}.pop();")));
    }
    for function in survey.source.nodes().filter_map(Node::as_function) {
        let Some(name) = function
            .name
            .map(Node::text)
            .filter(|name| *name != "main" || dialect.is_script())
        else {
            continue;
        };
        let calls: Vec<String> = match function.parameter_names().len() {
            0 => vec![format!("{name}()")],
            2 => survey
                .pairs
                .iter()
                .map(|[row, column]| format!("{name}({row}, {column})"))
                .collect(),
            _ => Vec::new(),
        };
        let oddness = if survey.source.find(name).count() == 1 {
            8
        } else {
            22
        };
        inventions.extend(
            calls
                .into_iter()
                .map(|call| invent(survey, Kind::Insert, oddness, dialect.statement(&call))),
        );
    }
    inventions
}

/// The method that adds to `list`, where lists differ in that.
fn adder(survey: &Survey, list: &str) -> Option<&'static str> {
    match survey.dialect.grammar {
        Grammar::Java => Some("add"),
        Grammar::Cpp => Some(
            if ["queue", "stack"]
                .iter()
                .any(|name| survey.type_of(list).contains(name))
            {
                "push"
            } else {
                "push_back"
            },
        ),
        _ => None,
    }
}

fn jumps(survey: &Survey) -> Vec<Invention> {
    let dialect = &survey.dialect;
    let leave = |oddness, code| invent(survey, Kind::Leave, oddness, code);
    let mut jumps = Vec::from(
        [("break", 10), ("continue", 18), ("return", 18)]
            .map(|(jump, oddness)| leave(oddness, dialect.statement(jump))),
    );
    for test in tests(survey) {
        let words: &[_] = if test.is_of_bounds || test.holds.contains('[') {
            &[("continue", 13), ("return", 19)]
        } else {
            &[("break", 17), ("continue", 23)]
        };
        jumps.extend(words.iter().map(|&(jump, oddness)| {
            leave(oddness, dialect.when(&test.fails, &dialect.statement(jump)))
        }));
    }
    let results = counters(survey).into_iter().chain(
        [Sort::Flag, Sort::Collection]
            .into_iter()
            .flat_map(|sort| survey.variables(sort)),
    );
    jumps.extend(
        results
            .chain([dialect.truth(true), dialect.truth(false)])
            .map(|result| leave(12, dialect.statement(&format!("return {result}")))),
    );
    jumps
}
