//! The data that the interactive page is given. `assets/page/` has its types and the page itself.

use serde_json::{Value, json};

use super::{SIGNATURE, bundle};
use crate::text::{Lang, escape_controls_by_line};
use popmove_cases::Mistake;
use popmove_core::history::{Comparison, History, Outcome};
use popmove_judge::{Diagnosis, JudgeError, Report};

/// One solution of a report.
pub struct Entry<'a> {
    pub file: String,
    pub report: &'a Result<Report, JudgeError>,
}

pub fn run_page(
    right: &History,
    first_day: u64,
    mistaken: Option<&(Mistake, History)>,
    lang: Lang,
) -> String {
    let run = run(
        right,
        first_day,
        mistaken.map(|(mistake, other)| (Some(*mistake), other)),
    );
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

/// The `other` run is a mistake's model's or, without a mistake, the learner's own.
fn run(right: &History, first_day: u64, other: Option<(Option<Mistake>, &History)>) -> Value {
    let mistake = other.map(|(mistake, other)| mistaken(mistake, Comparison { right, other }));
    json!({ "input": right.problem().to_string(), "firstDay": first_day, "mistake": mistake })
}

fn mistaken(mistake: Option<Mistake>, comparison: Comparison) -> Value {
    let (history, problem) = (comparison.other, comparison.other.problem());
    let days = (0..history.length()).map(|before| {
        let day = history.day(before + 1);
        let unions = day.groups.iter().map(|union| {
            let cells: Vec<_> = union.members.iter().map(|at| [at.row, at.column]).collect();
            json!({ "cells": cells, "total": union.total, "average": union.average })
        });
        let pairs = history
            .populations_after(before)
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
    let known = mistake.map(|mistake| {
        let explanation = |lang: Lang| lang.explanation(mistake);
        json!({
            "id": mistake.id(),
            "title": text(|lang| explanation(lang).title),
            "what": text(|lang| explanation(lang).what),
            "why": text(|lang| explanation(lang).why),
            "check": text(|lang| explanation(lang).check),
        })
    });
    json!({
        "known": known,
        "answer": if let Outcome::Days(days) = history.outcome() { Some(days) } else { None },
        "ending": text(|lang| lang.outcome(history.outcome())),
        // A learner's groups are known only as far as they were seen.
        "firstDifference": if mistake.is_some() { comparison.first_difference() } else { comparison.first_wrong_grid() },
        "cut": history.is_cut(),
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
                "expected": null, "output": null, "message": null, "run": null, "source": null,
            });
        }
    };
    let trial = report.finding().map(|finding| &finding.counterexample);
    let run = report.finding().map(|finding| {
        let problem = &finding.counterexample.case.problem;
        let own = finding
            .own_run
            .as_ref()
            .and_then(|run| run.history(&finding.counterexample));
        let other = match (own, &finding.diagnosis) {
            (Some(own), _) => Some((None, own)),
            (None, Diagnosis::Behaves { model, .. }) if finding.own_run.is_none() => {
                Some((Some(model.mistake), model.history(problem)))
            }
            _ => None,
        };
        let day = finding
            .own_run
            .as_ref()
            .and_then(|run| run.departure.wrong_country())
            .map_or(1, |wrong| wrong.day);
        run(
            &History::right(problem.clone()),
            day,
            other.as_ref().map(|(mistake, other)| (*mistake, other)),
        )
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
        "output": trial.map(|trial| escape_controls_by_line(&trial.run.stdout)),
        "message": report.message().as_deref().map(escape_controls_by_line),
        "run": run,
        "source": report.line().map(|line| json!({ "line": line, "text": escape_controls_by_line(&report.source.replace('\t', "    ")) })),
    })
}
