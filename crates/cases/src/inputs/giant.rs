//! One giant union whose average decides what happens next.
//!
//! A giant union alone settles in a day whatever its average, and so hides every error. Here one
//! *witness* stays out of it, exactly R away from the right average. The total is also moved to
//! the brink of the next average, so that one member too few or too many shows.

use super::Dice;
use popmove_core::problem::limits::CONTEST_POPULATION;
use popmove_core::{Band, Country, Grid};

pub fn with_witness(grid: &mut Grid, band: Band, dice: &mut Dice) {
    let (size, high) = (grid.size(), band.high() as u8);
    let witness = Country::new(dice.below(size), dice.below(size));
    let is_above = dice.coin();

    // Rich and poor alternate; the witness's neighbours are those further from it.
    let slack = (high - band.low() as u8) / 2;
    let top = CONTEST_POPULATION - if is_above { high - high / 4 } else { 0 };
    let range = |at: Country| {
        let is_like_neighbours = (at.row + at.column + witness.row + witness.column) % 2 == 1;
        let least = if is_like_neighbours == is_above {
            top - high
        } else {
            top - slack
        };
        least..=least + slack
    };
    let members: Vec<Country> = grid.countries().filter(|&at| at != witness).collect();
    let mut total = 0;
    for &at in &members {
        grid[at] = dice.within(range(at));
        total += usize::from(grid[at]);
    }

    let count = members.len().max(1);
    let brink = if is_above { 0 } else { count - 1 };
    for &at in &members {
        if total % count != brink && grid[at] < *range(at).end() {
            grid[at] += 1;
            total += 1;
        }
    }
    if is_above {
        let spare = usize::from(top - high);
        // An exact average is at its most fragile where `total * (1.0 / count)` falls just short.
        let is_fragile = |less: &usize| {
            let total = total - less * count;
            (total as f64 * (1.0 / count as f64)) < (total / count) as f64
        };
        let less = (0..=spare.min(total / count)).find(is_fragile).unwrap_or(0);
        members.iter().for_each(|&at| grid[at] -= less as u8);
        total -= less * count;
    }
    let average = (total / count) as u8;
    let away = if is_above {
        average + high
    } else {
        average.saturating_sub(high)
    };
    // With R = 1 the average is the poor's own population, and the witness must keep clear of it.
    let stays_out = |people| {
        !grid
            .neighbours(witness)
            .any(|next| band.opens(people, grid[next]))
    };
    grid[witness] =
        dice.best_population(|people| (stays_out(people), u8::MAX - people.abs_diff(away)));
}
