//! Cuts bytes into lines of text, whatever their encoding and their line ends.

use std::io::{self, Read};
use std::ops::Range;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Fault, Place, ReadError};
use crate::decode;

/// A longer line comes in pieces, so that a grid on one line needs no more memory than any other.
/// The longest clean row fits.
const LONGEST_PIECE: usize = 128 << 10;
/// The most bytes in a row without a line of numbers; this is what refuses an endless stream.
const LONGEST_GAP: usize = 1 << 20;
const READ_SIZE: usize = 16 << 10;

/// A line without its end, or a piece of a very long one.
pub(super) struct Line {
    pub number: usize,
    pub text: String,
    /// The characters in earlier pieces of this line.
    pub skipped: usize,
    /// The bytes at the start of `text` that the header has used.
    pub taken: usize,
    /// False for all but the last piece.
    pub complete: bool,
}

impl Line {
    pub fn place(&self, span: Range<usize>) -> Place {
        let mut place = Place::new(self.number, &self.text, span);
        place.column += self.skipped;
        place
    }

    pub fn end(&self) -> Place {
        let end = self.text.trim_end().len();
        self.place(end..end)
    }
}

pub(super) struct Lines<'a> {
    input: Box<dyn Read + Send + 'a>,
    /// Bytes from `start` on are read but not yet handed out.
    buffer: Vec<u8>,
    start: usize,
    /// The last line ended with CR, so an LF that follows belongs to it.
    after_cr: bool,

    number: usize,
    skipped: usize,
    gap: usize,
}

impl<'a> Lines<'a> {
    pub fn open(input: impl Read + Send + 'a) -> Self {
        // Line ends can be found only once UTF-16 has become UTF-8. Other bytes pass unchanged.
        let mut decoder = DecodeReaderBytesBuilder::new();
        Self {
            input: Box::new(decoder.utf8_passthru(true).build(Fused(Some(input)))),
            buffer: Vec::new(),
            start: 0,
            after_cr: false,
            number: 1,
            skipped: 0,
            gap: 0,
        }
    }

    /// Reads no further than the line's end, so that a typist gets an answer at once.
    pub fn next(&mut self) -> Result<Option<Line>, ReadError> {
        self.skip_lf()?;
        let mut searched = 0;
        let (length, complete) = loop {
            let waiting = &self.buffer[self.start..];
            let waiting = &waiting[..waiting.len().min(LONGEST_PIECE)];
            if let Some(end) = memchr::memchr2(b'\n', b'\r', &waiting[searched..]) {
                break (searched + end, true);
            }
            searched = waiting.len();
            if searched == LONGEST_PIECE {
                break (cut(waiting), false);
            }
            if !self.fill()? {
                if searched == 0 {
                    return Ok(None);
                }
                break (searched, true);
            }
        };

        let line = Line {
            number: self.number,
            text: decode(&with_plain_spaces(&self.buffer[self.start..][..length]))
                .0
                .into_owned(),
            skipped: self.skipped,
            taken: 0,
            complete,
        };
        self.start += length;
        if complete {
            self.after_cr = self.buffer.get(self.start) == Some(&b'\r');
            self.start = self.buffer.len().min(self.start + 1);
            self.number += 1;
            self.skipped = 0;
        } else {
            self.skipped += line.text.chars().count();
        }

        let has_digit = line.text.bytes().any(|byte| byte.is_ascii_digit());
        self.gap = if has_digit { 0 } else { self.gap + length + 1 };
        if self.gap > LONGEST_GAP {
            return Err(Fault::Endless.at(line.place(0..0)));
        }
        Ok(Some(line))
    }

    /// Hands raw bytes to the fast path, as [`Read::read`] does.
    pub fn read_raw(&mut self, target: &mut [u8]) -> io::Result<usize> {
        self.skip_lf()?;
        if self.start == self.buffer.len() {
            return self.input.read(target);
        }
        let count = (&self.buffer[self.start..]).read(target)?;
        self.start += count;
        Ok(count)
    }

    /// Takes back raw bytes; they come before all that is still waiting.
    pub fn unread(&mut self, bytes: &[u8]) {
        self.buffer.splice(..self.start, bytes.iter().copied());
        self.start = 0;
    }

    /// Notes that the fast path has used up whole lines.
    pub fn skip(&mut self, lines: usize) {
        self.number += lines;
    }

    fn skip_lf(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.after_cr)
            && (self.start < self.buffer.len() || self.fill()?)
            && self.buffer[self.start] == b'\n'
        {
            self.start += 1;
        }
        Ok(())
    }

    /// Returns whether more bytes came.
    fn fill(&mut self) -> io::Result<bool> {
        let mut bytes = [0; READ_SIZE];
        let count = self.input.read(&mut bytes)?;
        self.buffer.drain(..self.start);
        self.start = 0;
        self.buffer.extend_from_slice(&bytes[..count]);
        Ok(count > 0)
    }
}

/// An input that stays ended, because a terminal reports its end only once.
struct Fused<Input>(Option<Input>);

impl<Input: Read> Read for Fused<Input> {
    fn read(&mut self, target: &mut [u8]) -> io::Result<usize> {
        while let Some(input) = &mut self.0 {
            match input.read(target) {
                Ok(0) if !target.is_empty() => self.0 = None,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result,
            }
        }
        Ok(0)
    }
}

/// Between two digits, the byte A0 is a no-break space.
fn with_plain_spaces(bytes: &[u8]) -> Vec<u8> {
    let parts_numbers = |at: usize| {
        bytes[at] == 0xA0
            && bytes[..at].last().is_some_and(u8::is_ascii_digit)
            && bytes.get(at + 1).is_some_and(u8::is_ascii_digit)
    };
    (0..bytes.len())
        .map(|at| if parts_numbers(at) { b' ' } else { bytes[at] })
        .collect()
}

/// Where to cut an overlong line: before its last number, which may be unfinished.
fn cut(bytes: &[u8]) -> usize {
    let starts_number = |pair: &[u8]| !pair[0].is_ascii_digit() && pair[1].is_ascii_digit();
    let last = bytes.windows(2).rposition(starts_number);
    last.map_or(bytes.len(), |before| before + 1)
}
