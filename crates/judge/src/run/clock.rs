//! The one budget of a judging, and the part of it that each stage may use.
//!
//! It never bears on a verdict: only the work that follows a sure rejection is cut. That work has
//! [budgets](super::Budget) of its own, which end it sooner unless the program or the machine is slow.

use std::time::{Duration, Instant};

/// What a judging may take once the program is built. The build has the rest of a minute.
const JUDGING: Duration = Duration::from_secs(55);
/// A program that is too slow gets so many of its time limits, and this much more.
const LIMITS: u32 = 3;
const BEYOND_LIMITS: Duration = Duration::from_secs(6);
/// What is left in any case, however long the verdict has taken.
const LEAST_LEFT: Duration = Duration::from_secs(5);

/// What can be cut short, in the order in which it is done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Work {
    Naming,
    Shrinking,
    Following,
}

impl Work {
    pub fn id(self) -> &'static str {
        match self {
            Self::Naming => "naming",
            Self::Shrinking => "shrinking",
            Self::Following => "following",
        }
    }

    /// The part of the time left at the rejection after which it begins nothing more.
    fn part(self) -> f64 {
        match self {
            Self::Naming => 0.45,
            Self::Shrinking => 0.7,
            Self::Following => 0.9,
        }
    }
}

pub struct Clock {
    start: Instant,
    /// When the program was rejected, and what was left then.
    left: Option<(Instant, Duration)>,
    cut: Vec<Work>,
}

impl Clock {
    pub fn new() -> Self {
        Self {
            start: Instant::now(),
            left: None,
            cut: Vec::new(),
        }
    }

    /// One on which no time is left.
    #[cfg(test)]
    pub fn run_out() -> Self {
        Self {
            left: Some((Instant::now(), Duration::ZERO)),
            ..Self::new()
        }
    }

    /// Time that the user has asked to be spent does not count.
    pub fn restart(&mut self) {
        self.start = Instant::now();
    }

    /// The first call counts. `outlasted` is the time limit, if the program is rejected for its slowness.
    pub fn share_out(&mut self, outlasted: Option<Duration>) {
        let whole = outlasted.map_or(JUDGING, |it| JUDGING.min(LIMITS * it + BEYOND_LIMITS));
        let left = whole.saturating_sub(self.start.elapsed()).max(LEAST_LEFT);
        self.left.get_or_insert((Instant::now(), left));
    }

    /// Sets no more ends, and gives what has been cut.
    pub fn stop(&mut self) -> Vec<Work> {
        self.left = None;
        std::mem::take(&mut self.cut)
    }

    pub fn end_of(&self, work: Work) -> Option<Instant> {
        self.left
            .map(|(from, left)| from + left.mul_f64(work.part()))
    }

    /// To be called after the work.
    pub fn note_if_cut(&mut self, work: Work) {
        self.allows(work, Duration::ZERO);
    }

    /// Whether something that `takes` so long may still be begun. If not, the work is noted as cut.
    pub fn allows(&mut self, work: Work, takes: Duration) -> bool {
        let is_in_time = self
            .end_of(work)
            .is_none_or(|end| Instant::now() + takes < end);
        if !is_in_time && !self.cut.contains(&work) {
            self.cut.push(work);
        }
        is_in_time
    }
}
