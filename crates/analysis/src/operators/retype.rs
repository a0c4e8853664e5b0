//! A wider type, a linked list, a reference for a copy, `void` for a function that returns nothing, or no `static`.

use popmove_syntax::{Edits, Node, Words};

use super::{Changes, Kind, Survey};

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
            let change = out.add(2, edits.and(&survey.style.header("list<")));
            change.tell(first.text(), "list").kind = Kind::Linked;
        }
    }
    walk_by_reference(survey, out);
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
        let mut retype = |extra, text: &str, kind| {
            out.replace(extra, declared, text)
                .tell(head, head.replacen(old, text, 1))
                .kind = kind;
        };
        if declared.mentions_any(Words("char short byte bool float double unsigned")) {
            retype(
                if declared.mentions("bool") { 18 } else { 4 },
                "int",
                Kind::Declare,
            );
        }
        if node.as_function().is_some() && !node.mentions("return") && !node.mentions("main") {
            retype(0, "void", Kind::Declare);
        }
        let is_a_copy = node.is("parameter_declaration") && !node.mentions_any(Words("& * ["));
        if is_a_copy && (declared.mentions("<") || is_written(node)) {
            retype(4, &format!("{old}&"), Kind::Reference);
        }
        let element = node
            .field("declarator")
            .and_then(|it| it.field("value")?.as_subscript());
        if node.is("declaration") && element.is_some() && !node.mentions("&") && is_written(node) {
            retype(4, &format!("{old}&"), Kind::Reference);
        }
        if node.is_statement() && node.text().starts_with("static ") {
            let edits = Edits::splice(node.span().start..declared.span().start, "");
            out.within(2, node, edits);
        }
    }
}

/// A range-`for` that writes to copies, and those round it, write to the items themselves.
fn walk_by_reference(survey: &Survey, out: &mut Changes) {
    let copies = |it: &Node| {
        it.is("for_range_loop") && it.field("declarator").is_some_and(|it| !it.mentions("&"))
    };
    for &node in survey
        .nodes
        .iter()
        .filter(|it| copies(it) && is_written(**it))
    {
        let loops = Vec::from_iter(node.outward().filter(copies));
        let types = Vec::from_iter(loops.iter().filter_map(|it| it.field("type")));
        let declared = types[0].text();
        let item = node.field("declarator").map_or("", Node::text);
        let references = types.iter().map(|&it| (it, format!("{}&", it.text())));
        out.add(0, Edits::from_iter(references))
            .tell(format!("{declared} {item}"), format!("{declared}& {item}"))
            .kind = Kind::Reference;
    }
}

/// Whether the variable that it declares is given another value, as a whole or in part.
fn is_written(declaration: Node) -> bool {
    let name = declaration
        .field("declarator")
        .map_or("", |it| it.declared().text());
    let scope = declaration.function().map(|it| it.body);
    let body = declaration.field("body").or(scope);
    body.into_iter().flat_map(Node::descendants).any(|it| {
        let written = it
            .as_assignment()
            .filter(|it| !it.is_declaration)
            .map(|it| it.target);
        let mut targets = it.targets().into_iter().map(|it| it.1).chain(written);
        let fills = it.calls("fill") || it.as_method_call().is_some_and(|it| it.1 == "assign");
        targets.any(|it| it.names().next().is_some_and(|it| it.text() == name))
            || (fills && it.mentions(name))
    })
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    super::assert_proposes(
        propose,
        &CPP,
        "int main() { P p = a[k]; p.sum += 1; }",
        "P& p =",
    );
    super::assert_proposes(
        propose,
        &CPP,
        "int main() { for (auto row : a) for (int x : row) cin >> x; }",
        "for (auto& row : a) for (int& x : row)",
    );
    super::assert_proposes(
        propose,
        &CPP,
        "void f(int sum) { sum += g(); }\nint main() { f(b); }",
        "f(int& sum)",
    );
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
