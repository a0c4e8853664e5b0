//! Puts inputs to a program, and remembers what it did.

mod budget;
mod clock;
mod cores;
mod exam;
mod symptom;
mod trial;
mod verdict;

use std::time::Duration;

use popmove_core::Problem;
use popmove_process::Run;

use crate::Result;
use crate::languages::Language;
pub use budget::{Budget, Patience};
pub use clock::{Clock, Work};
pub use cores::{beside, on_all_cores, workers};
pub use exam::{Cases, Exam, heaviest_first};
pub use symptom::Symptom;
pub use trial::{Trial, is_too_small_to_be_slow, last_line};
pub use verdict::Verdict;

/// A learner's process or, in the tests, a closure, which makes them quick and exact.
pub trait Executor: Sync {
    fn language(&self) -> &'static Language;

    /// Gives up after `time`.
    fn run(&self, problem: &Problem, time: Duration) -> Result<Run>;

    /// Whether [`Self::run_shared`] is any different.
    fn can_share(&self) -> bool {
        false
    }

    /// A run that may share a process with others, and then borrows its time from one that did not.
    fn run_shared(&self, problem: &Problem, time: Duration) -> Result<Run> {
        self.run(problem, time)
    }

    /// The same without the program's printing, if that can be taken out.
    fn run_silenced(&self, _problem: &Problem, _time: Duration) -> Result<Option<Run>> {
        Ok(None)
    }
}
