//! Paths through a grid that never touch themselves, so walls can stand between their turns.

use super::{Dice, patterns};
use popmove_core::problem::limits::CONTEST_POPULATION;
use popmove_core::{Band, Country, Grid};

/// Along every other row, turning at the ends.
pub fn snake(size: usize) -> Vec<Country> {
    let mut path = Vec::new();
    for row in 0..size {
        let columns = match row % 4 {
            0 => (0..size).collect(),
            1 => vec![size - 1],
            2 => (0..size).rev().collect(),
            _ => vec![0],
        };
        path.extend(columns.into_iter().map(|column| Country::new(row, column)));
    }
    path
}

/// Clockwise from a corner to the middle.
pub fn spiral(size: usize) -> Vec<Country> {
    let mut path = vec![Country::new(0, 0)];
    for leg in 0_usize.. {
        let shortened = leg.saturating_sub(1) / 2 * 2;
        let length = (size - 1).saturating_sub(shortened);
        walk(&mut path, leg, length);
        // After a leg of one step, the next would run along the one before.
        if length <= 1 {
            break;
        }
    }
    path
}

/// Once round the grid's edge.
pub fn ring(size: usize) -> Vec<Country> {
    let mut path = vec![Country::new(0, 0)];
    for leg in 0..4 {
        walk(&mut path, leg, size - 1);
    }
    path.pop();
    path
}

/// Legs go right, down, left and up in turn.
fn walk(path: &mut Vec<Country>, leg: usize, length: usize) {
    for _ in 0..length {
        let Country { row, column } = path[path.len() - 1];
        path.push(match leg % 4 {
            0 => Country::new(row, column + 1),
            1 => Country::new(row + 1, column),
            2 => Country::new(row, column - 1),
            _ => Country::new(row - 1, column),
        });
    }
}

/// Puts `populations` along `path`, mirrored or turned at random, and `wall` everywhere else.
pub fn lay(grid: &mut Grid, path: &[Country], populations: &[u8], wall: u8, dice: &mut Dice) {
    patterns::scatter(grid, || wall);
    let last = grid.size() - 1;
    let [upside_down, mirrored, transposed] = [(); 3].map(|()| dice.coin());
    for (at, &population) in path.iter().zip(populations) {
        let row = if upside_down { last - at.row } else { at.row };
        let column = if mirrored {
            last - at.column
        } else {
            at.column
        };
        let (row, column) = if transposed {
            (column, row)
        } else {
            (row, column)
        };
        grid[Country::new(row, column)] = population;
    }
}

/// The path is the only union. Its populations wander, so a part of it has another average.
pub fn one_union(grid: &mut Grid, path: Vec<Country>, band: Band, dice: &mut Dice) {
    let (low, high) = (band.low() as u8, band.high() as u8);
    // A wall at 0 leaves all above R free. If two of those cannot be L apart, a wall within L of
    // both does the job.
    let (wall, least, most) = match high + 1 + low {
        ..=CONTEST_POPULATION => (0, high + 1, CONTEST_POPULATION),
        _ => (1, 0, low),
    };
    let mut populations = vec![least];
    while populations.len() < path.len() {
        let before = populations[populations.len() - 1];
        let fits = |people| (least..=most).contains(&people) && band.opens(before, people);
        populations.push(dice.best_population(fits));
    }
    lay(grid, &path, &populations, wall, dice);
}

/// One union round the edge, cut beside the corner where a scan begins, so that the search must
/// turn every other corner the same way round. Its populations rise along it: if the search stops
/// short, the two parts get averages that open a border the next day.
pub fn horseshoe(grid: &mut Grid, dice: &mut Dice) {
    const RISE: usize = 18;
    patterns::scatter(grid, || CONTEST_POPULATION);
    let (path, is_clockwise) = (ring(grid.size()), dice.coin());
    for (step, at) in path.iter().enumerate().rev().skip(1) {
        let at = if is_clockwise {
            *at
        } else {
            Country::new(at.column, at.row)
        };
        grid[at] = (2 * (step * RISE / path.len()) + step % 2) as u8;
    }
}
