//! From a first failure to a confirmed, small counterexample with a diagnosis.

mod clues;
mod first;
pub mod slowness;
mod suspects;
mod twins;

use popmove_cases::{Mistake, Model, samples};
use popmove_syntax::Source;

use crate::report::{Diagnosis, Finding};
use crate::run::{Exam, Patience, Trial};
use crate::shrink::shrink;
use crate::trace::Tracer;
use crate::{MOST_OUTPUT_MEGABYTES, Result};
use suspects::Suspects;
use twins::TWINS;

/// `None` if the failure was a time-out that a run on its own does not repeat.
pub fn investigate(
    exam: &mut Exam,
    mut found: Trial,
    source: &Source,
    tracer: Option<&Tracer>,
) -> Result<Option<Finding>> {
    let own_run = |exam: &Exam, trial: &Trial| tracer?.own_run(exam, trial);
    // A confirmation takes the whole time limit, so a hang is shrunk first and confirmed once.
    let may_be_slow = !found.is_too_small_to_be_slow();
    let mut is_confirmed = !found.timed_out();
    if !is_confirmed && may_be_slow {
        let known = exam.trials().len();
        if let Some(smaller) = slowness::time_out_by_growth(exam, &found)? {
            return Ok(Some(Finding::new(
                smaller,
                Diagnosis::Exhausts(Mistake::GridWorkPerUnion),
            )));
        }
        // An experiment that was cut short would mislead the diagnosis.
        exam.forget_time_outs_after(known);
        (found, is_confirmed) = (exam.alone(&found.case, Patience::Full)?, true);
        if !found.fails() {
            return Ok(None);
        }
    }
    if !found.timed_out() && !exam.repeats(&found)? {
        return Ok(Some(Finding {
            own_run: own_run(exam, &found),
            ..Finding::new(found, Diagnosis::Varies)
        }));
    }
    if may_be_slow
        && !found.ended_by_itself()
        && let Some(diagnosis) = slowness::why_slow(exam, &found)?
    {
        if diagnosis.mistake() == Some(Mistake::GridWorkPerUnion) {
            found = slowness::smaller_time_out(exam, found)?;
        }
        return Ok(Some(Finding::new(found, diagnosis)));
    }

    // No input shows more than another of a program that only ever sleeps.
    let only_sleeps = !may_be_slow
        && exam.trials().all(Trial::was_asleep)
        && (exam.all(&samples(), Patience::SHORT)?.iter()).all(Trial::was_asleep);
    let suspects = match only_sleeps {
        true => Suspects::default(),
        false => Suspects::question(exam)?,
    };
    let shows_at_once = |exam: &Exam, trial: &Trial| {
        own_run(exam, trial).is_none_or(|run| {
            run.departure
                .wrong_country()
                .is_none_or(|wrong| wrong.day == 1)
        })
    };
    let smallest = match only_sleeps {
        true => found.clone(),
        false => shrink(exam, found.clone(), suspects.leader(), &shows_at_once)?,
    };
    let is_endless = smallest.timed_out()
        && stays_within_its_room(exam, &found)
        && own_run(exam, &smallest).is_some_and(|run| run.cannot_end);
    let counterexample = if is_endless {
        exam.take_as_endless(&smallest);
        Some(smallest)
    } else {
        confirmed(exam, smallest, found, is_confirmed)?
    };
    let Some(counterexample) = counterexample else {
        return Ok(None);
    };
    let mut finding = Finding {
        own_run: own_run(exam, &counterexample),
        ..Finding::new(counterexample, Diagnosis::Varies)
    };
    let trial = &finding.counterexample;
    if !trial.timed_out() && !exam.repeats(trial)? {
        return Ok(Some(finding));
    }
    if slowness::recurses_too_deep(trial, exam.language()) {
        return Ok(Some(Finding {
            diagnosis: Diagnosis::Exhausts(Mistake::RecursionLimit),
            ..finding
        }));
    }

    let mut fitting = suspects.borne_out(exam, trial);
    if let Some(tracer) = tracer.filter(|_| !trial.was_asleep()) {
        let runs = first::Runs::observe(&trial.case.problem, |problems| {
            tracer.first_days(exam, problems, first::LATEST)
        });
        fitting.retain(|(model, _)| !runs.contradict(model.mistake));
        // Stopping has so many causes that the grids alone do not prove this one.
        let is_proved = |first: &Mistake| {
            *first != Mistake::StopsAtLoneCountry
                || fitting.iter().any(|(model, _)| model.mistake == *first)
        };
        finding.first_mistake = choose(&runs.matching(), source).filter(is_proved);
    }
    finding.diagnosis = match name(fitting, finding.first_mistake, source) {
        Some(diagnosis) => diagnosis,
        None => {
            if finding.own_run.is_none() {
                clues::gather(exam, trial)?;
            }
            Diagnosis::Unknown(clues::find(exam, trial))
        }
    };
    Ok(Some(finding))
}

/// Whether a run that was stopped, going on at its rate, would meet the time limit well before any other.
fn stays_within_its_room(exam: &Exam, stopped: &Trial) -> bool {
    let least = exam
        .trials()
        .filter(|trial| trial.ended_by_itself())
        .map(|trial| trial.run.peak_bytes)
        .min()
        .unwrap_or(0);
    let is_within = |bytes: u64, megabytes: u64| {
        bytes as f64 * exam.time_limit().div_duration_f64(stopped.run.time)
            < (megabytes << 19) as f64
    };
    is_within(
        stopped.run.peak_bytes.saturating_sub(least),
        exam.language().megabytes,
    ) && is_within(stopped.run.printed_bytes, MOST_OUTPUT_MEGABYTES)
}

/// The `smallest` failure, or else the one first `found`: whichever fails when given all its time.
fn confirmed(
    exam: &mut Exam,
    smallest: Trial,
    found: Trial,
    is_found_confirmed: bool,
) -> Result<Option<Trial>> {
    if smallest.case.problem != found.case.problem {
        let trial = if smallest.timed_out() {
            exam.alone(&smallest.case, Patience::Full)?
        } else {
            smallest
        };
        if trial.fails() {
            return Ok(Some(trial));
        }
    }
    let trial = if is_found_confirmed {
        found
    } else {
        exam.alone(&found.case, Patience::Full)?
    };
    Ok(Some(trial).filter(Trial::fails))
}

/// `fitting` has each mistake that predicts every answer, with the number of those.
fn name(
    fitting: Vec<(Model, usize)>,
    first: Option<Mistake>,
    source: &Source,
) -> Option<Diagnosis> {
    let mistakes: Vec<Mistake> = fitting.iter().map(|(model, _)| model.mistake).collect();
    let mistake = first
        .filter(|first| mistakes.contains(first))
        .or_else(|| choose(&mistakes, source))?;
    let (model, agreeing) = fitting
        .into_iter()
        .find(|(model, _)| model.mistake == mistake)?;
    let twin = mistakes
        .into_iter()
        .find(|other| *other != mistake && TWINS.contains(other) && TWINS.contains(&mistake));
    Some(Diagnosis::Behaves {
        model,
        agreeing,
        twin,
    })
}

/// One of the mistakes that fit, if only one does or the source can tell.
fn choose(mistakes: &[Mistake], source: &Source) -> Option<Mistake> {
    match mistakes {
        _ if TWINS.iter().all(|twin| mistakes.contains(twin)) => twins::why_one_day(source),
        [only] => Some(*only),
        // A list that is never emptied is one way to pool.
        [Mistake::PoolsAllUnions, Mistake::KeepsMembers] => Some(Mistake::PoolsAllUnions),
        _ => None,
    }
}
