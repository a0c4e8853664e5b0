//! Judges a learner's program: a verdict, the smallest input that breaks it, and the mistake.
//!
//! A file becomes a `Source` in `files`, and a `Program` in `build`. `stages` puts inputs to it
//! through `run`, and hands a failure to `shrink` and `diagnose`; those four do not know that it is
//! a process. `warn` looks at the program itself, and `trace` follows its run. All that they find is one [`Report`].

mod assess;
mod build;
mod diagnose;
mod error;
mod files;
mod languages;
mod options;
mod progress;
mod report;
mod run;
mod shrink;
mod stages;
#[cfg(test)]
mod tests;
mod trace;
mod warn;

pub use assess::{Inspection, Judge};
pub use build::MOST_OUTPUT_MEGABYTES;
pub use error::{JudgeError, Result};
pub use files::{MOST_SOURCE_MEGABYTES, is_source_file, solutions_in};
pub use options::Options;
pub use progress::{Progress, Stage};
pub use report::*;
