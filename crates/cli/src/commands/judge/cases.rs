//! The result on each of the learner's own inputs.

use super::flags::Request;
use crate::input::Input;
use crate::prose::{Prose, coloured};
use popmove_judge::{Report, Trial};

/// Of a longer stream, these first and last lines are shown.
const FIRST_LINES: usize = 120;
const LAST_LINES: usize = 40;

/// Each input's one name, with its trial.
pub fn named<'a>(
    request: &Request,
    report: &'a Report,
) -> impl Iterator<Item = (String, &'a Trial)> {
    request
        .paths("case")
        .map(|path| Input::new(Some(path)).name(request.lang))
        .zip(&report.cases)
}

/// A row for each.
pub fn in_short(prose: &mut Prose, request: &Request, report: &Report) {
    let lang = request.lang;
    let row = |(name, trial): (String, &Trial)| {
        [
            name,
            coloured(&lang.case_verdict(trial), trial.fails(), false),
            lang.answers(trial.case.days, &lang.shown_answer(trial)),
        ]
    };
    if !report.cases.is_empty() {
        prose
            .heading(lang.cases_heading())
            .table(&named(request, report).map(row).collect::<Vec<_>>());
    }
}

/// With all that the program printed.
pub fn in_full(prose: &mut Prose, request: &Request, report: &Report) {
    let lang = request.lang;
    for (name, trial) in named(request, report) {
        prose.heading(format!(
            "{name}: {}",
            coloured(&lang.case_verdict(trial), trial.fails(), false)
        ));
        prose.table(&[
            [lang.right_answer(), trial.case.days.to_string()],
            [lang.your_output(), lang.shown_answer(trial)],
        ]);
        if let Some(note) = lang
            .symptom(report, trial.symptom())
            .filter(|_| trial.fails())
        {
            prose.paragraph(note);
        }
        for (heading, text) in [
            (lang.printed_heading(trial), &trial.run.stdout),
            (lang.error_output_heading(), &trial.run.stderr),
        ] {
            if !text.trim().is_empty() {
                prose
                    .paragraph(heading)
                    .quotation(text, FIRST_LINES, LAST_LINES);
            }
        }
    }
}
