//! Another name, scope, type, size or first value for a variable.

use super::layout::Gap;
use super::survey::{Sort, Survey, distinct, is_use};
use super::{Change, Kind, Splice};
use crate::{Grammar, Node};

/// Room for every country with a wall round it, for a list of all countries, and for much more.
const ROOM: [i64; 3] = [52, 2_600, 100_000];

pub fn all(survey: &Survey) -> Vec<Change> {
    let families = [renamed, rescoped, retyped, enlarged, initialised];
    families
        .iter()
        .flat_map(|family| family(survey))
        .map(|change| change.altering_scope(true))
        .collect()
}

/// A Python variable gets a name of its own from where it is given another meaning.
fn renamed(survey: &Survey) -> Vec<Change> {
    let mut changes = Vec::new();
    let rebound = survey
        .nodes
        .iter()
        .filter(|_| survey.dialect.is_python())
        .filter_map(|node| {
            Some((
                *node,
                node.as_assignment()
                    .filter(|it| it.operator == "=")
                    .map(|it| it.target)
                    .or(node
                        .as_loop()
                        .and_then(|it| it.each)
                        .map(|(variable, _)| variable))?
                    .bound_names(),
            ))
        });
    let rename = |oddness, names: &[&str], mentions: Vec<Node>| {
        let fresh = |name: &str| {
            (2..)
                .map(|number| format!("{name}{number}"))
                .find(|fresh| !survey.source.has(fresh))
                .unwrap_or_default()
        };
        let splices = mentions
            .into_iter()
            .filter(|it| {
                names.contains(&it.text())
                    && it
                        .parent()
                        .and_then(Node::as_member)
                        .is_none_or(|(object, _)| object == *it)
            })
            .map(|it| Splice::of(it, fresh(it.text())));
        Change::new(Kind::Rename, oddness, splices).telling(
            names.join(", "),
            names
                .iter()
                .map(|name| fresh(name))
                .collect::<Vec<_>>()
                .join(", "),
        )
    };
    for (node, bound) in rebound {
        let names: Vec<&str> = bound.iter().map(|name| name.text()).collect();
        // L or R: where it is read, and where it is compared beside the other.
        if names.len() == 3 && node.mentions("split") {
            let bands = survey.nodes.iter().filter(|it| {
                it.is(&["comparison_operator", "boolean_operator"])
                    && names[1..].iter().all(|end| it.mentions(end))
            });
            let ends = bands.flat_map(|it| it.names()).filter(|name| {
                name.parent()
                    .is_some_and(|it| it.kind() == "comparison_operator")
            });
            let mentions = distinct(bound.iter().copied().chain(ends));
            changes.extend(
                names[1..]
                    .chunks(1)
                    .map(|name| rename(15, name, mentions.clone())),
            );
        }
        let taken: Vec<&str> = names
            .into_iter()
            .filter(|name| {
                survey
                    .source
                    .find(name)
                    .next()
                    .is_some_and(|first| first.start < node.span().start)
            })
            .collect();
        let statements = [node]
            .into_iter()
            .chain(node.ancestors())
            .take_while(|outer| outer.as_function().is_none())
            .filter(|outer| outer.is_in_block());
        for statement in statements
            .take(3)
            .filter(|_| !taken.is_empty() && node.loops().chain(node.as_loop()).next().is_some())
        {
            let rest = statement
                .parent()
                .into_iter()
                .flat_map(Node::children)
                .skip_while(|sibling| *sibling != statement);
            for mentions in [
                statement.names().collect::<Vec<_>>(),
                rest.flat_map(Node::names).collect(),
            ] {
                // What a loop goes over is worked out before its variable is set.
                let range = statement
                    .as_loop()
                    .and_then(|it| it.each)
                    .map(|(_, range)| range)
                    .or(node
                        .as_assignment()
                        .and_then(|it| it.value)
                        .filter(|_| Some(statement) == node.parent()));
                let mentions: Vec<Node> = mentions
                    .into_iter()
                    .filter(|name| !range.is_some_and(|range| range.contains(*name)))
                    .collect();
                changes.extend(
                    [&taken[..]]
                        .into_iter()
                        .chain(taken.chunks(1))
                        .map(|names| rename(17 + names.len() as u32, names, mentions.clone())),
                );
            }
        }
    }
    changes
}

