//! The inputs that weed out candidates, in the order that does so soonest.

use std::collections::HashSet;
use std::sync::Arc;

use popmove_cases::{Case, suite};
use popmove_core::history::History;
use popmove_syntax::Source;

use super::resident::{Attempt, Ending};
use crate::run::Exam;
use crate::stages::fresh_cases;

/// An input of at most this many country-days takes no longer than starting a run.
pub const SMALL_COST: u64 = 400;
/// The suite's inputs up to this cost are in the screen from the start.
const MODEST_COST: u64 = 3_000;
const FRESH_INPUTS: usize = 250;
/// How many inputs tell which of several wrong candidates is the least wrong.
const YARDSTICKS: usize = 16;

/// What one run earns: for all the right divisions and no other, for the right answer, and for giving any.
const DIVISION_POINTS: usize = 100;
const RIGHT_POINTS: i64 = 50;
const ENDING_POINTS: i64 = 10;

/// A total, and the size that it is divided by.
pub type Division = (i64, i64);

/// One input of the screen.
#[derive(Clone)]
pub struct Sieve {
    pub case: Arc<Case>,
    /// Those of the right run, if it is small.
    divisions: Arc<HashSet<Division>>,
    /// How many rounds of loops and calls a run may take.
    pub steps: u64,
    tries: u32,
    kills: u32,
}

/// How near a wrong candidate comes. The greater is the nearer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fitness(pub i64);

pub struct Screen {
    /// The first is a small one with many unions, if the program fails one. It never moves, so every candidate is measured on it.
    sieves: Vec<Sieve>,
    /// For whatever passes those.
    fresh: Vec<Sieve>,
    pub yardsticks: Vec<Sieve>,
    /// The steps for each country on each day, and for each day besides.
    rate: u64,
    daily: u64,
}

impl Screen {
    pub fn new(exam: &Exam, counterexample: &Case, source: &Source) -> Self {
        // A program with such a number may clear arrays of that size every day, whatever N is.
        let has_fixed_arrays = source
            .tokens()
            .any(|token| matches!(token.text.parse(), Ok(50..=64 | 100..=110 | 2_500..=2_800)));
        let mut screen = Self {
            sieves: Vec::new(),
            fresh: Vec::new(),
            yardsticks: Vec::new(),
            rate: 0,
            daily: if has_fixed_arrays { 12_000 } else { 0 },
        };
        let is_small = |case: &Case| case.cost() <= SMALL_COST;
        let modest: Vec<Case> = suite()
            .into_iter()
            .filter(|case| case.cost() <= MODEST_COST)
            .collect();
        let failed = exam
            .trials()
            .filter(|trial| trial.fails())
            .map(|trial| &trial.case);
        let telling = failed
            .filter(|case| case.cost() <= SMALL_COST / 4)
            .max_by_key(|case| screen.sieve(case).divisions.len());
        for killer in telling.into_iter().chain([counterexample]) {
            screen.learn(killer);
        }
        let (known, others): (Vec<&Case>, Vec<&Case>) = modest
            .iter()
            .partition(|case| screen.place_of(case).is_some());
        let mut yardsticks: Vec<Sieve> = known
            .iter()
            .chain(&others)
            .filter(|case| is_small(case))
            .map(|case| screen.sieve(case))
            .collect();
        yardsticks.sort_by_key(|sieve| sieve.divisions.len());
        let stride = (yardsticks.len() / YARDSTICKS).max(1);
        screen.yardsticks = yardsticks.into_iter().step_by(stride).collect();
        let others: Vec<Sieve> = others.into_iter().map(|case| screen.sieve(case)).collect();
        screen.sieves.extend(others);
        screen.fresh = fresh_cases()
            .filter(is_small)
            .take(FRESH_INPUTS)
            .map(|case| screen.sieve(&case))
            .collect();
        screen.sort();
        screen
    }

    fn sieve(&self, case: &Case) -> Sieve {
        let history = (case.cost() <= MODEST_COST).then(|| History::right(case.problem.clone()));
        let unions = history
            .iter()
            .flat_map(|history| (1..=history.length()).flat_map(|day| history.groups(day)));
        let divisions = unions
            .map(|union| (union.total as i64, union.members.len() as i64))
            .collect();
        Sieve {
            case: Arc::new(case.clone()),
            divisions: Arc::new(divisions),
            steps: self.steps_for(case),
            tries: 8,
            kills: 1,
        }
    }

