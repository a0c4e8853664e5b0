//! Breadth-first search that numbers the unions first and moves people afterwards.
//!
//! The grid does not change during the scan, just as the rules are worded. With L = 20, R = 50:
//!
//! ```text
//! populations   labels   label 0: 110 ÷ 3 = 36   afterwards
//!   50 30        0 0     label 1: alone            36 36
//!   30 40        0 1                               36 40
//! ```
//!
//! A day takes O(N²) time.

use std::collections::VecDeque;

use super::Union;
use crate::{Band, Grid};

/// Simulates one day, and returns whether anybody moved.
pub(super) fn move_people(grid: &mut Grid, band: Band) -> bool {
    let unions = find_unions(grid, band);
    for union in &unions {
        for &member in union.members() {
            grid[member] = union.average();
        }
    }
    !unions.is_empty()
}

/// Today's unions, in the reading order of their first members.
pub(super) fn find_unions(grid: &Grid, band: Band) -> Vec<Union> {
    let mut labels: Vec<Vec<Option<u32>>> = vec![vec![None; grid.size()]; grid.size()];
    let (mut queue, mut members) = (VecDeque::new(), Vec::new());
    let mut unions = Vec::new();
    let mut label = 0;

    for start in grid.countries() {
        if labels[start.row][start.column].is_some() {
            continue;
        }
        labels[start.row][start.column] = Some(label);
        queue.push_back(start);
        members.clear();
        let mut total = 0;

        while let Some(here) = queue.pop_front() {
            members.push(here);
            total += u64::from(grid[here]);
            for next in grid.neighbours(here) {
                if labels[next.row][next.column].is_none() && band.opens(grid[here], grid[next]) {
                    labels[next.row][next.column] = Some(label);
                    queue.push_back(next);
                }
            }
        }

        label += 1;
        if members.len() > 1 {
            let members = members.clone();
            unions.push(Union { members, total });
        }
    }
    unions
}
