//! The code with which a program looks at one neighbour.

use std::collections::HashMap;

use popmove_syntax::{Node, Source};

use super::loops::{counters, goes_through_a_list, head_of};
use crate::Step;
use crate::trace::Event;

/// A loop over the directions, one of several statements that are written out, or a function that calls itself.
pub struct Lookout<'a> {
    pub node: Node<'a>,
    /// The variables that hold the neighbour's indices, if it has any of its own.
    pub indices: Vec<&'a str>,
    /// The loop that takes its countries from a queue, or the function that recurses. `None` if it only goes over the grid.
    pub search: Option<Node<'a>>,
    /// Whether it only asks if there is an open border, and keeps nothing of what it sees.
    pub only_asks: bool,
    /// The generators outside it. One is resumed as a round ends, so its steps would seem to be of that round.
    generators: Vec<Node<'a>>,
}

impl<'a> Lookout<'a> {
    /// Whether a `step` inside one of its looks is only a generator's work on the next neighbour.
    pub fn is_fed_by(&self, step: Event<'a>) -> bool {
        let is_in = |generator: &Node| {
            let outward = [step].into_iter().chain(step.ancestors());
            let mut own = outward.take_while(|it| it.node != self.node);
            own.any(|it| generator.contains(it.node))
        };
        self.generators.iter().any(is_in)
    }

    /// Whether a step begins one look.
    pub fn begins_with(&self, step: &Step<'a>) -> bool {
        step.node == self.node
            && (step.begins(self.node)
                || (step.action.is_statement() && self.node.as_loop().is_none()))
    }
}

/// `tests` are the differences of two populations, and `depth` indices name a country.
pub fn all<'a>(
    tests: &[Node<'a>],
    days: Option<Node<'a>>,
    changers: &[Node<'a>],
    depth: usize,
) -> Vec<Lookout<'a>> {
    let source = changers.first().map(|it| it.source());
    let loops = source
        .into_iter()
        .flat_map(|it| it.nodes())
        .filter(|it| it.as_loop().is_some() && Some(*it) != days);
    let has_one_test = |head: Node| {
        let mut own = tests
            .iter()
            .filter(|it| it.enclosing_loop().is_some_and(|it| it.node == head))
            .map(|&it| sides(it));
        own.next().is_none_or(|first| own.all(|it| it == first))
    };
    let mut nodes = Vec::from_iter(loops.take(MOST_LOOPS).filter(|&it| {
        (takes_steps(it, depth) || queues_its_variable(it, days, changers)) && has_one_test(it)
    }));
    for node in enclosing_tests(tests, &nodes.clone(), MOST_CALLS) {
        if !nodes.contains(&node) && Some(node) != days {
            nodes.push(node);
        }
    }
    // A loop that yields only hands out the neighbours. If it tests their borders too, no look is in one piece.
    let yields = |it: Node| it.descendants().any(|it| it.is(YIELDS));
    let yielding = nodes.iter().filter(|&&it| yields(it));
    let mut reach = yielding.flat_map(|it| it.with_callees());
    if reach.any(|code| tests.iter().any(|&test| code.contains(test))) {
        return Vec::new();
    }
    nodes.retain(|&it| !yields(it));
    let generators = source.map_or(Vec::new(), generators);
    let lookout = |node: Node<'a>| {
        let (search, reach) = (enclosing_search(node, days, changers), node.with_callees());
        let is_inside =
            |inner: &&Node| **inner != node && reach.iter().any(|it| it.contains(**inner));
        let is_kept = |it: &Node| {
            it.as_assignment()
                .is_none_or(|it| !it.target.as_place().indices.is_empty())
                && it.bound_names().is_empty()
        };
        let leads_to_a_search = nodes
            .iter()
            .filter(is_inside)
            .any(|&it| enclosing_search(it, days, changers).is_some());
        let only_asks = search.is_none()
            && (leads_to_a_search || !changers.iter().filter(is_inside).any(is_kept));
        Lookout {
            node,
            indices: indices(node, depth),
            search,
            only_asks,
            generators: Vec::from_iter(generators.iter().copied().filter(|it| !it.contains(node))),
        }
    };
    nodes.iter().copied().map(lookout).collect()
}

