//! Names a logic mistake by comparing a program's answers with the models'.
//!
//! One counterexample fits several mistakes, and a mistake that is not in the catalogue can fit one
//! that is for a while. So a model is named only after it has predicted many further answers,
//! right and wrong, without a miss. A wrong name is worse than none.

use std::time::Duration;

use popmove_cases::{Case, Mistake, Model, Outcome, Recipe};
use popmove_core::problem::limits::CONTEST_DAYS;
use popmove_process::Ending;

use crate::Result;
use crate::run::{Budget, Exam, Patience, Trial, Work};

/// The wrong answers, and the right ones, that a model is asked to predict.
const WANTED: (usize, usize) = (16, 12);
/// The same for a language that takes [`SLOW_START`] to start, as those on the JVM do.
const WANTED_IF_SLOW: (usize, usize) = (10, 6);
const SLOW_START: Duration = Duration::from_millis(70);
/// Fewer predicted wrong answers than this could be chance.
const WRONG_NEEDED: usize = 5;
/// A run that never ends costs a whole wait, so only this many are asked for.
const ENDLESS_WANTED: usize = 6;
/// A slow program can outlast a brief wait; more often than this is a mismatch.
const TIME_OUTS_EXCUSED: usize = 2;
/// Fewer country-days than this outlast no wait.
const QUICK_COST: u64 = 1_000;
const PROBES: u64 = 240;
const BUDGET: Duration = Duration::from_secs(30);

/// The models that fit everything seen so far, the most typical first.
#[derive(Clone, Default)]
pub struct Suspects(Vec<Model>);

impl Suspects {
    /// Asks until one mistake is left and well tested, or none is.
    pub fn question(exam: &mut Exam) -> Result<Self> {
        // Only a cap that the program has printed can explain a wrong answer.
        let printed = |cap| exam.trials().any(|it| it.fails() && it.answers(cap));
        let may_fit = |it: &Model| it.mistake != Mistake::CapsDays || it.cap().is_none_or(printed);
        let models = Mistake::ALL.iter().flat_map(|mistake| mistake.models());
        let mut suspects = Self(models.filter(may_fit).collect());
        let (end, mut pool) = (exam.clock.end_of(Work::Naming), None);
        let mut budget = Budget::new(BUDGET).ending_at(end);
        suspects.sift(exam);
        while let Some(leader) = suspects.0.first() {
            let probes = suspects.probes(exam, pool.get_or_insert_with(assorted_probes));
            if probes.is_empty() || budget.is_used_up() {
                break;
            } else if !exam.clock.allows(Work::Naming, Duration::ZERO) {
                // A model that has not been put to the test must not be named.
                return Ok(Self::default());
            }
            let misses = |trial: &Trial| compare(leader, trial) == Match::Differs;
            exam.find(probes, Patience::SHORT, &mut budget, misses)?;
            suspects.sift(exam);
        }
        Ok(suspects)
    }

    pub fn leader(&self) -> Option<&Model> {
        self.0.first()
    }

    /// For each mistake that explains `counterexample` and all else, its best model and the number
    /// of inputs that agree with it.
    pub fn borne_out(mut self, exam: &Exam, counterexample: &Trial) -> Vec<(Model, usize)> {
        let agrees = |model: &Model, trial: &Trial| compare(model, trial) == Match::Agrees;
        self.sift(exam);
        self.0.retain(|model| agrees(model, counterexample));
        self.0.dedup_by_key(|model| model.mistake);
        // Many a broken program always prints 0, or never ends.
        let tells = |it: &&Trial| {
            it.answer()
                .parse()
                .is_ok_and(|days| days > 0 && it.answers(days))
        };
        let evidence = |model: Model| {
            let agreeing: Vec<&Trial> = exam.trials().filter(|it| agrees(&model, it)).collect();
            let wrong = agreeing.iter().filter(|trial| trial.fails()).count();
            (wrong >= WRONG_NEEDED && agreeing.iter().any(tells)).then_some((model, agreeing.len()))
        };
        self.0.into_iter().filter_map(evidence).collect()
    }

    fn sift(&mut self, exam: &Exam) {
        // Most models fall at the first cheap failure.
        let mut trials: Vec<&Trial> = exam.trials().collect();
        trials.sort_by_key(|trial| (trial.case.cost() / 1000, !trial.fails()));
        self.0.retain(|model| {
            let mut time_outs = 0;
            trials.iter().all(|trial| {
                let comparison = compare(model, trial);
                time_outs += usize::from(comparison == Match::OnlySlower);
                comparison != Match::Differs && time_outs <= TIME_OUTS_EXCUSED
            })
        });
    }

