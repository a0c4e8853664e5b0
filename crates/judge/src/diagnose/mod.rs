//! From a first failure to a confirmed, small counterexample with a diagnosis.

pub mod clues;
pub mod slowness;
pub mod suspects;
mod twins;

use std::io;

use crate::diagnose::suspects::Suspects;
use crate::report::verdict::Verdict;
use crate::report::{Diagnosis, Finding};
use crate::run::exam::{Exam, Patience};
use crate::run::trial::Trial;
use crate::shrink;
use popmove_cases::{Mistake, Model};

/// `None` if the failure was a time-out that a run on its own does not repeat.
pub fn investigate(exam: &mut Exam, mut found: Trial, source: &str) -> io::Result<Option<Finding>> {
    // A confirmation takes the whole time limit, so a hang is shrunk first and confirmed once.
    let may_be_slow = !found.is_too_small_to_be_slow();
    let mut is_confirmed = !found.timed_out();
    if !is_confirmed && may_be_slow {
        (found, is_confirmed) = (exam.alone(&found.case, Patience::Full)?, true);
        if !found.fails() {
            return Ok(None);
        }
    }
    if may_be_slow
        && matches!(found.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit)
        && let Some(mistake) = slowness::why_slow(exam)?
    {
        if mistake == Mistake::GridWorkPerUnion {
            found = slowness::smaller_time_out(exam, found)?;
        }
        return Ok(Some(Finding {
            counterexample: found,
            diagnosis: Diagnosis::Crawls(mistake),
        }));
    }

    let suspects = Suspects::question(exam)?;
    let mut counterexample = shrink::shrink(exam, found.clone(), suspects.leader())?;
    let is_shrunk = counterexample.case.problem != found.case.problem;
    if counterexample.timed_out() && (is_shrunk || !is_confirmed) {
        counterexample = exam.alone(&counterexample.case, Patience::Full)?;
    }
    if !counterexample.fails() && is_shrunk {
        counterexample = if is_confirmed {
            found
        } else {
            exam.alone(&found.case, Patience::Full)?
        };
    }
    if !counterexample.fails() {
        return Ok(None);
    }

    let diagnosis = if slowness::recurses_too_deep(&counterexample) {
        Diagnosis::Crawls(Mistake::RecursionLimit)
    } else {
        name(suspects.convict(exam, &counterexample), source)
            .unwrap_or_else(|| Diagnosis::Unknown(clues::find(&exam.trials, &counterexample)))
    };
    Ok(Some(Finding {
        counterexample,
        diagnosis,
    }))
}

fn name(mut convicted: Vec<(Model, usize)>, source: &str) -> Option<Diagnosis> {
    let mistakes: Vec<Mistake> = convicted.iter().map(|(model, _)| model.mistake).collect();
    let twin = match mistakes[..] {
        [_] => None,
        [Mistake::CapsDays, Mistake::KeepsVisited] => {
            if twins::seems_to_keep_marks(source) {
                convicted.reverse();
            }
            Some(convicted[1].0.mistake)
        }
        _ => return None,
    };
    let (model, agreeing) = convicted.swap_remove(0);
    Some(Diagnosis::Behaves {
        model,
        agreeing,
        twin,
    })
}

#[test]
fn the_source_decides_between_twins() {
    let leader = |source| {
        let twins = [Mistake::CapsDays, Mistake::KeepsVisited];
        let convicted = twins.map(|mistake| (mistake.models().next().unwrap(), 9));
        name(convicted.to_vec(), source).and_then(|diagnosis| diagnosis.mistake())
    };
    assert_eq!(leader("while True: scan()"), Some(Mistake::KeepsVisited));
    assert_eq!(leader("scan()"), Some(Mistake::CapsDays));
}
