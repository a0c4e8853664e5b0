//! One solution's report, as a learner reads it. What matters most fits the first 24 lines.

use std::io;
use std::path::Path;

use anstyle::AnsiColor;

use super::{fix, own_run};
use crate::explain::terminal::Terminal;
use crate::input::name_of;
use crate::prose::{self, Prose};
use crate::text::{Lang, escape_controls};
use popmove_core::history::History;
use popmove_judge::{Conclusion, Finding, Report};

/// About how much of the right run is shown, so that the counterexample stays in sight.
const RUN_LINES: usize = 24;
/// A larger counterexample is not worked by hand, so it comes after the finding, without its run.
const WORKED_SIZE: usize = 8;

pub fn one(file: &Path, report: &Report, lang: Lang) -> io::Result<()> {
    let (mut prose, name) = (Prose::default(), name_of(file));
    let samples = report
        .samples
        .filter(|_| report.finding().is_some())
        .map(|it| format!(" ({})", lang.samples_passed(it.passed, it.of)));
    prose.verbatim(format!(
        "{name} ({}): {}{}",
        report.language.name,
        verdict(report, lang),
        samples.unwrap_or_default()
    ));
    if let Some(note) = lang.result_note(report) {
        prose.paragraph(note);
    }
    match &report.conclusion {
        Conclusion::Accepted(_) => warnings(&mut prose, report, lang),
        Conclusion::NotCompiled(message) => {
            prose
                .heading(lang.message_heading())
                .quotation(message, 20, 3);
            warnings(&mut prose, report, lang);
        }
        Conclusion::Failed(finding) => failure(&mut prose, &name, report, finding, lang)?,
    }
    prose.list(lang.worst_case_heading(), lang.worst_case_notes(report));
    prose.list(
        lang.before_submitting_heading(),
        report
            .before_submitting
            .iter()
            .map(|&objection| lang.objection(objection)),
    );
    if let Some(repair) = &report.repair {
        fix::write(&mut prose, repair, lang);
    }
    if report.could_be_mended() {
        prose.blank().paragraph(lang.mention_of_fix());
    }
    if report.finding().is_some() {
        prose.blank().item(
            &format!("{}: ", lang.in_short()),
            format!("{} - {}", verdict(report, lang), lang.summary(report)),
        );
    }
    prose.print()
}

fn warnings(prose: &mut Prose, report: &Report, lang: Lang) {
    prose.list(
        lang.warnings_heading(),
        report.warnings.iter().map(|warning| lang.warning(warning)),
    );
}

fn failure(
    prose: &mut Prose,
    name: &str,
    report: &Report,
    finding: &Finding,
    lang: Lang,
) -> io::Result<()> {
    let trial = &finding.counterexample;
    let (input, is_small) = (
        trial.case.problem.to_string(),
        trial.case.size() <= WORKED_SIZE,
    );
    let answer: String = escape_controls(trial.answer()).chars().take(60).collect();
    prose
        .heading(lang.counterexample_heading())
        .verbatim(if is_small {
            input.clone()
        } else {
            lang.input_below()
        })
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

    own_run::write(prose, name, report, lang);
    warnings(prose, report, lang);
    if let Some(message) = trial.crash_message() {
        prose
            .heading(lang.message_heading())
            .quotation(&message, usize::MAX, 0);
    }
    diagnosis(prose, report, finding, lang);

    if !is_small {
        prose
            .heading(lang.counterexample_heading())
            .verbatim(input)
            .blank()
            .paragraph(lang.run_too_large());
    } else if finding.own_run.is_none() && trial.case.size() > 1 {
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
        prose
            .heading(lang.right_run_heading())
            .verbatim(String::from_utf8_lossy(&run));
    }
    if let Some(advice) = report.next_step() {
        prose
            .heading(lang.next_step_heading())
            .paragraph(lang.advice(advice));
    }
    Ok(())
}

fn diagnosis(prose: &mut Prose, report: &Report, finding: &Finding, lang: Lang) {
    let mut mistakes = finding.mistakes().into_iter();
    for (place, sentence) in lang.diagnoses(report).into_iter().enumerate() {
        if place == 0 {
            prose.heading(lang.diagnosis_heading());
        }
        prose.paragraph(sentence);
        if let Some(explanation) = mistakes.next().map(|mistake| lang.explanation(mistake)) {
            prose
                .item("- ", format!("{} {}", explanation.what, explanation.why))
                .item("- ", explanation.check);
        }
    }
}

pub fn verdict(report: &Report, lang: Lang) -> String {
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