const YIELDS: &str = "yield yield_expression";

/// The code that runs only when the next item is asked for: not `any(… for …)`, which is used up at once.
fn generators(source: &Source) -> Vec<Node<'_>> {
    let lazy = |it: Node<'_>| it.is("generator_expression") && !it.is_in("call argument_list");
    let yields = source.nodes().filter(|it| it.is(YIELDS));
    let functions = yields.filter_map(|it| Some(it.function()?.node));
    functions
        .chain(source.nodes().filter(|&it| lazy(it)))
        .collect()
}

/// Far more than a solution has.
const MOST_LOOPS: usize = 64;
const MOST_CALLS: usize = 2;

/// For each test, what is run once for each neighbour.
fn enclosing_tests<'a>(tests: &[Node<'a>], known: &[Node<'a>], calls_left: usize) -> Vec<Node<'a>> {
    let (mut found, mut callers) = (Vec::new(), Vec::new());
    for &test in tests {
        let is_another = |it: &&Node| sides(**it) != sides(test);
        let is_alone = |outer: &Node| {
            !tests
                .iter()
                .filter(is_another)
                .any(|it| outer.contains(*it))
        };
        let (function, head) = (test.function(), test.enclosing_loop().map(|it| it.node));
        let outer = head.or(function.map(|it| it.node));
        let inside = test.ancestors().take_while(|it| Some(*it) != outer);
        let name = function.and_then(|it| it.name).map_or("", Node::text);
        let calls = Vec::from_iter(test.source().nodes().filter(|it| it.calls(name)));
        let recurses = |it: Node| {
            calls
                .iter()
                .any(|&call| it.contains(call) && !known.iter().any(|it| it.contains(call)))
        };
        match outer.filter(|it| is_alone(it) || known.contains(it)) {
            None => found.extend(
                inside
                    .filter(|it| it.is_statement())
                    .take_while(is_alone)
                    .last(),
            ),
            Some(outer) if head.is_some() || recurses(outer) => found.push(outer),
            Some(_) => callers.extend(calls),
        }
    }
    if calls_left > 0 && !callers.is_empty() {
        found.extend(enclosing_tests(&callers, known, calls_left - 1));
    }
    found
}

/// The sides of a difference, or the arguments of a call. `a - b` and `b - a` have the same.
fn sides(node: Node<'_>) -> Vec<&str> {
    let parts = node
        .as_binary()
        .map_or(node.arguments(), |(left, _, right)| vec![left, right]);
    let mut sides = Vec::from_iter(parts.into_iter().map(Node::text));
    sides.sort_unstable();
    sides
}

/// Whether a loop makes indices by adding to others what its own variable gives.
fn takes_steps(head: Node, depth: usize) -> bool {
    let (indices, counters) = (indices(head, depth), counters(head));
    let is_a_step = |sum: Node| {
        let is_moved = |side: Node| counters.iter().any(|it| side.mentions(it.text()));
        sum.as_binary().is_some_and(|(left, by, right)| {
            ["+", "-"].contains(&by) && is_moved(left) != is_moved(right)
        })
    };
    let mut writes = own_writes(head).filter(|it| indices.iter().any(|name| it.0.text() == *name));
    writes.any(|(_, write)| write.descendants().any(is_a_step))
}

/// Whether a loop is handed the neighbours, and puts them into the list that its search goes through.
fn queues_its_variable(head: Node, days: Option<Node>, changers: &[Node]) -> bool {
    let (counters, queue) = (
        counters(head),
        enclosing_search(head, days, changers).map(head_of),
    );
    let is_queued = |put: &Node| {
        let is_the_queue = put
            .as_method_call()
            .zip(queue)
            .is_some_and(|((list, _), queue)| queue.mentions(list.text()));
        is_the_queue
            && put.enclosing_loop().is_some_and(|it| it.node == head)
            && counters.iter().all(|it| put.mentions(it.text()))
    };
    goes_through_a_list(head) && changers.iter().any(is_queued)
}

/// Each name that code gives a value outside its inner loops, with the code that does so.
fn own_writes(code: Node<'_>) -> impl Iterator<Item = (Node<'_>, Node<'_>)> {
    let innermost = move |it: Node| it.enclosing_loop().is_none_or(|it| it.node.contains(code));
    let writes = code
        .descendants()
        .filter(move |&it| innermost(it))
        .filter_map(Node::as_assignment);
    writes.flat_map(|write| {
        write
            .target
            .unpacked()
            .into_iter()
            .map(Node::declared)
            .flat_map(|it| it.as_member().map_or(it.bound_names(), |_| vec![it]))
            .map(move |name| (name, write.node))
    })
}

/// Of the variables that `code` sets, those that most often stand together as indices or as arguments.
fn indices(code: Node<'_>, depth: usize) -> Vec<&str> {
    let parameters = code
        .as_function()
        .map(|it| it.parameter_names())
        .unwrap_or_default();
    let each = code
        .as_loop()
        .and_then(|it| it.each)
        .map(|it| it.0.bound_names())
        .unwrap_or_default();
    let own = own_writes(code)
        .map(|it| it.0)
        .chain(parameters)
        .chain(each);
    let own: Vec<&str> = own.map(Node::text).collect();
    let mut uses: HashMap<Vec<&str>, (usize, usize)> = HashMap::new();
    for node in code.descendants() {
        let (indices, arguments) = (
            node.as_subscript().map(|_| node.as_place().indices),
            node.arguments(),
        );
        let together = indices
            .iter()
            .filter(|it| it.len() == depth)
            .map(|it| (&it[..], 3));
        for (names, weight) in together.chain(
            arguments
                .windows(depth.max(1))
                .filter(|_| depth > 1)
                .map(|it| (it, 1)),
        ) {
            let names = Vec::from_iter(names.iter().map(|it| it.text()));
            let is_counted = |name: &&str| {
                code.as_loop()
                    .is_some_and(|it| it.each.is_none() || depth == 1)
                    && counters(code).iter().any(|it| it.text() == *name)
            };
            if names.iter().all(|it| own.contains(it) && !is_counted(it))
                && names.first() != names.get(1)
            {
                uses.entry(names)
                    .or_insert((0, usize::MAX - node.span().start))
                    .0 += weight;
            }
        }
    }
    let most = uses.into_iter().max_by_key(|it| it.1).map(|it| it.0);
    // A loop that adds no steps is handed whole countries.
    let is_handed =
        goes_through_a_list(code) && code.as_loop().is_some_and(|it| !it.body.mentions("+"));
    most.or(is_handed.then(|| counters(code).into_iter().map(Node::text).collect()))
        .unwrap_or_default()
}

fn enclosing_search<'a>(
    code: Node<'a>,
    days: Option<Node<'a>>,
    changers: &[Node<'a>],
) -> Option<Node<'a>> {
    let changed = changers
        .iter()
        .filter(|it| code.contains(**it) && (it.as_call().is_some() || it.accumulates()));
    let changed: Vec<&str> = changed
        .filter_map(|it| Some(it.names().next()?.text()))
        .collect();
    let is_fed = |head: &popmove_syntax::shapes::Loop| {
        let source = head.each.map(|it| it.1).or(head.condition);
        head.node.is("while_statement do_statement")
            || source.is_some_and(|it| changed.iter().any(|name| it.mentions(name)))
    };
    let queue = code
        .loops()
        .take_while(|it| Some(it.node) != days)
        .find(is_fed);
    let function = code
        .as_function()
        .or(code.function())
        .filter(|it| Some(it.node) != days);
    let recursion = function.filter(|it| code.with_callees()[1..].contains(&it.body));
    queue.map(|it| it.node).or(recursion.map(|it| it.node))
}
