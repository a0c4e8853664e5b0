//! What can be wrong with an input, and where.

use std::ops::Range;

use crate::problem::{ProblemError, limits};

/// Why an input could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The bytes did not arrive.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// The bytes are not a problem.
    #[error("line {}, column {}: {fault}", place.line, place.column)]
    #[non_exhaustive]
    Input {
        /// The cause.
        fault: Fault,
        /// Where it shows.
        place: Box<Place>,
    },
}

/// What is wrong with the text of an input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// There is nothing but blanks.
    #[error("the input is empty")]
    Empty,
    /// There are words, but no line of numbers.
    #[error("no line holds the three numbers N L R")]
    NoHeader,
    /// The header ends early.
    #[error("the first line needs three numbers: N L R")]
    ShortHeader,
    /// A word stands where a number should.
    #[error("expected a whole number")]
    Word,
    /// A number has a decimal point or an exponent.
    #[error("expected a whole number, not a decimal")]
    Decimal,
    /// A number has a minus sign.
    #[error("numbers must not be negative")]
    Negative,
    /// A population is above [`limits::MAX_POPULATION`].
    #[error("a population must be at most {}", limits::MAX_POPULATION)]
    PopulationTooLarge,
    /// L does not fit in 64 bits, or a number has more than 100 digits.
    #[error("this number is too long")]
    NumberTooLong,
    /// More than a mebibyte of text holds no number.
    #[error("the input goes on for more than 1 MiB without a number")]
    Endless,
    /// The header describes no problem.
    #[error(transparent)]
    Header(ProblemError),
    /// The input ends before the grid is full.
    #[error("too few numbers: N = {size} needs {}, but there are {found}", size * size)]
    #[non_exhaustive]
    TooFew {
        /// N.
        size: usize,
        /// How many populations there are.
        found: usize,
        /// The first row whose length is off, if there is one.
        odd_row: Option<OddRow>,
    },
    /// Numbers go on after the grid is full.
    #[error("too many numbers: N = {size} needs only {}", size * size)]
    #[non_exhaustive]
    TooMany {
        /// N.
        size: usize,
        /// The first row whose length is off, if there is one.
        odd_row: Option<OddRow>,
    },
}

impl Fault {
    pub(super) fn at(self, place: Place) -> ReadError {
        ReadError::Input {
            fault: self,
            place: Box::new(place),
        }
    }
}

/// A line of the grid that does not hold N numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OddRow {
    /// Which row of the grid it is, from 0.
    pub row: usize,
    /// How many numbers it holds.
    pub length: usize,
}

/// A place in the input, with enough of its line to show it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// Counts from 1.
    pub line: usize,
    /// Counts characters from 1.
    pub column: usize,
    /// The line, with `…` where it was cut short. It may hold control characters.
    pub excerpt: String,
    /// The bytes of `excerpt` to point at; empty where something is missing.
    pub span: Range<usize>,
}

impl Place {
    /// Points at the bytes `span` of `text`, which is line number `line`.
    pub(crate) fn new(line: usize, text: &str, span: Range<usize>) -> Self {
        const BEFORE: usize = 36;
        const AFTER: usize = 18;
        let column = text[..span.start].chars().count() + 1;
        let mut excerpt = String::from(if column > BEFORE + 1 { "…" } else { "" });
        let before = text[..span.start].chars();
        excerpt.extend(before.skip(column.saturating_sub(BEFORE + 1)));

        let start = excerpt.len();
        excerpt.extend(text[span.clone()].chars().take(AFTER));
        let end = excerpt.len();

        let mut after = text[span.start + end - start..].chars();
        excerpt.extend(after.by_ref().take(AFTER));
        excerpt.extend(after.next().map(|_| '…'));
        Self {
            line,
            column,
            excerpt,
            span: start..end,
        }
    }

    /// The start of a line that is not there.
    pub(crate) fn missing(line: usize) -> Self {
        Self::new(line, "", 0..0)
    }
}
