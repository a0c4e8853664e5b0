//! Why a program stops after one day, which only its source can say.
//!
//! Keeping the visited marks ends every run after one day, just as a cap of one day does, and so do
//! many slips that have no name. No input can tell them apart.

use popmove_cases::Mistake;
use popmove_syntax::shapes::Loop;
use popmove_syntax::{Node, Source};

use crate::day_loop;

pub const TWINS: [Mistake; 2] = [Mistake::CapsDays, Mistake::KeepsVisited];

const MARKS: &[&str] = &["True", "true", "1"];
const BLANKS: &[&str] = &["False", "false", "0", "-1"];
const FINDERS: &[&str] = &["contains", "has", "count", "find"];
/// What takes a value for true or false.
const TESTS: &[&str] = &[
    "if_statement",
    "parenthesized_expression",
    "condition_clause",
    "unary_expression",
    "not_operator",
    "boolean_operator",
];
const CLEARERS: &[&str] = &["memset", "fill", "fill_n", "clear", "assign"];

/// `None` if the source shows neither mistake.
pub fn why_one_day(source: &Source) -> Option<Mistake> {
    if !source.is_parsed() {
        return Some(by_tokens(source));
    }
    let Some(days) = day_loop::of(source).filter(|days| may_repeat(*days)) else {
        let recurses = source
            .nodes()
            .filter_map(Node::as_function)
            .any(day_loop::recurses_by_day);
        return Some(Mistake::CapsDays).filter(|_| !recurses);
    };
    let day: Vec<Node> = days
        .node
        .with_callees()
        .into_iter()
        .flat_map(Node::descendants)
        .collect();
    let mut marks = day.iter().filter_map(|&node| marked_array(node, &day));
    marks
        .any(|name| {
            !day.iter()
                .any(|&node| aliases(name).iter().any(|name| clears(node, name)))
        })
        .then_some(Mistake::KeepsVisited)
}

/// False if it is counted to one, or its body always leaves it.
fn may_repeat(days: Loop) -> bool {
    let head = days
        .each
        .map(|(_, collection)| collection)
        .or(days.condition);
    let numbers: Vec<i64> = head
        .into_iter()
        .flat_map(Node::descendants)
        .filter_map(Node::as_integer)
        .collect();
    let counts_to_one = head.is_some_and(|head| {
        head.as_integer().is_none() && (head.mentions("range") || head.mentions("<"))
    }) && numbers.last().is_some_and(|&bound| bound <= 2);
    let leaves = days
        .body
        .children()
        .iter()
        .any(|statement| statement.is(&["break_statement", "return_statement"]));
    // As in `while days == 0`.
    let is_raised = |statement: &Node| {
        statement
            .children()
            .iter()
            .filter_map(|it| it.as_assignment())
            .any(|it| {
                ["+=", "++"].contains(&it.operator)
                    && head.is_some_and(|head| head.mentions(it.target.text()))
            })
    };
    let waits_for_one = numbers == [0]
        && head.is_some_and(|head| head.mentions("="))
        && days.body.children().iter().any(is_raised);
    !counts_to_one && !waits_for_one && (!leaves || days.body.mentions("continue"))
}

/// The array or the set that a statement marks a country in, if the `day` also asks for its marks.
fn marked_array<'a>(node: Node<'a>, day: &[Node]) -> Option<Node<'a>> {
    if node
        .as_call()
        .is_some_and(|call| ["add", "insert"].contains(&call.name))
    {
        let set = node.names().next()?;
        let asks = |test: &Node| {
            test.as_call()
                .is_some_and(|call| FINDERS.contains(&call.name))
                || (test.kind() == "comparison_operator" && test.mentions("in"))
        };
        return day
            .iter()
            .any(|test| asks(test) && test.mentions(set.text()))
            .then_some(set);
    }
    let write = node
        .as_assignment()
        .filter(|write| write.operator == "=" && !write.value.is_some_and(is_blank))?;
    let place = write.target.as_place();
    let is_asked = |read: &Node| {
        let other = read.as_place();
        let is_test = |outer: Node| {
            outer.is(TESTS)
                || (outer.children().into_iter().any(is_blank) && outer.as_assignment().is_none())
                || outer
                    .as_binary()
                    .is_some_and(|(_, operator, _)| ["&&", "||"].contains(&operator))
        };
        (other.name(), other.indices.len(), other.field)
            == (place.name(), place.indices.len(), place.field)
            && read.parent().is_some_and(is_test)
    };
    let is_mark = write
        .value
        .is_some_and(|value| MARKS.contains(&value.text()))
        || day.iter().any(is_asked);
    (!place.indices.is_empty() && is_mark).then_some(place.array)
}

