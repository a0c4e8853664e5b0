//! Where one run leaves another.

use super::{Day, History};
use crate::Country;

/// Two runs of one problem.
#[derive(Clone, Copy, Debug)]
pub struct Comparison<'a> {
    /// The run that is taken to be right.
    pub right: &'a History,
    /// The run that is held against it.
    pub other: &'a History,
}

/// A country on which two runs disagree, with its population in each at the day's end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difference {
    /// The country.
    pub country: Country,
    /// In the right run.
    pub right: f64,
    /// In the other.
    pub got: f64,
}

/// The first day on which two runs differ, and how.
#[derive(Clone, Debug, PartialEq)]
pub struct Parting {
    /// It may be the day after the last of either run.
    pub day: u64,
    /// The first thing to differ on that day.
    pub cause: Cause,
    /// The countries that are in another group. None if the other run has stopped.
    pub regrouped: Vec<Country>,
    /// The countries that end the day with another population.
    pub changed: Vec<Country>,
}

/// What the other run does where it leaves the right one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// It has ended, though people still move.
    Stops,
    /// It has a union, though no border opens.
    GoesOn,
    /// It has other unions.
    Groups,
    /// It writes other populations.
    Populations,
    /// It has the same grid, but another count of days.
    Count,
}

impl Comparison<'_> {
    /// At the [first difference](Self::first_difference).
    pub fn parting(self) -> Option<Parting> {
        let day = self.first_difference()?;
        let (right, other) = (self.right.day(day), self.other.day(day));
        let has_stopped = day > self.other.length();
        let regrouped = if has_stopped {
            Vec::new()
        } else {
            self.regrouped(&right, &other)
        };
        let changed = self.changed(&right, &other);
        let cause = match right.groups.is_empty() {
            false if has_stopped => Cause::Stops,
            true if !regrouped.is_empty() => Cause::GoesOn,
            _ if !regrouped.is_empty() => Cause::Groups,
            _ if !changed.is_empty() => Cause::Populations,
            _ => Cause::Count,
        };
        Some(Parting {
            day,
            cause,
            regrouped,
            changed,
        })
    }

    /// The same by the populations alone, for a run whose groups and count are known only in part.
    pub fn parting_of_grids(self) -> Option<Parting> {
        let day = self.first_wrong_grid()?;
        Some(Parting {
            day,
            cause: if day > self.other.length() {
                Cause::Stops
            } else {
                Cause::Populations
            },
            regrouped: Vec::new(),
            changed: self.changed(&self.right.day(day), &self.other.day(day)),
        })
    }

    /// The first day whose populations, groups or count differ.
    pub fn first_difference(self) -> Option<u64> {
        self.known_days().find(|&day| {
            let (right, other) = (self.right.day(day), self.other.day(day));
            let goes_on = (day <= self.other.length(), !right.groups.is_empty());
            right.count != other.count
                || goes_on.0 != goes_on.1
                || !self.between(&right, &other).is_empty()
        })
    }

    /// The first day that ends with other populations.
    pub fn first_wrong_grid(self) -> Option<u64> {
        self.known_days()
            .find(|&day| self.right.populations_after(day) != self.other.populations_after(day))
    }

    /// The countries that end `day` with another population. If there are none, those that are in
    /// another group.
    pub fn differences(self, day: u64) -> Vec<Difference> {
        self.between(&self.right.day(day), &self.other.day(day))
    }

    /// A run that has ended is known on the day after its last, too.
    fn known_days(self) -> impl Iterator<Item = u64> {
        1..=self.other.length() + u64::from(!self.other.is_cut())
    }

    fn between(self, right: &Day, other: &Day) -> Vec<Difference> {
        let countries = Some(self.changed(right, other)).filter(|changed| !changed.is_empty());
        let difference = |country| Difference {
            country,
            right: right.populations[self.place(country)],
            got: other.populations[self.place(country)],
        };
        countries
            .unwrap_or_else(|| self.regrouped(right, other))
            .into_iter()
            .map(difference)
            .collect()
    }

    fn changed(self, right: &Day, other: &Day) -> Vec<Country> {
        self.unequal(&right.populations, &other.populations)
    }

    fn regrouped(self, right: &Day, other: &Day) -> Vec<Country> {
        // A group goes by its first member and its size.
        let [right, other] = [right, other].map(|day| {
            let mut names = vec![None; day.populations.len()];
            for group in &day.groups {
                for &member in &group.members {
                    names[self.place(member)] = Some((group.members[0], group.members.len()));
                }
            }
            names
        });
        self.unequal(&right, &other)
    }

    fn unequal<T: PartialEq>(self, right: &[T], other: &[T]) -> Vec<Country> {
        let countries = self.right.problem().grid().countries();
        countries
            .filter(|&at| right[self.place(at)] != other[self.place(at)])
            .collect()
    }

    fn place(self, at: Country) -> usize {
        at.row * self.right.problem().grid().size() + at.column
    }
}

#[test]
fn a_wrong_group_can_come_before_a_wrong_grid() {
    let right = History::right("2 1 1\n0 1\n2 1".parse().unwrap());
    let mut days = vec![right.day(1), right.day(2)];
    days[0].groups.pop();
    days[1].populations[3] = 0.5;
    let other = &History::recorded(
        right.problem().clone(),
        days,
        super::Outcome::Days(2),
        false,
    );
    let comparison = Comparison {
        right: &right,
        other,
    };
    assert_eq!(
        (comparison.first_difference(), comparison.first_wrong_grid()),
        (Some(1), Some(2))
    );
    assert_eq!(comparison.differences(1).len(), 2);
    let causes =
        [comparison.parting(), comparison.parting_of_grids()].map(|parting| parting.unwrap().cause);
    assert_eq!(causes, [Cause::Groups, Cause::Populations]);
    let country = Country::new(1, 1);
    assert_eq!(
        comparison.differences(2),
        [Difference {
            country,
            right: 0.0,
            got: 0.5
        }]
    );
    assert_eq!(
        Comparison {
            right: &right,
            other: &right
        }
        .first_difference(),
        None
    );
}
