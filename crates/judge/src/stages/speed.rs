//! How near its time limit a program comes while its answers are right, and why.

use popmove_cases::{Case, suite};

use super::Stages;
use crate::diagnose::slowness;
use crate::report::{Conclusion, HotLine, WorstCase};
use crate::run::{Patience, Trial};
use crate::{Result, Stage};

impl Stages<'_, '_> {
    /// Looks into the slowest input that it has passed, once that is slow, and tells of it.
    /// The inputs that are left may take minutes, and no budget may spare it any.
    pub(super) fn note_if_slow(&mut self) {
        let passed = self.exam.trials().filter(|it| !it.fails());
        let (slowest, limit) = (passed.max_by_key(|it| it.run.time), self.exam.time_limit());
        if let Some(trial) = slowest.filter(|it| it.is_slow(limit) && self.hot_lines.is_none()) {
            let mut lines = self.hot_lines_of(trial);
            lines.retain(|it| it.waste.is_some());
            self.progress.is_slow(trial, limit, lines.first());
            self.hot_lines = Some(lines);
        }
    }

    /// Each runs once. The result is the first that fails, or else the slowest.
    pub(super) fn worst_case(&mut self, cases: &[Case]) -> Result<WorstCase> {
        let (inputs, limit) = (cases.len(), self.exam.time_limit());
        self.progress.begin(Stage::WorstCase { inputs });
        let (mut trials, mut early) = (Vec::<Trial>::new(), None);
        if self.options.strict {
            // Here the time is a verdict, and a run beside it would add a little to it.
            while let Some(case) = cases
                .get(trials.len())
                .filter(|_| !trials.iter().any(Trial::fails))
            {
                trials.push(self.exam.alone(case, Patience::Full)?);
            }
        } else {
            early = self.side_by_side(cases)?;
            trials = self.exam.all_known(cases);
        }
        let slowest = trials.iter().max_by_key(|it| it.run.time);
        let trial = trials.iter().find(|it| it.fails()).or(slowest);
        let trial = trial.expect("the suite has worst cases").clone();
        let (mut cause, mut is_lean) = (None, false);
        if trial.is_slow(limit) {
            self.progress.begin(Stage::Investigating);
            let early = early.filter(|(case, _)| case.problem == trial.case.problem);
            let lines = early.map_or_else(|| self.hot_lines_of(&trial), |it| it.1);
            cause = slowness::why_slow(self.exam, &trial, &lines, None)?;
            if cause.is_some() || self.hot_lines.as_ref().is_none_or(Vec::is_empty) {
                is_lean = cause.is_none() && !lines.is_empty();
                self.hot_lines = Some(lines);
            }
        }
        Ok(WorstCase {
            trial,
            limit,
            cause: cause.unwrap_or_default(),
            is_lean,
        })
    }

    /// Runs the heaviest beside the others. If those show that it will be slow, the core that they
    /// leave idle finds its hot lines.
    fn side_by_side<'c>(&mut self, cases: &'c [Case]) -> Result<Option<(&'c Case, Vec<HotLine>)>> {
        let heaviest = cases.iter().max_by_key(|it| it.cost());
        let heaviest = heaviest.expect("the suite has worst cases");
        let mut others = cases.to_vec();
        others.retain(|it| it.problem != heaviest.problem);
        // The JVM's time on a shorter input is mostly warming up, and foretells nothing.
        let recorder = self.recorder.filter(|_| !self.exam.executor.can_share());
        let (_, lines) = self.exam.in_full_beside(heaviest, |exam| {
            let failure = exam.first_failure(others.clone(), Patience::Full)?;
            let foretells = |it: &Trial| {
                let work = it.run.time.saturating_sub(exam.pace().start);
                work.mul_f64(heaviest.cost() as f64 / it.case.cost() as f64) > exam.time_limit() / 2
            };
            let is_due = failure.is_none() && exam.all_known(&others).iter().any(foretells);
            let recorder = recorder.filter(|_| is_due);
            Result::Ok(recorder.map(|it| it.hot_lines_on(heaviest)))
        })?;
        // With no thread to spare it has not been run yet.
        self.exam
            .first_failure([heaviest.clone()], Patience::Full)?;
        Ok(lines?.map(|it| (heaviest, it)))
    }

    /// Those of a slow run, which have been found already, or else those that were asked for.
    pub(super) fn hot_lines_to_tell(
        &mut self,
        conclusion: &Conclusion,
        worst: Option<&WorstCase>,
    ) -> Vec<HotLine> {
        let known = self.hot_lines.take().unwrap_or_default();
        match conclusion {
            Conclusion::Failed(it) if it.counterexample.is_exhausted() => it.hot_lines.clone(),
            _ if self.options.profiles && known.is_empty() => {
                let heaviest = || suite().pop().expect("it has cases");
                let case = worst.map_or_else(heaviest, |it| it.trial.case.clone());
                Vec::from_iter(self.recorder.iter().flat_map(|it| it.hot_lines_on(&case)))
            }
            _ if self.options.profiles || worst.is_some_and(|it| !it.is_lean) => known,
            _ => Vec::new(),
        }
    }

    fn hot_lines_of(&self, trial: &Trial) -> Vec<HotLine> {
        Vec::from_iter(self.recorder.iter().flat_map(|it| it.hot_lines(trial)))
    }
}
