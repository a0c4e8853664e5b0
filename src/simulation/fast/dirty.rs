//! Remembers which words can have an open border tomorrow.
//!
//! A border that is open tomorrow has an end in one of today's unions. Otherwise neither end has
//! changed, so it was open today too, and both ends are in a union after all. So it is enough to
//! look at the words with members (`#`) and at those that touch a member (`+`):
//!
//! ```text
//! . + . .
//! . # + .     the member is the last country of its word
//! . + . .
//! ```

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::borders::Word;

const FLAGS_AT_ONCE: usize = 64;

/// One flag for each word of a stripe, and for the row above it and the row below.
pub(super) struct Dirty {
    flags: Vec<u8>,
    row: usize,
    words: usize,
    /// False only if no flag is set.
    pub any: bool,
}

impl Dirty {
    /// On the first day every word is dirty.
    pub fn all(words_per_row: usize, rows: usize) -> Self {
        let (row, words) = (words_per_row, words_per_row * rows);
        let mut flags = vec![0; row + words + row + FLAGS_AT_ONCE];
        flags[row..][..words].fill(1);
        Self {
            flags,
            row,
            words,
            any: true,
        }
    }

    /// Whether this word of the stripe is dirty.
    #[inline(always)]
    pub fn has(&self, word: usize) -> bool {
        self.flags[self.row + word] != 0
    }

    /// The first word of each group of 64.
    #[inline(always)]
    pub fn groups(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.words).step_by(FLAGS_AT_ONCE)
    }

    /// Clears a group's flags and returns them as a mask.
    #[inline(always)]
    pub fn take<S: Simd>(&mut self, simd: S, group: usize) -> u64 {
        let flags = &mut self.flags[self.row + group..][..FLAGS_AT_ONCE];
        let mask = !u8x64::from_slice(simd, flags).simd_eq(0).to_bitmask();
        flags.fill(0);
        mask & u64::MAX >> FLAGS_AT_ONCE.saturating_sub(self.words - group)
    }

    /// Marks the words around today's members.
    #[inline(always)]
    pub fn mark(&mut self, words: &[Word]) {
        let (flags, row) = (&mut self.flags[..], self.row);
        for word in words {
            let at = row + word.index as usize;
            flags[at - 1] |= word.members as u8 & 1;
            flags[at + 1] |= (word.members >> 63) as u8;
            flags[at - row] = 1;
            flags[at] = 1;
            flags[at + row] = 1;
        }
        self.any = !words.is_empty();
    }

    /// Gives each of two neighbouring stripes the flags that the other has set for it.
    pub fn exchange(upper: &mut Self, lower: &mut Self) {
        let row = upper.row;
        let (last_row, below) = upper.flags[upper.words..].split_at_mut(row);
        let (above, first_row) = lower.flags.split_at_mut(row);
        upper.any |= hand_over(above, last_row);
        lower.any |= hand_over(&mut below[..row], first_row);
    }
}

fn hand_over(from: &mut [u8], to: &mut [u8]) -> bool {
    let mut any = 0;
    for (from, to) in from.iter_mut().zip(to) {
        any |= *from;
        *to |= std::mem::take(from);
    }
    any != 0
}
