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

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::prefetch::{AHEAD, prefetch};
use crate::problem::WORD;
use crate::{Band, Grid};

/// What every stage needs to know about the grid's shape.
pub(super) struct Layout {
    pub size: usize,
    pub words_per_row: usize,
    /// The column of each word in a stripe; looking it up is quicker than dividing.
    columns: Vec<u16>,
    /// For each column of words, the countries that have a neighbour to the right.
    has_right: Vec<u64>,
}

impl Layout {
    pub fn new(grid: &Grid, stripe_rows: usize) -> Self {
        let (size, words_per_row) = (grid.size(), grid.stride() / WORD);
        let columns = (0..words_per_row as u16).cycle();
        let has_right = (0..words_per_row).map(|column| {
            let countries = (size - 1).saturating_sub(column * WORD).min(WORD);
            ((1_u128 << countries) - 1) as u64
        });
        Self {
            size,
            words_per_row,
            columns: columns.take(words_per_row * stripe_rows).collect(),
            has_right: has_right.collect(),
        }
    }
}

/// The band in bytes.
#[derive(Clone, Copy)]
pub(super) struct ByteBand {
    low: u8,
    span: u8,
}

impl ByteBand {
    /// `None` if no two bytes can differ by as much as L.
    pub fn new(band: Band) -> Option<Self> {
        let (low, high) = (
            u8::try_from(band.low()).ok()?,
            u8::try_from(band.high()).unwrap_or(u8::MAX),
        );
        Some(Self {
            low,
            span: high - low,
        })
    }

    pub fn opens_at_one(self) -> bool {
        self.low == 1
    }

    #[inline(always)]
    fn open<S: Simd>(self, simd: S, one: &[u8], other: &[u8]) -> u64 {
        let (one, other) = (u8x64::from_slice(simd, one), u8x64::from_slice(simd, other));
        let difference = one.max(other) - one.min(other);
        // A difference below L wraps round to a large number, so one comparison tests both ends.
        (difference - self.low).simd_le(self.span).to_bitmask()
    }
}

/// The grid from some row on, to be asked about its borders. Words count from that row's first.
#[derive(Clone, Copy)]
pub(super) struct Borders<'a> {
    pub layout: &'a Layout,
    pub byte_band: ByteBand,
    pub cells: &'a [u8],
}

impl Borders<'_> {
    pub fn skip_rows(self, rows: usize) -> Self {
        Self {
            cells: &self.cells[rows * self.layout.words_per_row * WORD..],
            ..self
        }
    }

    /// The columns of the `dirty` words that lie just below a seam, for the stripe at row `top`.
    #[inline(always)]
    pub fn below_seam(self, top: usize, dirty: &[u16]) -> impl Iterator<Item = usize> {
        let first_row = if top > 0 {
            self.layout.words_per_row
        } else {
            0
        };
        dirty
            .iter()
            .map(|&word| usize::from(word))
            .take_while(move |&word| word < first_row)
    }

    pub fn column(self, word: usize) -> usize {
        self.layout.columns[word].into()
    }

    /// The open borders to the right of a word in `column`.
    #[inline(always)]
    pub fn right<S: Simd>(self, simd: S, word: usize, column: usize) -> u64 {
        let cells = &self.cells[word * WORD..=(word + 1) * WORD];
        self.byte_band.open(simd, &cells[..WORD], &cells[1..]) & self.layout.has_right[column]
    }

    /// The open borders below a word. Padding is zero in both rows, which opens none.
    #[inline(always)]
    pub fn down<S: Simd>(self, simd: S, word: usize) -> u64 {
        let words = self.cells.as_chunks::<WORD>().0;
        self.byte_band
            .open(simd, &words[word], &words[word + self.layout.words_per_row])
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
    /// Where the word above stands in the list, if `up` is not zero.
    pub above: u16,
    /// Counts runs from the stripe's first.
    pub first_run: u32,
}

impl Word {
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

/// What the last word visited in a column leaves for the next.
#[derive(Clone, Copy, Default)]
pub(super) struct Trace {
    down: u64,
    position: u16,
}

/// Lists those of the `dirty` words of the stripe at row `top` that have members. Returns how many
/// there are, and how many runs they hold.
///
/// Both ends of an open border are dirty. So a word finds its borders above and to the left in
/// what the last word visited there has left behind: if that is not its neighbour, they are zero.
#[inline(always)]
pub(super) fn find_words<S: Simd>(
    simd: S,
    grid: Borders,
    top: usize,
    dirty: &[u16],
    traces: &mut [Trace],
    words: &mut [Word],
) -> (usize, usize) {
    let (stripe, row) = (grid.skip_rows(top), grid.layout.words_per_row);
    let last_row = (grid.layout.size - 1 - top) * row;
    traces.fill(Trace::default());
    for column in grid.below_seam(top, dirty) {
        traces[column].down = grid.skip_rows(top - 1).down(simd, column);
    }

    let (mut count, mut runs, mut from_left) = (0, 0, 0);
    for (at, &index) in dirty.iter().enumerate() {
        if let Some(&later) = dirty.get(at + AHEAD) {
            prefetch(simd, stripe.cells, usize::from(later) + 1);
            prefetch(simd, stripe.cells, usize::from(later) + row);
        }
        let (word, column) = (usize::from(index), stripe.column(index.into()));
        let right = stripe.right(simd, word, column);
        let down = select_unpredictable(word < last_row, stripe.down(simd, word), 0);
        let above = std::mem::replace(
            &mut traces[column],
            Trace {
                down,
                position: count as u16,
            },
        );
        let word = Word {
            members: right | right << 1 | from_left | above.down | down,
            right,
            up: if word < row { 0 } else { above.down },
            index,
            above: above.position,
            first_run: runs,
        };
        from_left = right >> 63;
        runs += word.ends().count_ones();
        // Written in any case and kept if needed: a branch here would often be mispredicted.
        words[count] = word;
        count += usize::from(word.members != 0);
    }
    (count, runs as usize)
}
