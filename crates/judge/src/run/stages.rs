//! The order in which a program meets its inputs: the suite, the fuzzing, the worst cases.

use std::io;
use std::time::{Instant, SystemTime};

use crate::diagnose::investigate;
use crate::diagnose::slowness;
use crate::report::{Conclusion, Diagnosis, Finding, Passed, WorstCase};
use crate::run::exam::{Exam, Patience};
use crate::run::trial::Trial;
use crate::{Options, Progress, Stage};
use popmove_cases::{Case, Recipe, suite};

const FUZZ_BATCH: usize = 200;

pub struct Stages<'a, 'b> {
    pub exam: &'a mut Exam<'b>,
    pub options: &'a Options,
    pub progress: &'a dyn Progress,
    /// Only for telling two mistakes apart that behave alike.
    pub source: &'a str,
}

impl Stages<'_, '_> {
    pub fn run(mut self) -> io::Result<(Conclusion, Option<WorstCase>)> {
        let failed = |finding| Conclusion::Failed(Box::new(finding));
        let cases = self.options.cases.iter().cloned().chain(suite());
        let (worst, ordinary): (Vec<Case>, Vec<Case>) = cases.partition(Case::is_worst_case);

        let inputs = ordinary.len();
        if let Some(finding) = self.first_finding(Stage::Testing { inputs }, &ordinary, None)? {
            return Ok((failed(finding), None));
        }
        self.progress.right_so_far(self.exam.trials.len());
        let mut passed = Passed::default();
        passed.add(&self.exam.trials);
        if let Some(duration) = self.options.fuzz
            && let Some(finding) = self.fuzz(Instant::now() + duration, &mut passed)?
        {
            return Ok((failed(finding), None));
        }

        let worst_case = self.worst_case(&worst)?;
        // A wrong answer counts wherever it was seen, the experiments on slowness included.
        let is_wrong = |trial: &&Trial| trial.fails() && !trial.timed_out();
        let finding = match self.exam.trials.iter().find(is_wrong) {
            Some(trial) => self.investigate(trial.clone())?,
            None => (self.options.strict && worst_case.trial.timed_out()).then(|| Finding {
                counterexample: worst_case.trial.clone(),
                diagnosis: worst_case
                    .hint
                    .map_or(Diagnosis::Unknown(None), Diagnosis::Crawls),
            }),
        };
        Ok((
            finding.map_or(Conclusion::Accepted(passed), failed),
            Some(worst_case),
        ))
    }

    fn fuzz(&mut self, deadline: Instant, passed: &mut Passed) -> io::Result<Option<Finding>> {
        let (mut cases, known) = (fresh_cases(), self.exam.trials.len());
        while Instant::now() < deadline {
            let batch: Vec<Case> = cases.by_ref().take(FUZZ_BATCH).collect();
            if let Some(finding) = self.first_finding(Stage::Fuzzing, &batch, Some(deadline))? {
                return Ok(Some(finding));
            }
            // An hour's search must not remember millions of runs.
            passed.add(&self.exam.trials.split_off(known));
        }
        Ok(None)
    }

    fn first_finding(
        &mut self,
        stage: Stage,
        cases: &[Case],
        deadline: Option<Instant>,
    ) -> io::Result<Option<Finding>> {
        self.progress.begin(stage);
        // A hang should not cost the whole time limit twice, so the first wait is shorter. Once that
        // has misjudged a program, it gets all its time.
        let mut patience = Patience::FAIR;
        while let Some(found) =
            self.exam
                .find(cases.iter().cloned(), patience, deadline, Trial::fails)?
        {
            if let Some(finding) = self.investigate(found)? {
                return Ok(Some(finding));
            }
            // Its other time-outs were our impatience too, and would mislead a later diagnosis.
            self.exam.trials.retain(|trial| !trial.timed_out());
            patience = Patience::Full;
            self.progress.begin(stage);
        }
        Ok(None)
    }

    fn investigate(&mut self, found: Trial) -> io::Result<Option<Finding>> {
        self.progress.begin(Stage::Investigating);
        investigate(self.exam, found, self.source)
    }

    /// Each runs alone and once. The result is the first that fails, or else the slowest.
    fn worst_case(&mut self, cases: &[Case]) -> io::Result<WorstCase> {
        self.progress.begin(Stage::WorstCase {
            inputs: cases.len(),
        });
        let mut trials: Vec<Trial> = Vec::new();
        for case in cases {
            if !trials.iter().any(Trial::fails) {
                trials.push(self.exam.alone(case, Patience::Full)?);
            }
        }
        let worst = trials
            .into_iter()
            .max_by_key(|trial| (trial.fails(), trial.run.time));
        let (trial, limit) = (
            worst.expect("the suite has worst cases"),
            self.exam.time_limit(),
        );
        let hint = if trial.run.time > limit / 2 {
            self.progress.begin(Stage::Investigating);
            slowness::why_slow(self.exam)?
        } else {
            None
        };
        Ok(WorstCase { trial, limit, hint })
    }
}

/// Without end, and different on every call, so that searching again goes on elsewhere.
fn fresh_cases() -> impl Iterator<Item = Case> {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let recipes = (now.as_micros() as u64..).map(|seed| {
        Recipe::assorted(seed, |dice| {
            let most = dice.pick(&[4, 4, 8, 8, 16, popmove_core::problem::limits::CONTEST_SIZE]);
            2 + dice.below(most - 1)
        })
    });
    recipes
        .filter_map(Case::generate)
        .filter(|case| !case.is_worst_case())
}
