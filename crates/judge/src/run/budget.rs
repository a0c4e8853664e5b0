//! How long to wait for one run, and how many runs a search may have.
//!
//! A search is charged what its runs *should* cost in their language, so it takes the same steps on
//! a busy machine as on a quiet one.

use std::time::{Duration, Instant};

use popmove_cases::Case;
use popmove_process::Ending;

use super::Trial;
use crate::languages::Pace;

/// What it costs to fill the memory or the output.
const FLOOD: Duration = Duration::from_secs(1);

/// How long to wait for an answer. Only `Full` can prove a time limit exceeded.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Patience {
    /// A few times what the input should take, and this much more.
    Brief(Duration),
    Full,
}

impl Patience {
    pub const SHORT: Self = Self::Brief(Duration::from_millis(200));
    pub const FAIR: Self = Self::Brief(Duration::from_secs(1));

    pub fn wait(self, case: &Case, pace: Pace, limit: Duration) -> Duration {
        let Self::Brief(margin) = self else {
            return limit;
        };
        // What takes longer is better run alone, and only once.
        let fair = (limit / 3).max(margin / 2 + 4 * pace.start).min(limit);
        (margin + pace.ample(case)).min(if self == Self::FAIR { fair } else { limit })
    }
}

/// What a search has left.
#[derive(Clone, Copy)]
pub struct Budget {
    left: Duration,
    /// Whether runs are charged what they have really taken.
    is_real: bool,
    /// When the [clock](super::Clock) ends it all the same.
    end: Option<Instant>,
}

impl Budget {
    pub const UNLIMITED: Self = Self::new(Duration::MAX);

    pub const fn new(left: Duration) -> Self {
        Self {
            left,
            is_real: false,
            end: None,
        }
    }

    /// For a program whose fault is that it is slow.
    pub fn of_real_time(left: Duration) -> Self {
        Self {
            is_real: true,
            ..Self::new(left)
        }
    }

    #[must_use]
    pub fn ending_at(self, end: Option<Instant>) -> Self {
        Self { end, ..self }
    }

    /// By its charges alone, whatever the clock says.
    pub fn is_used_up(self) -> bool {
        self.left.is_zero()
    }

    pub fn is_spent(self) -> bool {
        self.is_used_up() || self.end.is_some_and(|end| Instant::now() >= end)
    }

    /// `pace` is the language's own.
    pub fn charge(&mut self, trial: &Trial, pace: Pace) {
        let nominal = match trial.run.ending {
            Ending::Finished | Ending::Crashed(_) => pace.of(&trial.case),
            Ending::OutOfTime => Patience::SHORT.wait(&trial.case, pace, Duration::MAX),
            Ending::OutOfMemory | Ending::TooMuchOutput => FLOOD,
        };
        self.left = self.left.saturating_sub(if self.is_real {
            trial.elapsed()
        } else {
            nominal
        });
    }
}
