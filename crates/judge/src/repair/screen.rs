//! The tests that weed out candidates, in the order that does so soonest.

use std::sync::Arc;

use popmove_cases::{Case, Family, Recipe, suite};
use popmove_core::history::History;
use popmove_core::problem::limits::CONTEST_SIZE;
use popmove_syntax::Source;

use super::fitness::{Fitness, Grade, MODEST_COST, SMALL_COST, Test, TestRun};
use crate::run::{Exam, Trial};
use crate::stages::fresh_cases;

const FRESH_TESTS: usize = 250;
const FITNESS_TESTS: usize = 12;
/// The ticks in which a program can clear a few arrays of the largest size.
const TICKS_TO_CLEAR: u64 = 12_000;

pub struct Screen {
    /// The first is the [`telling`] one. It never moves, so every candidate is measured on it.
    tests: Vec<Test>,
    /// For whatever passes those.
    fresh: Vec<Test>,
    /// Those that tell which of several wrong candidates is the least wrong.
    pub for_fitness: Vec<Test>,
    pub allowance: Allowance,
    /// Those on which a candidate has been too slow. No driver could tell.
    slow: Vec<Case>,
}

/// The ticks after which a candidate is taken to be endless.
#[derive(Clone, Copy)]
pub struct Allowance {
    per_country_day: u64,
    per_day: u64,
}

impl Allowance {
    /// At least enough for a program that goes over the whole grid for every country.
    pub fn ticks(self, case: &Case) -> u64 {
        let countries = case.size().pow(2) as u64;
        (case.days + 2) * (self.per_day + countries * self.per_country_day.max(40 + 3 * countries))
    }
}

impl Screen {
    pub fn new(counterexample: &Trial, source: &Source) -> Self {
        // With a number as large as the largest N, it may clear arrays of that size every day.
        let mut numbers = source.tokens().filter_map(|token| token.text.parse().ok());
        let may_clear =
            numbers.any(|number| (CONTEST_SIZE..=2 * CONTEST_SIZE.pow(2)).contains(&number));
        let is_small = |case: &Case| case.cost() <= SMALL_COST;
        let fresh = fresh_cases().filter(is_small).take(FRESH_TESTS);
        let mut screen = Self {
            tests: Vec::new(),
            fresh: fresh.map(|case| Test::new(&case)).collect(),
            for_fitness: Vec::new(),
            slow: Vec::new(),
            allowance: Allowance {
                per_country_day: 0,
                per_day: TICKS_TO_CLEAR * u64::from(may_clear),
            },
        };
        screen.learn(&telling());
        screen.take_in(counterexample);
        for case in suite().iter().filter(|case| case.cost() <= MODEST_COST) {
            screen.test_of(case);
        }
        let mut small = screen.tests.clone();
        // Where nobody moves, a program that does nothing is right.
        small.retain(|test| is_small(&test.case) && test.case.days > 0);
        small.sort_by_key(|test| test.unions.len());
        let stride = small.len().div_ceil(FITNESS_TESTS).max(1);
        screen.for_fitness = small.into_iter().step_by(stride).collect();
        // A rare fault may show on none of those.
        let is_new = |case: &Case| {
            screen
                .for_fitness
                .iter()
                .all(|it| it.case.problem != case.problem)
        };
        let own = Some(&counterexample.case).filter(|it| is_small(it) && is_new(it));
        screen.for_fitness.extend(own.map(Test::new));
        screen.sort();
        screen
    }

    /// Adds it if it is new.
    fn test_of(&mut self, case: &Case) -> &mut Test {
        let known = self
            .tests
            .iter()
            .position(|it| it.case.problem == case.problem);
        let place = known.unwrap_or(self.tests.len());
        self.tests.extend(known.is_none().then(|| Test::new(case)));
        &mut self.tests[place]
    }

    pub fn all(&self) -> Vec<Test> {
        [&self.tests[..], &self.fresh].concat()
    }

    pub fn best_fitness(&self) -> Fitness {
        self.for_fitness.iter().map(Test::best_fitness).sum()
    }

    /// The inputs that have shown faults, and those that have shown slowness.
    pub fn failed_and_slow(&self) -> (Vec<Case>, Vec<Case>) {
        let failed = self.tests.iter().filter(|test| test.failures > 1);
        (
            failed.map(|test| Case::clone(&test.case)).collect(),
            self.slow.clone(),
        )
    }

    /// Takes in a run that has refuted a promising candidate.
    pub fn take_in(&mut self, trial: &Trial) {
        if !trial.is_exhausted() {
            self.learn(&trial.case);
        } else if self.slow.iter().all(|it| it.problem != trial.case.problem) {
            self.slow.insert(0, trial.case.clone());
        }
    }

    /// A driver cannot play every way of reading the input. Its `runs` for fitness then fail what the program passes.
    pub fn is_misread(&self, runs: &[TestRun], exam: &Exam) -> bool {
        let passes = |it: &(&Test, &TestRun)| exam.known(&it.0.case).is_some_and(|it| !it.fails());
        let passed = self.for_fitness.iter().zip(runs).filter(passes);
        let is_lost = |it: &(&Test, &TestRun)| matches!(it.1.grade, Grade::Wrong | Grade::Crash);
        runs.is_empty() || 2 * passed.clone().filter(is_lost).count() > passed.count()
    }

    fn learn(&mut self, case: &Case) {
        let test = self.test_of(case);
        test.failures = test.runs;
    }

    /// Allows several times the ticks that the unchanged program took in the `runs` for fitness.
    pub fn calibrate(&mut self, runs: &[TestRun]) {
        let has_ended = |it: &(&Test, &TestRun)| matches!(it.1.grade, Grade::Right | Grade::Wrong);
        let ended = self.for_fitness.iter().zip(runs).filter(has_ended);
        let larger = ended.filter(|(test, _)| test.case.size() > 2);
        let rates = larger.map(|(test, run)| 3 * run.ticks / test.case.cost());
        self.allowance.per_country_day = rates.max().unwrap_or(0);
    }

    /// Takes note of how one candidate fared on `tests`.
    pub fn record(&mut self, tests: &[Test], runs: &[TestRun]) {
        for (test, run) in tests.iter().zip(runs) {
            let (has_failed, mut all) = (run.grade != Grade::Right, self.tests.iter_mut());
            if let Some(own) = all.find(|own| Arc::ptr_eq(&own.case, &test.case)) {
                (own.runs, own.failures) = (own.runs + 1, own.failures + u32::from(has_failed));
            } else if has_failed {
                self.learn(&test.case);
            }
        }
    }

    /// By what it costs to refute a candidate.
    pub fn sort(&mut self) {
        self.tests[1..].sort_by_key(|test| {
            (test.case.cost() + SMALL_COST / 4) * u64::from(test.runs) / u64::from(test.failures)
        });
    }
}

/// A short run with many unions on its first day, so that each fault mended shows in more right averages.
fn telling() -> Case {
    let recipes = (0..400).map(|seed| Recipe::new(Family::Uniform, 6).band(14, 36).seed(seed));
    let short = recipes
        .filter_map(Case::generate)
        .filter(|it| (2..=3).contains(&it.days));
    let shapes = |case: &Case| {
        let unions = History::right(case.problem.clone()).groups(1);
        unions
            .iter()
            .map(|it| it.members.len().min(3))
            .sum::<usize>()
    };
    short.max_by_key(shapes).expect("some of them are short")
}
