//! Small changes that might mend a program, written in its own style.
//!
//! An operator is one file, and one line of the table below. None knows what is wrong: that is for
//! whoever tries the candidates.

mod change;
mod destination;
mod excision;
mod guards;
mod style;
mod survey;

mod absolute;
mod add_clause;
mod brackets;
mod convert_input;
mod delete;
mod directions;
mod drop_clause;
mod drop_operand;
mod enclose;
mod enlarge;
mod flush;
mod increment;
mod initialise;
mod leave;
mod look_up;
mod mark;
mod move_statement;
mod negate;
mod other_constant;
mod other_country;
mod other_edge;
mod other_keyword;
mod other_member;
mod other_name;
mod other_operator;
mod other_value;
mod own_rows;
mod recursion_limit;
mod rename;
mod repeat;
mod rescope;
mod reset;
mod retype;
mod round_down;
mod row_end;
mod sentinel;
mod split_chain;
mod swap;
mod tally;
mod twin;
mod union_find;
mod way_back;

use std::collections::HashSet;

use popmove_syntax::{Node, Source, Span};

use crate::Roles;
pub(crate) use change::Changes;
use change::round_pair;
pub use change::{Change, Kind};
pub use destination::{Destination, Side};
pub(crate) use excision::all_that_goes;
pub(crate) use guards::Guard;
pub(crate) use survey::Survey;
use survey::{Sort, distinct, is_distinct};

/// What the likeliest change costs, of an operator that has some for every program.
const USUAL_COST: u32 = 10;

type Propose = for<'a> fn(&Survey<'a>, &mut Changes);

/// Makes the table of operators, each with the kind of its changes and what the likeliest costs.
macro_rules! operators {
    ($($name:ident $kind:ident $cost:literal,)*) => {
        const OPERATORS: &[(&str, Kind, u32, Propose)] = &[$((stringify!($name), Kind::$kind, $cost, $name::propose)),*];
    };
}

operators! {
    directions Directions 5,
    split_chain Operator 6,
    own_rows OwnRows 6,
    round_down RoundDown 7,
    absolute Absolute 8,
    rescope Declare 8,
    retype Declare 8,
    flush Insert 8,
    way_back Insert 9,
    twin Insert 9,
    union_find Operand 9,
    other_edge Operand 9,
    row_end Operand 9,
    other_operator Operator 10,
    negate Operator 10,
    other_constant Constant 10,
    drop_operand Operand 10,
    mark Mark 10,
    tally Insert 10,
    leave Leave 10,
    increment Operator 10,
    brackets Operator 10,
    other_member Operand 11,
    other_keyword Operator 11,
    move_statement Move 11,
    reset Reset 11,
    swap Swap 12,
    other_country Operand 12,
    recursion_limit RecursionLimit 12,
    other_name Operand 12,
    look_up Operand 13,
    drop_clause DropClause 14,
    delete Delete 14,
    enlarge Enlarge 14,
    initialise Initialise 14,
    rename Rename 15,
    add_clause AddClause 16,
    repeat Insert 16,
    convert_input Operand 16,
    sentinel Sentinel 16,
    enclose Enclose 18,
    other_value Operand 22,
}

/// Whether a source is small enough for [`candidates`], which pairs its parts with one another.
///
/// The longest of 184 public solutions has under half as many of each.
pub fn is_within_reach(source: &Source) -> bool {
    const MOST_TOKENS: usize = 5_000;
    const MOST_STATEMENTS: usize = 400;
    const MOST_NAMES: usize = 200;
    let names = source.root().into_iter().flat_map(Node::names);
    source.tokens().count() <= MOST_TOKENS
        && source.nodes().filter(|it| it.is_statement()).count() <= MOST_STATEMENTS
        && names.map(Node::text).collect::<HashSet<_>>().len() <= MOST_NAMES
}

/// What a change costs beyond the likeliest of its operator.
pub(crate) fn extra_cost(change: &Change) -> u32 {
    let own = OPERATORS.iter().find(|it| it.0 == change.operator);
    change.cost.saturating_sub(own.map_or(0, |it| it.2))
}

/// Whether its operator proposes little but what a right program would have had already.
pub fn is_telling(change: &Change) -> bool {
    OPERATORS
        .iter()
        .any(|it| it.0 == change.operator && it.2.max(change.cost) < USUAL_COST)
}

