//! From a file to its report.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::Path;

use popmove_cases::{Case, Family, Recipe};
use popmove_core::history::History;

use crate::build::{Program, Toolchain, Variants};
use crate::languages::{CUSTOM, Language, PYPY, PYTHON};
use crate::report::{Conclusion, Diagnosis, Report, Symptom, Warning, WarningKind};
use crate::run::{Exam, Patience};
use crate::stages::Stages;
use crate::trace::Tracer;
use crate::{Options, Progress, Result, Stage, files, warn};

/// Judges any number of files, and looks for each language's tools once.
pub struct Judge {
    options: Options,
    toolchains: HashMap<&'static str, Toolchain>,
}

/// What the judge would see in a program if it had to look, as it does not in a right one.
pub struct Inspection {
    /// For each input, whether the run replays as exactly the right one. `None` if it is not followed.
    pub replays: Vec<Option<bool>>,
    pub warnings: Vec<Warning>,
}

impl Judge {
    /// For measuring the tracing and the warnings on right programs. `None` if it does not build.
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

    pub fn new(options: Options) -> Self {
        Self {
            options,
            toolchains: HashMap::new(),
        }
    }

    pub fn judge(&mut self, file: &Path, progress: &dyn Progress) -> Result<Report> {
        progress.begin(Stage::Building);
        let Self {
            options,
            toolchains,
        } = self;

        if let Some(command) = &options.command {
            files::open(file)?;
            let language = Language::of_extension(file).unwrap_or(&CUSTOM);
            return assess(
                file,
                &Program::custom(file, command, language, &CUSTOM.parse(""))?,
                options,
                progress,
            );
        }

        let (language, source) = files::read(file)?;
        let language = if options.pypy && language.id == PYTHON.id {
            &PYPY
        } else {
            language
        };
        let toolchain = match toolchains.entry(language.id) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(Toolchain::find(language)?),
        };
        let mut variants = Variants::of(file, &source, toolchain);
        let report = match variants.first()? {
            Ok(program) => assess(file, &program, options, progress)?,
            Err(message) => {
                return Ok(Report {
                    language,
                    source: source.text().into(),
                    warnings: warn::of_build(file, &source, language, &message),
                    before_submitting: (language.adapt)(&source).objections,
                    conclusion: Conclusion::NotCompiled(message),
                    samples: None,
                    worst_case: None,
                    rejected: true,
                });
            }
        };

        // Our edits must never be why a program fails.
        if let Some(finding) = report.finding()
            && let Some(unedited) = variants.unedited()?
            && !Exam::new(&unedited, &|| ())
                .alone(&finding.counterexample.case, Patience::Full)?
                .fails()
        {
            let second = assess(file, &unedited, options, progress)?;
            if second.finding().is_none() || second.samples > report.samples {
                return Ok(second);
            }
        }
        Ok(report)
    }
}

fn assess<'a>(
    file: &Path,
    program: &'a Program<'a>,
    options: &Options,
    progress: &dyn Progress,
) -> Result<Report> {
    let tick = || progress.tick();
    let exam = &mut Exam::new(program, &tick);
    let tracer = Tracer::new(program);
    let mut report = Stages {
        exam,
        options,
        progress,
        source: program.source(),
        tracer: Some(&tracer),
    }
    .run()?;
    if report.samples.is_some_and(|samples| samples.passed == 0) {
        program.check_tools()?;
    }

    report.before_submitting = warn::objections(program, exam)?;
    report.rejected |= options.strict && !report.before_submitting.is_empty();
    report.warnings = warn::of_runs(file, program, exam, &report)?;
    if let Some(finding) = report.finding()
        && finding.counterexample.symptom() == Symptom::TooSlow
        && matches!(finding.diagnosis, Diagnosis::Unknown(_))
    {
        let one_union = Recipe::new(Family::Checkerboard, 4)
            .generate()
            .expect("a valid recipe");
        report.warnings.extend(
            tracer
                .repeated_search(exam, &one_union)
                .map(|line| WarningKind::RepeatedSearch.at(line)),
        );
    }
    // What such a program does today is no guide to what it does.
    let is_unsteady = report
        .warnings
        .iter()
        .any(|warning| warning.kind == WarningKind::Uninitialised);
    if let Conclusion::Failed(finding) = &mut report.conclusion
        && is_unsteady
        && matches!(finding.diagnosis, Diagnosis::Behaves { .. })
    {
        finding.diagnosis = Diagnosis::Unknown(None);
    }
    Ok(report)
}
