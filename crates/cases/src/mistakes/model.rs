//! Runs one way of making a mistake, to its end or day by day.

use super::Mistake;
use super::rules::{Border, Rules};
use super::simulator::{DayEnd, Simulator};
use popmove_core::history::{Day, Group, History, Outcome};
use popmove_core::{Band, Country, Problem, solve};

/// Ends a run that neither stops nor repeats itself, after about a second's work.
const MOST_COUNTRY_DAYS: u64 = 20_000_000;

/// The most country-days to spend on choosing a model, and on keeping its days.
const EFFORT: u64 = 6_000_000;
/// The most members, over all days, that a history keeps. It holds a page under 20 MB.
const MOST_MEMBERS: usize = 400_000;

/// Some models really recurse, once for each country: more than a main thread holds on Windows.
pub fn with_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(Model::MAX_SIZE.pow(2) * 4096);
        let thread = thread
            .spawn_scoped(scope, work)
            .expect("the system has room for one thread");
        thread
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// One member of a mistake's family.
#[derive(Clone, Debug)]
pub struct Model {
    pub mistake: Mistake,
    rules: Rules,
}

impl Mistake {
    /// The most typical first.
    pub fn models(self) -> impl Iterator<Item = Model> {
        let family = self.family().into_iter();
        family.map(move |rules| Model {
            mistake: self,
            rules,
        })
    }

    /// A model that goes wrong on this problem, or else the most typical one.
    pub fn model_for(self, problem: &Problem) -> Option<Model> {
        let days = solve(problem.clone());
        let tries = EFFORT / (problem.grid().size().pow(2) as u64 * (days + 1));
        let mut models = self.models().take(tries.max(1) as usize);
        let wrong = models.find(|model| model.answer(problem) != Outcome::Days(days));
        wrong.or_else(|| self.models().next())
    }
}

impl Model {
    /// The largest N that [`with_deep_stack`] has room for.
    pub const MAX_SIZE: usize = 100;

    /// The longest run that this model counts rightly, if there is a longest.
    pub fn cap(&self) -> Option<u64> {
        (self.rules.cap != u64::MAX)
            .then_some(self.rules.cap - u64::from(self.rules.forgets_at_cap))
    }

    /// Whether it would cross, in either direction, between two members of a union whose search began at a population of `start`.
    /// `one` is the upper or left of them, and `step` leads to the other.
    pub fn opens(
        &self,
        band: Band,
        start: f64,
        [one, other]: [f64; 2],
        step: (isize, isize),
    ) -> bool {
        let ways = [(one, other, step), (other, one, (-step.0, -step.1))];
        ways.into_iter().any(|(here, next, step)| {
            let (low, high) = (band.low() as f64, band.high() as f64);
            self.rules.steps.contains(&step)
                && (self.rules.opens)(&Border {
                    start,
                    here,
                    next,
                    low,
                    high,
                    step,
                    both_have_open_borders: &|| true,
                })
        })
    }

    pub fn answer(&self, problem: &Problem) -> Outcome {
        let mut run = self.run(problem);
        loop {
            if let Some(outcome) = run.outcome {
                return outcome;
            }
            run.advance();
        }
    }

    /// The grid after each day that changes it, for at most `days` such days. `None` if the run
    /// cannot be followed that far.
    pub fn grids(&self, problem: &Problem, days: usize) -> Option<Vec<Vec<f64>>> {
        let mut run = self.run(problem);
        let mut grids = vec![run.simulator.populations.clone()];
        while run.outcome.is_none() && grids.len() <= days {
            run.advance();
            grids.push(run.simulator.populations.clone());
            grids.dedup();
        }
        (!matches!(run.outcome, Some(Outcome::Unfinished | Outcome::Crashes)))
            .then(|| grids.split_off(1))
    }

    /// The run day by day, or the beginning of a long one.
    pub fn history(&self, problem: &Problem) -> History {
        let outcome = self.answer(problem);
        let (mut run, mut days, mut members) = (self.run(problem), Vec::new(), 0);
        let most_days = EFFORT as usize / problem.grid().size().pow(2).max(1_000);
        while members < MOST_MEMBERS
            && days.len() < most_days
            && let Some(day) = run.next()
        {
            members += day
                .groups
                .iter()
                .map(|group| group.members.len())
                .sum::<usize>();
            days.push(day);
        }
        let is_cut = run.next().is_some() || !matches!(outcome, Outcome::Days(_));
        History::recorded(problem.clone(), days, outcome, is_cut)
    }

