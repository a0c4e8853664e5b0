//! A quiet day is taken for one on which people moved.

use super::variable::{constant, flag_read, has_only_zeros, own_variable, source_of};

use crate::causes::cause::{Cause, CauseKind::*};
use crate::causes::counts::miscounted;
use crate::causes::marks::mark_read;
use crate::causes::members::left_over;
use crate::causes::run::Run;
use crate::days::day::Day;
use crate::probes::Action;
use crate::trace::{Event, contents};

/// For a `clause` that takes a day without any union for one with.
pub fn noted<'a>(run: &Run<'a>, day: &Day<'a>, clause: Event<'a>) -> Option<Cause> {
    let Some(read) = flag_read(run, clause) else {
        let answer = clause
            .inputs()
            .into_iter()
            .find(|it| it.is(Action::Return))?;
        return Some(answer.guard().map_or(NotesNoMove.at(answer.node), |it| {
            for_a_lone_country(run, day, it, answer)
        }));
    };
    let (last, name) = (read.writer()?, read.variable?.text());
    let today = Vec::from_iter(read.writers().take_while(|&it| day.has(it)));
    let is_reset = today.iter().any(|it| !it.adds() && !run.is_in_a_scan(*it));
    if !is_reset && (today.is_empty() || last.adds()) {
        let is_a_namesake = |it: &Event| {
            it.is(Action::Write)
                && it.variable.is_some_and(|it| it.text() == name)
                && constant(it.node).is_some()
        };
        let cause = day
            .events()
            .find(is_a_namesake)
            .filter(|it| it.variable != read.variable)
            .map(own_variable);
        return Some(
            cause
                .or(run.dawn(day).map(|it| FlagKept.missing_at(it)))?
                .about(name)
                .beside(last.node),
        );
    }
    // The first write that gave it this value.
    let is_alike = |it: &&Event| it.number() == last.number() && !it.adds();
    let last = today
        .iter()
        .take_while(is_alike)
        .last()
        .filter(|it| source_of(**it).is_some())
        .map_or(last, |it| *it);
    match source_of(last) {
        Some(source) if source.is(Action::Clause) => {
            Some(for_a_lone_country(run, day, source, last))
        }
        Some(source) if source.is(Action::Return) || (source.is(Action::Read) && !last.adds()) => {
            noted(run, day, last)
        }
        // A count of all searches is as good as a flag, if it is held against the number of countries.
        _ if last.adds() && !has_only_zeros(clause.node) => None,
        _ if last.adds() && clause.inputs().len() > 1 => None,
        _ if today.len() > 1 || !is_reset => {
            let is_of_people =
                |it: Event<'a>| it.inputs().into_iter().any(|it| day.term(it).is_some());
            last.guard()
                .is_none_or(|it| !is_of_people(it))
                .then_some(())?;
            let test = last.guard().filter(|&it| {
                mark_read(day, it).is_none() && it.statement().node.is("if_statement")
            });
            Some(test.map_or(NotesNoMove.at(last.node), |it| {
                for_a_lone_country(run, day, it, last)
            }))
        }
        _ => {
            let others = run
                .changers(name)
                .into_iter()
                .filter(|it| !it.contains(last.node) && it.enclosing_loop().is_some());
            let notes = Vec::from_iter(others.map(constant));
            let is_the_same = !notes.is_empty()
                && notes
                    .iter()
                    .all(|it| it.is_some() && *it == constant(last.node));
            is_the_same.then(|| NotesNoMove.at(last.node))
        }
    }
}

/// A `test` lets a `note` be made on a day without any union.
fn for_a_lone_country<'a>(run: &Run<'a>, day: &Day<'a>, test: Event<'a>, note: Event<'a>) -> Cause {
    let search = day.search_with(test);
    let wrong_count = |read: Event<'a>| {
        let is_too_high = contents(read).length > Some(1) && !day.is_of_people(read);
        left_over(day, read, search?)
            .or_else(|| miscounted(day, read, search?).filter(|_| is_too_high))
    };
    let counted = test
        .inputs()
        .into_iter()
        .filter(|it| it.is(Action::Read))
        .find_map(wrong_count);
    let is_a_flag =
        !test.node.is_comparison() && test.inputs().iter().all(|it| it.number().is_some());
    let deeper = || noted(run, day, test).filter(|_| is_a_flag);
    counted
        .or_else(deeper)
        .unwrap_or(NotesNoMove.of(test.decider()).beside(note.node))
}