    /// Enough for a program that goes over the whole grid for every country.
    fn steps_for(&self, case: &Case) -> u64 {
        let countries = case.size().pow(2) as u64;
        (case.days + 2) * (self.daily + countries * self.rate.max(40 + 3 * countries))
    }

    fn place_of(&self, case: &Case) -> Option<usize> {
        self.sieves
            .iter()
            .position(|sieve| sieve.case.problem == case.problem)
    }

    pub fn all(&self) -> Vec<Sieve> {
        [&self.sieves[..], &self.fresh].concat()
    }

    /// A fitness that only a candidate with every yardstick right can have.
    pub fn perfection(&self) -> Fitness {
        let most = |sieve: &Sieve| {
            if sieve.divisions.is_empty() {
                RIGHT_POINTS
            } else {
                RIGHT_POINTS + DIVISION_POINTS as i64
            }
        };
        Fitness(self.yardsticks.iter().map(most).sum())
    }

    /// The inputs that have shown faults.
    pub fn killers(&self) -> impl Iterator<Item = &Case> {
        self.sieves
            .iter()
            .filter(|sieve| sieve.kills > 1)
            .map(|sieve| &*sieve.case)
    }

    /// Takes in an input that has refuted a promising candidate.
    pub fn learn(&mut self, killer: &Case) {
        let place = self.place_of(killer).unwrap_or_else(|| {
            self.sieves.push(self.sieve(killer));
            self.sieves.len() - 1
        });
        self.sieves[place].kills = self.sieves[place].tries;
    }

    /// Allows several times the steps that the unchanged program took on the yardsticks.
    pub fn calibrate(&mut self, attempts: &[Attempt]) {
        let ended = self
            .yardsticks
            .iter()
            .zip(attempts)
            .filter(|(sieve, attempt)| sieve.case.size() > 2 && attempt.has_ended());
        self.rate = ended
            .map(|(sieve, attempt)| 3 * attempt.steps / sieve.case.cost())
            .max()
            .unwrap_or(0);
        let mut lists =
            [&mut self.sieves, &mut self.fresh, &mut self.yardsticks].map(std::mem::take);
        lists
            .iter_mut()
            .flatten()
            .for_each(|sieve| sieve.steps = self.steps_for(&sieve.case));
        [self.sieves, self.fresh, self.yardsticks] = lists;
    }

    /// Takes note of how one candidate fared on `sieves`.
    pub fn record(&mut self, sieves: &[Sieve], attempts: &[Attempt]) {
        for (sieve, attempt) in sieves.iter().zip(attempts) {
            let is_killed = attempt.ending != Ending::Right;
            match self
                .sieves
                .iter_mut()
                .find(|own| Arc::ptr_eq(&own.case, &sieve.case))
            {
                Some(own) => {
                    (own.tries, own.kills) = (own.tries + 1, own.kills + u32::from(is_killed))
                }
                None if is_killed => self.learn(&sieve.case),
                None => {}
            }
        }
    }

    /// By the cost of a kill.
    pub fn sort(&mut self) {
        let pinned = usize::from(self.sieves[0].case.cost() <= SMALL_COST);
        self.sieves[pinned..].sort_by_key(|sieve| {
            (sieve.case.cost() + SMALL_COST / 4) * u64::from(sieve.tries) / u64::from(sieve.kills)
        });
    }
}

impl Fitness {
    /// A right answer may be luck, so the averages on the way to it count for more.
    pub fn of(sieves: &[Sieve], attempts: &[Attempt]) -> Self {
        let points = |(sieve, attempt): (&Sieve, &Attempt)| {
            let shared = attempt
                .divisions
                .iter()
                .filter(|division| sieve.divisions.contains(division))
                .count();
            let likeness = (DIVISION_POINTS * shared)
                .checked_div(sieve.divisions.len() + (attempt.divisions.len() - shared) / 2)
                .unwrap_or(0);
            likeness as i64
                + match attempt.ending {
                    Ending::Right => RIGHT_POINTS,
                    Ending::Wrong => ENDING_POINTS,
                    Ending::Crash | Ending::Endless => 0,
                }
        };
        Self(sieves.iter().zip(attempts).map(points).sum())
    }
}
