//! The judge's results as a learner reads them.

use std::io;
use std::path::Path;

use anstyle::AnsiColor;

use super::Judged;
use crate::commands::mistakes::explain_mistake;
use crate::explain::terminal::Terminal;
use crate::input::name_of;
use crate::prose::{self, Prose};
use crate::text::{Lang, escape_controls};
use popmove_core::history::History;
use popmove_judge::{Conclusion, Finding, Report};

/// About how much of the right run is shown, so that the counterexample stays in sight.
const RUN_LINES: usize = 36;
/// A larger counterexample is not worked by hand, so its run is left to `explain`.
const WORKED_SIZE: usize = 12;

pub fn one(file: &Path, report: &Report, lang: Lang) -> io::Result<()> {
    let mut prose = Prose::default();
    prose.verbatim(format!(
        "{} ({}): {}",
        name_of(file),
        report.language.name,
        verdict(report, lang)
    ));
    if let Some(note) = lang.result_note(report) {
        prose.paragraph(note);
    }
    match &report.conclusion {
        Conclusion::Accepted(_) => {}
        Conclusion::NotCompiled(message) => drop(
            prose
                .heading(lang.message_heading())
                .quotation(message, 20, 3),
        ),
        Conclusion::Failed(finding) => failure(&mut prose, report, finding, lang)?,
    }
    let objections = report
        .before_submitting
        .iter()
        .map(|&objection| lang.objection(objection));
    for (heading, items) in [
        (
            lang.warnings_heading(),
            report
                .warnings
                .iter()
                .map(|warning| lang.warning(warning))
                .collect(),
        ),
        (lang.worst_case_heading(), lang.worst_case_notes(report)),
        (lang.before_submitting_heading(), objections.collect()),
    ] {
        if !items.is_empty() {
            items
                .iter()
                .fold(prose.heading(heading), |prose, item| prose.item("- ", item));
        }
    }
    prose.print()
}

fn failure(prose: &mut Prose, report: &Report, finding: &Finding, lang: Lang) -> io::Result<()> {
    let Finding {
        counterexample: trial,
        diagnosis,
    } = finding;
    let answer: String = escape_controls(trial.answer()).chars().take(60).collect();
    prose
        .heading(lang.counterexample_heading())
        .verbatim(trial.case.problem.to_string())
        .blank();
    prose.table(&[
        [lang.right_answer(), trial.case.days.to_string()],
        [
            lang.your_output(),
            if answer.is_empty() {
                lang.no_output()
            } else {
                answer
            },
        ],
    ]);
    if let Some(message) = trial.crash_message() {
        prose
            .heading(lang.message_heading())
            .quotation(&message, usize::MAX, 0);
    }

    // A single country has no run worth showing.
    if (2..=WORKED_SIZE).contains(&trial.case.size()) {
        prose.heading(lang.right_run_heading());
        let (history, width, mut run) = (
            &History::right(trial.case.problem.clone()),
            prose::drawing_width(),
            Vec::new(),
        );
        Terminal {
            history,
            lang,
            width,
            view: None,
            days: None,
            lines: RUN_LINES,
        }
        .write(&mut run)?;
        prose.verbatim(String::from_utf8_lossy(&run));
    } else if trial.case.size() > WORKED_SIZE {
        prose
            .heading(lang.right_run_heading())
            .paragraph(lang.run_too_large());
    }

    if let Some(diagnosis) = report.diagnosis_to_tell() {
        prose
            .heading(lang.diagnosis_heading())
            .paragraph(lang.diagnosis(diagnosis));
    }
    for mistake in diagnosis.mistakes() {
        if diagnosis.mistakes().count() > 1 {
            prose.heading(format!("[{}]", mistake.id()));
        }
        explain_mistake(prose, mistake, lang);
    }
    Ok(())
}

pub fn table(results: &[Judged], has_page: bool, lang: Lang) -> io::Result<()> {
    let mut rows = vec![[
        lang.file_column(),
        lang.language_column(),
        lang.verdict_column(),
        lang.notes_column(),
    ]];
    rows.extend(results.iter().map(|Judged { file, report }| match report {
        Ok(report) => [
            name_of(file),
            report.language.name.into(),
            verdict(report, lang),
            lang.summary(report),
        ],
        Err(error) => [
            name_of(file),
            "-".into(),
            lang.not_judged(),
            lang.judge_error(error),
        ],
    }));
    let accepted = results
        .iter()
        .filter(|judged| judged.report.as_ref().is_ok_and(|report| !report.rejected));
    let total = lang.group_total(accepted.count(), results.len());
    let footer = if has_page {
        total
    } else {
        total + " " + &lang.how_to_see_details()
    };
    Prose::default()
        .table(&rows)
        .blank()
        .paragraph(footer)
        .print()
}

fn verdict(report: &Report, lang: Lang) -> String {
    let is_slow = report
        .worst_case
        .as_ref()
        .is_some_and(|worst| worst.trial.timed_out());
    let colour = match (
        report.rejected,
        is_slow || !report.before_submitting.is_empty(),
    ) {
        (true, _) => AnsiColor::BrightRed,
        (false, true) => AnsiColor::Yellow,
        (false, false) => AnsiColor::Green,
    };
    let (text, style) = (lang.verdict(report), colour.on_default().bold());
    format!("{style}{text}{style:#}")
}
