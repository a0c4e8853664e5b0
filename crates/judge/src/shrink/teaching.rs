//! Tiny inputs on which a run is easy to follow.

use std::ops::RangeInclusive;

use popmove_cases::{Case, Dice};
use popmove_core::{Band, Grid, Problem};

/// More than a budget would pay for.
pub const MOST: usize = 300;
const SEEDS: u64 = 3_000;
const MOST_DAYS: u64 = 4;

/// Short runs in which every population differs, so that each number in a sum names its country,
/// and in which L is less than R, so that the two cannot be confused. Small numbers come first.
pub fn lessons(size: usize) -> impl Iterator<Item = Case> {
    let lesson = move |seed: u64| {
        let mut dice = Dice::new(seed);
        let mut left: Vec<u8> =
            (0..(size * size + 5 + seed.min(200) as usize / 10) as u8).collect();
        let grid = Grid::from_fn(size, |_| left.swap_remove(dice.below(left.len()))).ok()?;
        let low = 1 + dice.below(3) as u64;
        let band = Band::new(low, low + 1 + dice.below(2 * size) as u64).ok()?;
        Some(Case::new(Problem::new(grid, band)))
    };
    // On a run of one day, a program that stops too soon would seem only to miscount.
    let of_length = move |days: RangeInclusive<u64>| {
        (0..SEEDS)
            .filter_map(lesson)
            .filter(move |case| days.contains(&case.days))
    };
    of_length(2..=MOST_DAYS).chain(of_length(1..=1))
}
