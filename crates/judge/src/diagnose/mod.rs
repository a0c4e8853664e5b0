//! From a first failure to a confirmed, small counterexample with a diagnosis.

mod clues;
pub mod slowness;
mod suspects;
mod twins;

use popmove_cases::{Mistake, Model};
use popmove_syntax::Source;

use crate::Result;
use crate::report::{Diagnosis, Finding};
use crate::run::{Exam, Patience, Trial};
use crate::shrink::shrink;
use suspects::Suspects;

/// `None` if the failure was a time-out that a run on its own does not repeat.
pub fn investigate(exam: &mut Exam, mut found: Trial, source: &Source) -> Result<Option<Finding>> {
    let finding = |counterexample, diagnosis| {
        Ok(Some(Finding {
            counterexample,
            diagnosis,
        }))
    };
    // A confirmation takes the whole time limit, so a hang is shrunk first and confirmed once.
    let may_be_slow = !found.is_too_small_to_be_slow();
    let mut is_confirmed = !found.timed_out();
    if !is_confirmed && may_be_slow {
        (found, is_confirmed) = (exam.alone(&found.case, Patience::Full)?, true);
        if !found.fails() {
            return Ok(None);
        }
    }
    if !found.timed_out() && !exam.repeats(&found)? {
        return finding(found, Diagnosis::Varies);
    }
    if may_be_slow
        && !found.ended_by_itself()
        && let Some(diagnosis) = slowness::why_slow(exam, &found)?
    {
        if diagnosis.mistake() == Some(Mistake::GridWorkPerUnion) {
            found = slowness::smaller_time_out(exam, found)?;
        }
        return finding(found, diagnosis);
    }

    let suspects = Suspects::question(exam)?;
    let smallest = shrink(exam, found.clone(), suspects.leader())?;
    let Some(counterexample) = confirmed(exam, smallest, found, is_confirmed)? else {
        return Ok(None);
    };
    let diagnosis = if !counterexample.timed_out() && !exam.repeats(&counterexample)? {
        Diagnosis::Varies
    } else if slowness::recurses_too_deep(&counterexample, exam.language()) {
        Diagnosis::Exhausts(Mistake::RecursionLimit)
    } else {
        let name = name(suspects.borne_out(exam, &counterexample), source);
        name.unwrap_or_else(|| Diagnosis::Unknown(clues::find(exam, &counterexample)))
    };
    finding(counterexample, diagnosis)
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
fn name(fitting: Vec<(Model, usize)>, source: &Source) -> Option<Diagnosis> {
    let mistakes: Vec<Mistake> = fitting.iter().map(|(model, _)| model.mistake).collect();
    let mistake = match mistakes[..] {
        [only] => only,
        [Mistake::CapsDays, Mistake::KeepsVisited] => twins::why_one_day(source)?,
        _ => return None,
    };
    let (model, agreeing) = fitting
        .into_iter()
        .find(|(model, _)| model.mistake == mistake)?;
    let twin = mistakes.into_iter().find(|&other| other != mistake);
    Some(Diagnosis::Behaves {
        model,
        agreeing,
        twin,
    })
}
