//! From a file to its report.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::Path;

use popmove_analysis::checks::Trouble;

use crate::build::{Program, Toolchain, Variants};
use crate::files::Saved;
use crate::languages::{CUSTOM, Language};
use crate::record::{self, Recorder};
use crate::repair::{self, Faulty};
use crate::report::{Conclusion, Diagnosis, Finding, Repair, Report};
use crate::run::{Exam, Patience, Trial, beside, workers};
use crate::stages::Stages;
use crate::{Options, Progress, Result, Stage, files, own_cases, warn};

/// Judges any number of files, and looks for each language's tools once.
pub struct Judge {
    options: Options,
    toolchains: HashMap<&'static str, Toolchain>,
}

impl Judge {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            toolchains: HashMap::new(),
        }
    }

    pub fn options(&mut self) -> &mut Options {
        &mut self.options
    }

    pub fn judge(&mut self, file: &Path, progress: &dyn Progress) -> Result<Report> {
        progress.begin(Stage::Building);
        let options = &self.options;
        if let Some(command) = &options.command {
            files::open(file)?;
            let (language, source) = (Language::of_extension(file), CUSTOM.parse(""));
            let program = Program::custom(file, command, language.unwrap_or(&CUSTOM), &source)?;
            return assess(file, None, &program, options, progress, |_| Ok(true));
        }

        let saved = files::load(file)?;
        let (language, source) = files::program_in(file, &saved)?;
        let language = language.or_pypy(options.pypy);
        let toolchain = match self.toolchains.entry(language.id) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(Toolchain::find(language)?),
        };
        let mut variants = Variants::of(file, &source, toolchain);
        // The copy with probes is built on a core that the compiler leaves idle.
        let busy_cores = (language.methods)(&source)[0].busy_cores();
        let is_worth_it = workers() > busy_cores && !options.only_cases;
        let anticipate = || is_worth_it.then(|| record::anticipate(file, &source, toolchain));
        let program = match beside(anticipate, || variants.first())? {
            Ok(program) => program,
            Err(message) => {
                return Ok(Report {
                    warnings: warn::of_build(file, &source, &message),
                    before_submitting: (language.adapt)(&source).objections,
                    repair: options.fix.map(|_| Repair::NotCompiled),
                    ..Report::new(language, &source, Conclusion::NotCompiled(message))
                });
            }
        };
        let mut second = None;
        // Our edits must never be why a program fails.
        let stands = |report: &Report| {
            if let Some(case) = report.finding().map(|it| &it.counterexample.case)
                && let Some(unedited) = variants.unedited()?
                && !Exam::quiet(&unedited).alone(case, Patience::Full)?.fails()
            {
                let is_better = |it: &Report| it.finding().is_none() || it.samples > report.samples;
                let stands = |it: &Report| Ok(is_better(it));
                second = Some(assess(
                    file,
                    Some(&saved),
                    &unedited,
                    options,
                    progress,
                    stands,
                )?)
                .filter(is_better);
            }
            Ok(second.is_none())
        };
        let report = assess(file, Some(&saved), &program, options, progress, stands)?;
        Ok(second.unwrap_or(report))
    }
}

/// A fix is searched for only if the report `stands`.
fn assess<'a>(
    file: &Path,
    saved: Option<&Saved>,
    program: &'a Program<'a>,
    options: &Options,
    progress: &dyn Progress,
    stands: impl FnOnce(&Report) -> Result<bool>,
) -> Result<Report> {
    if options.only_cases {
        let mut report = own_cases::run(program, options, progress)?;
        let trial = report
            .finding()
            .map(|it| &it.counterexample)
            .filter(|_| options.walks);
        report.walk =
            trial.map(|it| Recorder::new(program).walk(&Exam::quiet(program), it, None, None));
        stands(&report)?;
        return Ok(report);
    }
    let tick = || progress.tick();
    let judge = || {
        let (mut exam, recorder) = (Exam::new(program, &tick), Recorder::new(program));
        let stages = Stages {
            exam: &mut exam,
            options,
            progress,
            source: program.source(),
            recorder: Some(&recorder),
            hot_lines: None,
        };
        Result::Ok((stages.run()?, exam, recorder))
    };
    let varies = |finding: &Finding| matches!(finding.diagnosis, Diagnosis::Varies);
    let (mut report, ref mut exam, recorder) = match judge()? {
        // It may only be that a shared process gave another answer than one of its own.
        (report, ..) if report.finding().is_some_and(varies) && program.stop_sharing() => judge()?,
        judged => judged,
    };
    program.check_tools(exam.trials())?;
    report.before_submitting = warn::objections(program, exam)?;
    report.rejected |= options.strict && !report.before_submitting.is_empty();
    report.warnings = warn::of_runs(file, program, &recorder, exam, &report)?;
    if let Some(finding) = report.finding().filter(|_| options.walks) {
        let cause = finding.causes.first();
        let shows_it = |it: &&Trial| {
            cause.is_some_and(|cause| cause.problem.as_ref() == Some(&it.case.problem))
        };
        let trial = [&finding.counterexample]
            .into_iter()
            .chain(exam.trials())
            .find(shows_it);
        let (trial, cause) = (trial.unwrap_or(&finding.counterexample), trial.and(cause));
        report.walk = Some(recorder.walk(exam, trial, None, cause));
    }
    if stands(&report)?
        && let (Some(saved), Some(time), Some(_)) = (saved, options.fix, report.finding())
    {
        let faulty = Faulty {
            file,
            saved,
            program,
            exam,
            report: &report,
            options,
            roles: recorder.facts(exam, Trouble::Other).roles,
        };
        progress.diagnosed(&report);
        report.repair = Some(repair::search(faulty, time, progress)?);
    }
    Ok(report)
}
