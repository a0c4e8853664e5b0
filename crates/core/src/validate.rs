//! Checks an input as a contest would: within the limits, and laid out exactly.
//!
//! ```
//! use popmove_core::validate::{Rule, breaches};
//!
//! assert!(breaches(b"2 20 50\n50 30\n20 40\n").is_empty());
//!
//! let found = breaches(b"2 20 50\n50 300\n20  40\n");
//! let rules: Vec<Rule> = found.iter().map(|breach| breach.rule).collect();
//! assert_eq!(rules, [Rule::Population, Rule::Spacing]);
//! ```

use std::ops::Range;

use crate::problem::{Place, limits};
use crate::{Problem, solve};

/// No more than this many bytes are looked at. A valid input has at most about 10,000.
pub const MOST_BYTES: usize = 1 << 20;

/// A rule of contest inputs. It displays as what the rule demands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rule {
    /// The limits on N.
    #[error("N must be from 1 to {}", limits::CONTEST_SIZE)]
    Size,
    /// The limits on L and R.
    #[error("L and R must satisfy 1 ≤ L ≤ R ≤ {}", limits::CONTEST_DIFFERENCE)]
    Band,
    /// The limit on populations.
    #[error("a population must be at most {}", limits::CONTEST_POPULATION)]
    Population,
    /// The limit on days, with the days that the input lasts.
    #[error(
        "the run must last at most {} days, but lasts {_0}",
        limits::CONTEST_DAYS
    )]
    Days(u64),
    /// Plain ASCII.
    #[error("the file must be plain ASCII, not UTF-16 and without a byte order mark")]
    Encoding,
    /// Digits, spaces and line feeds.
    #[error("only digits, spaces and line ends are allowed")]
    Character,
    /// Unix line ends.
    #[error("lines must end with LF alone, without CR")]
    LineEnd,
    /// A line end after the last row.
    #[error("the last line must have a line end")]
    FinalNewline,
    /// No blank lines.
    #[error("there must be no blank line")]
    BlankLine,
    /// Single spaces.
    #[error("one space must stand between numbers, and none at a line's start or end")]
    Spacing,
    /// No leading zeros.
    #[error("a number must not have a leading zero")]
    LeadingZero,
    /// Three numbers in the header.
    #[error("the first line must hold exactly three numbers: N L R")]
    HeaderLength,
    /// N numbers in a row.
    #[error("each row must hold exactly N numbers")]
    RowLength,
    /// N rows.
    #[error("there must be exactly N rows")]
    RowCount,
    /// The limit of [`MOST_BYTES`].
    #[error("the file is far too long: only its first MiB was checked")]
    FileLength,
}

/// A rule that an input breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Breach {
    /// The rule.
    pub rule: Rule,
    /// Where it is first broken; `None` if it concerns the whole input.
    pub place: Option<Place>,
    /// How many times it is broken.
    pub count: usize,
}

/// Every rule that `input` breaks, in the order in which they are first broken.
pub fn breaches(input: &[u8]) -> Vec<Breach> {
    let mut check = Check::default();
    let is_cut = input.len() > MOST_BYTES;
    let input = &input[..input.len().min(MOST_BYTES)];
    let (text, _) = crate::decode(input);
    if encoding_rs::Encoding::for_bom(input).is_some() {
        check.note(Rule::Encoding, || None);
    }

    if is_cut {
        check.note(Rule::FileLength, || None);
        check.lines(&text[..text.rfind('\n').map_or(0, |end| end + 1)]);
        return check.breaches;
    }
    check.lines(&text);
    check.ending();
    if let Ok(problem) = text.parse::<Problem>()
        && problem.grid().size() <= limits::CONTEST_SIZE
        && let days = solve(problem)
        && days > limits::CONTEST_DAYS
    {
        check.note(Rule::Days(days), || None);
    }
    check.breaches
}

#[derive(Default)]
struct Check<'a> {
    breaches: Vec<Breach>,
    line: &'a str,
    line_number: usize,
    /// N, once the header has been seen.
    size: Option<u64>,
    rows: u64,
}

