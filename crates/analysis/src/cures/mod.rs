//! The changes that would remove a cause or a hot line, in the order in which a tutor would try them.
//!
//! The `table` names the operators that suit each fault. Their changes are kept if they lie at its
//! line and are about its variable. A few cures make sense only beside a fault, and are `tailored` to it.

mod fault;
mod table;
mod tailored;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use popmove_syntax::{Source, Span, Words};

use crate::Roles;
use crate::causes::CauseKind;
use crate::operators::{self, Change, Survey};
pub use fault::Fault;
use fault::is_no_letter;

/// What it adds to a cure's rank: each operator before its own, being of none that is listed, each line
/// away from the fault, leaving the fault's own code or its variable alone, and each fault before its own.
const FOR_AN_OPERATOR: u32 = 3;
const FOR_ANY_OTHER: u32 = 14;
const FOR_A_LINE: u32 = 2;
const FOR_MISSING_IT: u32 = 6;
const FOR_A_FAULT: u32 = 4;
/// What puts a test that can never fail behind the cure that drops it.
const FOR_AN_IDLE_TEST: u32 = 20;
/// How far from a fault a statement may be added.
const FARTHEST: usize = 8;
/// Operators whose changes lie wherever a limit, an edge or a table of steps is set.
const AFAR: Words = Words("directions enlarge flush other_edge recursion_limit sentinel");
/// How many faults get cures, and how many each.
const MOST_FAULTS: usize = 3;
const MOST_FOR_ONE: usize = 50;

pub struct Cure {
    pub change: Change,
    /// The place of its fault among all.
    pub fault: usize,
    /// Whether the table has its operator for that fault.
    pub is_listed: bool,
    /// The lower, the likelier.
    pub rank: u32,
}

/// The likeliest first. `blind` are all the [`operators::candidates`] of the source.
pub fn of<'a>(
    faults: &[Fault],
    source: &'a Source,
    roles: &Roles<'a>,
    blind: &[Change],
) -> Vec<Cure> {
    let (survey, mut all) = (Survey::of(source, roles), Vec::new());
    for (place, fault) in faults.iter().enumerate().take(MOST_FAULTS) {
        let (listed, tailored) = (table::operators(fault), tailored::changes(&survey, fault));
        let turn = |change: &Change| listed.iter().position(|it| it == change.operator);
        let of_turn = |turn: usize| FOR_AN_OPERATOR * turn as u32;
        let own = tailored
            .iter()
            .filter_map(|it| Some((it, of_turn(turn(it)?) + it.cost)));
        let suited = blind.iter().filter_map(|change| {
            // Any change that keeps the answers would pass for the cure of a hot line.
            let other = matches!(fault, Fault::Cause(_)).then_some(FOR_ANY_OTHER + change.cost / 4);
            let base = turn(change).map(of_turn).or(other)?;
            if turn(change).is_some() && AFAR.has(change.operator) {
                return Some((change, base + operators::extra_cost(change)));
            }
            let idle = FOR_AN_IDLE_TEST * u32::from(is_an_idle_test(change, fault));
            Some((
                change,
                base + idle + operators::extra_cost(change) + distance(change, fault, source)?,
            ))
        });
        let mut ranked = Vec::from_iter(own.chain(suited));
        ranked.sort_by_key(|&(_, rank)| rank);
        all.extend(
            ranked
                .into_iter()
                .take(MOST_FOR_ONE)
                .map(|(change, rank)| Cure {
                    change: change.clone(),
                    fault: place,
                    is_listed: listed.has(change.operator),
                    rank: rank + FOR_A_FAULT * place as u32,
                }),
        );
    }
    all.sort_by_key(|it| it.rank);
    let mut seen = HashSet::new();
    all.retain(|it| seen.insert(it.change.edits.clone()));
    all
}

/// Whether it asks if a total or an average is below 0.
fn is_an_idle_test(change: &Change, fault: &Fault) -> bool {
    let tests_people = [CauseKind::Dropped, CauseKind::NotWritten];
    let (test, signs) = (change.new.replace(' ', ""), [">=0", "<0", ">-1", "=-1"]);
    matches!(fault, Fault::Cause(it) if tests_people.contains(&it.kind))
        && signs.iter().any(|it| test.ends_with(it))
}

/// What it adds to a change's rank that it is not just at the fault. `None` if it has nothing to do with it.
pub fn distance(change: &Change, fault: &Fault, source: &Source) -> Option<u32> {
    let (own, splices) = (fault.span(), change.edits.splices());
    // Of a loop or a test, only the head is at fault.
    let head = source.text()[own.clone()]
        .find(['{', ':'])
        .filter(|_| fault.is_a_statement(source));
    let own = own.start..head.map_or(own.end, |it| own.start + it);
    // What clears too few marks may be the loops round it.
    let is_a_wipe = matches!(fault, Fault::Cause(it) if it.kind == CauseKind::MarksPartlyCleared);
    let wipe = fault.node(source).filter(|_| is_a_wipe);
    let wipe = wipe.and_then(|it| it.outward().find(|it| it.is_statement()));
    let own = wipe.map_or(own, |it| tailored::with_its_loops(it).span());
    let (first, last) = (source.line(own.start), source.line(own.end));
    let is_about_it = |name: &str| {
        let mut words = change
            .old
            .split(is_no_letter)
            .chain(change.new.split(is_no_letter));
        words.any(|it| it == name)
    };
    let is_about_it = fault.variable().map(is_about_it);
    let of_splice = |(span, _): &(Span, &str)| {
        let line = source.line(
            source
                .tokens_in(span)
                .next()
                .map_or(span.start, |it| it.start),
        );
        let lines = first.saturating_sub(line) + line.saturating_sub(last);
        if span.is_empty() {
            let lines = lines.min(fault.other_line().map_or(lines, |it| it.abs_diff(line) + 3));
            let is_near = lines <= FARTHEST && is_about_it != Some(false);
            let aside = FOR_MISSING_IT * u32::from(!fault.is_missing());
            is_near.then_some(FOR_A_LINE * lines as u32 + aside)
        } else if lines == 0 {
            let touches = span.start < own.end && own.start < span.end;
            Some(
                FOR_MISSING_IT
                    * (u32::from(!touches)
                        + u32::from(fault.is_missing() && change.old.is_empty())),
            )
        } else {
            (fault.other_line() == Some(line)).then_some(2 * FOR_MISSING_IT)
        }
    };
    splices.iter().filter_map(of_splice).min()
}
