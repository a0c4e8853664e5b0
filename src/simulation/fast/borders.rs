//! Compares 64 countries with their neighbours at once.
//!
//! Bit x of a mask stands for the word's country x. With L = 2 and R = 5, lowest bit first:
//!
//! ```text
//! above     9 9 1 9 9 9
//! word      1 4 4 2 6 0
//! right     1 0 1 1 0 0     the border to the right is open
//! up        0 1 1 0 1 0     the border above is open
//! members   1 1 1 1 1 0     any of the four is open
//! ```

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::dirty::Dirty;
use super::{bits, room};
use crate::problem::WORD;
use crate::{Band, Grid};

/// What every stage needs to know about the grid and the band.
pub(super) struct Layout {
    pub size: usize,
    pub stride: usize,
    pub words_per_row: usize,
    /// The column of each word in a stripe; looking it up is quicker than dividing.
    columns: Vec<u16>,
    /// For each column of words, the countries that have a neighbour to the right.
    has_right: Vec<u64>,
    /// L and R − L as bytes; `None` if no two bytes can differ by as much as L.
    band: Option<(u8, u8)>,
}

impl Layout {
    pub fn new(grid: &Grid, band: Band, stripe_rows: usize) -> Self {
        let (size, words_per_row) = (grid.size(), grid.stride() / WORD);
        let columns = (0..words_per_row as u16).cycle();
        let has_right = (0..words_per_row).map(|column| {
            let countries = (size - 1).saturating_sub(column * WORD).min(WORD);
            ((1_u128 << countries) - 1) as u64
        });
        let high = u8::try_from(band.high()).unwrap_or(u8::MAX);
        Self {
            size,
            stride: grid.stride(),
            words_per_row,
            columns: columns.take(words_per_row * stripe_rows).collect(),
            has_right: has_right.collect(),
            band: u8::try_from(band.low()).ok().map(|low| (low, high - low)),
        }
    }

    /// The open borders between the word at `offset` and the cells `distance` further on.
    /// Padding is zero on both sides, and equal populations never open a border.
    #[inline(always)]
    pub fn open<S: Simd>(&self, simd: S, cells: &[u8], offset: usize, distance: usize) -> u64 {
        let Some((low, span)) = self.band else {
            return 0;
        };
        let one = u8x64::from_slice(simd, &cells[offset..offset + WORD]);
        let other = u8x64::from_slice(simd, &cells[offset + distance..][..WORD]);
        let difference = one.max(other) - one.min(other);
        // A difference below L wraps round to a large number, so one comparison tests both ends.
        (difference - low).simd_le(span).to_bitmask()
    }

    /// The open borders to the right of the word at `offset`, which stands in `column`.
    #[inline(always)]
    pub fn right<S: Simd>(&self, simd: S, cells: &[u8], offset: usize, column: usize) -> u64 {
        self.open(simd, cells, offset, 1) & self.has_right[column]
    }
}

/// A word with at least one member of a union.
#[derive(Clone, Copy, Default)]
pub(super) struct Word {
    pub members: u64,
    pub right: u64,
    /// Zero in a stripe's first row, whose borders above belong to a seam.
    pub up: u64,
    /// Counts words from the stripe's first.
    pub index: u16,
    pub column: u16,
    /// Counts runs from the stripe's first.
    pub first_run: u32,
}

impl Word {
    /// The first country of each run.
    #[inline(always)]
    pub fn starts(&self) -> u64 {
        self.members & !(self.right << 1)
    }

    /// The last country of each run. A run never goes past its word.
    #[inline(always)]
    pub fn ends(&self) -> u64 {
        self.members & !(self.right & (u64::MAX >> 1))
    }

    /// The run that holds the country whose bit is given.
    #[inline(always)]
    pub fn run_at(&self, bit: u64) -> usize {
        (self.first_run + (self.ends() & bit.wrapping_sub(1)).count_ones()) as usize
    }
}

/// Lists the dirty words of the stripe `rows` that have members, and returns how many runs they
/// hold.
#[inline(always)]
pub(super) fn find_words<S: Simd>(
    simd: S,
    layout: &Layout,
    cells: &[u8],
    rows: &Range<usize>,
    dirty: &mut Dirty,
    downs: &mut Vec<u64>,
    words: &mut Vec<Word>,
) -> usize {
    let (stride, top) = (layout.stride, rows.start * layout.stride);
    let last_row = (layout.size - 1) * stride;

    // Both ends of an open border are dirty. So a word finds its borders above and to the left in
    // what the last word visited there has left behind: if that is not its neighbour, they are zero.
    let downs = room(downs, layout.words_per_row);
    let mut from_left = 0;
    for (column, down) in downs.iter_mut().enumerate() {
        *down = 0;
        if top > 0 && dirty.has(column) {
            *down = layout.open(simd, cells, top - stride + column * WORD, stride);
        }
    }

    let mut runs = 0;
    for group in dirty.groups() {
        let flags = dirty.take(simd, group);
        if flags == 0 {
            continue;
        }
        let mut count = words.len();
        words.resize(count + flags.count_ones() as usize, Word::default());
        for index in bits(flags) {
            let index = group + index;
            let (offset, column) = (top + index * WORD, layout.columns[index]);
            let right = layout.right(simd, cells, offset, column.into());
            let down = layout.open(simd, cells, offset, stride);
            let down = if offset < last_row { down } else { 0 };
            let up = std::mem::replace(&mut downs[usize::from(column)], down);
            let word = Word {
                members: right | right << 1 | from_left | up | down,
                right,
                up: if index < layout.words_per_row { 0 } else { up },
                index: index as u16,
                column,
                first_run: runs,
            };
            from_left = right >> 63;
            runs += word.ends().count_ones();
            // Written in any case and kept if needed: a branch here would often be mispredicted.
            words[count] = word;
            count += usize::from(word.members != 0);
        }
        words.truncate(count);
    }
    runs as usize
}
