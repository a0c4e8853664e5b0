//! One solution's line of `judge --json`. Scripts rely on these fields: add, but never change.

use std::borrow::Cow;
use std::path::Path;

use serde::Serialize;
use serde_json::Number;

use super::compare::Comparison;
use super::print::Judged;
use crate::text::Lang;
use popmove_cases::{Case, Mistake};
use popmove_judge::{self as judge, Conclusion, Report, Trial};

type Id = &'static str;

#[derive(Default, Serialize)]
struct Line<'a> {
    /// Only with `--by-member`. It is `null` if the writer cannot be told.
    #[serde(skip_serializing_if = "Option::is_none")]
    member: Option<Option<&'a str>>,
    file: Option<Cow<'a, str>>,
    language: Option<Id>,
    verdict: Option<Id>,
    counterexample: Option<Counterexample<'a>>,
    diagnosis: Option<Diagnosis>,
    before_submitting: Vec<Id>,
    worst_case: Option<WorstCase>,
    rejected: bool,
    passed: Option<Passed>,
    message: Option<String>,
    samples: Option<Samples>,
    warnings: Vec<Warning>,
    causes: Vec<Cause>,
    own_run: Option<OwnRun>,
    not_followed: Option<Id>,
    hot_lines: Vec<HotLine>,
    cut_short: Vec<Id>,
    fix: Option<Fix<'a>>,
    partial_fix: Option<Fix<'a>>,
    cases: Vec<OwnCase<'a>>,
    reference_seconds: Option<f64>,
}

#[derive(Serialize)]
struct OwnCase<'a> {
    file: Cow<'a, str>,
    verdict: Id,
    expected: u64,
    output: &'a str,
    error_output: &'a str,
}

#[derive(Serialize)]
struct Fix<'a> {
    lines: &'a [usize],
    diff: &'a str,
    source: &'a str,
    message: String,
}

#[derive(Serialize)]
struct Cause {
    id: Id,
    line: usize,
    missing: bool,
    day: Option<u64>,
    cells: Vec<[usize; 2]>,
    message: String,
}

#[derive(Serialize)]
struct HotLine {
    line: usize,
    times: Option<u64>,
    share: Option<f64>,
    message: String,
}

#[derive(Serialize)]
struct OwnRun {
    kind: Id,
    day: Option<u64>,
    cell: Option<[usize; 2]>,
    got: Option<Number>,
    right: Option<Number>,
    line: Option<usize>,
}

#[derive(Serialize)]
struct Counterexample<'a> {
    input: String,
    expected: u64,
    output: &'a str,
}

#[derive(Default, Serialize)]
struct Diagnosis {
    mistake: Option<Id>,
    agreeing_inputs: Option<usize>,
    same_answers_as: Option<Id>,
    first_mistake: Option<Id>,
}

#[derive(Serialize)]
struct WorstCase {
    seconds: f64,
    limit_seconds: u64,
    within_limit: bool,
    hint: Option<Id>,
}

#[derive(Serialize)]
struct Passed {
    inputs: usize,
    seconds: f64,
    memory_bytes: u64,
}

#[derive(Serialize)]
struct Samples {
    passed: usize,
    of: usize,
}

#[derive(Serialize)]
struct Warning {
    id: Id,
    line: Option<usize>,
    message: String,
}

/// For a member who has no file.
pub fn absence(member: &str) -> String {
    on_one_line(&Line {
        member: Some(Some(member)),
        ..Line::default()
    })
}

