//! Runs of many days, with L = R = 1.
//!
//! A 97 beside a 98 makes both 97, so a *front* moves down a corridor of 98s, one country a day.
//! A 96 at the far end sends it back, a 95 at the near end sends it out again, and so on:
//!
//! ```text
//! 95 97 98 98 96   →   95 97 97 97 96   →   95 96 96 96 96   →   95 95 95 95 95
//!               2 days               3 days               4 days
//! ```

use super::{Dice, corridors};
use popmove_core::Grid;
use popmove_core::problem::limits::{CONTEST_DAYS, CONTEST_POPULATION};

const WALL: u8 = CONTEST_POPULATION;
/// The highest population that opens no border with a wall.
const TRACK: u8 = WALL - 2;

/// Exactly `days` days, which must [fit](size_for), or else as many as the grid and the contest allow.
pub fn long_run(grid: &mut Grid, days: Option<u64>, dice: &mut Dice) {
    let path = corridors::snake(grid.size());
    let mut at_most = (0..=days.unwrap_or(CONTEST_DAYS)).rev();
    let populations = at_most.find_map(|days| bounce(days, path.len()));
    corridors::lay(grid, &path, &populations.unwrap_or_default(), WALL, dice);
}

/// The smallest N, from `least` on, that holds a run of exactly `days` days.
pub fn size_for(days: u64, least: usize) -> usize {
    let fits = |&size: &usize| bounce(days, corridors::snake(size).len()).is_some();
    (least..)
        .find(fits)
        .expect("a long enough corridor needs no bounce")
}

/// The populations for a corridor of at most `room` countries, with as few bounces as will do.
fn bounce(days: u64, room: usize) -> Option<Vec<u8>> {
    let days = usize::try_from(days).ok()?;
    if days == 0 {
        return Some(Vec::new());
    }
    // Each pass is one country longer than the one before. The first is shortened to make the sum
    // come out, by starting the front part of the way along.
    let (passes, track, first) = (1..=usize::from(TRACK)).find_map(|passes| {
        (1..=room.checked_sub(passes)?).find_map(|track| {
            let later = (passes - 1) * track + passes * (passes - 1) / 2;
            let first = days
                .checked_sub(later)
                .filter(|first| (1..=track).contains(first))?;
            Some((passes, track, first))
        })
    })?;
    let ends = |first: usize| (first..=passes).step_by(2).map(|pass| TRACK - pass as u8);
    let mut populations: Vec<u8> = ends(1).collect();
    populations.reverse();
    populations.extend((0..track).map(|at| TRACK - u8::from(at < track - first)));
    populations.extend(ends(2));
    Some(populations)
}

/// One front goes round the grid's edge, so a border missed anywhere on it changes the answer.
pub fn edge_walk(grid: &mut Grid, dice: &mut Dice) {
    let mut path = corridors::ring(grid.size());
    let start = dice.below(path.len());
    path.rotate_left(start);
    // A wall in the ring keeps the front from going both ways.
    path.pop();
    let populations: Vec<u8> = (0..path.len())
        .map(|at| TRACK - u8::from(at == 0))
        .collect();
    corridors::lay(grid, &path, &populations, WALL, dice);
}

/// A staircase sends many fronts down one corridor: many days, and many unions on each.
pub fn staircase(grid: &mut Grid, dice: &mut Dice) {
    let path = corridors::snake(grid.size());
    let steps = (path.len() / 4).min(TRACK.into());
    let below_track = |at: usize| steps.saturating_sub(at / 2) as u8;
    let populations: Vec<u8> = (0..path.len()).map(|at| TRACK - below_track(at)).collect();
    corridors::lay(grid, &path, &populations, WALL, dice);
}