fn is_blank(value: Node) -> bool {
    BLANKS.contains(&value.text())
}

/// What `array` is called: its own name and, if it is a parameter, those of the arguments for it.
fn aliases(array: Node<'_>) -> Vec<&str> {
    let mut names = vec![array.as_place().name()];
    if let Some(function) = array.function()
        && let Some(place) = function
            .parameter_names()
            .iter()
            .position(|name| name.text() == array.text())
    {
        let calls = array
            .source()
            .calls()
            .into_iter()
            .filter(|call| function.name.is_some_and(|name| name.text() == call.name));
        names.extend(calls.filter_map(|call| {
            array
                .source()
                .text()
                .get(call.arguments.get(place)?.clone())
        }));
    }
    names
}

fn clears(node: Node, array: &str) -> bool {
    let is_written = node.as_assignment().is_some_and(|write| {
        let place = write.target.as_place();
        place.name() == array
            && (place.indices.is_empty()
                || write.value.is_some_and(|value| {
                    is_blank(value)
                        || !(value.kind() == "identifier"
                            || MARKS.contains(&value.text())
                            || value.as_assignment().is_some())
                }))
    });
    let is_declared = node.kind().ends_with("declarator")
        && node.declared().text() == array
        && node
            .parent()
            .is_some_and(|parent| parent.kind() == "declaration");
    let is_filled = node
        .as_call()
        .is_some_and(|call| CLEARERS.contains(&call.name))
        && (node.mentions(array)
            || node
                .loops()
                .any(|it| it.each.is_some_and(|(_, rows)| rows.mentions(array))));
    is_written || is_declared || is_filled
}

/// Without a tree: whether the last loop that is meant to go on is followed by nothing that clears.
fn by_tokens(source: &Source) -> Mistake {
    const OPEN_LOOPS: &[&str] = &[
        "while ( true",
        "while ( 1",
        "while True",
        "for ( ; ;",
        "do {",
        "loop {",
        "for {",
    ];
    let start = OPEN_LOOPS
        .iter()
        .flat_map(|phrase| source.find(phrase))
        .map(|span| span.start)
        .max();
    let resets = BLANKS.iter().map(|blank| format!("] = {blank}")).chain(
        CLEARERS
            .iter()
            .chain(&["BooleanArray", "boolean [", "vec", "make"])
            .map(|&name| name.into()),
    );
    let last_reset = resets
        .filter_map(|phrase: String| source.find(&phrase).last())
        .map(|span| span.start)
        .max();
    if start > last_reset {
        Mistake::KeepsVisited
    } else {
        Mistake::CapsDays
    }
}

#[test]
fn only_the_code_says_why_a_program_stops_after_one_day() {
    use Mistake::*;
    let search = "def search(marks):\n  while q:\n    for d in D: marks[x][y] = True\ndef scan():\n  for i in range(n):\n    for j in range(n): a[i][j] = search(seen, n) / n\n";
    for (days, why) in [
        ("while True:\n  scan() # seen = memset(", Some(KeepsVisited)),
        ("while True:\n  seen = fresh()\n  scan()", None),
        ("while True:\n  scan()\n  break", Some(CapsDays)),
        ("for day in range(1): scan()", Some(CapsDays)),
        (
            "while days == 0:\n  seen = fresh()\n  scan()\n  days += 1",
            Some(CapsDays),
        ),
        ("for day in range(MOST): scan(day)", Some(KeepsVisited)),
        ("scan()", Some(CapsDays)),
    ] {
        assert_eq!(
            why_one_day(&crate::languages::PYTHON.parse(&format!("{search}{days}"))),
            why,
            "{days}"
        );
    }
    for mark in [
        "if not label[x][y]: label[x][y] = number",
        "if at not in seen: seen.add(at)",
    ] {
        let text =
            search.replace("marks[x][y] = True", &format!("\n      {mark}")) + "while True: scan()";
        assert_eq!(
            why_one_day(&crate::languages::PYTHON.parse(&text)),
            Some(KeepsVisited),
            "{mark}"
        );
    }
    let without_a_tree = |text: &str| why_one_day(&Source::new(text.into(), None));
    assert_eq!(
        without_a_tree("seen.fill(false); loop { scan(); /* fill */ }"),
        Some(KeepsVisited)
    );
    assert_eq!(
        without_a_tree("loop { seen.fill(false); scan(); break; }"),
        Some(CapsDays)
    );
}
