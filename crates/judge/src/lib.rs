//! Judges a learner's program: a verdict, the smallest input that breaks it, and the mistake.
//!
//! `language`, `source`, `toolchain` and `program` make a file into something that answers. From
//! `exam` on, nothing knows that it is a process.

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
#[cfg(test)]
mod tests;

use std::path::Path;

pub use build::program::MOST_OUTPUT_MEGABYTES;
use build::program::Program;
use build::source;
pub use diagnose::clues::{Clue, Edge, Feature};
pub use error::JudgeError;
pub use files::{MOST_SOURCE_MEGABYTES, is_source_file, solutions_in};
use languages::{CUSTOM, Language, PYPY};
pub use options::Options;
pub use progress::{Progress, Stage};
pub use report::symptom::Symptom;
pub use report::verdict::Verdict;
pub use report::*;
use run::exam::Exam;
use run::objections;
use run::stages::Stages;

pub fn judge(
    file: &Path,
    options: &Options,
    progress: &dyn Progress,
) -> Result<Report, JudgeError> {
    progress.begin(Stage::Building);
    let (language, source, built) = match &options.command {
        Some(command) => {
            files::open(file)?;
            let language = Language::of_extension(file).unwrap_or(&CUSTOM);
            (
                language,
                None,
                Ok(Program::custom(file, command, language)?),
            )
        }
        None => {
            let (language, text) = files::read(file)?;
            let language = if options.pypy && language.id == "python" {
                &PYPY
            } else {
                language
            };
            let source = source::prepare(&text, language);
            let built = Program::build(file, &source, language)?;
            (language, Some(source), built)
        }
    };

    let mut before_submitting = source
        .as_ref()
        .map_or(Vec::new(), |source| source.objections.clone());
    let (conclusion, worst_case) = match built {
        Err(message) => (Conclusion::NotCompiled(message), None),
        Ok(program) => {
            let tick = || progress.tick();
            let exam = &mut Exam::new(&program, &tick);
            if let Some(source) = &source {
                before_submitting.extend(objections::reads_file(exam, &program, source)?);
            }
            let (text, strings) = source
                .map(|source| (source.text, source.strings))
                .unwrap_or_default();
            let result = Stages {
                exam,
                options,
                progress,
                source: &text,
            }
            .run()?;
            before_submitting.extend(objections::extra_output(exam, &strings));
            result
        }
    };
    let is_accepted = matches!(conclusion, Conclusion::Accepted(_));
    let rejected = !is_accepted || (options.strict && !before_submitting.is_empty());
    Ok(Report {
        language,
        conclusion,
        before_submitting,
        worst_case,
        rejected,
    })
}
