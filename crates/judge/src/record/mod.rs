//! Records a program's runs, through a copy with probes.

mod probed;
#[cfg(test)]
mod tests;
mod timed;
mod walk;

use std::cell::{OnceCell, RefCell};
use std::cmp::Reverse;
use std::collections::HashMap;

use popmove_analysis::causes::{self, Cause};
use popmove_analysis::checks::{Facts, Trouble, WarningKind};
use popmove_analysis::own_run::{End, OwnRun};
use popmove_cases::Case;
use popmove_core::Problem;

use crate::build::Program;
use crate::report::{Followed, HotLine, Symptom, Unfollowed, Walk};
use crate::run::{Exam, Trial, on_all_cores};
use probed::Probed;
#[cfg(test)]
pub use probed::instrument;
pub use probed::{Grids, Seen, anticipate};

type InputAndVerdict = (Problem, &'static str);

/// Builds its copy when it is first asked, since most programs never need one.
pub struct Recorder<'a> {
    program: &'a Program<'a>,
    copy: OnceCell<Result<Probed<'a>, Unfollowed>>,
    seen: RefCell<HashMap<InputAndVerdict, Result<Seen, Unfollowed>>>,
}

impl<'a> Recorder<'a> {
    pub fn new(program: &'a Program<'a>) -> Self {
        let (copy, seen) = Default::default();
        Self {
            program,
            copy,
            seen,
        }
    }

    pub fn facts(&self, exam: &Exam, trouble: Trouble) -> Facts<'a, '_> {
        let unknown = Facts::of(self.program.source(), trouble);
        self.copy(exam).map_or(unknown, |copy| copy.facts(trouble))
    }

    /// Where its time goes on that input. It is measured anew on every call.
    pub fn hot_lines(&self, trial: &Trial) -> Vec<HotLine> {
        let lasted = (!trial.ended_by_itself()).then_some(trial.run.time);
        timed::hot_lines(self.program, &trial.case, lasted)
    }

    /// The same for an input that it may not have been run on.
    pub fn hot_lines_on(&self, case: &Case) -> Vec<HotLine> {
        timed::hot_lines(self.program, case, None)
    }

    /// Whether the compiler has warned of a variable without a value.
    pub fn has_garbage(&self) -> bool {
        let mut warnings = self.program.warnings.iter();
        warnings.any(|it| it.kind == WarningKind::Uninitialised)
    }

    /// Where the run of `trial` leaves the right one.
    pub fn own_run(&self, exam: &Exam, trial: &Trial) -> Followed {
        match (
            self.seen(exam, trial).and_then(|it| it.own_run),
            end_of(self.program, trial),
        ) {
            // A crash that names its own line needs no recording.
            (Err(_), Ok(End::Crash(Some(line)))) => Ok(OwnRun::crash_at(line)),
            (followed, _) => followed,
        }
    }

    /// Why it fails on `trial` and on other inputs, the one to mend first in front.
    pub fn causes(&self, exam: &Exam, trial: &Trial) -> Vec<Cause> {
        let first = self.seen(exam, trial).map(|it| it.causes);
        let (Ok(copy), program) = (self.copy(exam), self.program) else {
            return Vec::new();
        };
        let follow = |other| Ok(copy.follow(other, end_of(program, other)?)?.causes);
        let others = on_all_cores(witnesses(exam, trial), follow);
        let mut runs = Vec::from_iter([first].into_iter().chain(others).flatten());
        // The others may all fail for another reason. A sample that goes wrong alike is as good as one of them.
        let is_alone = |it: &&Cause| runs[1..].iter().flatten().all(|other| !other.is_like(it));
        if let Some(alone) = runs
            .first()
            .and_then(|it| it.first())
            .filter(is_alone)
            .filter(|_| runs.len() > 1)
        {
            let alike = copy.causes_on_samples().find(|it| it.is_like(alone));
            runs.extend(alike.map(|it| vec![it]));
        }
        causes::confirmed(&runs)
    }

    pub fn seen(&self, exam: &Exam, trial: &Trial) -> Result<Seen, Unfollowed> {
        let end = end_of(self.program, trial)?;
        let key = (trial.case.problem.clone(), trial.verdict().id());
        let mut known = self.seen.borrow_mut();
        known
            .entry(key)
            .or_insert_with(|| self.copy(exam)?.follow(trial, end))
            .clone()
    }

    /// The run of `trial` step by step, from the `day` on if it is long. A `cause` must have been found on that input.
    pub fn walk(
        &self,
        exam: &Exam,
        trial: &Trial,
        day: Option<u64>,
        cause: Option<&Cause>,
    ) -> Walk {
        let record = |copy| walk::record(copy, trial, end_of(self.program, trial), day, cause);
        self.copy(exam)
            .and_then(record)
            .unwrap_or_else(|why| Walk::unseen(trial, why))
    }

    /// At least the first `days` of each run, as far as they can be followed.
    pub fn first_days(&self, exam: &Exam, problems: &[Problem], days: usize) -> Vec<Option<Grids>> {
        let grids = |copy: &Probed| on_all_cores(problems, |it| copy.first_days(it, days));
        self.copy(exam).map_or(Vec::new(), grids)
    }

    fn copy(&self, exam: &Exam) -> Result<&Probed<'a>, Unfollowed> {
        let copy = self.copy.get_or_init(|| Probed::of(self.program, exam));
        let copy = copy.as_ref().map_err(|why| *why)?;
        *copy.end.lock().expect("no recording panics") = exam.end_of_following();
        Ok(copy)
    }
}

fn end_of<'a>(program: &Program, trial: &'a Trial) -> Result<End<'a>, Unfollowed> {
    Ok(match trial.symptom() {
        _ if trial.was_asleep() => return Err(Unfollowed::Sleeps),
        Symptom::Crash(_) | Symptom::CrashAfterAnswer(_) => {
            End::Crash(program.crash_line(&trial.run))
        }
        Symptom::BadExit(_) => End::Other,
        _ if trial.ended_by_itself() => End::Answer(trial.answer()),
        _ if trial.is_too_small_to_be_slow() => End::Stopped,
        _ => return Err(Unfollowed::TooLong),
    })
}

/// Other inputs on which it has failed: the smallest, to bear a cause out, and the liveliest of the small, to show more.
fn witnesses<'a>(exam: &'a Exam, trial: &Trial) -> Vec<&'a Trial> {
    const EACH: usize = 2;
    /// Countries times days. So much is recorded in a moment.
    const LIGHT: u64 = 300;
    let work = |it: &Trial| (it.case.size() as u64).pow(2) * (it.case.days + 1);
    let can_be_followed = |it: &Trial| it.ended_by_itself() || it.is_too_small_to_be_slow();
    let mut all = Vec::from_iter(exam.trials().filter(|it| it.fails() && can_be_followed(it)));
    all.retain(|it| it.case.problem != trial.case.problem && work(it) <= LIGHT);
    all.sort_by_cached_key(|it| {
        (
            it.case.size() != trial.case.size(),
            it.case.days == 0,
            work(it),
            it.case.problem.to_string(),
        )
    });
    let mut others = all.split_off(EACH.min(all.len()));
    others.sort_by_key(|it| Reverse((it.case.size().min(4), it.case.days.min(3))));
    all.into_iter()
        .chain(others.into_iter().take(EACH))
        .collect()
}
