//! Recognises right logic that runs out of time, memory or stack, by experiment.

use std::time::Duration;

use popmove_cases::{Case, Family, Mistake, Recipe, suite};
use popmove_core::problem::limits::{CONTEST_DAYS, CONTEST_SIZE};
use popmove_core::{Simulation, Union};
use popmove_process::Ending;

use crate::Result;
use crate::languages::Language;
use crate::report::{Diagnosis, HotLine, Verdict};
use crate::run::{Exam, Patience, Trial, Work};

/// In a smaller union a queue has no room to explode.
const WIDE: usize = 50;
/// Printing less than this takes no time to speak of.
const TALKATIVE_BYTES: u64 = 64 << 10;
/// A union no larger than this overflows no stack unless the recursion never ends.
const SHALLOW: usize = 200;
/// Ordinary programs take the same time for a country's day on any grid; this much more is not noise.
const SUSPICIOUS: f64 = 2.2;
/// A shorter time cannot be compared.
const MEASURABLE: Duration = Duration::from_millis(300);
const SMALL_SIDE: usize = 12;
/// The largest grid is run for so many days, until that takes a measurable time.
const MEASURED_DAYS: [u64; 4] = [2, 8, 30, 115];

/// `trial` must be shrunk already, so that a large union is really needed.
pub fn recurses_too_deep(trial: &Trial, language: &Language) -> bool {
    language.crashes.is_stack_overflow(&trial.run)
        && (language.crashes.names_any_overflow || needs_depth(&trial.case))
}

/// Whether a right recursion, through a union or from day to day, goes deep on this input.
pub fn needs_depth(case: &Case) -> bool {
    case.days > SHALLOW as u64 || union_sizes(case).any(|size| size > SHALLOW)
}

/// For a run that [is exhausted](Trial::is_exhausted): one that has had the whole limit. If its growth has
/// led to a smaller input, that comes with the mistake that grows so.
///
/// A hang on a tiny input is left as it is, to be shrunk first and waited out once.
pub fn prove(exam: &mut Exam, found: Trial) -> Result<(Trial, Option<Mistake>)> {
    let known = exam.trials().len();
    if !found.is_exhausted() || exam.proof(&found.case).is_some() {
        return Ok((found, None));
    } else if found.timed_out()
        && let Some(smaller) = time_out_by_growth(exam, &found)?
    {
        return Ok((smaller, Some(Mistake::GridWorkPerUnion)));
    }
    // An experiment that was cut short would mislead the diagnosis.
    exam.forget_time_outs_after(known);
    Ok((exam.in_full(found)?, None))
}

/// What makes `trial` slow. Where it has `hot_lines`, they decide; else experiments do, unless one has been `made`.
/// A flaw that other inputs show is named only if it bears on this one.
pub fn why_slow(
    exam: &mut Exam,
    trial: &Trial,
    hot_lines: &[HotLine],
    made: Option<Mistake>,
) -> Result<Option<Diagnosis>> {
    Ok(if is_slowed_by_printing(exam, trial)? {
        Some(Diagnosis::PrintsTooMuch)
    } else if let Some(first) = hot_lines.first() {
        first
            .waste
            .map(|_| first.mistake().map(Diagnosis::Exhausts).unwrap_or_default())
    } else if made.is_some() {
        made.map(Diagnosis::Exhausts)
    } else if union_sizes(&trial.case).any(|size| size >= WIDE) && queue_explodes(exam)? {
        Some(Diagnosis::Exhausts(Mistake::QueueExplodes))
    } else {
        let time = time_for_grid_work(exam, &trial.case)?;
        let explains = trial.verdict() != Verdict::OutputLimit
            && time > exam.time_limit().min(trial.run.time) / 3;
        explains.then_some(Diagnosis::Exhausts(Mistake::GridWorkPerUnion))
    })
}

/// The size of every union on every day.
fn union_sizes(case: &Case) -> impl Iterator<Item = usize> + use<> {
    Simulation::new(case.problem.clone())
        .flat_map(|day| day.unions().iter().map(Union::size).collect::<Vec<_>>())
}

/// One for each union and each lone country, on every day.
fn searches(case: &Case) -> u64 {
    case.cost() - union_sizes(case).map(|size| size as u64 - 1).sum::<u64>()
}

fn is_slowed_by_printing(exam: &Exam, trial: &Trial) -> Result<bool> {
    if trial.run.printed_bytes < TALKATIVE_BYTES {
        return Ok(false);
    }
    let own = trial.ended_by_itself().then_some(trial.run.time);
    let half = own.unwrap_or(exam.time_limit()) / 2;
    let silenced = exam.executor.run_silenced(&trial.case.problem, half)?;
    Ok(silenced.is_some_and(|run| run.ending == Ending::Finished))
}

/// A wide union is hopeless, while a small one, and a narrow one of more countries, are no trouble.
fn queue_explodes(exam: &mut Exam) -> Result<bool> {
    let mut verdict = |family, size| {
        let trial = exam.alone(&generated(Recipe::new(family, size)), Patience::FAIR)?;
        Result::Ok(trial.verdict())
    };
    Ok(matches!(
        verdict(Family::Checkerboard, 22)?,
        Verdict::TimeLimit | Verdict::MemoryLimit
    ) && verdict(Family::Checkerboard, 8)? == Verdict::Accepted
        && verdict(Family::Snake, 31)? == Verdict::Accepted)
}

