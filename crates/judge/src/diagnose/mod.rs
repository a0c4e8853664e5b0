//! From a first failure to a confirmed, small counterexample with a diagnosis.

mod clues;
mod first;
pub mod slowness;
mod suspects;

use popmove_analysis::causes::{self, Cause};
use popmove_analysis::checks::one_day::{self, TWINS};
use popmove_analysis::checks::{Facts, Trouble};
use popmove_cases::{Mistake, Model, samples};
use popmove_syntax::Source;

use crate::record::Recorder;
use crate::report::{Diagnosis, Finding, OwnRun, Symptom, Unfollowed};
use crate::run::{Exam, Patience, Trial, Work};
use crate::shrink::shrink;
use crate::{Progress, Result};
use suspects::Suspects;

/// A failure on a grid up to this size is looked into in a moment.
const QUICK_SIZE: usize = 8;

/// `None` if the failure was a time-out that a run on its own does not repeat.
pub fn investigate(
    exam: &mut Exam,
    found: Trial,
    source: &Source,
    recorder: Option<&Recorder>,
    progress: &dyn Progress,
) -> Result<Option<Finding>> {
    let own_run =
        |exam: &Exam, trial: &Trial| recorder.ok_or(Unfollowed::Language)?.own_run(exam, trial);
    let suspect = found.clone();
    let (mut found, grows_like) = slowness::prove(exam, found)?;
    if !found.fails() {
        return Ok(None);
    }
    let (is_exhausted, limit) = (found.is_exhausted(), exam.time_limit());
    exam.clock.share_out(is_exhausted.then_some(limit));
    if !is_exhausted && !found.timed_out() && !exam.repeats(&found)? {
        let followed = own_run(exam, &found);
        return Ok(Some(Finding::new(found, Diagnosis::Varies).with(followed)));
    } else if found.case.size() > QUICK_SIZE {
        progress.rejected(&found);
    }
    // What grows with the grid shows best on a large one.
    let large = grows_like.map_or(&found, |_| &suspect);
    let timed = recorder.filter(|_| is_exhausted);
    let hot_lines = timed.map_or(Vec::new(), |it| it.hot_lines(large));
    let finding = |exam: &Exam, trial: Trial, diagnosis| {
        let followed = own_run(exam, &trial);
        Finding {
            hot_lines: hot_lines.clone(),
            ..Finding::new(trial, diagnosis).with(followed)
        }
    };
    if is_exhausted
        && let Some(diagnosis) = slowness::why_slow(exam, &found, &hot_lines, grows_like)?
    {
        if diagnosis.mistake() == Some(Mistake::GridWorkPerUnion) && grows_like.is_none() {
            found = slowness::smaller_time_out(exam, found)?;
        }
        return Ok(Some(finding(exam, found, diagnosis)));
    }

    // No input shows more than another of a program that only ever sleeps.
    let only_sleeps = found.is_too_small_to_be_slow()
        && exam.trials().all(Trial::was_asleep)
        && (exam.all(&samples(), Patience::SHORT)?.iter()).all(Trial::was_asleep);
    let (mut suspects, mut smallest) = (Suspects::default(), found.clone());
    if !only_sleeps {
        let wrong_day = |run: OwnRun| Some(run.departure.wrong_country()?.day);
        let shows_at_once =
            |exam: &Exam, trial: &Trial| own_run(exam, trial).ok().and_then(wrong_day) <= Some(1);
        suspects = Suspects::question(exam)?;
        smallest = shrink(exam, smallest, suspects.leader(), &shows_at_once)?;
    }
    let explained = |exam: &mut Exam, trial: Trial| {
        let finding = finding(exam, trial, Diagnosis::Varies);
        explain(exam, finding, suspects.clone(), source, recorder)
    };
    if smallest.symptom() == Symptom::Hang {
        let so_far = finding(exam, smallest.clone(), Diagnosis::default());
        if so_far.own_run.as_ref().is_some_and(|it| it.cannot_end) {
            let trial = exam.keep(smallest, Patience::Full);
            return explained(exam, trial).map(Some);
        }
        progress.waits_for(&so_far, limit);
        // No work beside it can make a program miss its limit on so small a grid.
        let (waited, early) =
            exam.in_full_beside(&smallest.case, |exam| explained(exam, smallest.clone()))?;
        if let Some(counterexample) = waited.filter(Trial::timed_out) {
            return Ok(Some(Finding {
                counterexample,
                ..early?
            }));
        }
    }
    for trial in [smallest, found] {
        let trial = exam.in_full(trial)?;
        if trial.fails() {
            return explained(exam, trial).map(Some);
        }
    }
    exam.clock.stop();
    Ok(None)
}

