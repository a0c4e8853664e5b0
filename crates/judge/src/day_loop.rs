//! Which loop of a source goes from day to day, as far as the tree can tell.

use popmove_syntax::shapes::{Function, Loop};
use popmove_syntax::{Node, Source};

const DIVIDERS: &[&str] = &["/", "divmod", "floorDiv", "mean", "div"];
/// Besides loops, what goes over many things.
const ITERATORS: &[&str] = &["for", "forEach", "map", "reduce"];

const TAKERS: &[&str] = &[
    "pop",
    "popleft",
    "poll",
    "shift",
    "pop_front",
    "pop_back",
    "pollFirst",
    "heappop",
];
/// N is read, bounds the rows and the columns, and is tested at the edges. A limit on days is not.
const USES_OF_N: usize = 4;

/// The widest loop that may be one of days, and is neither a scan nor a search.
pub fn of(source: &Source) -> Option<Loop<'_>> {
    let loops = source
        .nodes()
        .filter(|&node| may_be_days(node) && !is_over_the_grid(node) && !is_search(node));
    let width = |node: &Node| {
        node.with_callees()
            .iter()
            .map(|part| part.span().len())
            .sum::<usize>()
    };
    loops.max_by_key(width)?.as_loop()
}

/// Whether each round of this loop could be a whole day.
pub fn may_be_days(node: Node) -> bool {
    let Some(it) = node.as_loop() else {
        return false;
    };
    let is_counted = it
        .each
        .is_none_or(|(_, collection)| collection.mentions("range") || collection.mentions("count"));
    is_counted && node.loops().count() <= 1 && does_a_days_work(it.body, it.condition)
}

/// Whether a function calls itself for the next day.
pub fn recurses_by_day(function: Function) -> bool {
    let calls_itself = |node: &Node| {
        node.as_call()
            .is_some_and(|call| function.name.is_some_and(|name| name.text() == call.name))
    };
    let mut calls = function.body.descendants().filter(calls_itself);
    calls
        .next()
        .is_some_and(|call| call.loops().next().is_none())
        && calls.next().is_none()
        && does_a_days_work(function.body, None)
}

fn does_a_days_work(body: Node, condition: Option<Node>) -> bool {
    let reach: Vec<Node> = [body]
        .into_iter()
        .chain(condition)
        .flat_map(Node::with_callees)
        .collect();
    let has = |words: &[&str]| {
        reach
            .iter()
            .any(|node| words.iter().any(|word| node.mentions(word)))
    };
    has(DIVIDERS) && has(ITERATORS)
}

/// Whether it is counted up to N, and its own variable is an index or an argument.
pub fn is_over_the_grid(node: Node) -> bool {
    let Some(it) = node.as_loop().filter(|_| node.kind().starts_with("for")) else {
        return false;
    };
    let counted = it.each.or(it
        .condition
        .and_then(Node::as_binary)
        .map(|(variable, _, bound)| (variable, bound)));
    counted.is_some_and(|(variable, bound)| {
        bound.names().any(|name| {
            !["range", "int"].contains(&name.text())
                && node.source().find(name.text()).count() >= USES_OF_N
        }) && it.body.mentions(variable.text())
    })
}

/// Whether each round takes one thing from a queue, and so is less than a day.
pub fn is_search(owner: Node) -> bool {
    let takes = |node: &Node| {
        node.as_call()
            .is_some_and(|call| TAKERS.contains(&call.name))
    };
    owner
        .descendants()
        .filter(takes)
        .any(|call| call.loops().next().is_some_and(|it| it.node == owner))
}
