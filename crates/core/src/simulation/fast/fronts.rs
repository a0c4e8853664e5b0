//! A short cut for the days that make up a long run's tail.
//!
//! With L = 1, all that is left in the end are *fronts*: lines along which a region meets one with
//! one person fewer. If every open border has a difference of 1, and no country has both a poorer
//! and a richer partner, then each union holds just two populations, v and v + 1. Its average is v,
//! so the richer countries lose one person, and no union needs to be found at all.
//!
//! ```text
//! 7 7 8 8        7 7 7 8                         7 8 9
//! 7 8 8 8   →    7 7 8 8      but not here:      the 8 is both richer and poorer
//! ```

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::borders::{Borders, Word};
use crate::problem::WORD;

/// Of the open borders in one direction, those with a difference of 1, by which end is richer.
#[derive(Clone, Copy, Default)]
pub(super) struct Steps {
    down_from_here: u64,
    up_from_here: u64,
}

impl Steps {
    /// `distance` is how many cells further on the other ends lie.
    #[inline(always)]
    fn of<S: Simd>(simd: S, cells: &[u8], word: usize, distance: usize, open: u64) -> Self {
        let cells = &cells[word * WORD..][..distance + WORD];
        let here = u8x64::from_slice(simd, &cells[..WORD]);
        let there = u8x64::from_slice(simd, &cells[distance..]);
        Self {
            down_from_here: open & here.saturating_sub(there).simd_eq(1).to_bitmask(),
            up_from_here: open & there.saturating_sub(here).simd_eq(1).to_bitmask(),
        }
    }

    #[inline(always)]
    fn all(self) -> u64 {
        self.down_from_here | self.up_from_here
    }
}

/// Lists the `dirty` words of the stripe at row `top` that have countries which lose one person,
/// with those as the members. Returns how many, or `None` if the short cut does not hold.
///
/// As in [`find_words`](super::borders::find_words), each word leaves its borders to the next.
#[inline(always)]
pub(super) fn find_losers<S: Simd>(
    simd: S,
    grid: Borders,
    top: usize,
    dirty: &[u16],
    traces: &mut [Steps],
    words: &mut [Word],
) -> Option<usize> {
    let (stripe, row) = (grid.skip_rows(top), grid.layout.words_per_row);
    let last_row = (grid.layout.size - 1 - top) * row;
    traces.fill(Steps::default());
    for column in grid.below_seam(top, dirty) {
        let seam = grid.skip_rows(top - 1);
        traces[column] = Steps::of(
            simd,
            seam.cells,
            column,
            row * WORD,
            seam.down(simd, column),
        );
    }

    let (mut count, mut left) = (0, Steps::default());
    for &index in dirty {
        let (word, column) = (usize::from(index), stripe.column(index.into()));
        let open_right = stripe.right(simd, word, column);
        let open_below = if word < last_row {
            stripe.down(simd, word)
        } else {
            0
        };
        let right = Steps::of(simd, stripe.cells, word, 1, open_right);
        let below = Steps::of(simd, stripe.cells, word, row * WORD, open_below);
        let above = std::mem::replace(&mut traces[column], below);

        // What is a step up from one end is a step down from the other.
        let richer = right.down_from_here
            | below.down_from_here
            | above.up_from_here
            | right.up_from_here << 1
            | left.up_from_here >> 63;
        let poorer = right.up_from_here
            | below.up_from_here
            | above.down_from_here
            | right.down_from_here << 1
            | left.down_from_here >> 63;
        if (richer & poorer) | (open_right ^ right.all()) | (open_below ^ below.all()) != 0 {
            return None;
        }
        left = right;
        (words[count].index, words[count].members) = (index, richer);
        count += usize::from(richer != 0);
    }
    Some(count)
}

/// Takes one person from each member. `cells` starts at the stripe.
#[inline(always)]
pub(super) fn lower<S: Simd>(simd: S, cells: &mut [[u8; WORD]], words: &[Word]) {
    for word in words {
        let cells = &mut cells[usize::from(word.index)];
        let people = u8x64::load_array_ref(simd, cells);
        let members = fearless_simd::mask8x64::from_bitmask(simd, word.members);
        members.select(people - 1, people).store_array(cells);
    }
}
