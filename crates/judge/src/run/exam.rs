//! Puts inputs to something that answers them, and remembers every answer.

use std::io;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use crate::run::trial::Trial;
use popmove_cases::Case;
use popmove_core::Problem;
use popmove_process::{Ending, Run};

/// More runs at once would need too much memory if each goes to its limit.
const MOST_WORKERS: usize = 4;
/// What a slow interpreter may take for one country on one day.
const TIME_PER_COST: Duration = Duration::from_micros(10);

/// A learner's process, or in the tests a model, which makes them quick and exact.
pub trait Answerer: Sync {
    /// Gives up after `patience`.
    fn answer(&self, problem: &Problem, patience: Duration) -> io::Result<Run>;

    fn time_limit(&self) -> Duration;
}

/// How long to wait for an answer. Only `Full` can prove a time limit exceeded.
#[derive(Clone, Copy, PartialEq)]
pub enum Patience {
    /// A few times what the input should take, and at least this long.
    Brief(Duration),
    Full,
}

impl Patience {
    pub const SHORT: Self = Self::Brief(Duration::from_millis(200));
    pub const FAIR: Self = Self::Brief(Duration::from_secs(1));
}

pub struct Exam<'a> {
    answerer: &'a dyn Answerer,
    /// Called after every run.
    tick: &'a (dyn Fn() + Sync),
    pub trials: Vec<Trial>,
}

impl<'a> Exam<'a> {
    pub fn new(answerer: &'a dyn Answerer, tick: &'a (dyn Fn() + Sync)) -> Self {
        Self {
            answerer,
            tick,
            trials: Vec::new(),
        }
    }

    pub fn time_limit(&self) -> Duration {
        self.answerer.time_limit()
    }

    /// The quickest run that ended by itself: about what a process start costs.
    pub fn start_up(&self) -> Duration {
        let ended =
            |trial: &&Trial| matches!(trial.run.ending, Ending::Finished | Ending::Crashed(_));
        self.trials
            .iter()
            .filter(ended)
            .map(|trial| trial.run.time)
            .min()
            .unwrap_or_default()
    }

    pub fn wait_for(&self, case: &Case, patience: Patience) -> Duration {
        let Patience::Brief(least) = patience else {
            return self.time_limit();
        };
        let work = TIME_PER_COST.saturating_mul(case.cost().try_into().unwrap_or(u32::MAX));
        (least + 4 * self.start_up() + work).min(self.time_limit())
    }

    pub fn known(&self, case: &Case) -> Option<&Trial> {
        self.trials
            .iter()
            .find(|trial| trial.case.problem == case.problem)
    }

    /// Runs one input afresh with nothing beside it, so that its time can be trusted.
    pub fn alone(&mut self, case: &Case, patience: Patience) -> io::Result<Trial> {
        let trial = self.attempt(case.clone(), patience)?;
        self.trials
            .retain(|known| known.case.problem != case.problem);
        self.trials.push(trial.clone());
        Ok(trial)
    }

    /// Runs `cases` side by side until the deadline, and returns the first that is `wanted`.
    pub fn find(
        &mut self,
        cases: impl IntoIterator<Item = Case, IntoIter: Send>,
        patience: Patience,
        deadline: Option<Instant>,
        wanted: impl Fn(&Trial) -> bool + Sync,
    ) -> io::Result<Option<Trial>> {
        // `None` once there is no point in starting another run.
        let queue = Mutex::new(Some(cases.into_iter().enumerate()));
        let queue = || queue.lock().expect("no worker panics");
        let work = || {
            let mut trials = Vec::new();
            while deadline.is_none_or(|deadline| Instant::now() < deadline) {
                let Some((place, case)) = queue().as_mut().and_then(Iterator::next) else {
                    break;
                };
                let trial = match self.known(&case) {
                    Some(trial) if !trial.timed_out() || patience == Patience::SHORT => {
                        trial.clone()
                    }
                    _ => self
                        .attempt(case, patience)
                        .inspect_err(|_| *queue() = None)?,
                };
                if wanted(&trial) {
                    *queue() = None;
                }
                trials.push((place, trial));
            }
            io::Result::Ok(trials)
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let results: io::Result<Vec<_>> = thread::scope(|scope| {
            let workers: Vec<_> = (0..cores.min(MOST_WORKERS))
                .map(|_| scope.spawn(work))
                .collect();
            workers
                .into_iter()
                .map(|worker| worker.join().expect("no worker panics"))
                .collect()
        });

        let mut trials = results?.concat();
        trials.sort_by_key(|&(place, _)| place);
        let found = trials
            .iter()
            .map(|(_, trial)| trial)
            .find(|trial| wanted(trial))
            .cloned();
        for (_, trial) in trials {
            self.trials
                .retain(|known| known.case.problem != trial.case.problem);
            self.trials.push(trial);
        }
        Ok(found)
    }

    fn attempt(&self, case: Case, patience: Patience) -> io::Result<Trial> {
        let run = self
            .answerer
            .answer(&case.problem, self.wait_for(&case, patience))?;
        (self.tick)();
        Ok(Trial { case, run })
    }
}
