//! What is known of one program, and a group's table.

use std::path::Path;

use serde_json::{Value, json};

use super::run::{of_mistake, of_own_run, run};
use super::translated::{text, texts};
use super::walk;
use crate::explain::{Explained, Mistaken};
use crate::text::{Lang, escape_controls_by_line, name_of, shown_diff};
use popmove_core::history::History;
use popmove_judge::{Diagnosis, Finding, JudgeError, OwnRun, Report, Trial};

/// One solution of a report.
pub struct Entry<'a> {
    pub file: &'a Path,
    pub report: &'a Result<Report, JudgeError>,
}

/// As the terminal has it. The page shows the member's column only if it has a heading.
pub struct Table {
    pub headings: [String; 5],
    /// Each with the place of its entry, if it is about one file.
    pub rows: Vec<([String; 5], Option<usize>)>,
    pub notes: Vec<String>,
}

impl From<Table> for Value {
    fn from(
        Table {
            headings,
            rows,
            notes,
        }: Table,
    ) -> Self {
        json!({ "headings": headings, "rows": rows, "notes": notes })
    }
}

/// Its steps may take `room` bytes.
pub fn entry(Entry { file, report }: &Entry, room: usize) -> Value {
    let report = match report {
        Ok(report) => report,
        Err(error) => {
            return json!({
                "file": name_of(file), "language": "", "tone": "unknown", "verdict": text(Lang::not_judged),
                "summary": text(|lang| lang.judge_error(error)), "notes": [],
            });
        }
    };
    let mut data = common(file, report, None, room);
    data["verdict"] = text(|lang| lang.verdict(report));
    data["notes"] = texts(|lang| lang.notes(report)).into();
    if let Some(finding) = report.finding() {
        let trial = &finding.counterexample;
        data["outcome"] = outcome(trial, |lang| lang.counterexample_label(&trial.case, None));
        data["run"] = counterexample(file, finding);
    }
    if let Some(repair) = &report.repair {
        data["fix"] = json!({
            "label": text(|lang| lang.repair_heading(repair)),
            "diff": repair.patch().map(|it| shown_diff(&it.diff)).unwrap_or_default(),
            "notes": texts(|lang| lang.repair_notes(repair)),
        });
    }
    data
}

pub fn of_one_run(explained: &Explained, room: usize) -> Value {
    let Explained {
        file,
        report,
        right,
        days,
    } = explained;
    let (day, walk) = (days.map(|it| it.first), report.walk.as_ref());
    let mut data = common(file, report, day, room);
    data["verdict"] = text(|lang| explained.verdict(lang));
    data["notes"] = texts(|lang| explained.notes(lang)).into();
    data["outcome"] = walk.map(|it| outcome(&it.trial, Lang::input_label)).into();
    let own_run = walk.and_then(|it| Some((it.own_run.as_ref()?, &it.trial)));
    data["run"] = match own_run {
        Some((own_run, trial)) => {
            data["summary"] = text(|lang| lang.departure_in_short(&own_run.departure));
            beside_own_run(file, right, own_run, trial)
        }
        None => run(right, day.unwrap_or(1), None, None),
    };
    data
}

fn common(file: &Path, report: &Report, day: Option<u64>, room: usize) -> Value {
    let cause = report
        .causes()
        .first()
        .map(|it| it.line)
        .or(report.waster().map(|it| it.line));
    let shows = if cause.is_some() {
        report.finding().and_then(Finding::shows_at)
    } else {
        report.line()
    };
    let source = escape_controls_by_line(&report.source.replace('\t', "    "));
    let is_of_note = report.rejected || report.walk.is_some() || shows.or(cause).is_some();
    json!({
        "file": name_of(file),
        "language": report.language.name,
        "tone": if report.rejected { "bad" } else if report.has_reservations() { "warn" } else { "good" },
        "summary": text(|lang| lang.summary(report)),
        "message": report.message().as_deref().map(escape_controls_by_line),
        "source": (is_of_note && !source.is_empty()).then(|| json!({ "text": source, "cause": cause, "shows": shows })),
        "walk": walk::of(report, day, room),
    })
}

fn outcome(trial: &Trial, label: impl Fn(Lang) -> String) -> Value {
    let output = escape_controls_by_line(&trial.run.stdout);
    let is_all_in_the_answer =
        trial.ended_by_itself() && output.trim() == Lang::En.shown_answer(trial);
    json!({
        "label": text(label),
        "expected": trial.case.days,
        "answer": text(|lang| lang.shown_answer(trial)),
        "output": (!is_all_in_the_answer && !output.trim().is_empty()).then_some(output),
        "outputLabel": text(|lang| lang.printed_heading(trial)),
    })
}

/// The right run on the counterexample, beside the learner's own or else that of the mistake's model.
fn counterexample(file: &Path, finding: &Finding) -> Value {
    let trial = &finding.counterexample;
    let right = History::right(trial.case.problem.clone());
    match (&finding.own_run, &finding.diagnosis) {
        (Some(own_run), _) => beside_own_run(file, &right, own_run, trial),
        (None, Diagnosis::Behaves { model, .. }) => {
            let mistaken = Mistaken {
                model: model.clone(),
                history: model.history(right.problem()),
            };
            run(&right, 1, None, Some(of_mistake(&right, &mistaken)))
        }
        _ => run(&right, 1, None, None),
    }
}

fn beside_own_run(file: &Path, right: &History, own_run: &OwnRun, trial: &Trial) -> Value {
    let own = own_run.history(&trial.case.problem);
    let day = own_run.departure.wrong_country().map_or(1, |it| it.day);
    run(
        right,
        day,
        None,
        own.map(|own| of_own_run(file, right, &own, trial)),
    )
}