impl<'a> Check<'a> {
    fn lines(&mut self, mut text: &'a str) {
        while !text.is_empty() {
            let end = text.find(['\r', '\n']).unwrap_or(text.len());
            (self.line, text) = text.split_at(end);
            self.line_number += 1;
            self.line();
            if text.is_empty() {
                self.note_at(Rule::FinalNewline, end..end);
            } else if let Some(rest) = text.strip_prefix('\r') {
                self.note_at(Rule::LineEnd, end..end);
                text = rest;
            }
            text = text.strip_prefix('\n').unwrap_or(text);
        }
    }

    fn line(&mut self) {
        let line = self.line;
        if line.trim().is_empty() {
            return self.note_at(Rule::BlankLine, 0..line.len());
        }
        let mut numbers: Vec<Range<usize>> = Vec::new();
        for (at, character) in line.char_indices() {
            let span = at..at + character.len_utf8();
            match (character, numbers.last_mut()) {
                ('0'..='9', Some(number)) if number.end == at => number.end += 1,
                ('0'..='9', _) => numbers.push(span),
                (' ', _) if at == 0 || span.end == line.len() || line[..at].ends_with(' ') => {
                    self.note_at(Rule::Spacing, span);
                }
                (' ', _) => {}
                _ => self.note_at(Rule::Character, span),
            }
        }
        for number in &numbers {
            if number.len() > 1 && line[number.clone()].starts_with('0') {
                self.note_at(Rule::LeadingZero, number.clone());
            }
        }
        // A title or a code fence is named above; counting it as a row would blame all the others.
        let is_title = self.size.is_none() && line.contains(char::is_alphabetic);
        match self.size {
            _ if is_title || numbers.is_empty() => {}
            None => self.header(&numbers),
            Some(size) => self.row(&numbers, size),
        }
    }

    fn header(&mut self, numbers: &[Range<usize>]) {
        let size = self.value(&numbers[0]);
        self.size = Some(size);
        if !(1..=limits::CONTEST_SIZE as u64).contains(&size) {
            self.note_at(Rule::Size, numbers[0].clone());
        }
        if let [_, low, high, ..] = numbers {
            let is_ordered = (1..=self.value(high)).contains(&self.value(low));
            if !is_ordered || self.value(high) > limits::CONTEST_DIFFERENCE.into() {
                self.note_at(Rule::Band, low.start..high.end);
            }
        }
        self.length(Rule::HeaderLength, numbers, 3);
    }

    fn row(&mut self, numbers: &[Range<usize>], size: u64) {
        self.rows += 1;
        if self.rows > size {
            return self.note_at(Rule::RowCount, 0..self.line.len());
        }
        for number in numbers {
            if self.value(number) > limits::CONTEST_POPULATION.into() {
                self.note_at(Rule::Population, number.clone());
            }
        }
        self.length(Rule::RowLength, numbers, size);
    }

    fn length(&mut self, rule: Rule, numbers: &[Range<usize>], wanted: u64) {
        if numbers.len() as u64 != wanted {
            let extra = usize::try_from(wanted).ok().and_then(|at| numbers.get(at));
            let end = self.line.len();
            self.note_at(rule, extra.cloned().unwrap_or(end..end));
        }
    }

    fn ending(&mut self) {
        let place = Some(Place::missing(self.line_number + 1));
        match self.size {
            None => self.note(Rule::HeaderLength, || place),
            Some(size) if self.rows < size => self.note(Rule::RowCount, || place),
            Some(_) => {}
        }
    }

    fn value(&self, number: &Range<usize>) -> u64 {
        self.line[number.clone()].parse().unwrap_or(u64::MAX)
    }

    fn note_at(&mut self, rule: Rule, span: Range<usize>) {
        let (number, line) = (self.line_number, self.line);
        self.note(rule, || Some(Place::new(number, line, span)));
    }

    fn note(&mut self, rule: Rule, place: impl FnOnce() -> Option<Place>) {
        match self.breaches.iter_mut().find(|breach| breach.rule == rule) {
            Some(breach) => breach.count += 1,
            None => self.breaches.push(Breach {
                rule,
                place: place(),
                count: 1,
            }),
        }
    }
}