/// Gives a finding its causes and its diagnosis, unless its counterexample does not repeat.
fn explain(
    exam: &mut Exam,
    mut finding: Finding,
    suspects: Suspects,
    source: &Source,
    recorder: Option<&Recorder>,
) -> Result<Finding> {
    let trial = &finding.counterexample;
    if trial.timed_out() || exam.repeats(trial)? {
        finding.causes = recorder.map_or(Vec::new(), |it| causes_of(exam, trial, source, it));
        (finding.diagnosis, finding.first_mistake) =
            match slowness::recurses_too_deep(trial, exam.language()) {
                true => (Diagnosis::Exhausts(Mistake::RecursionLimit), None),
                false => diagnosis(exam, &finding, suspects, source, recorder)?,
            };
        exam.clock.note_if_cut(Work::Following);
    }
    Ok(finding)
}

/// Why it fails on `trial`, the one to mend first in front.
pub fn causes_of(exam: &Exam, trial: &Trial, source: &Source, recorder: &Recorder) -> Vec<Cause> {
    match slowness::recurses_too_deep(trial, exam.language()) {
        true => Vec::from_iter(causes::too_deep(
            source,
            recorder.own_run(exam, trial).ok().and_then(|it| it.line),
        )),
        false => recorder.causes(exam, trial),
    }
}

/// What its answers match, and the mistake that its first wrong day does.
fn diagnosis(
    exam: &mut Exam,
    finding: &Finding,
    suspects: Suspects,
    source: &Source,
    recorder: Option<&Recorder>,
) -> Result<(Diagnosis, Option<Mistake>)> {
    let (trial, mut facts) = (&finding.counterexample, Facts::of(source, Trouble::Other));
    let (mut fitting, mut first) = (suspects.borne_out(exam, trial), None);
    if let Some(recorder) = recorder.filter(|_| !trial.was_asleep()) {
        let first_days = |problems: &[_]| recorder.first_days(exam, problems, first::LATEST);
        let runs = first::Runs::observe(&trial.case.problem, first_days);
        facts = recorder.facts(exam, facts.trouble);
        let is_shown = |mistake| causes::bear_out(&finding.causes, mistake);
        fitting.retain(|(model, _)| is_shown(model.mistake) && !runs.contradict(model.mistake));
        // Stopping has so many causes that the grids alone do not prove this one.
        let fits = |mistake| fitting.iter().any(|(model, _)| model.mistake == mistake);
        first = choose(&runs.matching(), &facts)
            .filter(|&it| is_shown(it) && (it != Mistake::StopsAtLoneCountry || fits(it)))
            .or(causes::shown_by(&finding.causes));
        // Garbage in a variable can mimic the answers of a mistake, though not its grids.
        fitting.retain(|(model, _)| !recorder.has_garbage() || first == Some(model.mistake));
    }
    if let Some(diagnosis) = name(fitting, first, &facts) {
        return Ok((diagnosis, first));
    } else if finding.own_run.is_none() && finding.causes.is_empty() {
        clues::gather(exam, trial)?;
    }
    Ok((Diagnosis::Unknown(clues::find(exam, trial)), first))
}

/// `fitting` has each mistake that predicts every answer, with the number of those.
fn name(fitting: Vec<(Model, usize)>, first: Option<Mistake>, facts: &Facts) -> Option<Diagnosis> {
    let all: Vec<Mistake> = fitting.iter().map(|(model, _)| model.mistake).collect();
    let first = first.filter(|first| all.contains(first));
    let mistake = first.or_else(|| choose(&all, facts))?;
    let (model, agreeing) = fitting.into_iter().find(|it| it.0.mistake == mistake)?;
    let is_a_twin = |it: &Mistake| *it != mistake && TWINS.contains(it) && TWINS.contains(&mistake);
    let twin = all.into_iter().find(is_a_twin);
    Some(Diagnosis::Behaves {
        model,
        agreeing,
        twin,
    })
}

/// One of the mistakes that fit, if only one does or the run can tell.
fn choose(mistakes: &[Mistake], facts: &Facts) -> Option<Mistake> {
    match mistakes {
        _ if TWINS.iter().all(|twin| mistakes.contains(twin)) => one_day::why(facts),
        [only] => Some(*only),
        // A list that is never emptied is one way to pool.
        [Mistake::PoolsAllUnions, Mistake::KeepsMembers] => Some(Mistake::PoolsAllUnions),
        _ => None,
    }
}
