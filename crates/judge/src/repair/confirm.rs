//! Judges a candidate as the ordinary source file that would be shown, with its bounds checked.

use std::time::{Duration, Instant};

use popmove_cases::Case;
use popmove_syntax::Source;

use super::Faulty;
use super::candidate::Candidate;
use super::screen::Screen;
use crate::Result;
use crate::build::{Program, Variants};
use crate::report::{Fix, Passes};
use crate::run::{
    Budget, Exam, Patience, Trial, heaviest_first, is_too_small_to_be_slow, on_all_cores, workers,
};
use crate::stages::fresh_cases;

/// Fresh inputs are tried for this long, at the language's usual pace, up to a number.
const FRESH_TIME: Duration = Duration::from_millis(700);
const MOST_FRESH: usize = 300;
/// The country-days from which an input takes a wasteful program a good part of a second.
const HEAVY: u64 = 30_000;
/// A program that takes this many times its language's usual pace is slower than a plain solution on any machine.
const SLOWER: u32 = 4;

pub enum Confirmation<T> {
    Passes(T),
    FailsOn(Box<Trial>),
    /// It does not build, or the time has run out.
    Unknown,
}

/// Of a candidate and its [simpler](Candidate::simpler) forms, the simplest that passes. The `screen` learns what refutes them.
pub fn confirm_simplest(
    faulty: Faulty,
    candidate: &Candidate,
    is_screened: bool,
    screen: &mut Screen,
    end: Instant,
) -> Result<Confirmation<Box<Fix>>> {
    if Instant::now() >= end {
        return Ok(Confirmation::Unknown);
    }
    let mut forms = candidate.simpler();
    forms.push(candidate.clone());
    let sources = Vec::from_iter(forms.iter().map(Candidate::source));
    let (failed, _) = screen.failed_and_slow();
    let checks = bounds_checks(faulty);
    // Most of the simpler forms fail at once, so all are built and tried side by side.
    let opened = on_all_cores(sources.iter().enumerate().rev(), |(place, source)| {
        let is_own = place + 1 == sources.len();
        let Some(program) = build(faulty, source, checks)? else {
            return Ok(None);
        };
        let mut exam = Exam::quiet(&program).ending_at(end);
        let mut refutes = || exam.first_failure(failed.clone(), brief(faulty));
        let is_open = is_own || refutes()?.is_none();
        Result::Ok(is_open.then_some(program))
    });
    let mut opened = opened.into_iter().collect::<Result<Vec<_>>>()?.into_iter();
    let Some(program) = opened.next().flatten() else {
        return Ok(Confirmation::Unknown);
    };
    for (form, _) in forms.iter().zip(opened.rev()).filter(|it| it.1.is_some()) {
        if let passes @ Confirmation::Passes(_) =
            confirm_simplest(faulty, form, false, screen, end)?
        {
            return Ok(passes);
        }
    }
    let on_tiny = if is_screened {
        Patience::Full
    } else {
        brief(faulty)
    };
    let mut confirmation = confirm(faulty, &program, screen, on_tiny, end)?;
    // The checks cost time that the ordinary build does not take, so they decide only on the light inputs.
    if matches!(&confirmation, Confirmation::FailsOn(it) if it.timed_out() && it.case.cost() >= HEAVY)
        && !checks.is_empty()
        && let Some(ordinary) = build(faulty, program.source(), "")?
    {
        confirmation = confirm(faulty, &ordinary, screen, on_tiny, end)?;
        if let Confirmation::Passes(passes) = confirmation {
            confirmation = unless_it_strays(faulty, &program, passes, end)?;
        }
    }
    Ok(match confirmation {
        Confirmation::Passes(passes) => {
            let patch = candidate.complete_patch(faulty);
            Confirmation::Passes(Box::new(Fix { patch, passes }))
        }
        Confirmation::FailsOn(trial) => {
            screen.take_in(&trial);
            Confirmation::FailsOn(trial)
        }
        Confirmation::Unknown => Confirmation::Unknown,
    })
}

/// Builds a candidate that may soon be confirmed, if the compiler leaves a core idle.
pub fn anticipate(faulty: Faulty, candidate: &Candidate) {
    let program = faulty.program;
    if workers() > program.method().busy_cores() {
        let source = candidate.source();
        let variant = Variants::usual(faulty.file, &source, program.language);
        program.anticipate_mended(&variant, bounds_checks(faulty));
    }
}

fn bounds_checks(faulty: Faulty) -> &'static str {
    let mending = faulty.program.language.mending;
    mending.map_or("", |it| it.bounds_checks)
}

