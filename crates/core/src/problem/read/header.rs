//! Finds `N L R` below whatever titles were pasted along with it.

use super::lines::{Line, Lines};
use super::tokens::{Token, tokens};
use super::{Fault, Place, ReadError};
use crate::problem::{Band, Grid, ProblemError};

/// The most lines with words above the header; this refuses a wrong file quickly.
const MOST_TITLES: usize = 1_000;

#[derive(Default)]
pub(super) struct Header {
    first_title: Option<Place>,
    /// The word in a skipped line such as `3 5 1O` or `N=3 L=5 R=10`, which was probably meant as the header.
    typo: Option<Place>,
    pub is_on_one_line: bool,
}

impl Header {
    /// Returns N, the band, and the header's last line, on which the grid may already begin.
    pub fn read(&mut self, lines: &mut Lines) -> Result<(usize, Band, Line), ReadError> {
        let mut numbers: Vec<(u64, Place)> = Vec::new();
        let mut titles = 0;
        while titles <= MOST_TITLES
            && let Some(mut line) = lines.next()?
        {
            if numbers.is_empty() && self.skips(&line) {
                titles += 1;
                continue;
            }
            let (before, mut end) = (numbers.len(), 0);
            for token in tokens(&line.text).take(3 - before) {
                let place = line.place(token.span.clone());
                match token.number() {
                    Ok(number) => numbers.push((number, place)),
                    Err(fault) => return Err(fault.at(place)),
                }
                end = token.span.end;
            }
            if let [size, low, high] = &numbers[..] {
                let (size, band) = check(size, low, high)?;
                line.taken = end;
                self.is_on_one_line = before == 0;
                return Ok((size, band, line));
            }
            // One number a line is fine. Two would borrow R from the grid, which is a guess.
            if numbers.len() - before == 2 && line.complete {
                return Err(Fault::ShortHeader.at(line.end()));
            }
        }
        Err(match (numbers.pop(), self.first_title.take()) {
            (Some((_, last)), _) => Fault::ShortHeader.at(last),
            (None, Some(title)) => Fault::NoHeader.at(title),
            (None, None) => Fault::Empty.at(Place::missing(1)),
        })
    }

    /// Blames a mistyped header for the confusion that follows from skipping it.
    pub fn explain(self, error: ReadError) -> ReadError {
        let follows = match &error {
            ReadError::Input { fault, .. } => match fault {
                Fault::Header(_) | Fault::NoHeader | Fault::ShortHeader => true,
                // A first row that fits shows that the header was right after all.
                Fault::TooFew { odd_row, .. } | Fault::TooMany { odd_row, .. } => {
                    odd_row.is_none_or(|odd| odd.row == 0)
                }
                _ => false,
            },
            ReadError::Io(_) => false,
        };
        match self.typo {
            Some(typo) if follows => Fault::Word.at(typo),
            _ => error,
        }
    }

    /// A title has a word among its first three tokens.
    fn skips(&mut self, line: &Line) -> bool {
        let first: Vec<Token> = tokens(&line.text).take(3).collect();
        let Some(word) = first.iter().find(|token| !token.is_numeric()) else {
            return false;
        };
        let place = line.place(word.span.clone());
        let numbers = first.iter().filter(|token| token.number().is_ok());
        let with_digits = first
            .iter()
            .filter(|token| token.text.contains(char::is_numeric));
        if numbers.count() == 2 || with_digits.count() == 3 {
            self.typo = Some(place.clone());
        }
        self.first_title.get_or_insert(place);
        true
    }
}

fn check(
    (size, size_place): &(u64, Place),
    (low, low_place): &(u64, Place),
    (high, _): &(u64, Place),
) -> Result<(usize, Band), ReadError> {
    let at = |place: &Place, error: ProblemError| Fault::Header(error).at(place.clone());
    let size = usize::try_from(*size).unwrap_or(usize::MAX);
    Grid::check_size(size).map_err(|error| at(size_place, error))?;
    if *low == u64::MAX {
        return Err(Fault::NumberTooLong.at(low_place.clone()));
    }
    let band = Band::new(*low, *high).map_err(|error| at(low_place, error))?;
    Ok((size, band))
}
