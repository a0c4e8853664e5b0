//! Judges a candidate as the ordinary source file that would be shown.

use std::time::Duration;

use popmove_cases::{Case, suite};
use popmove_syntax::Source;

use super::Patient;
use crate::build::Variants;
use crate::run::{Budget, Exam, Patience, Trial, is_tiny};
use crate::stages::fresh_cases;
use crate::{Options, Result};

/// Fresh inputs are tried for this long, at the language's usual pace, up to a number.
const FRESH_TIME: Duration = Duration::from_millis(2_500);
const MOST_FRESH: usize = 300;

pub enum Confirmation {
    Passes(Passes),
    FailsOn(Box<Trial>),
    DoesNotBuild,
}

pub struct Passes {
    pub suite_inputs: usize,
    pub fresh_inputs: usize,
    pub heavy_inputs_left: usize,
}

/// The `killers` come first, since a wrong candidate most likely fails one of them.
pub fn confirm(
    patient: Patient,
    source: &Source,
    killers: Vec<Case>,
    is_screened: bool,
    options: &Options,
) -> Result<Confirmation> {
    let variant = Variants::usual(patient.file, source, patient.program.language);
    let Some(program) = patient.program.mended(variant)? else {
        return Ok(Confirmation::DoesNotBuild);
    };
    let mut exam = Exam::new(&program, &|| ());
    let (heavy, ordinary): (Vec<Case>, Vec<Case>) = options
        .cases
        .iter()
        .cloned()
        .chain(suite())
        .partition(Case::is_worst_case);
    let (tiny, large): (Vec<Case>, Vec<Case>) = killers
        .into_iter()
        .chain(ordinary.clone())
        .partition(is_tiny);
    // One that has ended on the whole screen can only be slow to start. Any other may well hang,
    // and is waited for at the pace that the learner's own program has shown on this machine.
    let on_tiny = if is_screened {
        Patience::Full
    } else {
        Patience::Brief(patient.exam.wait_for(&tiny[0], Patience::SHORT))
    };
    let mut first_failure =
        |cases, patience| exam.find(cases, patience, &mut { Budget::UNLIMITED }, Trial::fails);
    if let Some(trial) = first_failure(tiny, on_tiny)?.map_or_else(
        || first_failure(large, Patience::Full),
        |trial| Ok(Some(trial)),
    )? {
        return Ok(Confirmation::FailsOn(trial.into()));
    }

    let known = exam.trials().len();
    if let Some(trial) = exam.find(
        fresh_cases().take(MOST_FRESH),
        Patience::Full,
        &mut Budget::new(FRESH_TIME),
        Trial::fails,
    )? {
        return Ok(Confirmation::FailsOn(trial.into()));
    }
    let fresh_inputs = exam.trials().len() - known;

    // As in a verdict, running out of time on these rejects only under `--strict`. So it is not waited for.
    let longest = exam
        .trials()
        .max_by_key(|trial| trial.case.cost())
        .expect("the suite has been run");
    let work = longest
        .run
        .time
        .saturating_sub(exam.pace().start)
        .div_f64(longest.case.cost() as f64);
    let is_in_reach =
        |case: &&Case| options.strict || work.mul_f64(case.cost() as f64) < exam.time_limit() / 4;
    let in_reach: Vec<Case> = heavy.iter().filter(is_in_reach).cloned().collect();
    let trials = exam.all(&in_reach, Patience::Full)?;
    if let Some(trial) = trials
        .iter()
        .find(|trial| trial.fails() && (options.strict || !trial.timed_out()))
    {
        return Ok(Confirmation::FailsOn(trial.clone().into()));
    }
    let passed = trials.iter().filter(|trial| !trial.fails()).count();
    Ok(Confirmation::Passes(Passes {
        suite_inputs: ordinary.len() + passed,
        fresh_inputs,
        heavy_inputs_left: heavy.len() - passed,
    }))
}
