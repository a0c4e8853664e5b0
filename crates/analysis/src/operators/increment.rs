//! `++` on the other side of its variable, or `+ 1` in its place, where its value is used.

use super::{Changes, Survey};

pub fn propose(survey: &Survey, out: &mut Changes) {
    for step in survey.nodes.iter().filter_map(|it| it.as_assignment()) {
        let is_used = !step.node.is_in("expression_statement for_statement");
        if step.operator != "++" || !is_used {
            continue;
        }
        let (node, count) = (step.node, step.target.text());
        let outer = node.parent().and_then(|it| it.as_assignment());
        if let Some(idle) = outer.filter(|it| it.target.text() == count) {
            out.replace(0, idle.node, node.text());
            continue;
        }
        if node.is_in("argument_list arguments") {
            out.put(0, node, format!("{count} + 1"));
        }
        out.put(1, node, format!("++{count}"));
        out.put(1, node, format!("{count}++"));
    }
}

#[test]
fn before_and_after() {
    let before = "void main() { q[++tail] = f(day++); k = k++; }";
    for after in ["q[tail++]", "f(day + 1)", "; k++;"] {
        super::assert_proposes(propose, &crate::testing::C, before, after);
    }
}