/// How long the program would spend on `case` in going over the whole grid for every search.
fn time_for_grid_work(exam: &mut Exam, case: &Case) -> Result<Duration> {
    let scaled = |time: Duration, measured: &Case, searches: fn(&Case) -> u64| {
        time.mul_f64(grid_work(case, searches) / grid_work(measured, searches))
    };
    if let Some((time, large)) = time_if_lone_countries_pay(exam, true)? {
        return Ok(scaled(time, &large, Case::cost));
    }
    // If only real unions pay, it costs more on a day with many of them.
    let busy = generated(Recipe::new(Family::Uniform, CONTEST_SIZE).band(1, 22));
    let quiet = generated(Recipe::new(Family::EdgeWalk, CONTEST_SIZE));
    let time = time_if_slower(exam, [&busy, &quiet], true)?;
    let unions = |case: &Case| union_sizes(case).count() as u64;
    Ok(time.map_or(Duration::ZERO, |time| scaled(time, &busy, unions)))
}

/// The countries that are visited if each of the `searches` goes over the whole grid.
fn grid_work(case: &Case, searches: fn(&Case) -> u64) -> f64 {
    searches(case) as f64 * case.size().pow(2) as f64
}

/// The time for a large input, and that input, if a country's day costs more on a larger grid.
fn time_if_lone_countries_pay(exam: &mut Exam, twice: bool) -> Result<Option<(Duration, Case)>> {
    for days in MEASURED_DAYS {
        let large = long_run(CONTEST_SIZE, days);
        let Some(time) = working_time(exam, &large, false)? else {
            break;
        };
        if time >= MEASURABLE {
            let days = (large.cost() / (SMALL_SIDE as u64).pow(2)).min(CONTEST_DAYS);
            let time = time_if_slower(exam, [&large, &long_run(SMALL_SIDE, days)], twice)?;
            return Ok(time.map(|time| (time, large)));
        }
    }
    Ok(None)
}

/// For a run that was not waited out: the smallest input that its growth says is too slow, if that
/// really takes the whole limit. It must be less work than `suspect`, or than an ordinary input of the
/// suite that is still to pass, and it spares the wait on those.
fn time_out_by_growth(exam: &mut Exam, suspect: &Trial) -> Result<Option<Trial>> {
    const MARGIN: f64 = 1.15;
    let work = |case: &Case| grid_work(case, searches);
    let (shortest, is_talkative) = (
        [long_run(CONTEST_SIZE, MEASURED_DAYS[0])],
        suspect.run.printed_bytes >= TALKATIVE_BYTES,
    );
    if is_talkative || exam.first_failure(shortest, Patience::FAIR)?.is_some() {
        return Ok(None);
    }
    // The time-out that it predicts is the second measurement.
    let Some((time, large)) = time_if_lone_countries_pay(exam, false)? else {
        return Ok(None);
    };
    let enough = MARGIN * exam.time_limit().div_duration_f64(time) * work(&large);
    let side =
        ((enough / CONTEST_DAYS as f64).powf(0.25).ceil() as usize).clamp(SMALL_SIDE, CONTEST_SIZE);
    let smaller = long_run(side, CONTEST_DAYS);
    let is_to_pass =
        |case: &Case| !case.is_worst_case() && exam.known(case).is_none_or(Trial::timed_out);
    let ahead = suite().into_iter().filter(is_to_pass);
    let most = ahead.fold(work(&suspect.case), |most, case| most.max(work(&case)));
    if work(&smaller) > most {
        return Ok(None);
    }
    Ok(Some(exam.alone(&smaller, Patience::Full)?).filter(Trial::timed_out))
}

/// The time for `one`, if a country's day takes much longer there than on `other`.
fn time_if_slower(
    exam: &mut Exam,
    [one, other]: [&Case; 2],
    twice: bool,
) -> Result<Option<Duration>> {
    let rate = |time: Duration, case: &Case| time.as_secs_f64() / case.cost() as f64;
    let mut measure = |afresh| {
        let times = working_time(exam, one, afresh)?.zip(working_time(exam, other, afresh)?);
        let is_slower = |&(slow, quick): &(Duration, Duration)| {
            slow >= MEASURABLE && rate(slow, one) >= SUSPICIOUS * rate(quick, other)
        };
        Ok(times.filter(is_slower).map(|(slow, _)| slow))
    };
    match measure(false)? {
        Some(_) if twice => measure(true),
        first => Ok(first),
    }
}

/// The time beyond starting up, if the answer is right: a program that hangs is not slow.
fn working_time(exam: &mut Exam, case: &Case, afresh: bool) -> Result<Option<Duration>> {
    let trial = match exam.timed(case) {
        Some(trial) if !afresh => trial.clone(),
        _ => exam.alone(case, Patience::Full)?,
    };
    Ok((!trial.fails()).then(|| trial.run.time.saturating_sub(exam.pace().start)))
}

/// A smaller time-out for a program that works per union. Each try takes the whole time limit, so
/// the side is worked out from the last time, which grows with its fourth power.
pub fn smaller_time_out(exam: &mut Exam, found: Trial) -> Result<Trial> {
    let (mut side, mut tries) = (SMALL_SIDE, 0..4);
    let limit = exam.time_limit();
    while side < found.case.size()
        && tries.next().is_some()
        && exam.clock.allows(Work::Shrinking, limit / 2)
    {
        let trial = exam.alone(&long_run(side, CONTEST_DAYS), Patience::Full)?;
        if trial.fails() {
            return Ok(Some(trial)
                .filter(|it| it.fails_like(&found))
                .unwrap_or(found));
        }
        let spare = exam.time_limit().div_duration_f64(trial.run.time);
        side = (side as f64 * spare.powf(0.25)) as usize + 2;
    }
    Ok(found)
}

fn long_run(size: usize, days: u64) -> Case {
    generated(Recipe::new(Family::LongRun, size).days(days))
}

fn generated(recipe: Recipe) -> Case {
    Case::generate(recipe).expect("the experiments' recipes are valid")
}
