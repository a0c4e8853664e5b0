//! Shrinking and diagnosis, with models and closures in place of processes.

use std::io;
use std::time::Duration;

use super::exam::{Answerer, Exam};
use super::stages::Stages;
use super::*;
use crate::mistakes::{Mistake, Outcome};
use crate::process::{Ending, Run};
use crate::{Problem, Simulation, solve};

impl<F: Fn(&Problem) -> Outcome + Sync> Answerer for F {
    fn answer(&self, problem: &Problem, _: Duration) -> io::Result<Run> {
        Ok(match self(problem) {
            Outcome::Days(days) => Run {
                stdout: format!("{days}\r\n"),
                ..Run::default()
            },
            _ => Run {
                ending: Ending::OutOfTime,
                ..Run::default()
            },
        })
    }

    fn time_limit(&self) -> Duration {
        Duration::from_secs(1)
    }
}

struct Silent;

impl Progress for Silent {
    fn begin(&self, _: Stage) {}
    fn tick(&self) {}
    fn right_so_far(&self, _: usize) {}
}

fn conclude(answer: impl Fn(&Problem) -> Outcome + Sync, options: &Options) -> Conclusion {
    let exam = &mut Exam::new(&answer, &|| ());
    Stages {
        exam,
        options,
        progress: &Silent,
        source: "",
    }
    .run()
    .unwrap()
    .0
}

fn finding(answer: impl Fn(&Problem) -> Outcome + Sync) -> Finding {
    match conclude(answer, &Options::default()) {
        Conclusion::Failed(finding) => *finding,
        _ => panic!("it was accepted"),
    }
}

/// Right, but one too many wherever `is_wrong`.
fn wrong_if(is_wrong: impl Fn(&Problem) -> bool + Sync) -> impl Fn(&Problem) -> Outcome + Sync {
    move |problem| Outcome::Days(solve(problem.clone()) + u64::from(is_wrong(problem)))
}

#[test]
fn models_from_all_over_each_family_are_named() {
    for &mistake in Mistake::ALL {
        let models: Vec<_> = mistake.models().collect();
        for model in models.iter().step_by(models.len().div_ceil(6).max(1)) {
            let Finding {
                counterexample,
                diagnosis,
            } = finding(|problem| model.answer(problem));
            let Diagnosis::Behaves {
                model: named, twin, ..
            } = diagnosis
            else {
                panic!("{model:?} has no name")
            };
            assert!(
                named.mistake == mistake || twin == Some(mistake),
                "{model:?} as {named:?}"
            );
            assert!(
                counterexample.case.size() <= if model.cap() > Some(1) { 12 } else { 3 },
                "{model:?}"
            );
        }
    }
}

#[test]
fn an_unknown_mistake_gets_a_clue_and_no_name() {
    let in_a_byte = finding(|problem| Outcome::Days(solve(problem.clone()) % 256));
    assert_eq!(in_a_byte.counterexample.case.days, 256);
    let large = finding(wrong_if(|problem| problem.grid().size() >= 37));
    assert_eq!(large.counterexample.case.size(), 37);
    let zero = finding(wrong_if(|problem| {
        Simulation::new(problem.clone())
            .any(|day| day.unions().iter().any(|union| union.average() == 0))
    }));
    assert_eq!(zero.counterexample.case.size(), 2);

    let expected = [
        Feature::DaysAtLeast(256),
        Feature::SizeAtLeast(37),
        Feature::ZeroAverage,
    ];
    for (finding, expected) in [in_a_byte, large, zero].into_iter().zip(expected) {
        let Diagnosis::Unknown(clue) = finding.diagnosis else {
            panic!("{expected:?} was named")
        };
        assert_eq!(clue.map(|clue| clue.feature), Some(expected));
    }
}

#[test]
fn own_cases_and_fuzzing_reach_what_the_suite_misses() {
    let answer = || wrong_if(|problem| problem.band().low() == 13);
    let fails = |options| matches!(conclude(answer(), &options), Conclusion::Failed(_));
    assert!(!fails(Options::default()));
    assert!(fails(Options {
        cases: vec![Case::new("1 13 13 0".parse().unwrap())],
        ..Options::default()
    }));
    assert!(fails(Options {
        fuzz: Some(Duration::from_secs(600)),
        ..Options::default()
    }));
}

#[test]
fn the_worst_cases_reject_a_time_out_only_when_strict_and_a_wrong_answer_always() {
    let is_worst = |problem: &Problem| Case::new(problem.clone()).is_worst_case();
    let slow = |problem: &Problem| {
        if is_worst(problem) {
            Outcome::Unfinished
        } else {
            Outcome::Days(solve(problem.clone()))
        }
    };
    assert!(matches!(
        conclude(slow, &Options::default()),
        Conclusion::Accepted(_)
    ));
    assert!(matches!(
        conclude(
            slow,
            &Options {
                strict: true,
                ..Options::default()
            }
        ),
        Conclusion::Failed(_)
    ));
    assert_eq!(
        finding(wrong_if(is_worst)).counterexample.verdict(),
        Verdict::WrongAnswer
    );
}
