//! Measures the tracing and the warnings on a right program, at which the judge never looks.

use std::path::Path;

use popmove_cases::Case;
use popmove_core::history::History;

use crate::build::{Toolchain, Variants};
use crate::remarks::Warning;
use crate::run::Exam;
use crate::trace::Tracer;
use crate::{Result, files, warn};

pub struct Inspection {
    /// For each input, whether the run replays as exactly the right one. `None` if it is not followed.
    pub replays: Vec<Option<bool>>,
    pub warnings: Vec<Warning>,
}

/// `None` if it does not build.
pub fn inspect(file: &Path, cases: &[Case]) -> Result<Option<Inspection>> {
    let (language, source) = files::read(file)?;
    let toolchain = Toolchain::find(language)?;
    let Ok(program) = Variants::of(file, &source, &toolchain).first()? else {
        return Ok(None);
    };
    let (exam, tracer) = (Exam::new(&program, &|| ()), Tracer::new(&program));
    let replay = |case: &Case| {
        let (grids, right) = (
            tracer
                .all_grids(&exam, &case.problem)
                .filter(|grids| grids.is_whole)?,
            History::right(case.problem.clone()),
        );
        Some(
            grids
                .days
                .into_iter()
                .eq((1..=case.days).map(|day| right.populations_after(day))),
        )
    };
    let warnings = program
        .warnings
        .iter()
        .cloned()
        .chain(warn::slips::all(&source))
        .collect();
    Ok(Some(Inspection {
        replays: cases.iter().map(replay).collect(),
        warnings,
    }))
}
