//! The order in which a program meets its inputs: the suite, the fuzzing, the worst cases.

mod speed;

use std::cmp::Reverse;
use std::time::{Instant, SystemTime};

use popmove_cases::{Case, Dice, Recipe};
use popmove_core::problem::limits::CONTEST_SIZE;
use popmove_syntax::Source;

use crate::diagnose::investigate;
use crate::record::Recorder;
use crate::report::{Conclusion, Finding, HotLine, Passed, Report, Samples, Unfollowed, WorstCase};
use crate::run::{Exam, Patience, Trial, heaviest_first};
use crate::{Options, Progress, Result, Stage};

/// So many inputs are run before the rest, to learn how long the program takes.
const OPENING: usize = 6;
const FUZZ_BATCH: usize = 200;

pub struct Stages<'a, 'b> {
    pub exam: &'a mut Exam<'b>,
    pub options: &'a Options,
    pub progress: &'a dyn Progress,
    /// The program's source, which tells two mistakes apart that behave alike.
    pub source: &'a Source,
    pub recorder: Option<&'a Recorder<'b>>,
    /// Those of a slow run that has not been held against it, once one has been looked into.
    pub hot_lines: Option<Vec<HotLine>>,
}

impl Stages<'_, '_> {
    /// All of a report that the answers alone can give.
    pub fn run(mut self) -> Result<Report> {
        let (conclusion, worst_case) = self.conclude()?;
        let samples = self.exam.samples()?;
        let (passed, of) = (
            samples.iter().filter(|it| !it.fails()).count(),
            samples.len(),
        );
        let hot_lines = self.hot_lines_to_tell(&conclusion, worst_case.as_ref());
        Ok(Report {
            hot_lines,
            cut: self.exam.clock.stop(),
            samples: Some(Samples { passed, of }),
            cases: self.exam.all(&self.options.cases, Patience::Full)?,
            worst_case,
            ..Report::new(self.exam.language(), self.source, conclusion)
        })
    }

    fn conclude(&mut self) -> Result<(Conclusion, Option<WorstCase>)> {
        let failed = |finding| Conclusion::Failed(Box::new(finding));
        if let Some(earlier) = self.options.earlier.clone() {
            let finding = self.first_finding(&[earlier], None)?;
            self.progress.retried(finding.is_none());
            if let Some(finding) = finding {
                return Ok((failed(finding), None));
            }
        }
        let (worst, ordinary) = self.options.worst_and_ordinary();
        if let Some(finding) = self.first_finding(&ordinary, None)? {
            return Ok((failed(finding), None));
        }
        self.note_if_slow();
        self.progress.right_so_far(self.exam.trials().len());
        let mut passed = Passed::default().and(self.exam.trials());
        if let Some(duration) = self.options.fuzz
            && let Some(finding) = self.fuzz(Instant::now() + duration, &mut passed)?
        {
            return Ok((failed(finding), None));
        }

        let worst = self.worst_case(&worst)?;
        // A wrong answer counts wherever it was seen, the experiments on slowness included.
        let wrong = self.exam.trials().find(|it| it.fails() && !it.timed_out());
        let too_slow = |hot_lines| Finding {
            hot_lines,
            ..Finding::new(worst.trial.clone(), worst.cause.clone()).with(Err(Unfollowed::TooLong))
        };
        let finding = match wrong.cloned() {
            Some(trial) => self.investigate(trial)?,
            None => (self.options.strict && worst.trial.timed_out())
                .then(|| too_slow(self.hot_lines.take().unwrap_or_default())),
        };
        let conclusion = finding.map_or(Conclusion::Accepted(passed), failed);
        Ok((conclusion, Some(worst)))
    }

    fn fuzz(&mut self, deadline: Instant, passed: &mut Passed) -> Result<Option<Finding>> {
        let (mut cases, known) = (fresh_cases(), self.exam.trials().len());
        while Instant::now() < deadline {
            let batch: Vec<Case> = cases.by_ref().take(FUZZ_BATCH).collect();
            if let Some(finding) = self.first_finding(&batch, Some(deadline))? {
                return Ok(Some(finding));
            }
            // An hour's search must not remember millions of runs.
            *passed = passed.and(self.exam.trials().skip(known));
            self.exam.forget_after(known);
            self.exam.clock.restart();
        }
        Ok(None)
    }

    fn first_finding(&mut self, cases: &[Case], until: Option<Instant>) -> Result<Option<Finding>> {
        let inputs = cases.len();
        let stage = until.map_or(Stage::Testing { inputs }, |_| Stage::Fuzzing);
        let is_in_time = |_: &Case| until.is_none_or(|until| Instant::now() < until);
        // A hang should not cost the whole time limit twice, so the first wait is shorter. Once that
        // has misjudged a program on a tiny input, it gets all its time.
        let mut patience = Patience::FAIR;
        loop {
            self.progress.begin(stage);
            let (opening, rest) = cases.split_at(OPENING.min(inputs));
            let mut failure = |part: &[Case]| {
                let part = part.iter().cloned().take_while(is_in_time);
                self.exam.first_failure(part, patience).transpose()
            };
            let Some(found) = failure(opening).or_else(|| failure(rest)).transpose()? else {
                return Ok(None);
            };
            if found.is_too_small_to_be_slow() {
                patience = Patience::Full;
            }
            let is_slow = !found.is_too_small_to_be_slow() && until.is_none();
            let suspect = found.case.clone();
            if let Some(finding) = self.investigate(found)? {
                return Ok(Some(finding));
            }
            // Its other time-outs were our impatience too, and would mislead a later diagnosis.
            self.exam.forget_time_outs_after(0);
            // It is slow, but was in time. Going on up the ladder would take minutes.
            if is_slow {
                patience = Patience::Full;
                if let Some(finding) = self.too_slow_for_the_heaviest(cases, &suspect)? {
                    return Ok(Some(finding));
                }
                self.note_if_slow();
            }
        }
    }

    /// That is the longest run, if the `suspect` is a small grid with many days. Any other failure there is left for
    /// its turn, so that the report does not depend on a time-out.
    fn too_slow_for_the_heaviest(
        &mut self,
        cases: &[Case],
        suspect: &Case,
    ) -> Result<Option<Finding>> {
        let mut cases = cases.to_vec();
        heaviest_first(&mut cases);
        if suspect.days > suspect.size().pow(2) as u64 {
            cases.sort_by_key(|it| Reverse(it.days));
        }
        let heaviest = cases.first().filter(|it| self.exam.known(it).is_none());
        let trial = heaviest.map(|it| self.exam.alone(it, Patience::Full));
        let trial = trial.transpose()?.filter(Trial::is_exhausted);
        trial.map_or(Ok(None), |it| self.investigate(it))
    }

    fn investigate(&mut self, found: Trial) -> Result<Option<Finding>> {
        self.progress.begin(Stage::Investigating);
        investigate(self.exam, found, self.source, self.recorder, self.progress)
    }
}

/// Without end, and different on every call, so that searching again goes on elsewhere.
pub fn fresh_cases() -> impl Iterator<Item = Case> {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let size = |dice: &mut Dice| {
        let most = dice.pick(&[4, 4, 8, 8, 16, CONTEST_SIZE]);
        2 + dice.below(most - 1)
    };
    let recipes = (now.as_micros() as u64..).map(move |seed| Recipe::assorted(seed, size));
    let cases = recipes.filter_map(Case::generate);
    cases.filter(|case| !case.is_worst_case())
}
