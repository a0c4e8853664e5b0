//! How far the judging has come.

use std::time::Duration;

use crate::report::{Finding, HotLine, Report, Trial};

#[derive(Clone, Copy)]
pub enum Stage {
    Building,
    Testing {
        inputs: usize,
    },
    Fuzzing,
    Investigating,
    WorstCase {
        inputs: usize,
    },
    /// Each change that is tried is a tick. `made` of them lie beneath it.
    Mending {
        changes: usize,
        made: usize,
    },
    Confirming,
}

/// Is told how the judging goes.
pub trait Progress: Sync {
    fn begin(&self, _stage: Stage) {}
    /// One more input has been run.
    fn tick(&self) {}
    /// The ordinary inputs are passed, and the slow part is still to come.
    fn right_so_far(&self, _inputs: usize) {}
    /// An input has been passed in over half the `limit`, so that the rest will take long.
    fn is_slow(&self, _trial: &Trial, _limit: Duration, _waster: Option<&HotLine>) {}
    /// A run seems not to end, and is now given its whole `limit`.
    fn waits_for(&self, _so_far: &Finding, _limit: Duration) {}
    /// A large input has surely been failed. Finding a smaller one and the cause may take a while.
    fn rejected(&self, _trial: &Trial) {}
    /// The earlier counterexample has been run again.
    fn retried(&self, _is_mended: bool) {}
    /// All of the report is there but its fix, which is searched for next.
    fn diagnosed(&self, _report: &Report) {}
}

/// Tells nobody.
impl Progress for () {}
