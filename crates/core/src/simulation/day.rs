//! What happened on one day.

use crate::{Country, Grid};

/// A day on which people moved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day {
    number: u64,
    unions: Vec<Union>,
}

impl Day {
    pub(crate) fn into_unions(self) -> Vec<Union> {
        self.unions
    }

    pub(super) fn new(number: u64, mut unions: Vec<Union>) -> Self {
        for union in &mut unions {
            union.members.sort_unstable();
        }
        Self { number, unions }
    }

    /// Days count from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// At least one union, in the reading order of their first members.
    pub fn unions(&self) -> &[Union] {
        &self.unions
    }

    /// Turns the grid of this day's morning into that of its evening.
    pub fn apply(&self, grid: &mut Grid) {
        for union in &self.unions {
            for &member in &union.members {
                grid[member] = union.average();
            }
        }
    }
}

/// Two or more countries joined through open borders.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Union {
    pub(super) members: Vec<Country>,
    pub(super) total: u64,
}

impl Union {
    pub(crate) fn into_members(self) -> Vec<Country> {
        self.members
    }

    /// The countries in reading order.
    pub fn members(&self) -> &[Country] {
        &self.members
    }

    /// The number of members.
    pub fn size(&self) -> usize {
        self.members.len()
    }

    /// The members' populations added up, before anybody moved.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// The population of every member afterwards: the total over the size, rounded down.
    pub fn average(&self) -> u8 {
        (self.total / self.size() as u64) as u8
    }
}
