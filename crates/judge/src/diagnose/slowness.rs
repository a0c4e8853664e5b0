//! Recognises right logic that crashes or crawls, by experiment.

use std::io;
use std::time::Duration;

use crate::report::verdict::Verdict;
use crate::run::exam::{Exam, Patience};
use crate::run::trial::Trial;
use popmove_cases::Mistake;
use popmove_cases::{Case, Family, Recipe};
use popmove_core::Simulation;
use popmove_core::problem::limits::{CONTEST_DAYS, CONTEST_SIZE};

/// A union no larger than this overflows no stack unless the recursion never ends.
const SHALLOW: usize = 200;
/// Ordinary programs take the same time for a country's day on any grid; this much more is not noise.
const SUSPICIOUS: f64 = 2.2;
/// A shorter time cannot be compared.
const MEASURABLE: Duration = Duration::from_millis(300);
const SMALL_SIDE: usize = 12;

/// `trial` must be shrunk already, so that a large union is really needed.
pub fn recurses_too_deep(trial: &Trial) -> bool {
    let overflows = matches!(
        trial.exception(),
        Some("RecursionError" | "StackOverflowError")
    ) || trial.run.stderr.contains("Maximum call stack");
    let mut days = Simulation::new(trial.case.problem.clone());
    overflows && days.any(|day| day.unions().iter().any(|union| union.size() > SHALLOW))
}

/// Why a program whose answers are right runs out of time or memory.
pub fn why_slow(exam: &mut Exam) -> io::Result<Option<Mistake>> {
    Ok(if queue_explodes(exam)? {
        Some(Mistake::QueueExplodes)
    } else {
        works_per_union(exam)?.then_some(Mistake::GridWorkPerUnion)
    })
}

/// A wide union is hopeless, while a small one, and a narrow one of more countries, are no trouble.
fn queue_explodes(exam: &mut Exam) -> io::Result<bool> {
    let mut verdict = |family, size| {
        let trial = exam.alone(&case(Recipe::new(family, size)), Patience::FAIR)?;
        io::Result::Ok(trial.verdict())
    };
    Ok(matches!(
        verdict(Family::Checkerboard, 22)?,
        Verdict::TimeLimit | Verdict::MemoryLimit
    ) && verdict(Family::Checkerboard, 8)? == Verdict::Accepted
        && verdict(Family::Snake, 31)? == Verdict::Accepted)
}

fn works_per_union(exam: &mut Exam) -> io::Result<bool> {
    // If lone countries pay too, a country's day costs more on a larger grid.
    for days in [2, 8, 30, 115] {
        let large = long_run(CONTEST_SIZE, days);
        if working_time(exam, &large, false)?.is_some_and(|time| time >= MEASURABLE) {
            let small = long_run(
                SMALL_SIDE,
                (large.cost() / (SMALL_SIDE as u64).pow(2)).min(CONTEST_DAYS),
            );
            if is_dearer(exam, &large, &small)? {
                return Ok(true);
            }
            break;
        }
    }
    // If only real unions pay, it costs more on a day with many of them.
    let busy = case(Recipe::new(Family::Uniform, CONTEST_SIZE).band(1, 22));
    is_dearer(
        exam,
        &busy,
        &case(Recipe::new(Family::EdgeWalk, CONTEST_SIZE)),
    )
}

/// Whether a country's day takes much longer on `one` than on `other`, in two measurements.
fn is_dearer(exam: &mut Exam, one: &Case, other: &Case) -> io::Result<bool> {
    for afresh in [false, true] {
        let times = (
            working_time(exam, one, afresh)?,
            working_time(exam, other, afresh)?,
        );
        let (Some(dear), Some(cheap)) = times else {
            return Ok(false);
        };
        let rate = |time: Duration, case: &Case| time.as_secs_f64() / case.cost() as f64;
        if dear < MEASURABLE || rate(dear, one) < SUSPICIOUS * rate(cheap, other) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The time beyond starting up, if the answer is right: a program that hangs is not slow.
fn working_time(exam: &mut Exam, case: &Case, afresh: bool) -> io::Result<Option<Duration>> {
    let trial = match exam.known(case) {
        Some(trial) if !afresh => trial.clone(),
        _ => exam.alone(case, Patience::Full)?,
    };
    Ok((!trial.fails()).then(|| trial.run.time.saturating_sub(exam.start_up())))
}

/// A smaller time-out for a program that works per union. Each try takes the whole time limit, so
/// the side is worked out from the last time, which grows with its fourth power.
pub fn smaller_time_out(exam: &mut Exam, found: Trial) -> io::Result<Trial> {
    let mut side = SMALL_SIDE;
    for _ in 0..4 {
        if side >= found.case.size() {
            break;
        }
        let trial = exam.alone(&long_run(side, CONTEST_DAYS), Patience::Full)?;
        if trial.fails() {
            return Ok(if trial.fails_like(&found) {
                trial
            } else {
                found
            });
        }
        let spare = exam.time_limit().div_duration_f64(trial.run.time);
        side = (side as f64 * spare.powf(0.25)) as usize + 2;
    }
    Ok(found)
}

fn long_run(size: usize, days: u64) -> Case {
    case(Recipe::new(Family::LongRun, size).days(days))
}

fn case(recipe: Recipe) -> Case {
    Case::generate(recipe).expect("the experiments' recipes are valid")
}
