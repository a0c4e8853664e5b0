//! The suite as files, for other judges.

mod kattis;
mod solutions;
mod statement;
mod store;

pub use solutions::Solution;
pub use store::{StoreError, is_zip, store};

use popmove_cases::suite;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    /// `1.in`, `1.out`, `2.in`, … with no gap.
    Tests,
    /// A problem package in the legacy format.
    Kattis,
}

/// A file to write. Its name uses `/` on every system.
pub struct Entry {
    name: String,
    text: String,
}

impl Entry {
    fn new(name: impl Into<String>, text: impl ToString) -> Self {
        Self {
            name: name.into(),
            text: text.to_string(),
        }
    }
}

impl Format {
    pub const ALL: &[Self] = &[Self::Tests, Self::Kattis];

    pub fn id(self) -> &'static str {
        match self {
            Self::Tests => "tests",
            Self::Kattis => "kattis",
        }
    }

    pub fn entries(self) -> Vec<Entry> {
        match self {
            Self::Tests => cases(|number| number.to_string(), "out"),
            Self::Kattis => kattis::package(),
        }
    }
}

/// Each case's input and answer. `stem` is given the case's number, from 1.
fn cases(stem: impl Fn(usize) -> String, answer_extension: &str) -> Vec<Entry> {
    let files = suite().into_iter().zip(1..).flat_map(|(case, number)| {
        let stem = stem(number);
        [
            Entry::new(format!("{stem}.in"), &case.problem),
            Entry::new(
                format!("{stem}.{answer_extension}"),
                format!("{}\n", case.days),
            ),
        ]
    });
    files.collect()
}
