//! Puts inputs to an [`Executor`], and remembers every answer.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use indexmap::IndexMap;
use popmove_cases::{Case, samples};
use popmove_core::Problem;

use super::{
    Budget, Clock, Executor, Patience, Symptom, Trial, Work, beside, on_all_cores, workers,
};
use crate::Result;
use crate::languages::{Language, Pace};

/// A run of fewer country-days is mostly start-up, and says nothing of a program's speed.
const LEAST_TIMED_COST: u64 = 5_000;

/// A run of more country-days always has its own process, so that the slowest is really timed.
const MOST_SHARED_COST: u64 = 40_000;

/// What a slight input may take beyond three times the slowest of its kind: at first, and after one has not ended.
const FOR_A_SLIGHT_INPUT: Duration = Duration::from_millis(400);
const ONCE_IT_HANGS: Duration = Duration::from_millis(60);

/// Whether it is next to no work for any program.
fn is_slight(case: &Case) -> bool {
    case.size() <= 6 && case.cost() < 1_000
}

/// For a program that has shown itself slow: if any input is too much for it, it is most likely one of the first.
pub fn heaviest_first(cases: &mut [Case]) {
    cases.sort_by_key(|case| std::cmp::Reverse(case.cost() * case.size() as u64));
}

pub trait Cases: IntoIterator<Item = Case, IntoIter: Send> {}
impl<T: IntoIterator<Item = Case, IntoIter: Send>> Cases for T {}

pub struct Exam<'a> {
    pub executor: &'a dyn Executor,
    /// Called after every run.
    tick: &'a (dyn Fn() + Sync),
    /// The latest run on each input, and how long it was waited for.
    trials: IndexMap<Problem, (Trial, Patience)>,
    /// The runs that have had the whole limit to themselves.
    proved: Vec<Trial>,
    pub clock: Clock,
    /// No run goes on past this, and one that is cut off by it says nothing.
    end: Option<Instant>,
}

impl<'a> Exam<'a> {
    pub fn new(executor: &'a dyn Executor, tick: &'a (dyn Fn() + Sync)) -> Self {
        Self {
            executor,
            tick,
            trials: IndexMap::new(),
            proved: Vec::new(),
            clock: Clock::new(),
            end: None,
        }
    }

    /// One that tells nobody how it goes.
    pub fn quiet(executor: &'a dyn Executor) -> Self {
        Self::new(executor, &|| ())
    }

    #[must_use]
    pub fn ending_at(self, end: Instant) -> Self {
        Self {
            end: Some(end),
            ..self
        }
    }

    pub fn end_of_following(&self) -> Option<Instant> {
        self.end.or(self.clock.end_of(Work::Following))
    }