/// An assignment that should make a new variable, or one that should not.
fn rescoped(survey: &Survey) -> Vec<Change> {
    let mut changes = Vec::new();
    for write in survey
        .writes
        .iter()
        .filter(|write| write.target.kind() == "identifier")
    {
        let name = write.target.text();
        if survey.dialect.is_python() {
            let Some((function, first)) = write
                .node
                .function()
                .and_then(|it| Some((it, *it.body.children().first()?)))
            else {
                continue;
            };
            let code = format!(
                "{} {name}",
                if function.node.function().is_some() {
                    "nonlocal"
                } else {
                    "global"
                }
            );
            let is_outer = survey
                .source
                .find(name)
                .any(|span| !function.node.span().contains(&span.start));
            let splice = Gap {
                anchor: first,
                is_after: false,
                previous: None,
            }
            .insert(&code)
            .filter(|_| is_outer);
            changes.extend(
                splice.map(|splice| Change::new(Kind::Insert, 13, [splice]).telling("", code)),
            );
        } else if let Some(declaration) = write.node.parent().filter(|_| write.is_declaration) {
            let hides = declaration.function().is_some()
                && declaration.is_in_block()
                && survey.sees(declaration, &[name]);
            let keyword = Splice {
                span: declaration.span().start..write.target.span().start,
                text: String::new(),
            };
            changes.extend(
                hides.then(|| Change::within(Kind::Declare, 8, declaration, [keyword.clone()])),
            );
            changes.extend(
                declaration
                    .text()
                    .starts_with("const ")
                    .then(|| {
                        Change::within(
                            Kind::Declare,
                            20,
                            declaration,
                            [Splice {
                                span: keyword.span.start..keyword.span.start + "const".len(),
                                text: "let".into(),
                            }],
                        )
                    })
                    .filter(|_| survey.dialect.is_script()),
            );
        } else if write.operator == "=" && survey.sort(name) == Some(Sort::Number) {
            let keyword = if survey.dialect.is_script() {
                "let"
            } else {
                "int"
            };
            let is_of_a_loop = write
                .node
                .parent()
                .is_some_and(|outer| outer.kind() == "for_statement");
            changes.push(Change::within(
                Kind::Declare,
                if is_of_a_loop { 14 } else { 28 },
                write.node,
                [Splice::of(write.target, format!("{keyword} {name}"))],
            ));
        }
    }
    for node in survey
        .nodes
        .iter()
        .filter(|node| node.kind() == "variable_declaration")
    {
        changes.push(Change::within(
            Kind::Declare,
            20,
            *node,
            [Splice {
                span: node.span().start..node.span().start + "var".len(),
                text: "let".into(),
            }],
        ));
    }
    changes
}

fn retyped(survey: &Survey) -> Vec<Change> {
    let mut changes = Vec::new();
    for &node in survey.nodes.iter().filter(|node| {
        node.is_declaration() || node.as_function().is_some() || node.kind().contains("parameter")
    }) {
        let Some(declared) = node.field(&["type"]) else {
            continue;
        };
        let head = node.text().lines().next().unwrap_or_default();
        let retype = |oddness, text: &str| {
            Change::new(Kind::Declare, oddness, [Splice::of(declared, text)])
                .telling(head, head.replacen(declared.text(), text, 1))
        };
        if ["char", "short", "byte", "bool", "float", "double"]
            .iter()
            .any(|word| declared.mentions(word))
            || declared.mentions("unsigned")
        {
            changes.push(retype(
                if declared.mentions("bool") { 26 } else { 12 },
                "int",
            ));
        }
        if let Some(function) = node.as_function().filter(|it| {
            it.name.is_some_and(|name| name.text() != "main") && declared.text() != "void"
        }) {
            changes.extend((!function.body.mentions("return")).then(|| retype(8, "void")));
        }
        // A copy of a vector takes the changes with it.
        if node.kind() == "parameter_declaration"
            && declared.text().contains('<')
            && !node.mentions("&")
        {
            changes.push(retype(12, &format!("{}&", declared.text())));
        }
        if let Some(word) = survey
            .source
            .tokens_in(&node.span())
            .next()
            .filter(|word| word.text == "static" && node.is_in_block())
        {
            changes.push(Change::within(
                Kind::Declare,
                10,
                node,
                [Splice {
                    span: word.start..declared.span().start,
                    text: String::new(),
                }],
            ));
        }
    }
    changes
}

