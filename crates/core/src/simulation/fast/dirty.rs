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
use super::buffer::first_of;

const FLAGS_AT_ONCE: usize = 64;

/// One flag for each word of a stripe, and for the row above it and the row below.
pub(super) struct Dirty {
    flags: Vec<u8>,
    row: usize,
    words: usize,
    /// False only if no flag is set.
    is_flagged: bool,
    /// Its first `listed` words are today's.
    list: Vec<u16>,
    listed: usize,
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
            is_flagged: true,
            list: Vec::new(),
            listed: 0,
        }
    }

    /// Clears the flags and lists the words that had one, unless today's list is made already.
    #[inline(always)]
    pub fn list<S: Simd>(&mut self, simd: S) -> &[u16] {
        if std::mem::take(&mut self.is_flagged) {
            self.listed = self.take_flags(simd);
        }
        &self.list[..self.listed]
    }

    #[inline(always)]
    fn take_flags<S: Simd>(&mut self, simd: S) -> usize {
        let (list, mut count) = (first_of(&mut self.list, self.words + FLAGS_AT_ONCE), 0);
        for first in (0..self.words).step_by(FLAGS_AT_ONCE) {
            let flags = &mut self.flags[self.row + first..][..FLAGS_AT_ONCE];
            let set = !u8x64::from_slice(simd, flags).simd_eq(0).to_bitmask();
            flags.fill(0);
            let mut set = set & u64::MAX >> FLAGS_AT_ONCE.saturating_sub(self.words - first);
            let slots = &mut list[count..count + FLAGS_AT_ONCE];
            count += set.count_ones() as usize;
            // Eight at a time, needed or not, so that the loop's length is easy to predict.
            for slots in slots.chunks_exact_mut(8) {
                for slot in slots {
                    *slot = first as u16 + set.trailing_zeros() as u16;
                    set &= set.wrapping_sub(1);
                }
                if set == 0 {
                    break;
                }
            }
        }
        count
    }

    /// Ends the day: flags the words around today's members.
    #[inline(always)]
    pub fn mark(&mut self, words: &[Word]) {
        let (flags, row) = (&mut self.flags[..], self.row);
        for word in words {
            let around = &mut flags[usize::from(word.index)..][..=2 * row];
            around[row - 1] |= word.members as u8 & 1;
            around[row + 1] |= (word.members >> 63) as u8;
            (around[0], around[row], around[2 * row]) = (1, 1, 1);
        }
        (self.is_flagged, self.listed) = (!words.is_empty(), 0);
    }

    /// Gives each of two neighbouring stripes the flags that the other has set for it.
    pub fn exchange(upper: &mut Self, lower: &mut Self) {
        if !upper.is_flagged && !lower.is_flagged {
            return;
        }
        let row = upper.row;
        let (last_row, below) = upper.flags[upper.words..].split_at_mut(row);
        let (above, first_row) = lower.flags.split_at_mut(row);
        upper.is_flagged |= hand_over(above, last_row);
        lower.is_flagged |= hand_over(&mut below[..row], first_row);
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
