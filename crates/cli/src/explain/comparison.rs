//! A mistaken run, and where it first leaves the right one.

use super::frame::{self, Frame, Frames};
use popmove_cases::{Mistake, Model, ModelDay, Outcome};
use popmove_core::{Country, Problem, solve};

/// The most country-days to spend on choosing a model, and on keeping its days.
const EFFORT: u64 = 6_000_000;
/// The most members, over all days, to keep. It holds a page under 20 MB.
const MOST_MEMBERS: usize = 400_000;

pub struct Comparison {
    pub mistake: Mistake,
    pub outcome: Outcome,
    pub days: Vec<ModelDay>,
    /// Whether `days` is only the beginning.
    pub is_cut: bool,
    /// The first day whose unions, grid or count differ.
    pub first_difference: Option<u64>,
}

impl Comparison {
    /// With a model of the mistake that goes wrong on this problem, if one does.
    pub fn choose(problem: &Problem, mistake: Mistake) -> Option<Self> {
        let days = solve(problem.clone());
        let tries = EFFORT / (problem.grid().size().pow(2) as u64 * (days + 1));
        let mut models = mistake.models().take(tries.max(1) as usize);
        let wrong = models.find(|model| model.answer(problem) != Outcome::Days(days));
        Some(Self::new(
            problem,
            &wrong.or_else(|| mistake.models().next())?,
        ))
    }

    pub fn new(problem: &Problem, model: &Model) -> Self {
        let outcome = model.answer(problem);
        let (mut run, mut days, mut members) = (model.run(problem), Vec::new(), 0);
        let most_days = EFFORT as usize / problem.grid().size().pow(2).max(1_000);
        while members < MOST_MEMBERS
            && days.len() < most_days
            && let Some(day) = run.next()
        {
            members += day
                .unions
                .iter()
                .map(|union| union.members.len())
                .sum::<usize>();
            days.push(day);
        }
        let is_cut = run.next().is_some() || !matches!(outcome, Outcome::Days(_));
        let mut comparison = Self {
            mistake: model.mistake,
            outcome,
            days,
            is_cut,
            first_difference: None,
        };

        let mut right = Frames::new(problem);
        let last = comparison.days.len() as u64 + u64::from(!is_cut);
        comparison.first_difference = (1..=last).find(|&day| {
            let right = right.day(day);
            let count = comparison.days.get(day as usize - 1).map(|day| day.count);
            count != (!right.unions.is_empty()).then_some(day)
                || !comparison.differences(problem, &right).is_empty()
        });
        comparison
    }

    pub fn frame(&self, problem: &Problem, day: u64) -> Frame {
        let unions = self
            .days
            .get(day as usize - 1)
            .map(|day| day.unions.clone());
        Frame::new(
            problem,
            day,
            self.evening(problem, day - 1),
            unions.unwrap_or_default(),
        )
    }

    /// The populations after `day`.
    pub fn evening(&self, problem: &Problem, day: u64) -> Vec<f64> {
        self.last_by(day).map_or_else(
            || frame::populations(problem.grid()),
            |day| day.populations.clone(),
        )
    }

    /// The program's answer after `day`.
    pub fn count(&self, day: u64) -> u64 {
        self.last_by(day).map_or(0, |day| day.count)
    }

    fn last_by(&self, day: u64) -> Option<&ModelDay> {
        self.days.iter().take(day as usize).next_back()
    }

    /// The countries that end the day with another population, each with the right one and the
    /// mistaken one. If there are none, those that are in another union.
    pub fn differences(&self, problem: &Problem, right: &Frame) -> Vec<(Country, f64, f64)> {
        let (mistaken, evening) = (
            self.frame(problem, right.day),
            self.evening(problem, right.day),
        );
        let results = right.countries().zip(evening).map(|(at, theirs)| {
            let average = right.union_at(at).map(|union| right.unions[union].average);
            (at, average.unwrap_or(right.population(at)), theirs)
        });
        let (changed, mut same): (Vec<_>, Vec<_>) =
            results.partition(|(_, ours, theirs)| ours != theirs);
        let union = |frame: &Frame, at| {
            let members = &frame.unions[frame.union_at(at)?].members;
            Some((members[0], members.len()))
        };
        same.retain(|&(at, ..)| union(right, at) != union(&mistaken, at));
        if changed.is_empty() { same } else { changed }
    }
}
