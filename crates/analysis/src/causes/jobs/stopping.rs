//! Going on while somebody moves, and no longer.

use popmove_syntax::Node;

use crate::causes::cause::{Cause, CauseKind::*};
use crate::causes::flag::{lone_country_stops, noted, why_ignored};
use crate::causes::run::Run;
use crate::days::day::Day;
use crate::days::loops::head_of;
use crate::own_run::End;
use crate::probes::Action;
use crate::roles::exits;
use crate::trace::Event;

pub fn check(run: &Run) -> Option<Cause> {
    if let Some(cause) = late_limit(run) {
        return Some(cause);
    }
    let Some(last) = run
        .days
        .last()
        .filter(|it| !it.looks.is_empty() || run.roles.day_loop().is_some())
    else {
        return never_begins(run);
    };
    if last.has_moved() && last.places.end == run.recording.steps.len() {
        let cause = too_soon(run, last).map(|it| it.on(last));
        // It may be by chance that no work is left. Then only the count shows it.
        let is_by_chance = |it: &Cause| it.kind == LoneCountryStops && !run.is_counted_rightly();
        if last.leaves_work() || cause.as_ref().is_some_and(is_by_chance) {
            return cause;
        }
    }
    let mut quiet = run
        .days
        .windows(2)
        .filter(|two| two[0].is_quiet() && two[0].evening.is_some() && !two[0].has_moved());
    let day = &quiet
        .next()
        .filter(|_| run.end == End::Stopped || !run.is_counted_rightly())?[0];
    Some(too_late(run, day)?.on(day))
}

/// The tests of whether to go on, after a day's work.
pub fn exit_tests<'a>(run: &Run<'a>, day: &Day<'a>) -> Vec<Event<'a>> {
    let exits = run.roles.day_loop().map(exits).unwrap_or_default();
    let is_an_exit =
        |it: &Event| it.is(Action::Clause) && exits.iter().any(|exit| exit.contains(it.node));
    day.events().filter(is_an_exit).collect()
}

/// Whether a test reads nothing that a day's work could change.
fn only_counts<'a>(run: &Run<'a>, clause: Event<'a>) -> bool {
    let is_a_round = |write: Event<'a>| {
        run.is_once_a_day(write)
            && (write.adds() || write.assigned().is_none() || write.place < run.start())
    };
    let is_a_count = |it: &Event<'a>| it.is(Action::Read) && it.writer().is_none_or(is_a_round);
    let inputs = clause.inputs();
    clause.node.is_comparison()
        && inputs.iter().all(is_a_count)
        && inputs
            .iter()
            .any(|it| it.writer().is_none_or(|it| it.place >= run.start()))
}

/// A count ends the loop on a day of which only that test is recorded.
fn late_limit(run: &Run) -> Option<Cause> {
    let (replay, days) = (run.replay.as_ref()?, run.roles.day_loop()?);
    let &cut = run
        .recording
        .cuts
        .last()
        .filter(|_| replay.exit.is_some() && (replay.days.len() as u64) < run.case.days)?;
    let (exits, late) = (
        exits(days),
        run.trace.events(cut..run.recording.steps.len()),
    );
    let clause = late
        .clone()
        .rfind(|it| it.is(Action::Clause) && exits.iter().any(|exit| exit.contains(it.node)))?;
    let cause = DayLimit
        .of(clause)
        .with(replay.days.len() as f64, run.case.days as f64);
    only_counts(run, clause).then_some(Cause {
        day: Some(replay.days.len() as u64),
        ..cause
    })
}

fn too_soon<'a>(run: &Run<'a>, day: &Day<'a>) -> Option<Cause> {
    let limit = |cause: Cause| Some(cause.with(day.number as f64, run.case.days as f64));
    let Some(days) = run.roles.day_loop() else {
        let outward = day.looks.first()?.event.ancestors();
        let scan = outward.filter(|it| it.action.is_statement()).last()?;
        return Some(NoDayLoop.missing_at(scan.node));
    };
    let jump = day
        .events()
        .rfind(|it| it.action.is_statement() && it.node.leaves(days));
    let clause = match jump {
        Some(jump) => jump
            .guard()
            .filter(|it| it.statement().node != days)
            .or_else(|| {
                exit_tests(run, day)
                    .pop()
                    .filter(|it| it.statement().node != days && days.mentions("continue"))
            }),
        None => exit_tests(run, day)
            .pop()
            .filter(|it| it.statement().node == days),
    };
    let Some(clause) = clause else {
        return limit(DayLimit.at(jump.map_or(head_of(days), |it| it.node)));
    };
    if only_counts(run, clause) {
        return limit(DayLimit.of(clause));
    }
    // After a wrong day a test that is right may be misled.
    let cause = lone_country_stops(run, day, clause).or_else(|| why_ignored(run, day, clause))?;
    Some(cause).filter(|it| day.is_sound() || it.kind != MoveIgnored)
}

fn too_late<'a>(run: &Run<'a>, day: &Day<'a>) -> Option<Cause> {
    let days = run
        .roles
        .day_loop()
        .filter(|_| day.looks.iter().all(|it| it.join.is_none()))?;
    let mut tests = exit_tests(run, day);
    tests.retain(|&it| !only_counts(run, it));
    let Some(&clause) = tests.last() else {
        let print = day
            .events()
            .rfind(|it| it.is(Action::Print))
            .map(|it| it.node);
        // A `break` that was meant for the day loop may have left only the scan.
        let is_astray = |it: &Event<'a>| {
            it.action.is_statement()
                && it.node.is("break_statement")
                && day.look_with(*it).is_none()
                && it.node.owner() == days.owner()
        };
        let jump = day.events().rfind(is_astray).map(|it| it.node);
        return Some(
            NoExit
                .missing_at(print.or(jump).or(run.dusk(day))?)
                .beside(days),
        );
    };
    let is_sound = run.days.iter().all(|it| it.wrong.is_empty());
    let cause = noted(run, day, clause).unwrap_or(GoesOn.of(clause.decider()));
    Some(cause).filter(|it| is_sound || ![GoesOn, NotesNoMove].contains(&it.kind))
}

/// A loop that holds the division is passed over, once and for all.
fn never_begins(run: &Run) -> Option<Cause> {
    let divides = |code: &Node| code.descendants().any(|it| it.as_division().is_some());
    let mut loops = run
        .trace
        .all()
        .filter(|it| it.action.is_statement() && it.node.as_loop().is_some());
    let idle = loops
        .find(|it| it.node.with_callees().iter().any(divides))
        .filter(|_| run.case.days > 0)?;
    let clause = idle
        .children()
        .find(|it| it.is(Action::Clause))
        .filter(|_| idle.children().all(|it| !it.action.opens()))?;
    let start = clause
        .inputs()
        .into_iter()
        .find_map(Event::writer)
        .filter(|it| it.inputs().is_empty() && !clause.node.is_comparison());
    Some(
        NeverBegins
            .at(start.unwrap_or(clause).node)
            .about(clause.node.text())
            .reading(clause)
            .beside(clause.node),
    )
}
