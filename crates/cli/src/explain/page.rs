//! The data that the interactive page is given. `assets/page/` has its types and the page itself.

use serde_json::{Value, json};

use super::{Comparison, SIGNATURE, bundle};
use crate::text::{Lang, harmless_lines};
use popmove_cases::Outcome;
use popmove_core::Problem;
use popmove_judge::{Diagnosis, JudgeError, Report};

/// One solution of a report.
pub struct Entry<'a> {
    pub file: String,
    pub report: &'a Result<Report, JudgeError>,
}

pub fn run_page(
    problem: &Problem,
    first_day: u64,
    comparison: Option<&Comparison>,
    lang: Lang,
) -> String {
    let run = run(problem, first_day, comparison);
    signed(&json!({ "lang": lang.id(), "run": run, "reports": null }))
}

pub fn report_page(entries: &[Entry], lang: Lang) -> String {
    let reports: Vec<Value> = entries.iter().map(entry).collect();
    signed(&json!({ "lang": lang.id(), "run": null, "reports": reports }))
}

/// The signature follows the doctype.
fn signed(data: &Value) -> String {
    bundle::page(&data.to_string()).replacen('\n', &format!("\n<!-- {SIGNATURE} -->\n"), 1)
}

/// The page can switch its language, so it gets both.
fn text<T: Into<Value>>(wording: impl Fn(Lang) -> T) -> Value {
    Lang::ALL
        .into_iter()
        .map(|lang| (lang.id(), wording(lang).into()))
        .collect()
}

fn run(problem: &Problem, first_day: u64, comparison: Option<&Comparison>) -> Value {
    let mistake = comparison.map(|comparison| mistaken(problem, comparison));
    json!({ "input": problem.to_string(), "firstDay": first_day, "mistake": mistake })
}

fn mistaken(problem: &Problem, comparison: &Comparison) -> Value {
    let days = comparison.days.iter().zip(0..).map(|(day, before)| {
        let unions = day.unions.iter().map(|union| {
            let cells: Vec<_> = union.members.iter().map(|at| [at.row, at.column]).collect();
            json!({ "cells": cells, "total": union.total, "average": union.average })
        });
        let pairs = comparison
            .evening(problem, before)
            .into_iter()
            .zip(&day.populations);
        let changed = problem
            .grid()
            .countries()
            .zip(pairs)
            .filter(|(_, (old, new))| old != *new);
        let changes: Vec<_> = changed
            .map(|(at, (_, new))| json!([at.row, at.column, new]))
            .collect();
        json!({ "unions": unions.collect::<Vec<_>>(), "changes": changes, "count": day.count })
    });
    let explanation = |lang: Lang| lang.explanation(comparison.mistake);
    json!({
        "id": comparison.mistake.id(),
        "title": text(|lang| explanation(lang).title),
        "what": text(|lang| explanation(lang).what),
        "why": text(|lang| explanation(lang).why),
        "check": text(|lang| explanation(lang).check),
        "answer": if let Outcome::Days(days) = comparison.outcome { Some(days) } else { None },
        "firstDifference": comparison.first_difference,
        "cut": comparison.is_cut,
        "days": days.collect::<Vec<_>>(),
    })
}

fn entry(Entry { file, report }: &Entry) -> Value {
    let report = match report {
        Ok(report) => report,
        Err(error) => {
            let reason = |lang: Lang| lang.judge_error(error);
            return json!({
                "file": file, "language": "", "verdict": null, "rejected": true,
                "verdictText": text(Lang::not_judged), "summary": text(reason), "notes": [text(reason)],
                "expected": null, "output": null, "message": null, "run": null,
            });
        }
    };
    let trial = report.finding().map(|finding| &finding.counterexample);
    let run = report.finding().map(|finding| {
        let problem = &finding.counterexample.case.problem;
        let comparison = match &finding.diagnosis {
            Diagnosis::Behaves { model, .. } => Some(Comparison::new(problem, model)),
            _ => None,
        };
        run(problem, 1, comparison.as_ref())
    });
    let notes = (0..Lang::En.notes(report).len())
        .map(|note| text(|lang| lang.notes(report).swap_remove(note)));
    json!({
        "file": file,
        "language": report.language.name,
        "verdict": report.verdict().id(),
        "rejected": report.rejected,
        "verdictText": text(|lang| lang.verdict(report)),
        "summary": text(|lang| lang.summary(report)),
        "notes": notes.collect::<Vec<_>>(),
        "expected": trial.map(|trial| trial.case.days),
        "output": trial.map(|trial| harmless_lines(&trial.run.stdout)),
        "message": report.message().as_deref().map(harmless_lines),
        "run": run,
    })
}
