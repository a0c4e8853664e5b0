//! What came of the search for a fix.

use std::time::Duration;

pub use popmove_analysis::cures::Fault;
pub use popmove_analysis::operators::{Destination, Kind as ChangeKind, Side};

pub enum Repair {
    Found(Box<Fix>),
    NotFound(Box<Tried>),
    /// The program uses a name at this line that is not plainly harmless.
    Declined {
        name: String,
        line: usize,
    },
    /// It has far more code than a solution, and so too many changes.
    TooLarge,
    /// There is no syntax tree for its language, or for this source.
    NoTree,
    NotCompiled,
}

impl Repair {
    /// The changes to show, whether or not they are enough.
    pub fn patch(&self) -> Option<&Patch> {
        match self {
            Self::Found(fix) => Some(&fix.patch),
            Self::NotFound(tried) => Some(&tried.partial.as_ref()?.patch),
            _ => None,
        }
    }
}

pub struct Fix {
    pub patch: Patch,
    pub passes: Passes,
}

/// Changes that each remove a fault, and leave the program wrong.
pub struct PartialFix {
    pub patch: Patch,
    /// What is to be mended then, with the learner's own line numbers.
    pub next: Option<Fault>,
    pub is_only_slow: bool,
}

/// Some changes of the learner's file.
pub struct Patch {
    pub steps: Vec<FixStep>,
    /// The learner's lines that change, or before which something is added.
    pub lines: Vec<usize>,
    /// A unified diff. Like `source`, it has the file's own line endings.
    pub diff: String,
    pub source: String,
    /// `source` in the file's own encoding.
    pub bytes: Vec<u8>,
}

/// How many inputs a fix passed as an ordinary file.
pub struct Passes {
    /// With the learner's own.
    pub suite_inputs: usize,
    pub fresh_inputs: usize,
    /// Whether it is slower than a plain solution, and too slow for the heaviest inputs.
    pub is_slow: bool,
}

/// One change of a fix. Its lines are the learner's.
#[derive(Clone)]
pub struct FixStep {
    pub operator: &'static str,
    pub kind: ChangeKind,
    pub old: String,
    pub new: String,
    pub line: usize,
    pub destination: Option<Destination>,
    pub removes: Option<Fault>,
}

#[derive(Default)]
pub struct Tried {
    pub changes: usize,
    pub time: Duration,
    pub is_out_of_time: bool,
    /// Whether the time ran out in the check of a change that was right so far.
    pub was_checking: bool,
    pub partial: Option<PartialFix>,
}