/// The change that takes out the clause in which `span` begins, or else its statement if that is a simple one or an `if`.
pub fn deletion(source: &Source, span: &Span) -> Option<Change> {
    let first = source.covering(&source.tokens_in(span).next()?.span())?;
    let (survey, statement) = (
        Survey::of(source, &Roles::default()),
        first.outward().find(|it| it.is_statement())?,
    );
    let is_a_lone_test = statement.is("if_statement")
        && statement.fields("alternative").is_empty()
        && statement
            .field("condition")
            .is_some_and(|it| it.as_logic().is_none() && !survey.keeps_inside(it));
    if is_a_lone_test || (statement.is_simple() && !statement.is_declaration()) {
        let mut changes = Changes::new("delete", Kind::Delete, 0);
        let edits = survey.excision(statement)?;
        let gone = all_that_goes(statement, &edits).text();
        changes.add(0, edits).tell(gone, "");
        return changes.all.pop();
    }
    let clause = statement
        .field("condition")?
        .bare()
        .clauses()
        .into_iter()
        .find(|it| it.contains(first))
        .filter(|it| !survey.is_one_of_the_edges(*it))?;
    let mut changes = Changes::new("drop_clause", Kind::DropClause, 0);
    drop_clause::propose(&survey, &mut changes);
    let is_it = |it: &Change| {
        it.old == clause.text() && it.edits.splices()[0].0.contains(&clause.span().start)
    };
    changes.all.into_iter().find(is_it)
}

/// Every candidate, the cheapest first.
pub fn candidates<'a>(source: &'a Source, roles: &Roles<'a>) -> Vec<Change> {
    let (survey, mut all) = (Survey::of(source, roles), Vec::new());
    for &(operator, kind, cost, propose) in OPERATORS {
        let mut changes = Changes::new(operator, kind, cost);
        propose(&survey, &mut changes);
        all.extend(changes.all);
    }
    all.sort_by_key(|change| change.cost);
    let mut seen = HashSet::new();
    all.retain(|change| {
        change.is_sound(source) && !change.is_idle() && seen.insert(change.edits.clone())
    });
    all
}

/// That one of the changes which `propose` makes of `before` has `after` in it.
#[cfg(test)]
#[track_caller]
fn assert_proposes(
    propose: Propose,
    dialect: &'static popmove_syntax::dialect::Dialect,
    before: &str,
    after: &str,
) {
    let (source, mut changes) = (
        Source::new(before.into(), dialect),
        Changes::new("", Kind::Insert, 0),
    );
    propose(&Survey::of(&source, &Roles::default()), &mut changes);
    let texts: Vec<String> = changes.all.iter().map(|it| it.apply(&source)).collect();
    assert!(
        texts.iter().any(|it| it.contains(after)),
        "{after:?} is not in {texts:#?}"
    );
}

#[test]
fn nothing_is_changed_in_comments_strings_or_functions_that_nobody_calls() {
    let text = "# a < b\n'a < b'\ndef unused(a):\n  return a < 1\nx = 1\n";
    let source = Source::new(text.into(), &crate::testing::PYTHON);
    let changes = candidates(&source, &Roles::default());
    assert!(!changes.is_empty());
    assert!(changes.iter().all(|change| !change.old.contains('<')));
}

#[test]
fn a_deletion_takes_a_clause_or_else_the_whole_test() {
    for (test, left) in [("a != 0 or b", "if b:\n  g()\n"), ("a != 0", "")] {
        let source = Source::new(format!("f()\nif {test}:\n  g()\n"), &crate::testing::PYTHON);
        let change = deletion(&source, &source.find("a").next().unwrap()).unwrap();
        assert_eq!(change.apply(&source), format!("f()\n{left}"));
    }
}

#[test]
fn nothing_is_added_to_an_average() {
    let source = Source::new(
        "t, k = f()\nmean = t // k\na[0] = mean\n".into(),
        &crate::testing::PYTHON,
    );
    let texts = Vec::from_iter(
        candidates(&source, &Roles::default())
            .into_iter()
            .map(|it| it.new),
    );
    let proposes = |code| texts.iter().any(|it| it.contains(code));
    assert!(proposes("(k + 1)") && !proposes("mean + 1") && !proposes("t // k + 1"));
}
