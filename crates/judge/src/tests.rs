//! Shrinking and diagnosis, with models and closures in place of processes.

use std::process::ExitStatus;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use popmove_cases::{Case, Family, Mistake, Outcome, Recipe};
use popmove_core::{Problem, Simulation, solve};
use popmove_process::{Ending, Run};

use super::*;
use crate::languages::{CUSTOM, Language};
use crate::run::{Clock, Exam, Executor};
use crate::stages::Stages;

impl<F: Fn(&Problem) -> Outcome + Sync> Executor for F {
    fn language(&self) -> &'static Language {
        &CUSTOM
    }

    fn run(&self, problem: &Problem, _: Duration) -> Result<Run> {
        Ok(match self(problem) {
            Outcome::Days(days) => Run {
                stdout: format!("{days}\r\n"),
                ..Run::default()
            },
            Outcome::Crashes => Run {
                ending: Ending::Crashed(ExitStatus::default()),
                ..Run::default()
            },
            _ => Run {
                ending: Ending::OutOfTime,
                ..Run::default()
            },
        })
    }
}

fn report(exam: &mut Exam, options: &Options) -> Report {
    let stages = Stages {
        exam,
        options,
        progress: &(),
        source: &CUSTOM.parse(""),
        recorder: None,
        hot_lines: None,
    };
    stages.run().unwrap()
}

fn conclude(answer: impl Executor, options: &Options) -> Conclusion {
    report(&mut Exam::quiet(&answer), options).conclusion
}