/// Puts the light inputs to the `checked` build of a candidate whose ordinary build `passes`.
fn unless_it_strays(
    faulty: Faulty,
    checked: &Program,
    passes: Passes,
    end: Instant,
) -> Result<Confirmation<Passes>> {
    let (_, mut light) = faulty.options.worst_and_ordinary();
    light.retain(|it| it.cost() < HEAVY);
    let mut exam = Exam::quiet(checked).ending_at(end);
    Ok(match exam.first_failure(light, Patience::Full)? {
        Some(_) if Instant::now() >= end => Confirmation::Unknown,
        Some(trial) => Confirmation::FailsOn(trial.into()),
        None => Confirmation::Passes(passes),
    })
}

fn build<'a>(faulty: Faulty<'a>, source: &'a Source, checks: &str) -> Result<Option<Program<'a>>> {
    let language = faulty.program.language;
    faulty
        .program
        .mended(Variants::usual(faulty.file, source, language), checks)
}

/// For one that may well hang: the pace that the learner's own program has shown on this machine.
fn brief(faulty: Faulty) -> Patience {
    Patience::Brief(
        faulty
            .exam
            .wait_for(&popmove_cases::samples()[0], Patience::SHORT),
    )
}

/// What other candidates have failed comes first, since a wrong one most likely fails it too.
fn confirm(
    faulty: Faulty,
    program: &Program,
    screen: &Screen,
    on_tiny: Patience,
    end: Instant,
) -> Result<Confirmation<Passes>> {
    let mut exam = Exam::quiet(program).ending_at(end);
    let failure = first_failure(faulty, &mut exam, screen, on_tiny)?;
    let (known, (heavy, ordinary)) = (exam.trials().len(), faulty.options.worst_and_ordinary());
    let mut budget = Budget::new(FRESH_TIME);
    let failure = match failure {
        None => exam.find(
            fresh_cases().take(MOST_FRESH),
            Patience::Full,
            &mut budget,
            Trial::fails,
        )?,
        found => found,
    };
    if Instant::now() >= end {
        return Ok(Confirmation::Unknown);
    } else if let Some(trial) = failure {
        return Ok(Confirmation::FailsOn(trial.into()));
    }
    let fresh_inputs = exam.trials().len() - known;

    // As in a verdict, a time-out on these rejects only under `--strict`. So it is not waited for.
    let longest = exam.trials().max_by_key(|trial| trial.case.cost());
    let (Trial { case, run }, strict) =
        (longest.expect("the suite has run"), faulty.options.strict);
    let rate = run
        .time
        .saturating_sub(exam.pace().start)
        .div_f64(case.cost() as f64);
    let is_within = |time: Duration| move |case: &Case| rate.mul_f64(case.cost() as f64) < time;
    let limit = exam.time_limit();
    let in_reach = Vec::from_iter(
        heavy
            .iter()
            .filter(|it| strict || is_within(limit / 4)(it))
            .cloned(),
    );
    let trials = exam.all(&in_reach, Patience::Full)?;
    let passed = trials.iter().filter(|trial| !trial.fails()).count();
    let rejects = |trial: &Trial| trial.fails() && (strict || !trial.timed_out());
    Ok(match trials.into_iter().find(rejects) {
        Some(_) if Instant::now() >= end => Confirmation::Unknown,
        Some(trial) => Confirmation::FailsOn(trial.into()),
        None => Confirmation::Passes(Passes {
            suite_inputs: ordinary.len() + passed,
            fresh_inputs,
            is_slow: passed < heavy.len()
                && !heavy.iter().all(is_within(limit))
                && rate > SLOWER * program.language.pace.per_country_day,
        }),
    })
}

fn first_failure(
    faulty: Faulty,
    exam: &mut Exam,
    screen: &Screen,
    on_tiny: Patience,
) -> Result<Option<Trial>> {
    let ((failed, slow), (_, ordinary)) = (
        screen.failed_and_slow(),
        faulty.options.worst_and_ordinary(),
    );
    let (tiny, mut large): (Vec<Case>, Vec<Case>) = failed
        .into_iter()
        .chain(ordinary)
        .partition(is_too_small_to_be_slow);
    for (cases, patience) in [(tiny, on_tiny), (slow, Patience::Full)] {
        if let Some(trial) = exam.first_failure(cases, patience)? {
            return Ok(Some(trial));
        }
    }
    // With the longest run last, one core would wait for the other, and a slow program would climb the whole ladder.
    let first_heavy = large
        .iter()
        .rposition(|it| it.cost() < HEAVY)
        .map_or(0, |it| it + 1);
    large[first_heavy..].reverse();
    match exam.first_failure(large.clone(), Patience::FAIR)? {
        Some(trial) if trial.timed_out() => {
            heaviest_first(&mut large);
            exam.first_failure([trial.case].into_iter().chain(large), Patience::Full)
        }
        other => Ok(other),
    }
}
