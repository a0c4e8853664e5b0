//! Fills the grid from lines of any length, and knows which line to blame if the count is off.

use std::io;
use std::slice::ChunksExactMut;

use super::below::Below;
use super::lines::Line;
use super::tokens::tokens;
use super::{Fault, OddRow, Place, ReadError};
use crate::problem::{Country, Grid};

pub(super) struct Rows {
    size: usize,
    /// Made when the first population arrives. If the system has no room for it, the numbers are
    /// still counted, since the header may promise more of them than there are.
    grid: Option<Grid>,
    next: Country,
    header_line: usize,
    /// The last line that held a number.
    last_line: usize,
    /// The row in which the current line began, and its numbers so far.
    first_row: usize,
    length: usize,
    /// The grid began on the header's line, so lines say nothing about rows.
    runs_on: bool,
    odd_row: Option<(OddRow, Place)>,
    /// Whether the header stood on one line, as the rows then should.
    is_laid_out: bool,
    /// The lines that held a number but not N of them.
    odd_lines: usize,
    /// Whether the last line was one number, and the line before it N.
    ends_with_lone_number: bool,
    last_length: usize,
    below: Option<Below>,
}

impl Rows {
    pub fn new(size: usize, header_line: usize, is_laid_out: bool) -> Self {
        Self {
            size,
            grid: None,
            next: Country::new(0, 0),
            header_line,
            last_line: header_line,
            first_row: 0,
            length: 0,
            runs_on: false,
            odd_row: None,
            is_laid_out,
            odd_lines: 0,
            ends_with_lone_number: false,
            last_length: 0,
            below: None,
        }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn is_full(&self) -> bool {
        self.next.row == self.size
    }

    /// Returns whether the line was exactly one row, and was stored.
    pub fn take(&mut self, line: &Line) -> Result<bool, ReadError> {
        if line.skipped == 0 {
            self.first_row = self.next.row;
            self.length = 0;
        }
        let (mut beyond_row, mut beyond_grid) = (None, None);
        for token in tokens(&line.text) {
            if token.span.start < line.taken || token.is_fence() {
                continue;
            }
            if self.is_full() && self.below.is_none() {
                self.below = Below::begin(line, &token);
            }
            if let Some(below) = &mut self.below {
                if below.take(line, &token) {
                    continue;
                }
                beyond_grid.get_or_insert(token.span);
                break;
            }
            let population = token
                .number()
                .and_then(|number| u8::try_from(number).or(Err(Fault::PopulationTooLarge)))
                .map_err(|fault| fault.at(line.place(token.span.clone())))?;
            if self.length == self.size {
                beyond_row = Some(token.span.clone());
            }
            self.length += 1;
            self.last_line = line.number;
            if self.is_full() {
                beyond_grid.get_or_insert(token.span);
            } else {
                self.push(population);
            }
        }

        let (size, row, length) = (self.size, self.first_row, self.length);
        self.runs_on |= line.number == self.header_line && length > 0;
        let is_odd = line.complete && length != 0 && length != size;
        if line.complete && length != 0 {
            self.odd_lines += usize::from(is_odd);
            self.ends_with_lone_number = length == 1 && self.last_length == size;
            self.last_length = length;
        }
        if is_odd && row < size && !self.runs_on && self.odd_row.is_none() {
            let place = beyond_row.map_or_else(|| line.end(), |span| line.place(span));
            self.odd_row = Some((OddRow { row, length }, place));
        }
        if let Some(span) = beyond_grid {
            let (odd_row, place) = self.blame(line.place(span));
            return Err(Fault::TooMany { size, odd_row }.at(place));
        }
        Ok(line.complete && length == size && self.next.column == 0 && self.grid.is_some())
    }

    /// The rows still to fill, with their padding, for the fast path.
    pub fn unfilled(&mut self) -> ChunksExactMut<'_, u8> {
        let (first, size) = (self.next.row, self.size);
        let grid = self
            .grid
            .get_or_insert_with(|| Grid::new(size).expect("the header has checked N"));
        let stride = grid.stride();
        grid.padded_mut()[first * stride..size * stride].chunks_exact_mut(stride)
    }

    /// Notes that the fast path has filled rows, one per line.
    pub fn skip(&mut self, rows: usize) {
        self.next.row += rows;
        self.last_line += rows;
    }

    pub fn finish(mut self) -> Result<Grid, ReadError> {
        // Such a number is more likely a pasted answer than the rest of the short row far above it.
        let is_made_up = self.is_laid_out
            && self.odd_row.is_some()
            && self.odd_lines == 2
            && self.ends_with_lone_number;
        let (size, found) = (
            self.size,
            self.found() - usize::from(is_made_up && self.is_full()),
        );
        if found == size * size {
            self.below.map_or(Ok(()), Below::finish)?;
            return self
                .grid
                .ok_or(io::Error::from(io::ErrorKind::OutOfMemory).into());
        }
        let (odd_row, place) = self.blame(Place::missing(self.last_line + 1));
        Err(Fault::TooFew {
            size,
            found,
            odd_row,
        }
        .at(place))
    }

    fn found(&self) -> usize {
        self.next.row * self.size + self.next.column
    }

    fn push(&mut self, population: u8) {
        let next = self.next;
        if self.found() == 0 {
            self.grid = Grid::try_new(self.size);
        }
        if let Some(grid) = &mut self.grid {
            grid[next] = population;
        }
        self.next = match next.column + 1 {
            column if column < self.size => Country::new(next.row, column),
            _ => Country::new(next.row + 1, 0),
        };
    }

    fn blame(&mut self, otherwise: Place) -> (Option<OddRow>, Place) {
        let (odd_row, place) = self.odd_row.take().unzip();
        (odd_row, place.unwrap_or(otherwise))
    }
}
