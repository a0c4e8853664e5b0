//! One solution's line of `judge --json`. Scripts rely on these fields: add, but never change.

use std::path::Path;

use serde_json::{Value, json};

use popmove_cases::Mistake;
use popmove_judge::{Conclusion, Diagnosis, Report};

pub fn line(file: &Path, report: &Report) -> Value {
    let trial = report.finding().map(|finding| &finding.counterexample);
    let diagnosis = report.finding().map(|finding| &finding.diagnosis);
    let (agreeing, twin) = match diagnosis {
        Some(Diagnosis::Behaves { agreeing, twin, .. }) => (Some(agreeing), *twin),
        _ => (None, None),
    };
    let passed = match &report.conclusion {
        Conclusion::Accepted(passed) => Some(passed),
        _ => None,
    };
    json!({
        "file": file.to_string_lossy(),
        "language": report.language.id,
        "verdict": report.verdict().id(),
        "counterexample": trial.map(|trial| json!({
            "input": trial.case.problem.to_string(),
            "expected": trial.case.days,
            "output": trial.run.stdout,
        })),
        "diagnosis": passed.is_none().then(|| json!({
            "mistake": diagnosis.and_then(Diagnosis::mistake).map(Mistake::id),
            "agreeing_inputs": agreeing,
            "same_answers_as": twin.map(Mistake::id),
        })),
        "before_submitting": report.before_submitting.iter().map(|objection| objection.kind.id()).collect::<Vec<_>>(),
        "worst_case": report.worst_case.as_ref().map(|worst| json!({
            "seconds": worst.trial.run.time.as_secs_f64(),
            "limit_seconds": worst.limit.as_secs(),
            "within_limit": !worst.trial.timed_out(),
            "hint": worst.hint.map(Mistake::id),
        })),
        "rejected": report.rejected,
        "passed": passed.map(|passed| json!({
            "inputs": passed.inputs,
            "seconds": passed.slowest.as_secs_f64(),
            "memory_bytes": passed.peak_bytes,
        })),
        "message": report.message(),
    })
}