    /// The inputs still worth asking about: those that part the leader from its rivals, and those
    /// that test its own predictions.
    fn probes(&self, exam: &Exam, pool: &[Case]) -> Vec<Case> {
        let leader = &self.0[0];
        let is_new = |case: &Case| exam.known(case).is_none();
        let mut probes = leader.cap().map_or(Vec::new(), around_cap);
        probes.retain(is_new);

        let fresh = pool.iter().filter(|case| is_new(case));
        let fresh = Vec::from_iter(fresh.map(|case| (case, leader.answer(&case.problem))));
        let mut rivals = Vec::from_iter(self.0.iter().filter(|it| it.mistake != leader.mistake));
        rivals.dedup_by_key(|rival| rival.mistake);
        for rival in rivals {
            let parts = |(case, ours): &&(&Case, Outcome)| {
                let theirs = rival.answer(&case.problem);
                theirs != *ours && ![theirs, *ours].contains(&Outcome::Unfinished)
            };
            probes.extend(fresh.iter().find(parts).map(|(case, _)| (*case).clone()));
        }

        let count =
            |is_kind: fn(&Trial) -> bool| exam.trials().filter(|trial| is_kind(trial)).count();
        let starts_soon = exam.language().pace.start < SLOW_START;
        let (wrong, right) = if starts_soon { WANTED } else { WANTED_IF_SLOW };
        let mut wrong = wrong.saturating_sub(count(Trial::fails));
        let mut endless = ENDLESS_WANTED.saturating_sub(count(Trial::timed_out));
        // An input on which nobody moves tests little.
        let mut right = right.saturating_sub(count(|trial| !trial.fails() && trial.case.days > 0));
        for (case, outcome) in fresh {
            let wanted = match outcome {
                Outcome::Days(days) if days != case.days => &mut wrong,
                Outcome::Crashes => &mut wrong,
                Outcome::Days(1..) => &mut right,
                Outcome::Endless => &mut endless,
                _ => continue,
            };
            if *wanted > 0 {
                *wanted -= 1;
                probes.push(case.clone());
            }
        }
        probes
    }
}

/// Runs of `cap` days and more. Each is a different input, even where all are of the longest length.
fn around_cap(cap: u64) -> Vec<Case> {
    let mut cases: Vec<Case> = Vec::new();
    for days in [cap, cap + 1, cap + 2, cap + 3, 2 * cap + 1, CONTEST_DAYS] {
        let recipe = Recipe::long_run(days.min(CONTEST_DAYS));
        let mut turned = (0..64).filter_map(|seed| Case::generate(recipe.seed(seed)));
        let new = turned.find(|new| cases.iter().all(|case| case.problem != new.problem));
        cases.extend(new);
    }
    cases
}

pub fn assorted_probes() -> Vec<Case> {
    let recipe = |seed| Recipe::assorted(1_000 + seed, |dice| dice.pick(&[2, 3, 3, 4, 4, 5, 6]));
    (0..PROBES).map(recipe).filter_map(Case::generate).collect()
}

#[derive(PartialEq)]
enum Match {
    Agrees,
    Differs,
    /// The model has an answer, but the program was not waited for.
    OnlySlower,
    Unknown,
}

fn compare(model: &Model, trial: &Trial) -> Match {
    match (model.answer(&trial.case.problem), trial.run.ending) {
        (Outcome::Unfinished, _) => Match::Unknown,
        (Outcome::Days(days), _) if trial.answers(days) => Match::Agrees,
        (Outcome::Days(0), Ending::Finished)
            if model.mistake == Mistake::DayLoopOneShort
                && trial.case.days > 0
                && ["", "-1"].contains(&trial.answer()) =>
        {
            Match::Agrees
        }
        (Outcome::Crashes, Ending::Crashed(_)) => Match::Agrees,
        (Outcome::Days(_), Ending::OutOfTime) if trial.case.cost() >= QUICK_COST => {
            Match::OnlySlower
        }
        (Outcome::Endless, Ending::OutOfTime | Ending::OutOfMemory | Ending::TooMuchOutput) => {
            Match::Agrees
        }
        _ => Match::Differs,
    }
}