pub fn line(
    judged: &Judged,
    report: &Report,
    cases: &[(&Path, &Case)],
    member: Option<&str>,
) -> String {
    let own_cases = cases.iter().enumerate().map(|(place, (file, case))| {
        let trial = report.cases.get(place);
        OwnCase {
            file: file.to_string_lossy(),
            verdict: trial.map_or(report.verdict(), Trial::verdict).id(),
            expected: case.days,
            output: trial.map_or("", |trial| &trial.run.stdout),
            error_output: trial.map_or("", |trial| &trial.run.stderr),
        }
    });
    let passed = match &report.conclusion {
        Conclusion::Accepted(passed) => Some(passed),
        _ => None,
    };
    let line = Line {
        member: member.map(|name| Some(name).filter(|name| !name.is_empty())),
        file: Some(judged.file.to_string_lossy()),
        language: Some(report.language.id),
        verdict: Some(report.verdict().id()),
        cases: own_cases.collect(),
        reference_seconds: match judged.comparison {
            Comparison::Against(time) => Some(time.as_secs_f64()),
            _ => None,
        },
        counterexample: report
            .finding()
            .map(|finding| &finding.counterexample)
            .map(|trial| Counterexample {
                input: trial.case.problem.to_string(),
                expected: trial.case.days,
                output: &trial.run.stdout,
            }),
        diagnosis: passed
            .is_none()
            .then(|| report.finding().map(diagnosis).unwrap_or_default()),
        before_submitting: report
            .before_submitting
            .iter()
            .map(|objection| objection.kind.id())
            .collect(),
        worst_case: report.worst_case.as_ref().map(|worst| WorstCase {
            seconds: worst.trial.run.time.as_secs_f64(),
            limit_seconds: worst.limit.as_secs(),
            within_limit: !worst.trial.timed_out(),
            hint: worst.cause.mistake().map(Mistake::id),
        }),
        rejected: report.rejected,
        passed: passed.map(|passed| Passed {
            inputs: passed.inputs,
            seconds: passed.slowest.as_secs_f64(),
            memory_bytes: passed.peak_bytes,
        }),
        message: report.message(),
        causes: report.finding().map(causes).unwrap_or_default(),
        own_run: report.own_run().map(own_run),
        not_followed: report.finding().and_then(|it| Some(it.unfollowed?.id())),
        hot_lines: report.hot_lines.iter().map(hot_line).collect(),
        cut_short: report.cut.iter().map(|work| work.id()).collect(),
        fix: fix(report).filter(|_| report.fix().is_some()),
        partial_fix: fix(report).filter(|_| report.fix().is_none()),
        samples: report
            .samples
            .map(|judge::Samples { passed, of }| Samples { passed, of }),
        warnings: report
            .warnings
            .iter()
            .map(|warning| Warning {
                id: warning.kind.id(),
                line: warning.line,
                message: Lang::En.warning_message(warning),
            })
            .collect(),
    };
    on_one_line(&line)
}

fn fix(report: &Report) -> Option<Fix<'_>> {
    let repair = report.repair.as_ref()?;
    repair.patch().map(|patch| Fix {
        lines: &patch.lines,
        diff: &patch.diff,
        source: &patch.source,
        message: Lang::En.repair_notes(repair).join(" "),
    })
}

fn hot_line(hot: &judge::HotLine) -> HotLine {
    HotLine {
        line: hot.line,
        times: hot.is_whole.then_some(hot.times),
        share: hot.share.map(|it| (100.0 * it).round() / 100.0),
        message: Lang::En.hot_line_in_full(hot),
    }
}

fn causes(finding: &judge::Finding) -> Vec<Cause> {
    let shown = &finding.counterexample.case.problem;
    let cause = |cause: &judge::Cause| {
        let (told, is_on_it) = (
            Lang::En.cause(cause, shown),
            cause.problem.as_ref() == Some(shown),
        );
        let mut cells = Vec::new();
        for cell in cause.countries().map(|it| [it.row, it.column]) {
            cells.extend((is_on_it && !cells.contains(&cell)).then_some(cell));
        }
        Cause {
            id: cause.kind.id(),
            line: cause.line,
            missing: cause.is_missing,
            day: cause.day.filter(|_| is_on_it),
            cells,
            message: format!("{} {}", told.fact, told.cure),
        }
    };
    finding.causes.iter().map(cause).collect()
}

fn own_run(run: &judge::OwnRun) -> OwnRun {
    let wrong = run.departure.wrong_country();
    let difference = wrong.map(|wrong| wrong.difference);
    let number = |value: f64| {
        if value == value as i64 as f64 {
            Some((value as i64).into())
        } else {
            Number::from_f64(value)
        }
    };
    OwnRun {
        kind: run.departure.id(),
        day: wrong.map(|wrong| wrong.day),
        cell: difference.map(|it| [it.country.row, it.country.column]),
        got: difference.and_then(|it| number(it.got)),
        right: difference.and_then(|it| number(it.right)),
        line: run.line,
    }
}

fn diagnosis(finding: &judge::Finding) -> Diagnosis {
    let (agreeing_inputs, twin) = match finding.diagnosis {
        judge::Diagnosis::Behaves { agreeing, twin, .. } => (Some(agreeing), twin),
        _ => (None, None),
    };
    Diagnosis {
        mistake: finding.diagnosis.mistake().map(Mistake::id),
        agreeing_inputs,
        same_answers_as: twin.map(Mistake::id),
        first_mistake: finding.first_mistake.map(Mistake::id),
    }
}

/// JSON lets these stand in a string, but Python's `splitlines` and others break a line at them.
fn on_one_line(line: &Line) -> String {
    let json = serde_json::to_string(line).expect("it is plain data");
    ['\u{85}', '\u{2028}', '\u{2029}']
        .into_iter()
        .fold(json, |json, end| {
            json.replace(end, &format!("\\u{:04x}", u32::from(end)))
        })
}
