//! The probes of a timed copy. They count each statement, and tell a sampler which one is running.

use std::collections::HashSet;

use popmove_syntax::{Edits, Function, Node, Source};

use super::writer::around;

/// As many as the probes have room for.
pub const MOST_TIMED: usize = 4_096;

/// The statements, with the bodies of functions that are one expression, and the edits that put an `at` before each.
///
/// A statement also goes on after a call of the learner's own function, and a loop's condition after
/// its body. If `resumes`, a `back` says so wherever a library may still have work to do there.
pub fn timing<'a>(source: &'a Source, prefix: &str, resumes: bool) -> (Vec<Node<'a>>, Edits) {
    let (mut sites, mut edits, dialect) = (Vec::new(), Edits::default(), source.dialect());
    let in_callbacks = in_callbacks(source);
    for node in super::running(source).filter(|it| is_timed(*it) && !in_callbacks.contains(it)) {
        let (site, condition) = (sites.len(), node.field("condition").map(Node::bare));
        let at = format!("{prefix}at({site})");
        match condition.filter(|_| node.is("elif_clause")) {
            Some(condition) => edits.wrap(condition.span(), format!("{at} or ("), ")"),
            None if !node.is_statement() => {
                edits.wrap(node.span(), format!("{at} {} (", dialect.or), ")")
            }
            None => {
                // A label must stay on its loop.
                let label = node.as_loop().and(node.parent());
                let whole = label.and_then(|it| it.only("labeled_statement"));
                around(&mut edits, whole.unwrap_or(node), &at, "");
            }
        }
        sites.push(node);
        let own = Vec::from_iter(own_parts(node));
        if !resumes || !own.iter().any(|it| asks_a_library(*it)) {
            continue;
        }
        if let Some(condition) = node.as_loop().and_then(|it| it.condition) {
            let back = format!("{prefix}back({site}, {})", dialect.truths[1]);
            edits.wrap(condition.span(), format!("{back} {} (", dialect.and), ")");
        }
        let is_ours = |it: &&Node| it.as_call().is_some_and(|it| source.has_function(it.name));
        for call in own.iter().filter(is_ours) {
            if !call.is_in("expression_statement return_statement") && !call.is("init_declarator") {
                edits.wrap(call.span(), format!("{prefix}back({site}, ("), "))");
            }
        }
    }
    (sites, edits)
}

/// The code of the small functions that only a library calls, such as `equals` or an ordering.
/// It gets no probes, so that its time goes to the statement that asks the library.
fn in_callbacks(source: &Source) -> HashSet<Node<'_>> {
    let called: HashSet<&str> = source.nodes().filter_map(callee).collect();
    let gives_a_value = |it: Node| it.is("return_statement") && !it.children().is_empty();
    let goes_on =
        |it: Node| it.as_loop().is_some() || callee(it).is_some_and(|it| source.has_function(it));
    let is_a_callback = |&Function { name, body, .. }: &Function| {
        name.is_none_or(|it| !called.contains(it.text()))
            && body.descendants().any(gives_a_value)
            && !body.descendants().any(goes_on)
    };
    let functions = source.nodes().filter_map(Node::as_function);
    let callbacks = functions.filter(is_a_callback);
    callbacks.flat_map(|it| it.body.descendants()).collect()
}

/// The name that it calls, unless that is its own function's, as where one `hashCode` asks another.
fn callee(node: Node<'_>) -> Option<&str> {
    let name = node.as_call()?.name;
    let own = node.function().and_then(|it| it.name);
    own.is_none_or(|it| it.text() != name).then_some(name)
}

fn is_timed(node: Node) -> bool {
    let function = node.parent().and_then(Node::as_function);
    let is_a_short_body =
        function.is_some_and(|it| it.body == node && it.name.is_some() && !node.is_block());
    node.is("elif_clause")
        || (is_a_short_body && node.source().dialect().is_script)
        || (node.is_statement() && !node.is("labeled_statement") && !node.is_definition())
}

/// The code of a statement, without the statements inside it.
pub fn own_parts(statement: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let mut inner_until = 0;
    statement.descendants().filter(move |&node| {
        if node != statement && (node.is_block() || is_timed(node)) {
            inner_until = node.span().end.max(inner_until);
        }
        node.span().start >= inner_until
    })
}

/// Whether it is Python's `in` or `not in`.
pub fn tests_membership(node: Node) -> bool {
    node.is_comparison() && node.punctuation().any(|it| it.text().ends_with("in"))
}

fn asks_a_library(node: Node) -> bool {
    let is_foreign = |name| !node.source().has_function(name);
    tests_membership(node) || node.as_call().is_some_and(|it| is_foreign(it.name))
}
