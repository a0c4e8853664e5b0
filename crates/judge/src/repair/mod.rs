//! Finds the smallest change that makes a learner's own program right.
//!
//! The `search` has each `candidate` `examine`d, which gives its causes, their cures, and the blind
//! changes in the order of `rank`. A `worker` runs hundreds of those in one process, from one `schema`
//! if the language is compiled. A `sweep` hands them out, and puts them to the tests of the `screen`;
//! their `fitness` tells which `lead`s to go on from. None of that is trusted: a fix is offered only once
//! `confirm` has judged it as an ordinary file.

mod builder;
mod candidate;
mod confirm;
mod examine;
mod fitness;
mod lead;
mod patch;
mod rank;
mod schema;
mod screen;
mod search;
mod sweep;
#[cfg(test)]
mod tests;
mod worker;

use std::path::Path;
use std::time::Duration;

use popmove_analysis::{Roles, operators};

use crate::build::Program;
use crate::files::Saved;
use crate::report::{Repair, Report};
use crate::run::{Exam, Trial};
use crate::{Options, Progress, Result};

/// A program that has failed, and all that is known of it.
#[derive(Clone, Copy)]
pub struct Faulty<'a> {
    pub file: &'a Path,
    pub saved: &'a Saved,
    pub program: &'a Program<'a>,
    pub exam: &'a Exam<'a>,
    pub roles: &'a Roles<'a>,
    pub report: &'a Report,
    pub options: &'a Options,
}

impl<'a> Faulty<'a> {
    fn counterexample(self) -> &'a Trial {
        &self.report.finding().expect("it has failed").counterexample
    }
}

/// No new change is tried after `time`.
pub fn search(faulty: Faulty, time: Duration, progress: &dyn Progress) -> Result<Repair> {
    let (source, language) = (faulty.program.source(), faulty.program.language);
    let Some(mending) = language.mending.filter(|_| source.root().is_some()) else {
        return Ok(Repair::NoTree);
    };
    if let Some((name, line)) = language.first_doubt(source) {
        return Ok(Repair::Declined { name, line });
    } else if !operators::is_within_reach(source) {
        return Ok(Repair::TooLarge);
    }
    search::run(faulty, mending, time, progress)
}