    pub fn run(&self, problem: &Problem) -> ModelRun<'_> {
        let simulator = Simulator::new(&self.rules, problem);
        ModelRun {
            remembered: simulator.populations.clone(),
            simulator,
            size: problem.grid().size(),
            day: 0,
            outcome: None,
        }
    }
}

/// Yields the days on which the program moves or counts something.
pub struct ModelRun<'a> {
    simulator: Simulator<'a>,
    size: usize,
    day: u64,
    /// The grid after the last day whose number was a power of two: any cycle comes back to it.
    remembered: Vec<f64>,
    outcome: Option<Outcome>,
}

impl ModelRun<'_> {
    fn advance(&mut self) {
        let end = self.simulator.day();
        let populations = &self.simulator.populations;
        self.day += 1;
        let is_too_long = self.day * populations.len().max(100) as u64 > MOST_COUNTRY_DAYS;
        self.outcome = match end {
            DayEnd::Ends => Some(Outcome::Days(self.simulator.count)),
            DayEnd::Dies => Some(Outcome::Crashes),
            DayEnd::GoesOn if *populations == self.remembered => Some(Outcome::Endless),
            DayEnd::GoesOn if !is_too_long => None,
            _ => Some(Outcome::Unfinished),
        };
        if self.day.is_power_of_two() {
            self.remembered.copy_from_slice(populations);
        }
    }
}

impl Iterator for ModelRun<'_> {
    type Item = Day;

    fn next(&mut self) -> Option<Day> {
        if self.outcome.is_some() {
            return None;
        }
        let before = self.simulator.count;
        self.advance();
        let Simulator {
            unions,
            members,
            populations,
            count,
            ..
        } = &self.simulator;
        if matches!(self.outcome, Some(Outcome::Unfinished | Outcome::Crashes))
            || (unions.is_empty() && *count == before)
        {
            return None;
        }
        let country = |&number: &usize| Country::new(number / self.size, number % self.size);
        let unions = unions.iter().map(|union| {
            let mut members: Vec<_> = members[union.members.clone()].iter().map(country).collect();
            members.sort_unstable();
            Group {
                members,
                total: union.total,
                average: union.average,
            }
        });
        Some(Day {
            groups: unions.collect(),
            populations: populations.clone(),
            count: *count,
        })
    }
}

#[cfg(test)]
mod tests {
    use popmove_core::Simulation;

    use super::*;
    use crate::Recipe;

    #[test]
    fn the_right_rules_are_right_in_every_order() {
        for seed in 0..60 {
            let recipe = Recipe::assorted(seed, |dice| 1 + dice.below(6));
            let problem = recipe.generate().unwrap();
            let answer = Outcome::Days(solve(problem.clone()));
            for rules in Rules::default().in_every_order() {
                let model = |skips_half| Model {
                    mistake: Mistake::CapsDays,
                    rules: Rules {
                        skips_half,
                        ..rules.clone()
                    },
                };
                assert_eq!(model(true).answer(&problem), answer);
                assert_eq!(model(false).answer(&problem), answer);
                for (ours, right) in model(false)
                    .run(&problem)
                    .zip(Simulation::new(problem.clone()))
                {
                    let members = ours.groups.iter().map(|union| &union.members[..]);
                    assert!(members.eq(right.unions().iter().map(|union| union.members())));
                }
            }
        }
    }

    #[test]
    fn a_run_that_never_ends_is_reported() {
        let problem = "2 1 1\n0 0\n0 1".parse().unwrap();
        let mut models = Mistake::IgnoresZeroAverage.models();
        assert_eq!(models.next().unwrap().answer(&problem), Outcome::Days(0));
        assert_eq!(models.next().unwrap().answer(&problem), Outcome::Endless);
    }

    #[test]
    fn models_fail_where_real_programs_failed() {
        let mut checked = 0;
        for mistake in Mistake::ALL {
            let path = format!("../../tests/cases/mistakes/{}.in", mistake.id());
            if let (true, Ok(text)) = (mistake.is_logic(), std::fs::read_to_string(path)) {
                let problem: Problem = text.parse().unwrap();
                let right = Outcome::Days(solve(problem.clone()));
                assert!(
                    mistake.models().any(|m| m.answer(&problem) != right),
                    "{mistake:?}"
                );
                checked += 1;
            }
        }
        assert_eq!(checked, 10);
    }
}
