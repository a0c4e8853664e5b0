//! Tells a loop that cannot end from one that is only long.
//!
//! On a grid of at most 4×4, nothing in the input lets a loop go round thousands of times. Only a
//! number in the source can, or the clock, or chance. A loop that has outlasted every such number
//! is endless, and its time limit need not be waited out. Any doubt leaves it to that limit.

use popmove_syntax::{Node, Source};

/// Beyond all that the populations of such a grid add up to.
const FEWEST_ROUNDS: f64 = 3_000.0;
/// What a name stands for if the source gives it no number: most likely N.
const UNKNOWN: f64 = 4.0;
/// How many names are followed to the numbers that they are given.
const DEEPEST: usize = 4;
/// Names that may bring in a large number, the time, chance or another thread.
const DOUBTFUL: &str = "pow exp factorial maxsize numeric_limits MAX_VALUE MIN_VALUE MAX_SAFE_INTEGER \
    clock chrono Date datetime Instant performance hrtime uptime times gettimeofday clock_gettime GetTickCount currentTimeMillis nanoTime \
    rand random Random ThreadLocalRandom urandom random_device mt19937 hash hashCode \
    Thread thread threading pthread_create signal eval exec";
/// Calls whose numbers only make room.
const ROOMY: &[&str] = &[
    "setrecursionlimit",
    "stack_size",
    "reserve",
    "malloc",
    "calloc",
];

/// Whether `rounds` of this loop are more than any number in its source could account for.
pub fn are_outlasted(spinning: Node, rounds: u64) -> bool {
    let source = spinning.source();
    let is_counted = spinning.as_loop().is_none_or(|it| it.each.is_some());
    let largest = source
        .nodes()
        .filter(|node| node.kind() != "identifier" && !makes_room(*node))
        .map(|node| ceiling(node, DEEPEST))
        .fold(0.0, f64::max);
    !is_counted
        && source.is_parsed()
        && !is_doubtful(source)
        && rounds as f64 > FEWEST_ROUNDS.max(2.0 * largest)
}

fn is_doubtful(source: &Source) -> bool {
    let is_a_number_in_text = |text: &str| {
        text.split(|c: char| !c.is_ascii_digit())
            .any(|digits| digits.len() > 3)
            || text.contains("1e")
    };
    let is_a_limit = |name: &str| name.ends_with("_MAX") || name.ends_with("_MIN");
    source
        .tokens()
        .any(|token| is_a_limit(token.text) || DOUBTFUL.split(' ').any(|name| name == token.text))
        || ["time (", "time .", "now (", "import time", "from time"]
            .iter()
            .any(|phrase| source.has(phrase))
        || source
            .strings()
            .any(|(_, text)| is_a_number_in_text(text) && !text.contains('.'))
}

fn makes_room(node: Node) -> bool {
    node.ancestors().any(|outer| {
        outer.is(&["array_declarator", "dimensions_expr"])
            || outer
                .as_call()
                .is_some_and(|call| ROOMY.contains(&call.name))
    })
}

/// The most that an expression may come to.
fn ceiling(node: Node, depth: usize) -> f64 {
    let (node, source) = (node.bare(), node.source());
    let number = |text: &str| {
        text.trim()
            .replace(['_', '\''], "")
            .trim_end_matches(['l', 'L', 'u', 'U', 'n', 'f'])
            .parse()
            .unwrap_or(f64::INFINITY)
    };
    if let Some((left, operator, right)) = node.as_binary() {
        let sides = || [left, right].map(|side| ceiling(side, depth));
        return match operator {
            "*" => sides().iter().product(),
            "**" => sides()[0].powf(sides()[1]),
            "<<" if !node.mentions("cout") && !node.mentions("cerr") => {
                sides()[0] * sides()[1].exp2()
            }
            "+" | "-" => sides().into_iter().fold(0.0, f64::max),
            _ => UNKNOWN,
        };
    }
    match node.kind() {
        _ if node
            .as_assignment()
            .is_some_and(|it| ["*=", "**=", "<<="].contains(&it.operator))
            || node.text().starts_with('~') =>
        {
            f64::INFINITY
        }
        "preproc_arg" if node.text().contains(|c: char| c.is_ascii_digit()) => {
            number(node.text().split("//").next().unwrap_or_default())
        }
        "identifier" if depth > 0 => {
            let assigned = source
                .nodes()
                .filter_map(Node::as_assignment)
                .filter(|it| it.target.text() == node.text())
                .filter_map(|it| it.value);
            let defined = source.nodes().filter(|it| {
                it.kind() == "preproc_def"
                    && it
                        .field(&["name"])
                        .is_some_and(|name| name.text() == node.text())
            });
            assigned
                .chain(defined.filter_map(|it| it.field(&["value"])))
                .map(|value| ceiling(value, depth - 1))
                .fold(UNKNOWN, f64::max)
        }
        _ if node.children().is_empty()
            && node
                .text()
                .trim_start_matches('-')
                .starts_with(|c: char| c.is_ascii_digit())
            && !node.kind().contains("string") =>
        {
            number(node.text()).abs()
        }
        _ => UNKNOWN,
    }
}

#[test]
fn only_a_loop_that_nothing_could_count_is_endless() {
    use popmove_syntax::Grammar::*;

    for (grammar, text, is_endless) in [
        (
            Python,
            "sys.setrecursionlimit(10 ** 6)\nwhile True:\n  v = [[0] * n for _ in a]\n  if d > 2000: break",
            true,
        ),
        (
            C,
            "#define MAX 50\nint q[100000];\nint main() { for (;;) if (d == n * n) break; }",
            true,
        ),
        (
            Java,
            "class A { void f() { int[] q = new int[99999]; while (moved) now = update(time++); } }",
            true,
        ),
        (Python, "for day in range(n): pass", false),
        (Python, "while day < 5_000_000: day += 1", false),
        (Python, "M = 2000\nwhile day < M * M: day += 1", false),
        (Python, "left = 1 << 22\nwhile left: left -= 1", false),
        (Python, "while day < int('9000000'): day += 1", false),
        (Python, "import time\nwhile time.time() < end: pass", false),
        (
            C,
            "#define DAYS 1000000\nint main() { while (d < DAYS) d++; }",
            false,
        ),
        (
            C,
            "#define M 500\nint main() { while (d < M * M) d++; }",
            false,
        ),
        (C, "int main() { while (d < INT_MAX) d++; }", false),
        (
            Python,
            "import sys, time\nwhile time.process_time() < 2: pass",
            false,
        ),
        (C, "int main() { while (d < 0xFFFFF) d++; }", false),
        (Cpp, "int main() { while (d < 1e8) d++; }", false),
        (
            Java,
            "class A { void f() { while (d < Integer.MAX_VALUE) d++; } }",
            false,
        ),
        (JavaScript, "while (Date.now() < end) {}", false),
    ] {
        let source = Source::new(text.into(), Some(grammar));
        let spinning = source
            .nodes()
            .find(|node| node.as_loop().is_some())
            .unwrap();
        assert_eq!(are_outlasted(spinning, 20_000), is_endless, "{text}");
        assert!(!are_outlasted(spinning, 2_500));
    }
}
