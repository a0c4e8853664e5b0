//! Finds the simplest inputs on which a model is wrong, by trying all simple inputs in order.

use super::{Model, Outcome};
use popmove_core::{Band, Grid, Problem, solve};

/// The sizes to try, each with its largest population.
const SEARCHED: [(usize, u8); 3] = [(1, 0), (2, 6), (3, 2)];

/// None of those inputs lasts this many days.
const LONG: u64 = 50;

impl Model {
    /// Smaller grids first, then smaller numbers. Empty for a model that needs many days.
    pub fn counterexamples(&self) -> impl Iterator<Item = Problem> {
        let searched = SEARCHED
            .into_iter()
            .filter(|_| self.cap().is_none_or(|cap| cap < LONG));
        let problems = searched.flat_map(|(size, top)| {
            (0..=top).flat_map(move |most| {
                grids(size, most).flat_map(move |grid| with_bands(grid, most))
            })
        });
        problems.filter(|problem| self.answer(problem) != Outcome::Days(solve(problem.clone())))
    }
}

/// Every grid whose largest population is `most`.
fn grids(size: usize, most: u8) -> impl Iterator<Item = Grid> {
    let (base, cells) = (usize::from(most) + 1, (size * size) as u32);
    let all = (0..base.pow(cells)).filter_map(move |number| {
        let digit = |place: usize| number / base.pow(cells - 1 - place as u32) % base;
        Grid::from_fn(size, |at| digit(at.row * size + at.column) as u8).ok()
    });
    all.filter(move |grid| grid.rows().flatten().any(|&people| people == most))
}

fn with_bands(grid: Grid, most: u8) -> impl Iterator<Item = Problem> {
    let highs = 1..=u64::from(most.max(1));
    let bands = highs.flat_map(|high| (1..=high).filter_map(move |low| Band::new(low, high).ok()));
    bands.map(move |band| Problem::new(grid.clone(), band))
}
