//! Cures that need to know the fault, or the day loop. Each has a name in the table, as an operator does.

mod conditions;
mod days;
mod site;
mod statements;

use super::fault::Fault;
use crate::operators::{Change, Changes, Kind, Survey};
use site::Site;
pub use site::with_its_loops;

type Propose = for<'a> fn(&Survey<'a>, Site<'a>, &mut Changes);

const CURES: &[(&str, Kind, Propose)] = &[
    ("to_dawn", Kind::ToDawn, days::to_dawn),
    ("to_dusk", Kind::ToDusk, days::to_dusk),
    ("reset_daily", Kind::Reset, days::reset_daily),
    ("reverse_the_flag", Kind::Reverse, days::reverse_the_flag),
    ("ask_all", Kind::Reverse, days::ask_all),
    ("stop_when_quiet", Kind::Leave, days::stop_when_quiet),
    ("test_the_size", Kind::Operand, conditions::test_the_size),
    (
        "for_unions_only",
        Kind::Enclose,
        conditions::for_unions_only,
    ),
    ("drop_repetition", Kind::Delete, statements::drop_repetition),
    ("take_out", Kind::Delete, statements::take_out),
    ("note_the_move", Kind::Insert, conditions::note_the_move),
    ("test_the_edge", Kind::Operand, conditions::test_the_edge),
    (
        "start_with_a_country",
        Kind::Operand,
        statements::start_with_a_country,
    ),
    (
        "divide_by_length",
        Kind::Operand,
        statements::divide_by_length,
    ),
    (
        "print_the_count",
        Kind::Operand,
        statements::print_the_count,
    ),
    ("mend_the_band", Kind::Operator, conditions::mend_the_band),
    ("swap_the_limits", Kind::Swap, conditions::swap_the_limits),
    ("uncross", Kind::Swap, statements::uncross),
    ("uncall", Kind::Uncall, statements::uncall),
    ("one_more", Kind::Enlarge, statements::one_more),
    ("make_a_set", Kind::Set, statements::make_a_set),
    (
        "make_an_array_list",
        Kind::Declare,
        statements::make_an_array_list,
    ),
];

pub fn changes(survey: &Survey, fault: &Fault) -> Vec<Change> {
    let Some(node) = fault.node(survey.source) else {
        return Vec::new();
    };
    let variable = fault
        .variable()
        .and_then(|it| survey.source.find(it).next());
    let site = Site {
        node,
        statement: node.outward().find(|it| it.is_statement()).unwrap_or(node),
        variable: variable.map(|span| &survey.source.text()[span]),
    };
    let listed = super::table::operators(fault);
    let propose = |&(name, kind, propose): &(_, _, Propose)| {
        let mut changes = Changes::new(name, kind, 0);
        propose(survey, site, &mut changes);
        changes.all
    };
    let all = CURES.iter().filter(|it| listed.has(it.0)).flat_map(propose);
    all.filter(|it| it.is_sound(survey.source)).collect()
}