/// The sizes of one array, or of all, or the constant that they are made of.
fn enlarged(survey: &Survey) -> Vec<Change> {
    let size = |node: &Node<'_>| node.is(&["array_declarator", "dimensions_expr"]);
    let sizes: Vec<Node> = survey
        .nodes
        .iter()
        .copied()
        .filter(size)
        .filter_map(|node| {
            node.field(&["size"]).or(node
                .children()
                .pop()
                .filter(|_| node.kind() == "dimensions_expr"))
        })
        .collect();
    let mut literals: Vec<Node> = sizes
        .iter()
        .copied()
        .filter(|size| size.as_integer().is_some_and(|size| size > 4))
        .collect();
    literals.sort_by_key(|size| size.span().start);
    let is_size = |name: Node| sizes.iter().any(|size| size.mentions(name.text()));
    let constants = survey.nodes.iter().filter(|node| {
        node.is(&["preproc_def", "init_declarator", "variable_declarator"])
            && node.field(&["name", "declarator"]).is_some_and(is_size)
    });
    let constants = constants
        .filter_map(|node| node.field(&["value"]))
        .filter(|value| value.as_integer().is_some())
        .map(|value| vec![value]);
    let is_one_array = |one: &Node, other: &Node| {
        one.line() == other.line() && other.span().start.abs_diff(one.span().end) <= 2
    };
    let grids: Vec<Node> = literals
        .chunk_by(is_one_array)
        .filter(|sizes| sizes.len() > 1)
        .flatten()
        .copied()
        .collect();

    let mut changes = Vec::new();
    for group in constants
        .chain(literals.chunk_by(is_one_array).map(Vec::from))
        .chain([grids])
        .filter(|group| !group.is_empty())
    {
        let least = group
            .iter()
            .filter_map(|size| size.as_integer())
            .min()
            .unwrap_or(0);
        for (room, oddness) in ROOM
            .into_iter()
            .filter(|&room| least < room && (room == ROOM[0] || group.len() == 1))
            .zip(14..)
        {
            let splices = group
                .iter()
                .filter(|size| size.as_integer() < Some(room))
                .map(|&size| {
                    Splice::of(
                        size,
                        size.text().replace(size.text().trim(), &room.to_string()),
                    )
                });
            changes.push(
                Change::new(Kind::Enlarge, oddness, splices)
                    .telling(least.to_string(), room.to_string()),
            );
        }
    }
    changes
}

/// A first value for a local variable of C or C++.
fn initialised(survey: &Survey) -> Vec<Change> {
    let locals = survey.statements.iter().filter(|node| {
        node.kind() == "declaration" && matches!(survey.dialect.grammar, Grammar::C | Grammar::Cpp)
    });
    let initialise = |declarator: Node| {
        let value = match declarator.kind() {
            "array_declarator" => "{0}",
            "identifier"
                if !is_use(declarator) && survey.sort(declarator.text()) <= Some(Sort::Flag) =>
            {
                "0"
            }
            _ => return None,
        };
        Some(Change::replacing(
            Kind::Initialise,
            14,
            declarator,
            format!("{} = {value}", declarator.text()),
        ))
    };
    locals
        .flat_map(|node| node.fields("declarator"))
        .filter_map(initialise)
        .collect()
}
