//! Records and diagnoses a candidate afresh, and lists the changes to try on it.

use std::time::Instant;

use popmove_analysis::Roles;
use popmove_analysis::checks::{self, Trouble};
use popmove_analysis::cures::{self, Cure, Fault};
use popmove_analysis::operators::{Change, candidates};
use popmove_analysis::profile::Waste;
use popmove_cases::Case;
use popmove_syntax::Source;

use super::Faulty;
use super::fitness::SMALL_COST;
use super::rank::Hints;
use crate::Result;
use crate::build::Variants;
use crate::diagnose::causes_of;
use crate::record::{self, Recorder};
use crate::report::{OwnRun, Symptom};
use crate::run::{Exam, Patience, Trial, beside};
use crate::shrink::lessons;

/// So many inputs that are easy to follow are tried before any other.
const LESSONS: usize = 3;

/// What is wrong with one source, in its own lines.
#[derive(Default)]
pub struct Examined {
    pub faults: Vec<Fault>,
    pub cures: Vec<Cure>,
    /// The other changes, the likeliest first.
    pub blind: Vec<Change>,
    /// Whether only large or long inputs show a fault, and whether that is its slowness.
    pub is_of_capacity: bool,
    pub is_slow: bool,
    /// Whether its answers are right, and it fails only with its bounds checked.
    pub strays: bool,
    /// The input that was followed, and the day on which its run first left the right one there.
    pub witness: Option<Case>,
    pub first_difference: Option<u64>,
    /// That day on the witness of the source that it was made from. `u64::MAX` if there is none any more.
    pub difference_on_earlier: Option<u64>,
}

pub fn original(faulty: Faulty) -> Examined {
    let (report, trial) = (faulty.report, faulty.counterexample());
    let causes = report.causes().iter().cloned().map(Fault::Cause);
    let wasters = report
        .hot_lines
        .iter()
        .filter(|it| trial.is_exhausted() && it.waste.is_some());
    let faults = causes.chain(wasters.cloned().map(Fault::HotLine)).collect();
    let hints = Hints::of(&report.warnings, report.own_run());
    examined(
        faulty.program.source(),
        faulty.roles,
        trial,
        faults,
        hints,
        report.own_run(),
    )
}

