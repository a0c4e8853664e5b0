//! What the user has asked of the judge.

use std::time::Duration;

use popmove_cases::Case;

#[derive(Default)]
pub struct Options {
    pub strict: bool,
    pub pypy: bool,
    /// The learner's own inputs, within the contest limits.
    pub cases: Vec<Case>,
    pub fuzz: Option<Duration>,
    pub command: Option<String>,
    /// How long to search for a fix, if at all.
    pub fix: Option<Duration>,
}
