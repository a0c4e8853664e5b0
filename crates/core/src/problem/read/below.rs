//! What may follow a full grid: its answer, under a label such as `답:` or `예제 출력 1`.

use super::lines::Line;
use super::tokens::Token;
use super::{Fault, Place, ReadError};

/// A label has its sample's number and the answer at most. Three numbers are another header.
const MOST_NUMBERS: usize = 2;
/// More words than this are no label; it also ends an endless stream.
const MOST_TOKENS: usize = 100;

pub(super) struct Below {
    /// The label's first word.
    label: Place,
    tokens: usize,
    /// The tokens with a digit in them.
    numbers: usize,
    /// Those on lines that hold no word.
    bare_numbers: usize,
    labelled_line: usize,
}

impl Below {
    /// `None` unless `token` can begin a label. `5O` cannot: it is a mistyped population.
    pub fn begin(line: &Line, token: &Token) -> Option<Self> {
        let is_word = !token.is_numeric() && !token.text.starts_with(char::is_numeric);
        is_word.then(|| Self {
            label: line.place(token.span.clone()),
            tokens: 0,
            numbers: 0,
            bare_numbers: 0,
            labelled_line: line.number,
        })
    }

    /// Returns whether `token` can still be a part of the label or of the answer.
    pub fn take(&mut self, line: &Line, token: &Token) -> bool {
        if !token.is_numeric() {
            self.labelled_line = line.number;
        }
        self.tokens += 1;
        self.numbers += usize::from(token.text.contains(char::is_numeric));
        self.bare_numbers += usize::from(self.labelled_line != line.number);
        self.tokens <= MOST_TOKENS && self.numbers <= MOST_NUMBERS && self.bare_numbers <= 1
    }

    /// Words without any number are no answer.
    pub fn finish(self) -> Result<(), ReadError> {
        match self.numbers {
            0 => Err(Fault::Word.at(self.label)),
            _ => Ok(()),
        }
    }
}
