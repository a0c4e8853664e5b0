//! Grids that are filled in reading order, each country by a look at those before it.

use super::Dice;
use popmove_core::problem::limits::CONTEST_POPULATION;
use popmove_core::{Band, Country, Grid};

pub fn scatter(grid: &mut Grid, mut population: impl FnMut() -> u8) {
    for country in grid.countries() {
        grid[country] = population();
    }
}

/// Two populations alternate, so every border is open.
pub fn checkerboard(grid: &mut Grid, band: Band, dice: &mut Dice) {
    let gap = dice.within(band.low() as u8..=band.high() as u8);
    let lower = dice.within(0..=CONTEST_POPULATION - gap);
    for at in grid.countries() {
        grid[at] = lower + gap * ((at.row + at.column) % 2) as u8;
    }
}

/// Neighbours differ by L or R, or miss the band by one.
pub fn band_edges(grid: &mut Grid, band: Band, dice: &mut Dice) {
    let edges = [band.low() - 1, band.low(), band.high(), band.high() + 1];
    for at in grid.countries() {
        let before = earlier_neighbours(grid, at);
        // Aiming at one edge keeps the four equally common.
        let aim = dice.pick(&edges);
        grid[at] = dice.best_population(|people| {
            let gaps = || {
                before
                    .iter()
                    .map(|&(_, other)| u64::from(people.abs_diff(other)))
            };
            (
                gaps().any(|gap| gap == aim),
                gaps().filter(|gap| edges.contains(gap)).count(),
            )
        });
    }
}

/// No border opens, but one would for a program that looks diagonally or round an edge.
pub fn still(grid: &mut Grid, band: Band, dice: &mut Dice) {
    // This always succeeds: the population diagonally before a country keeps both borders closed.
    carve(grid, band, dice, |_, _| false);
}

/// As many unions as a grid can hold.
pub fn dominoes(grid: &mut Grid, band: Band, dice: &mut Dice) {
    let upright = dice.coin();
    carve(grid, band, dice, |one, other| match upright {
        true => one.column == other.column && one.row / 2 == other.row / 2,
        false => one.row == other.row && one.column / 2 == other.column / 2,
    });
}

/// Unions of a few countries each, with no lone country between them.
pub fn patches(grid: &mut Grid, band: Band, dice: &mut Dice) {
    let (height, width) = dice.pick(&[(1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (2, 3), (3, 2)]);
    let patch = |at: Country| (at.row / height, (at.column + at.row / height % 2) / width);
    carve(grid, band, dice, |one, other| patch(one) == patch(other));
}

/// Opens the borders that are `wanted` and closes the others, as far as some population does so.
fn carve(grid: &mut Grid, band: Band, dice: &mut Dice, wanted: impl Fn(Country, Country) -> bool) {
    for at in grid.countries() {
        let before = earlier_neighbours(grid, at);
        grid[at] = dice.best_population(|people| {
            let is_right = |&&(next, other): &&_| band.opens(people, other) == wanted(at, next);
            before.iter().filter(is_right).count()
        });
    }
}

fn earlier_neighbours(grid: &Grid, at: Country) -> Vec<(Country, u8)> {
    let earlier = grid.neighbours(at).filter(|&next| next < at);
    earlier.map(|next| (next, grid[next])).collect()
}
