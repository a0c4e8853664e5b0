//! One solution's report, as a learner reads it. What matters most fits the first 24 lines.

use std::path::{Path, PathBuf};

use super::compare::{Comparison, solution_for};
use super::flags::Request;
use super::{cases, causes, fix, hot_lines, own_run};
use crate::explain::terminal::Terminal;
use crate::prose::{self, Prose, coloured};
use crate::text::{Lang, name_of};
use popmove_core::history::History;
use popmove_judge::{Conclusion, Finding, JudgeError, Report};

/// About how much of the right run is shown, so that the counterexample stays in sight.
const RUN_LINES: usize = 24;
/// A larger counterexample is not worked by hand, so it comes after the finding, without its run.
const WORKED_SIZE: usize = 8;

pub struct Judged {
    pub file: PathBuf,
    pub report: Result<Report, JudgeError>,
    pub comparison: Comparison,
}

impl Judged {
    pub fn is_accepted(&self) -> bool {
        self.report.as_ref().is_ok_and(|report| !report.rejected)
    }
}

/// The verdict and the findings. They are known before a fix is searched for.
pub fn opening(
    prose: &mut Prose,
    request: &Request,
    file: &Path,
    comparison: &Comparison,
    report: &Report,
) {
    let lang = request.lang;
    let samples = report
        .samples
        .filter(|_| report.finding().is_some())
        .map(|it| format!(" ({})", lang.samples_passed(it.passed, it.of)));
    prose.verbatim(format!(
        "{} ({}): {}{}",
        name_of(file),
        report.language.name,
        verdict(report, lang),
        samples.unwrap_or_default()
    ));
    findings(prose, request, file, comparison, report);
}

/// The fix, and the advice on other flags.
pub fn closing(prose: &mut Prose, request: &Request, report: &Report) {
    let lang = request.lang;
    report
        .repair
        .iter()
        .for_each(|repair| fix::write(prose, repair, lang));
    if report.is_of_cases_alone() {
        if !report.rejected {
            prose.blank().paragraph(lang.now_judge_it_all());
        }
        return;
    }
    let has_failed = report.finding().is_some();
    let offers = [
        (has_failed && !request.has("save-case")).then(|| lang.mention_of_save_case()),
        (report.own_run().is_some() && !request.has("report")).then(|| lang.mention_of_report()),
        report.could_be_mended().then(|| lang.mention_of_fix()),
        (report.fix().is_some() && !request.has("save-fix")).then(|| lang.how_to_save_fix()),
        (!report.rejected
            && !request.has("compare")
            && request.command().is_none()
            && solution_for(report).is_some())
        .then(|| lang.mention_of_compare()),
    ];
    for (place, offer) in offers.into_iter().flatten().enumerate() {
        if place == 0 {
            prose.blank();
        }
        prose.paragraph(offer);
    }
    if has_failed {
        prose.blank().item(
            &format!("{}: ", lang.in_short()),
            format!("{} - {}", verdict(report, lang), lang.summary(report)),
        );
    }
}

/// All that stands between the verdict and the fix.
pub fn findings(
    prose: &mut Prose,
    request: &Request,
    file: &Path,
    comparison: &Comparison,
    report: &Report,
) {
    let lang = request.lang;
    if report.is_of_cases_alone() {
        return cases::in_full(prose, request, report);
    }
    if let Some(note) = lang.result_note(report) {
        prose.paragraph(note);
    }
    match &report.conclusion {
        Conclusion::Accepted(_) => warnings(prose, report, lang),
        Conclusion::NotCompiled(message) => {
            prose
                .heading(lang.message_heading())
                .quotation(message, 20, 3);
            warnings(prose, report, lang);
        }
        Conclusion::Failed(finding) => {
            let own = cases::named(request, report)
                .find(|(_, trial)| trial.case.problem == finding.counterexample.case.problem);
            let label =
                lang.counterexample_label(&finding.counterexample.case, own.map(|(name, _)| name));
            failure(prose, [&name_of(file), &label], report, finding, lang);
        }
    }
    cases::in_short(prose, request, report);
    let mut on_speed = lang.worst_case_notes(report);
    if let Some(note) = comparison.note(report, lang) {
        on_speed.insert(on_speed.len().min(1), note);
    }
    prose.list(lang.worst_case_heading(), on_speed);
    if !report.is_too_slow() {
        hot_lines::write(prose, &name_of(file), report, lang);
    }
    prose.list(
        lang.before_submitting_heading(),
        report
            .before_submitting
            .iter()
            .map(|&objection| lang.objection(objection)),
    );
    if let Some(note) = lang.cut_short(&report.cut) {
        prose.blank().paragraph(note);
    }
}

fn warnings(prose: &mut Prose, report: &Report, lang: Lang) {
    prose.list(
        lang.warnings_heading(),
        report
            .warnings_to_tell()
            .map(|warning| lang.warning(warning)),
    );
}

fn failure(
    prose: &mut Prose,
    [name, label]: [&str; 2],
    report: &Report,
    finding: &Finding,
    lang: Lang,
) {
    let trial = &finding.counterexample;
    let (input, is_small) = (
        trial.case.problem.to_string(),
        trial.case.size() <= WORKED_SIZE,
    );

    prose
        .heading(label)
        .verbatim(if is_small {
            input.clone()
        } else {
            lang.input_below()
        })
        .blank();
    prose.table(&[
        [lang.right_answer(), trial.case.days.to_string()],
        [lang.your_output(), lang.shown_answer(trial)],
    ]);

    causes::first(prose, name, report, finding, lang);
    if report.is_too_slow() {
        hot_lines::write(prose, name, report, lang);
    }
    own_run::write(prose, name, report, lang);
    causes::further(prose, finding, lang);
    warnings(prose, report, lang);
    if let Some(message) = trial.crash_message() {
        prose
            .heading(lang.message_heading())
            .quotation(&message, usize::MAX, 0);
    }
    diagnosis(prose, report, finding, lang);

    if !is_small {
        prose
            .heading(lang.large_input_heading(trial.case.size()))
            .verbatim(input)
            .blank()
            .paragraph(lang.run_too_large());
    } else if finding.own_run.is_none() && finding.causes.is_empty() && trial.case.size() > 1 {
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
        .write(&mut run)
        .expect("memory can be written");
        prose
            .heading(lang.right_run_heading())
            .verbatim(String::from_utf8_lossy(&run));
    }
    if let Some(advice) = report.next_step() {
        prose
            .heading(lang.next_step_heading())
            .paragraph(lang.advice(advice));
    }
}

fn diagnosis(prose: &mut Prose, report: &Report, finding: &Finding, lang: Lang) {
    // A cause or a hot line has said the same of this very program.
    let mut mistakes = finding
        .mistakes()
        .into_iter()
        .filter(|_| !report.is_explained());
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
    coloured(
        &lang.verdict(report),
        report.rejected,
        report.has_reservations(),
    )
}
