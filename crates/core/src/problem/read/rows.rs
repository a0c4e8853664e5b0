//! Fills the grid from lines of any length, and knows which line to blame if the count is off.

use std::slice::ChunksExactMut;

use super::lines::Line;
use super::tokens::tokens;
use super::{Fault, OddRow, Place, ReadError};
use crate::problem::{Country, Grid};

pub(super) struct Rows {
    size: usize,
    /// Made when the first population arrives.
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
}

impl Rows {
    pub fn new(size: usize, header_line: usize) -> Self {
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
        }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn is_full(&self) -> bool {
        self.next.row == self.size
    }

    /// Returns whether the line was exactly one row.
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
        if is_odd && row < size && !self.runs_on && self.odd_row.is_none() {
            let place = beyond_row.map_or_else(|| line.end(), |span| line.place(span));
            self.odd_row = Some((OddRow { row, length }, place));
        }
        if let Some(span) = beyond_grid {
            let (odd_row, place) = self.blame(line.place(span));
            return Err(Fault::TooMany { size, odd_row }.at(place));
        }
        Ok(line.complete && length == size && self.next.column == 0)
    }

    /// The rows still to fill, with their padding, for the fast path.
    pub fn unfilled(&mut self) -> ChunksExactMut<'_, u8> {
        let (first, size) = (self.next.row, self.size);
        let grid = self.grid();
        let stride = grid.stride();
        grid.padded_mut()[first * stride..size * stride].chunks_exact_mut(stride)
    }

    /// Notes that the fast path has filled rows, one per line.
    pub fn skip(&mut self, rows: usize) {
        self.next.row += rows;
        self.last_line += rows;
    }

    pub fn finish(mut self) -> Result<Grid, ReadError> {
        let (size, found) = (self.size, self.found());
        if self.is_full()
            && let Some(grid) = self.grid
        {
            return Ok(grid);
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

    fn grid(&mut self) -> &mut Grid {
        let make = || Grid::new(self.size).expect("the header has checked N");
        self.grid.get_or_insert_with(make)
    }

    fn push(&mut self, population: u8) {
        let next = self.next;
        self.grid()[next] = population;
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
