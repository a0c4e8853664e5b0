//! Which days to show.

use std::str::FromStr;

/// Both ends are included, and days count from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Days {
    pub first: u64,
    pub last: u64,
}

impl Days {
    pub const ALL: Self = Self {
        first: 1,
        last: u64::MAX,
    };

    /// At most `most` of the days up to `end`, evenly spread, with the first and the last.
    pub fn sample(self, end: u64, most: u64) -> Vec<u64> {
        let span = self.last.min(end) - self.first;
        let steps = span.min(most - 1);
        (0..=steps)
            .map(|step| self.first + step * span / steps.max(1))
            .collect()
    }
}

/// `A..B`, `A..`, `..B` or `A`.
impl FromStr for Days {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let end = |end: &str, open| {
            if end.is_empty() {
                Ok(open)
            } else {
                end.parse().or(Err(()))
            }
        };
        let days = Self {
            first: end(first, Self::ALL.first)?,
            last: end(last, Self::ALL.last)?,
        };
        let is_valid = !text.is_empty() && (1..=days.last).contains(&days.first);
        is_valid.then_some(days).ok_or(())
    }
}

#[test]
fn ranges_are_parsed_and_sampled() {
    let sample = |text: &str| text.parse().map(|days: Days| days.sample(10, 4));
    assert_eq!(sample("3"), Ok(vec![3]));
    assert_eq!(sample("..2"), Ok(vec![1, 2]));
    assert_eq!(sample("1.."), Ok(vec![1, 4, 7, 10]));
    assert_eq!(sample("9..99"), Ok(vec![9, 10]));
    for bad in ["", "0", "3..2", "a", "1...3"] {
        assert_eq!(sample(bad), Err(()));
    }
}