/// `failed` are small inputs that the drivers saw it fail, and `refuted` is a run of it that failed.
/// `None` if it does not build, fails none of them, or the `end` has come.
pub fn changed(
    faulty: Faulty,
    source: &Source,
    earlier: Option<&Case>,
    failed: &[Case],
    refuted: Option<&Trial>,
    end: Instant,
) -> Result<Option<Examined>> {
    let variant = Variants::usual(faulty.file, source, faulty.program.language);
    let is_slow = refuted.is_some_and(is_too_much);
    let toolchain = faulty.program.toolchain().filter(|_| !is_slow);
    let anticipate = || toolchain.map(|it| record::anticipate(faulty.file, source, it));
    let Some(program) = beside(anticipate, || faulty.program.mended(variant, ""))? else {
        return Ok(None);
    };
    let (mut exam, recorder) = (
        Exam::quiet(&program).ending_at(end),
        Recorder::new(&program),
    );
    if let Some(trial) = refuted.filter(|_| is_slow) {
        let mut lines = recorder.hot_lines(trial);
        lines.retain(|it| it.waste.is_some());
        let (faults, roles) = (
            lines.into_iter().map(Fault::HotLine).collect(),
            Roles::default(),
        );
        return Ok(Some(examined(
            source,
            &roles,
            trial,
            faults,
            Hints::default(),
            None,
        )));
    }

    let earlier = earlier.filter(|it| it.cost() <= SMALL_COST);
    let mut cases = Vec::from_iter(earlier.cloned());
    cases.extend(lessons(3).take(if refuted.is_some() { 0 } else { LESSONS }));
    cases.extend(failed.iter().cloned());
    let is_large = failed.iter().any(|it| it.cost() > SMALL_COST);
    let mut trials = exam.all(
        &cases,
        if is_large {
            Patience::FAIR
        } else {
            Patience::SHORT
        },
    )?;
    if let Some(trial) = refuted {
        let is_checked = program.language.crashes.is_unchecked && trial.has_crashed();
        trials.push(match is_checked {
            true => exam.alone(&trial.case, Patience::FAIR)?,
            false => exam.keep(trial.clone(), Patience::Full),
        });
    }
    if Instant::now() >= end {
        return Ok(None);
    }
    let Some(trial) = trials.iter().find(|it| it.fails()) else {
        let roles = recorder.facts(&exam, Trouble::Other).roles;
        if let (None, Some(trial)) = (refuted, trials.last()) {
            let faults = needless_days(&recorder, trial);
            let is_slow = !faults.is_empty();
            return Ok(
                is_slow.then(|| examined(source, roles, trial, faults, Hints::default(), None))
            );
        }
        return Ok(refuted.map(|trial| Examined {
            strays: true,
            is_of_capacity: false,
            ..examined(
                source,
                roles,
                trial,
                Vec::new(),
                Hints::for_straying(),
                None,
            )
        }));
    };
    let causes = causes_of(&exam, trial, source, &recorder);
    let mut faults = Vec::from_iter(causes.into_iter().map(Fault::Cause));
    if faults.is_empty() && trial.timed_out() {
        faults = needless_days(&recorder, trial);
    }
    let (own_run, facts) = (
        recorder.own_run(&exam, trial).ok(),
        recorder.facts(&exam, Trouble::Other),
    );
    let warnings = [program.warnings.clone(), checks::all(&facts)].concat();
    let on_earlier = |trial: &Trial| match trial.fails() {
        true => first_difference(&recorder.own_run(&exam, trial).ok()?),
        false => Some(u64::MAX),
    };
    let hints = Hints::of(&warnings, own_run.as_ref());
    Ok(Some(Examined {
        difference_on_earlier: earlier.and_then(|it| on_earlier(exam.known(it)?)),
        ..examined(source, facts.roles, trial, faults, hints, own_run.as_ref())
    }))
}

fn examined<'a>(
    source: &'a Source,
    roles: &Roles<'a>,
    trial: &Trial,
    faults: Vec<Fault>,
    mut hints: Hints,
    own_run: Option<&OwnRun>,
) -> Examined {
    let is_slow = is_too_much(trial) || faults.iter().any(|it| matches!(it, Fault::HotLine(_)));
    let mut blind = candidates(source, roles);
    let cures = cures::of(&faults, source, roles, &blind);
    hints.is_of_capacity = trial.case.cost() > SMALL_COST && trial.symptom() != Symptom::Hang;
    hints.lines.extend(
        faults
            .iter()
            .flat_map(|it| [Some(it.line()), it.other_line()])
            .flatten(),
    );
    // Nearly every change of a slow program keeps its answers, and takes a whole time limit to refute.
    blind.retain(|it| !is_slow && cures.iter().all(|cure| cure.change.edits != it.edits));
    hints.sort(&mut blind, source);
    Examined {
        faults,
        cures,
        blind,
        is_of_capacity: hints.is_of_capacity,
        is_slow,
        witness: Some(trial.case.clone()),
        first_difference: own_run.and_then(first_difference),
        ..Examined::default()
    }
}

/// A loop that always goes on for 2,000 days seems endless to a driver, and to a short wait.
fn needless_days(recorder: &Recorder, trial: &Trial) -> Vec<Fault> {
    let lines = recorder.hot_lines(trial).into_iter();
    let needless = lines.filter(|it| it.waste == Some(Waste::NeedlessDays));
    needless.map(Fault::HotLine).collect()
}

/// A time-out on a small input is a hang.
fn is_too_much(trial: &Trial) -> bool {
    trial.is_exhausted() && trial.case.cost() > SMALL_COST
}

fn first_difference(run: &OwnRun) -> Option<u64> {
    Some(run.departure.wrong_country()?.day)
}
