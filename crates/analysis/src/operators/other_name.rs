//! Another variable of the same sort, a variable for a number or the reverse, or one more or less.

use popmove_syntax::Node;

use super::{Changes, Sort, Survey};

pub fn propose(survey: &Survey, out: &mut Changes) {
    for &node in &survey.nodes {
        let (name, parent) = (node.text(), node.parent().unwrap_or(node));
        let stands_alone = parent.as_integer().is_none() && parent.as_list().is_none();
        if node.as_integer().is_some() && stands_alone {
            for other in survey.visible(node, Sort::Number) {
                let is_n = survey.roles.side.map(Node::text) == Some(other);
                out.put(if is_n { 6 } else { 13 }, node, other);
            }
        }
        // A field, as `self.r` is, has no sort, but an argument may well be a number.
        if node.as_member().is_some() && node.is_in("argument_list arguments") {
            out.put(7, node, format!("{name} + 1"));
            out.put(7, node, format!("{name} - 1"));
        }
        let Some(sort) = survey.sort(name).filter(|_| node.is_use()) else {
            continue;
        };
        let is_written = parent.as_assignment().is_some_and(|it| it.target == node);
        // The innermost come first, and a slip is most often for a name that is near.
        for (other, place) in survey.visible(node, sort).into_iter().zip(0..) {
            let has_both = |pair: &[&str; 2]| pair.contains(&name) && pair.contains(&other);
            let is_alike = other.ends_with(name) || name.ends_with(other);
            let is_kin = is_alike || survey.pairs.iter().any(has_both) || sort != Sort::Number;
            if survey.is_declared(name, "boolean") == survey.is_declared(other, "boolean") {
                // A variable that is made and never used was most likely meant here.
                let is_spare = survey.source.count(other) == 1;
                let extra = if is_kin { 2 } else { 5 + place.min(12) / 3 };
                out.put(
                    if is_spare && survey.source.count(name) > 2 {
                        0
                    } else {
                        extra
                    } + 3 * u32::from(is_written),
                    node,
                    other,
                );
            }
        }
        // The country in hand is often `here.x` or `here[0]`, and is then mistaken for the start.
        if survey.pairs.iter().flatten().any(|it| *it == name) && parent.as_binary().is_some() {
            let parts = survey
                .pairs
                .iter()
                .flatten()
                .filter(|it| it.contains(['.', '[']));
            for part in parts.filter(|it| !it.contains(['+', '-']) && survey.fits(it, node)) {
                out.put(1, node, *part);
            }
        }
        if sort == Sort::Number && !is_written && !parent.bound_names().contains(&node) {
            let is_a_factor = parent.as_binary().is_some_and(|it| "*//%-".contains(it.1));
            let (open, close) = if is_a_factor { ("(", ")") } else { ("", "") };
            let is_a_start = parent.as_assignment().is_some_and(|it| it.is_declaration)
                && parent
                    .ancestors()
                    .take(2)
                    .any(|it| it.as_loop().is_some() && it.field("body") != parent.parent());
            // N for the number of countries, or of steps.
            if survey.roles.side.map(Node::text) == Some(name) {
                out.put(8, node, format!("{open}{name} * {name}{close}"));
                out.put(10, node, "4");
            }
            for (step, number) in [("+", "0"), ("-", "1")] {
                out.put(
                    if is_a_start && number == "0" { 0 } else { 11 },
                    node,
                    number,
                );
                if !survey.is_an_average(node) {
                    out.put(7, node, format!("{open}{name} {step} 1{close}"));
                }
            }
        }
    }
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    super::assert_proposes(propose, &PYTHON, "x, nx = 1, 2\nprint(f'{x}')", "f'{nx}'");
    super::assert_proposes(propose, &PYTHON, "n = 1\nf(n)", "f(n + 1)");
    super::assert_proposes(propose, &PYTHON, "f(self.r)", "f(self.r + 1)");
    let text = "for (let i = 0; ; ) for (let j = i; ; ) f(i, j)";
    super::assert_proposes(propose, &JAVASCRIPT, text, "let j = 0");
    let text = "i, j, p = f()\nr = i + 1\ng(a[i][j], a[p[0]][p[1]])";
    super::assert_proposes(propose, &PYTHON, text, "r = p[0] + 1");
}
