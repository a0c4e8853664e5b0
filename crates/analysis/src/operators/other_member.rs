//! Another field, or a function of the library that is easily taken for this one.

use popmove_syntax::Node;

use super::{Changes, Survey, distinct};

pub fn propose(survey: &Survey, out: &mut Changes) {
    let fields = Vec::from_iter(survey.nodes.iter().filter_map(|&it| field_of(survey, it)));
    let names = distinct(fields.iter().map(|it| it.text()));
    for &field in &fields {
        // A field that is named only once is most likely misspelt.
        let is_lone = survey.source.count(field.text()) == 1;
        for name in &names {
            out.put(if is_lone { 0 } else { 6 }, field, *name);
        }
    }
    for &call in &survey.nodes {
        let name = call.as_call().map_or("", |it| it.name);
        let Some(callee) = call.descendants().filter(|it| it.text() == name).last() else {
            continue;
        };
        let groups = survey.dialect.lookalikes.iter().filter(|it| it.has(name));
        for other in groups.flat_map(|it| it.iter()) {
            out.put(0, callee, other);
        }
    }
}

/// The name after the dot, if it is not called and the object is the program's own.
fn field_of<'a>(survey: &Survey, node: Node<'a>) -> Option<Node<'a>> {
    let (object, name) = node.as_member()?;
    let is_own = !survey.variables_in(object.text()).is_empty() || object.text() == "this";
    (is_own && node.role() != "function").then_some(name)
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    super::assert_proposes(propose, &PYTHON, "here = q.pop()", "q.popleft()");
    super::assert_proposes(
        propose,
        &CPP,
        "int main() { auto p = f(); g(p.second); h(p.first / p.first); }",
        "p.first / p.second",
    );
    super::assert_proposes(
        propose,
        &JAVA,
        "class A { void main() { f(q.peek()); } }",
        "f(q.poll())",
    );
}