    pub fn language(&self) -> &'static Language {
        self.executor.language()
    }

    pub fn time_limit(&self) -> Duration {
        Duration::from_secs(self.language().seconds)
    }

    /// In the order in which their inputs were first tried.
    pub fn trials(&self) -> impl ExactSizeIterator<Item = &Trial> + Clone {
        self.trials.values().map(|(trial, _)| trial)
    }

    pub fn known(&self, case: &Case) -> Option<&Trial> {
        self.trials.get(&case.problem).map(|(trial, _)| trial)
    }

    /// A known trial whose time is sure to be its own.
    pub fn timed(&self, case: &Case) -> Option<&Trial> {
        self.known(case).filter(|_| !self.may_share(case))
    }

    fn may_share(&self, case: &Case) -> bool {
        case.cost() <= MOST_SHARED_COST && self.executor.can_share()
    }

    /// Keeps only the first `count` trials.
    pub fn forget_after(&mut self, count: usize) {
        self.trials.truncate(count);
    }

    /// Forgets every time-out but those among the first `count` trials.
    pub fn forget_time_outs_after(&mut self, count: usize) {
        let mut places = 0..;
        self.trials
            .retain(|_, (trial, _)| places.next() < Some(count) || !trial.timed_out());
    }

    /// As measured: the quickest start, and the slowest work.
    pub fn pace(&self) -> Pace {
        let ended = self.trials().filter(|trial| trial.ended_by_itself());
        let start = ended.clone().map(Trial::elapsed).min();
        let start = start.unwrap_or(self.language().pace.start);
        let timed = ended.filter(|trial| trial.case.cost() >= LEAST_TIMED_COST);
        let rates = timed.map(|it| {
            it.run
                .time
                .saturating_sub(start)
                .div_f64(it.case.cost() as f64)
        });
        let per_country_day = rates.max().unwrap_or_default();
        Pace {
            start,
            per_country_day,
        }
    }

    pub fn wait_for(&self, case: &Case, patience: Patience) -> Duration {
        let usual = patience.wait(case, self.pace(), self.time_limit());
        // A slight input is all start-up, so the program's own time on others is the measure.
        let slight = self.trials().filter(|trial| is_slight(&trial.case));
        let ended = slight.clone().filter(|trial| trial.ended_by_itself());
        let slowest = ended.map(Trial::elapsed).max();
        let enough = match patience {
            _ if !is_slight(case) => None,
            Patience::SHORT if slight.clone().any(Trial::timed_out) => {
                Some(3 * slowest.unwrap_or(self.language().pace.start) + ONCE_IT_HANGS)
            }
            Patience::FAIR => slowest.map(|slowest| 3 * slowest + FOR_A_SLIGHT_INPUT),
            _ => None,
        };
        enough.map_or(usual, |enough| usual.min(enough))
    }

    /// Runs one input afresh with nothing beside it, so that its time can be trusted.
    pub fn alone(&mut self, case: &Case, patience: Patience) -> Result<Trial> {
        let trial = self.run(case.clone(), patience, Company::Alone)?;
        if patience == Patience::Full {
            self.proved.push(trial.clone());
        }
        Ok(self.keep(trial, patience))
    }

    /// Remembers a trial as one that was waited for with this `patience`.
    pub fn keep(&mut self, trial: Trial, patience: Patience) -> Trial {
        let problem = trial.case.problem.clone();
        self.trials.insert(problem, (trial.clone(), patience));
        trial
    }

    /// A run on `case` that has had the whole limit to itself.
    pub fn proof(&self, case: &Case) -> Option<&Trial> {
        self.proved
            .iter()
            .find(|it| it.case.problem == case.problem)
    }

    /// The same trial, unless it is a time-out that has not had the whole limit to itself.
    pub fn in_full(&mut self, trial: Trial) -> Result<Trial> {
        match self.proof(&trial.case) {
            _ if !trial.timed_out() => Ok(trial),
            Some(known) => Ok(known.clone()),
            None => self.alone(&trial.case, Patience::Full),
        }
    }

    /// Gives `case` the whole limit, and does `work` meanwhile. There is no trial if the system has no thread to spare.
    pub fn in_full_beside<T>(
        &mut self,
        case: &Case,
        work: impl FnOnce(&mut Self) -> T,
    ) -> Result<(Option<Trial>, T)> {
        let (executor, limit, mut run) = (self.executor, self.time_limit(), None);
        let done = beside(
            || run = Some(executor.run(&case.problem, limit)),
            || work(self),
        );
        let trial = run
            .transpose()?
            .map(|run| Trial::new(case.clone(), run, self.language()));
        (self.tick)();
        self.proved.extend(trial.clone());
        Ok((trial.map(|it| self.keep(it, Patience::Full)), done))
    }

    /// Whether the program does the same again, as often as is cheap. These runs are not kept.
    pub fn repeats(&self, trial: &Trial) -> Result<bool> {
        const TIMES: usize = 3;
        let mut budget = Budget::new(Duration::from_millis(150));
        for _ in 0..TIMES {
            let again = self.run(trial.case.clone(), Patience::Full, Company::Alone)?;
            if !again.behaves_like(trial) {
                return Ok(false);
            }
            budget.charge(&again, self.language().pace);
            if budget.is_spent() {
                break;
            }
        }
        Ok(true)
    }

    /// A trial for each official sample. A program that is known to hang is not waited for long.
    pub fn samples(&mut self) -> Result<Vec<Trial>> {
        let mut trials = self.trials.values();
        match trials.any(|(it, waited)| it.symptom() == Symptom::Hang && *waited == Patience::Full)
        {
            true => self.all(&samples(), Patience::SHORT),
            false => self.all(&samples(), Patience::FAIR),
        }
    }

    /// A trial for each of `cases`.
    pub fn all(&mut self, cases: &[Case], patience: Patience) -> Result<Vec<Trial>> {
        let mut budget = Budget::UNLIMITED;
        self.find(cases.to_vec(), patience, &mut budget, |_| false)?;
        Ok(self.all_known(cases))
    }

    /// The first of `cases` that fails.
    pub fn first_failure(
        &mut self,
        cases: impl Cases,
        patience: Patience,
    ) -> Result<Option<Trial>> {
        self.find(cases, patience, &mut { Budget::UNLIMITED }, Trial::fails)
    }

    pub fn all_known(&self, cases: &[Case]) -> Vec<Trial> {
        let known = cases.iter().filter_map(|case| self.known(case));
        known.cloned().collect()
    }

    /// The first of `cases` whose trial is `wanted`, within the budget. They run side by side, but
    /// what is kept and charged is just what running them in turn would give.
    pub fn find(
        &mut self,
        cases: impl Cases,
        patience: Patience,
        budget: &mut Budget,
        wanted: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Option<Trial>> {
        for (mut trial, is_new) in self.side_by_side(cases, patience, *budget, &wanted)? {
            if budget.is_used_up() {
                break;
            } else if is_new {
                budget.charge(&trial, self.language().pace);
                trial = self.keep(trial, patience);
            }
            if wanted(&trial) {
                return Ok(Some(trial));
            }
        }
        Ok(None)
    }

    /// A beginning of `cases`, in order, that reaches at least as far as [`Self::find`] needs.
    /// With each trial comes whether it is new.
    fn side_by_side(
        &self,
        cases: impl Cases,
        patience: Patience,
        budget: Budget,
        wanted: &(impl Fn(&Trial) -> bool + Sync),
    ) -> Result<Vec<(Trial, bool)>> {
        // `None` once there is no point in starting another run.
        let queue = Mutex::new(Some((cases.into_iter().enumerate(), budget)));
        let queue = || queue.lock().expect("no worker panics");
        let next = || queue().as_mut().filter(|it| !it.1.is_spent())?.0.next();
        let work = |_| {
            let mut done = Vec::new();
            while let Some((place, case)) = next() {
                let known = self.trials.get(&case.problem);
                let known = known.filter(|(it, waited)| !it.timed_out() || *waited >= patience);
                let run = || self.run(case, patience, Company::Shared);
                let trial = known.map_or_else(run, |(trial, _)| Ok(trial.clone()));
                let trial = trial.inspect_err(|_| *queue() = None)?;
                if wanted(&trial) {
                    *queue() = None;
                } else if let (None, Some((_, budget))) = (known, queue().as_mut()) {
                    budget.charge(&trial, self.language().pace);
                }
                done.push((place, (trial, known.is_none())));
            }
            Result::Ok(done)
        };
        let mut in_order = BTreeMap::new();
        for done in on_all_cores(0..workers(), work) {
            in_order.extend(done?);
        }
        Ok(in_order.into_values().collect())
    }

    fn run(&self, case: Case, patience: Patience, company: Company) -> Result<Trial> {
        let left = self
            .end
            .map(|end| end.saturating_duration_since(Instant::now()));
        let time = self
            .wait_for(&case, patience)
            .min(left.unwrap_or(Duration::MAX));
        let run = match company {
            Company::Shared if self.may_share(&case) => {
                self.executor.run_shared(&case.problem, time)?
            }
            _ => self.executor.run(&case.problem, time)?,
        };
        (self.tick)();
        Ok(Trial::new(case, run, self.language()))
    }
}

/// Whether a run may share a process with others.
#[derive(Clone, Copy)]
enum Company {
    Alone,
    Shared,
}