fn finding(answer: impl Executor) -> Finding {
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
        let spread = models.iter().step_by(models.len().div_ceil(5).max(1));
        let highest_cap = models.iter().rfind(|model| model.cap().is_some());
        for model in spread
            .chain(models.iter().skip(1).next_back())
            .chain(highest_cap)
        {
            let Finding {
                counterexample,
                diagnosis,
                ..
            } = finding(|problem: &Problem| model.answer(problem));
            // These may stop after a day or never, as many programs do. Their grids name them.
            if [Mistake::KeepsMembers, Mistake::OpensEveryBorder].contains(&mistake)
                && diagnosis
                    .mistake()
                    .is_none_or(|named| named == Mistake::CapsDays)
            {
                continue;
            }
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
    let in_a_byte = finding(|problem: &Problem| Outcome::Days(solve(problem.clone()) % 256));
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
            right(problem)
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

/// Answers as `answer` does, on a clock that says it took `seconds`.
struct Slow<Seconds, Answer>(Seconds, Answer);

impl<Seconds: Fn(&Case) -> f64 + Sync, Answer: Executor> Executor for Slow<Seconds, Answer> {
    fn run(&self, problem: &Problem, patience: Duration) -> Result<Run> {
        let seconds = self.0(&Case::new(problem.clone()));
        let time = Duration::from_secs_f64(seconds.min(patience.as_secs_f64()));
        let run = match time < patience {
            true => self.1.run(problem, patience)?,
            false => Run {
                ending: Ending::OutOfTime,
                ..Run::default()
            },
        };
        Ok(Run { time, ..run })
    }

    fn language(&self) -> &'static Language {
        &CUSTOM
    }
}

fn right(problem: &Problem) -> Outcome {
    Outcome::Days(solve(problem.clone()))
}

#[test]
fn a_program_that_is_slow_to_start_is_judged_like_any_other() {
    let model = Mistake::RoundsAverage.models().next().unwrap();
    let wrong = finding(Slow(
        |_: &Case| 3.0,
        |problem: &Problem| model.answer(problem),
    ));
    assert_eq!(wrong.diagnosis.mistake(), Some(Mistake::RoundsAverage));

    let Conclusion::Accepted(passed) = conclude(Slow(|_: &Case| 3.0, right), &Options::default())
    else {
        panic!("it was rejected")
    };
    assert!(passed.slowest >= Duration::from_secs(3));
}

#[test]
fn a_program_that_is_only_just_in_time_is_told_so_early_and_once() {
    #[derive(Default)]
    struct Told {
        runs: AtomicUsize,
        runs_by_then: Mutex<Vec<usize>>,
    }
    impl Progress for Told {
        fn is_slow(&self, trial: &Trial, limit: Duration, _: Option<&HotLine>) {
            assert!(!trial.fails() && trial.run.time > limit / 2);
            let runs = self.runs.load(Ordering::Relaxed);
            self.runs_by_then.lock().unwrap().push(runs);
        }
    }
    for (largest, notices) in [(7.0, 1), (1.0, 0)] {
        let told = Told::default();
        let seconds = |case: &Case| {
            told.runs
                .fetch_add(usize::from(case.size() == 50), Ordering::Relaxed);
            largest * case.size().pow(2) as f64 / 2_500.0
        };
        let program = Slow(seconds, right);
        let stages = Stages {
            exam: &mut Exam::quiet(&program),
            options: &Options::default(),
            progress: &told,
            source: &CUSTOM.parse(""),
            recorder: None,
            hot_lines: None,
        };
        assert_eq!(stages.run().unwrap().verdict(), Verdict::Accepted);
        let runs_by_then = told.runs_by_then.into_inner().unwrap();
        assert_eq!(runs_by_then.len(), notices);
        assert!(
            runs_by_then
                .iter()
                .all(|it| 2 * it < told.runs.load(Ordering::Relaxed))
        );
    }
}

#[test]
fn work_per_union_is_shown_within_two_of_the_smallest_side() {
    for smallest in [13_usize, 17, 21] {
        // The longest legal run just exceeds the limit at this side.
        let rate = 8.01 / (smallest.pow(4) * 2_001) as f64;
        let seconds = |case: &Case| rate * (case.cost() * case.size().pow(2) as u64) as f64;
        let Finding {
            counterexample,
            diagnosis,
            ..
        } = finding(Slow(seconds, right));
        assert_eq!(diagnosis.mistake(), Some(Mistake::GridWorkPerUnion));
        let side = counterexample.case.size();
        assert!(
            (smallest..=smallest + 2).contains(&side),
            "{side} for {smallest}"
        );
    }
}

#[test]
fn the_counterexample_does_not_depend_on_how_long_runs_take() {
    let answer = || {
        wrong_if(|problem| {
            problem
                .grid()
                .rows()
                .flatten()
                .any(|&people| people % 7 == 3)
                && solve(problem.clone()) > 4
        })
    };
    let steady = finding(answer());
    let runs = AtomicUsize::new(0);
    let uneven = |_: &Case| {
        let turn = runs.fetch_add(1, Ordering::Relaxed) % 5;
        // The workers then finish out of turn.
        std::thread::sleep(Duration::from_micros(300) * turn as u32);
        0.02 * turn as f64
    };
    assert_eq!(
        finding(Slow(uneven, answer())).counterexample.case.problem,
        steady.counterexample.case.problem
    );
}

#[test]
fn a_budget_that_has_run_out_cuts_the_diagnosis_and_leaves_the_verdict() {
    let judged = |answer: &dyn Executor| {
        let mut exam = Exam::quiet(answer);
        exam.clock = Clock::run_out();
        report(&mut exam, &Options::default())
    };
    let wrong = judged(&wrong_if(|problem| problem.grid().size() >= 9));
    assert_eq!(wrong.verdict(), Verdict::WrongAnswer);
    assert!(wrong.cut.contains(&Work::Shrinking), "{:?}", wrong.cut);
    let accepted = judged(&right);
    assert_eq!(
        (accepted.verdict(), accepted.cut),
        (Verdict::Accepted, vec![])
    );
}

#[test]
fn answers_that_vary_get_no_name() {
    let runs = AtomicUsize::new(0);
    let finding = finding(wrong_if(|_| runs.fetch_add(1, Ordering::Relaxed) == 20));
    assert!(matches!(finding.diagnosis, Diagnosis::Varies));
    assert_eq!(finding.counterexample.verdict(), Verdict::WrongAnswer);
}

#[test]
fn a_slow_program_is_named_only_for_the_flaw_that_stops_it() {
    let [wide, narrow] =
        [22, 8].map(|side| Case::generate(Recipe::new(Family::Checkerboard, side)).unwrap());
    // The queue explodes only on the experiment's grid, and the time-out is on a long run.
    let seconds = |case: &Case| {
        if case.problem == wide.problem || case.days > 1_000 {
            9.0
        } else {
            0.01
        }
    };
    assert!(seconds(&narrow) < 1.0);
    assert_eq!(finding(Slow(seconds, right)).diagnosis.mistake(), None);
}

#[test]
fn a_cap_is_named_in_a_slow_program() {
    let model = Mistake::CapsDays
        .models()
        .find(|model| model.cap() == Some(1_998))
        .unwrap();
    let slow = Slow(
        |case: &Case| 0.02 + 12e-6 * case.cost() as f64,
        |problem: &Problem| model.answer(problem),
    );
    assert_eq!(finding(slow).diagnosis.mistake(), Some(Mistake::CapsDays));
}
