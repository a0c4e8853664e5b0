//! Brackets that are left out: round a sum or a denied test, after a function, or round a country in a list.

use popmove_syntax::Node;

use super::{Changes, Survey};

pub fn propose(survey: &Survey, out: &mut Changes) {
    let dialect = survey.dialect;
    for &condition in survey
        .conditions
        .iter()
        .filter(|it| it.as_logic().is_some())
    {
        if let Some(denied) = condition.text().strip_prefix(dialect.not) {
            out.replace(2, condition, survey.style.not(denied));
        }
    }
    for &node in &survey.nodes {
        if let Some((first, sign @ ("+" | "-"), product)) = node.as_binary()
            && let Some((second, times @ ("%" | "/" | "//" | "*"), last)) = product.as_binary()
        {
            let [first, second, last] = [first, second, last].map(Node::text);
            out.put(2, node, format!("({first} {sign} {second}) {times} {last}"));
        }
        let name = node.as_member().map_or(node, |it| it.1).text();
        let is_a_function = survey.source.has_function(name) || dialect.takers.has(name);
        let is_a_value = node.is_in("expression_statement argument_list arguments")
            || ["right", "value", "condition"].contains(&node.role());
        if is_a_function && is_a_value && !node.is_statement() {
            out.replace(0, node, format!("{}()", node.text()));
        }
    }
    for &[row, column] in survey.pair_sites.iter().filter(|_| dialect.is_script) {
        let Some(pair) = row.parent().filter(|it| it.children() == [row, column]) else {
            continue;
        };
        let call = pair.parent().and_then(Node::as_method_call);
        if call.is_some_and(|it| dialect.putters.has(it.1)) {
            out.put(0, pair, format!("([{}, {}])", row.text(), column.text()));
        } else if pair.as_list().is_some() && pair.role() != "left" {
            out.put(8, pair, format!("[{}]", pair.text()));
        }
    }
}

#[test]
fn before_and_after() {
    let before =
        "q = deque((r, c))\nif not 0 <= r and k + 1 % n:\n  q.append(r, c)\n  here = q.pop";
    for after in [
        "deque([(r, c)])",
        "if not (0 <= r and k + 1 % n):",
        "(k + 1) % n",
        "q.append([r, c])",
        "q.pop()",
    ] {
        super::assert_proposes(propose, &crate::testing::PYTHON, before, after);
    }
}
