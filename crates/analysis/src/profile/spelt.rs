//! The kind of work that a statement spells out. It only chooses the wording for one that was measured to be slow.

use popmove_syntax::{Node, Words};

use super::hot_line::Waste;
use crate::probes::{own_parts, tests_membership};

const LOOKUPS: Words =
    Words("contains containsValue count find find_if findIndex includes index indexOf some");
/// How a set or a map is made.
const KEYED: &[&str] = &[
    "set ( )", "set ( [", "dict (", "new Set", "new Map", "Set <", "Map <", "set <", "map <",
];
const SORTS: Words = Words("qsort sort sorted stable_sort toSorted");
const COPIES: Words = Words("arraycopy clone copy copyOf deepcopy memcpy structuredClone");
const FILLS: Words = Words("Array assign calloc fill fill_n memset");
const SHIFTS: &[&str] = &[
    "pop ( 0 )",
    "remove ( 0 )",
    "insert ( 0 ,",
    "add ( 0 ,",
    "shift (",
    "unshift (",
];

/// `Hidden`, unless it has just one kind. With that comes the line of the call that does the work, or
/// that of a linked list's making.
pub fn waste(statement: Node) -> (Waste, Option<usize>) {
    let own = Vec::from_iter(own_parts(statement));
    let line_of = |is_it: &dyn Fn(Node) -> bool| {
        let part = own.iter().find(|it| is_it(**it))?;
        Some(part.field("arguments").unwrap_or(*part).line())
    };
    let whole = |is_it: bool| is_it.then(|| statement.line());
    let makes = statement.is_declaration() && statement.has("vector < vector");
    let shifts = statement.is_simple() && SHIFTS.iter().any(|it| statement.has(it));
    let has_a_loop = own.iter().any(|it| it.is("for_in_clause"));
    let is_a_table = |it: Node| makes_a_table(it) || (makes && it.is("argument_list"));
    let kinds = [
        (Waste::Prints, whole(statement.is_print())),
        (Waste::Sort, line_of(&|it| calls(it, SORTS))),
        (Waste::Copy, line_of(&|it| calls(it, COPIES))),
        (Waste::Table, line_of(&is_a_table)),
        (Waste::Shift, whole(shifts)),
        (
            Waste::Lookup,
            line_of(&searches_a_list).filter(|_| !has_a_loop),
        ),
        (
            Waste::LinkedList,
            own.iter().find_map(|it| linked_list(*it)),
        ),
    ];
    match Vec::from_iter(kinds.into_iter().filter(|it| it.1.is_some()))[..] {
        [kind] | [kind @ (Waste::Prints, _), ..] => kind,
        _ => (Waste::Hidden, None),
    }
}

fn calls(node: Node, words: Words) -> bool {
    node.as_call().is_some_and(|it| words.has(it.name))
}

fn makes_a_table(node: Node) -> bool {
    let repeats_a_list =
        (node.as_binary()).is_some_and(|it| it.1 == "*" && it.0.as_list().is_some());
    let is_blank = |body: Node| body.is("list_comprehension") || body.names().next().is_none();
    calls(node, FILLS)
        || node.is("array_creation_expression array_declarator")
        || repeats_a_list
        || (node.is("list_comprehension") && node.field("body").is_some_and(is_blank))
}

fn searches_a_list(node: Node) -> bool {
    let is_a_call = calls(node, LOOKUPS) && !node.arguments().is_empty();
    let searched = || match tests_membership(node) {
        true => node.children().pop(),
        false => node.as_method_call().map(|it| it.0),
    };
    (is_a_call || tests_membership(node)) && !searched().is_some_and(is_keyed)
}

/// The line that makes the list, if this takes an item of a linked one by its index.
fn linked_list(node: Node) -> Option<usize> {
    let (list, _) = node.as_method_call().filter(|it| it.1 == "get")?;
    let mut values = node
        .source()
        .writes_of(list.text())
        .filter_map(|it| it.value);
    let first = values.next().filter(|it| it.calls("LinkedList"))?;
    values
        .all(|it| it.calls("LinkedList"))
        .then(|| first.line())
}

/// Whether a set or a map is spelt out where the collection is declared or made.
fn is_keyed(collection: Node) -> bool {
    let (source, name) = (collection.source(), collection.as_place().name());
    let spells_one = |line: usize| {
        let words = source.tokens().filter(|it| source.line(it.start) == line);
        let words = Vec::from_iter(words.map(|it| it.text)).join(" ");
        KEYED.iter().any(|it| words.contains(it))
    };
    source
        .find(name)
        .any(|it| spells_one(source.line(it.start)))
}
