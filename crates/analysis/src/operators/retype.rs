//! A wider type, a linked list, a reference for a copy, `void` for a function that returns nothing, or no `static`.

use popmove_syntax::{Edits, Node, Words};

use super::{Changes, Survey};

pub fn propose(survey: &Survey, out: &mut Changes) {
    // An iterator of a `list` stays valid while the list grows, as one of a `deque` or a `vector` does not.
    for node in survey
        .nodes
        .iter()
        .filter(|it| it.is("declaration") && it.has(". begin ( )"))
    {
        let walked = node
            .descendants()
            .find_map(Node::as_method_call)
            .and_then(|it| it.0.binding());
        let made = walked.and_then(|it| it.name.ancestors().find(|it| it.is_declaration()));
        let types = made
            .into_iter()
            .chain([*node])
            .flat_map(|it| it.descendants());
        let names = Vec::from_iter(types.filter(|it| ["deque", "vector"].contains(&it.text())));
        if let Some(first) = names.first() {
            let edits = Edits::from_iter(names.iter().map(|&it| (it, "list")));
            out.add(2, edits.and(&survey.style.header("list<")))
                .tell(first.text(), "list");
        }
    }
    for &node in &survey.nodes {
        let is_typed = node.is_declaration()
            || node.as_function().is_some()
            || node.kind().contains("parameter");
        let Some(declared) = node.field("type").filter(|_| is_typed) else {
            continue;
        };
        let (head, old) = (
            node.text().lines().next().unwrap_or_default(),
            declared.text(),
        );
        let mut retype = |extra, text: &str| {
            out.replace(extra, declared, text)
                .tell(head, head.replacen(old, text, 1));
        };
        if declared.mentions_any(Words("char short byte bool float double unsigned")) {
            retype(if declared.mentions("bool") { 18 } else { 4 }, "int");
        }
        if node.as_function().is_some() && !node.mentions("return") && !node.mentions("main") {
            retype(0, "void");
        }
        if node.is("parameter_declaration") && declared.mentions("<") && !node.mentions("&") {
            retype(4, &format!("{old}&"));
        }
        if node.is_statement() && node.text().starts_with("static ") {
            let edits = Edits::splice(node.span().start..declared.span().start, "");
            out.within(2, node, edits);
        }
    }
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    super::assert_proposes(
        propose,
        &CPP,
        "int main() { deque<int> q; auto at = q.begin(); }",
        "<list>\nint main() { list<int> q;",
    );
    super::assert_proposes(propose, &C, "void main() { short total; }", "int total;");
    super::assert_proposes(
        propose,
        &CPP,
        "int f(vector<int> a) { g(a); }\nint main() { f(b); }",
        "void f(",
    );
}
