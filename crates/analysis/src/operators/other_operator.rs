//! An operator that is easily written for this one.

use popmove_syntax::{Edits, Node, Span};

use super::{Changes, Sort, Survey};

/// Each operator, those that are easily written for it, and those that are less so.
const OTHERS: &[[&str; 3]] = &[
    ["<", "<=", ">,>=,!=,=="],
    ["<=", "<", ">=,>,=="],
    [">", ">=", "<,<=,!=,=="],
    [">=", ">", "<=,<,=="],
    ["==", "!=", ">=,<=,>,<"],
    ["!=", "==", ">,<,>="],
    ["===", "!==,==", ">=,<=,>,<"],
    ["!==", "===", ">,<"],
    ["is", "==", ""],
    ["in", "not in", ""],
    ["not in", "in", ""],
    ["&&", "||", ""],
    ["||", "&&", "|"],
    ["and", "or", ""],
    ["or", "and", "|"],
    ["&", "&&", "|"],
    ["^", "**", ""],
    ["+", "-", "*"],
    ["-", "+", ""],
    ["*", "", "+"],
    ["%", "//,/", ""],
    ["/", "", "%"],
    ["//", "", "%"],
    ["=", "+=,|=", "/="],
    ["+=", "=", "-="],
    ["-=", "+=", "="],
    ["&=", "|=", ""],
    ["++", "", "--"],
    ["--", "", "++"],
];

pub fn propose(survey: &Survey, out: &mut Changes) {
    for &node in &survey.nodes {
        if let Some(write) = node.as_assignment().filter(|it| it.operator == "=")
            && let Some(added) = write.value.and_then(|it| it.text().strip_prefix('+'))
            && !added.starts_with('+')
        {
            out.replace(
                0,
                node,
                format!("{} += {}", write.target.text(), added.trim()),
            );
            continue;
        }
        // Only what is done again and again can add up.
        let is_repeated = node.enclosing_loop().is_some()
            || node
                .function()
                .is_some_and(|it| it.name.is_some_and(|it| it.text() != "main"));
        let may_add_up = |it: Node| {
            survey.sort(it.text()) <= Some(Sort::Flag) && it.as_place().indices.len() < 2
        };
        if node.as_assignment().is_some_and(|it| {
            it.is_declaration || (it.operator == "=" && !(is_repeated && may_add_up(it.target)))
        }) {
            continue;
        }
        for (span, others) in operators_of(node) {
            for (texts, extra) in others.into_iter().zip([0, 8]) {
                let is_spelt_so = |it: &&str| {
                    !it.is_empty() && (*it != "//" || survey.dialect.quotient.contains("//"))
                };
                for text in texts.split(',').filter(is_spelt_so) {
                    let is_a_flag = node
                        .as_assignment()
                        .is_some_and(|it| survey.is_a_flag(it.target.text()));
                    // `i < n` is plainer than `i <= n - 1`.
                    let rest = survey.source.text()[span.end..node.span().end].replace(' ', "");
                    let is_odd = (text == "<=" && rest.ends_with("-1"))
                        || (text == "<" && rest.ends_with("+1"))
                        || (text == "+=" && is_a_flag)
                        || (text == "|=" && !is_a_flag)
                        || (text == "==" && node.text().contains("==="));
                    out.within(
                        extra + 6 * u32::from(is_odd),
                        node,
                        Edits::splice(span.clone(), text),
                    );
                }
            }
        }
    }
}

/// The place of each operator of an expression, with its likely others and its unlikely ones.
fn operators_of(node: Node) -> Vec<(Span, [&'static str; 2])> {
    let is_operation =
        node.is_comparison() || node.as_binary().is_some() || node.as_assignment().is_some();
    let others = |it: Node| {
        OTHERS
            .iter()
            .find(|row| row[0] == it.text())
            .map(|row| (it.span(), [row[1], row[2]]))
    };
    node.punctuation()
        .filter(|_| is_operation)
        .filter_map(others)
        .collect()
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    super::assert_proposes(propose, &PYTHON, "t =+ a[k]", "t += a[k]");
    super::assert_proposes(propose, &PYTHON, "if 0 < a < n: f()", "if 0 < a <= n: f()");
    super::assert_proposes(
        propose,
        &JAVA,
        "class A { void main() { int t; for (;;) t = g(); } }",
        "t += g();",
    );
}
