//! What the user has asked of the judge.

use std::time::Duration;

use popmove_cases::{Case, suite};

#[derive(Default)]
pub struct Options {
    pub strict: bool,
    pub pypy: bool,
    /// The learner's own inputs, within the contest limits.
    pub cases: Vec<Case>,
    /// Whether to run those alone, and look for no cause.
    pub only_cases: bool,
    /// The counterexample of an earlier version of the program, which is tried before all else.
    pub earlier: Option<Case>,
    pub fuzz: Option<Duration>,
    pub command: Option<String>,
    /// How long to search for a fix, if at all.
    pub fix: Option<Duration>,
    /// Whether to record the run that fails, for a reader to step through.
    pub walks: bool,
    /// Whether to find the hot lines even of a quick program.
    pub profiles: bool,
}

impl Options {
    /// The learner's inputs and the suite's: the heaviest, and the others.
    pub(crate) fn worst_and_ordinary(&self) -> (Vec<Case>, Vec<Case>) {
        let cases = self.cases.iter().cloned().chain(suite());
        cases.partition(Case::is_worst_case)
    }
}
