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

impl Comparison<'_> {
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
        let grid = self.right.problem().grid();
        let place = |at: Country| at.row * grid.size() + at.column;
        let differences = grid.countries().map(|country| Difference {
            country,
            right: right.populations[place(country)],
            got: other.populations[place(country)],
        });
        let (changed, mut same): (Vec<_>, Vec<_>) =
            differences.partition(|one| one.right != one.got);
        if !changed.is_empty() {
            return changed;
        }
        // A group goes by its first member and its size.
        let [right, other] = [right, other].map(|day| {
            let mut names = vec![None; same.len()];
            for group in &day.groups {
                for &member in &group.members {
                    names[place(member)] = Some((group.members[0], group.members.len()));
                }
            }
            names
        });
        same.retain(|one| right[place(one.country)] != other[place(one.country)]);
        same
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
