//! Writes the averages back, a word at a time.
//!
//! The averages of a word's runs lie side by side. A country belongs to run k if k runs end before
//! it, so a running count of the ends is the index for a shuffle.
//!
//! ```text
//! members   1 1 0 1 1 1 0 1
//! ends      0 1 0 0 0 1 0 1
//! index     0 0 1 1 1 1 2 2     into the averages 7, 4, 9
//! result    7 7 . 4 4 4 . 9
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{mask8x64, u8x16, u8x64};

use super::borders::Word;
use super::prefetch::{AHEAD, prefetch};
use crate::problem::WORD;

/// A shuffle reaches this many bytes.
const BLOCK: usize = 16;
/// The bytes that must follow the last run's average.
pub(super) const SPARE_AVERAGES: usize = WORD;
const FIRST_OF_EACH_BLOCK: u64 = 0x0001_0001_0001_0001;

/// `cells` starts at the stripe, and `averages` has one entry for each of its runs.
#[inline(always)]
pub(super) fn paint<S: Simd>(simd: S, cells: &mut [u8], words: &[Word], averages: &[u8]) {
    let zero = u8x64::splat(simd, 0);
    for (at, word) in words.iter().enumerate() {
        if let Some(later) = words.get(at + AHEAD) {
            prefetch(simd, cells, later.index.into());
        }
        let after_end = mask8x64::from_bitmask(simd, word.ends() << 1 & !FIRST_OF_EACH_BLOCK);
        let mut index = after_end.select(u8x64::splat(simd, 1), zero);
        index += zero.slide_within_blocks::<{ BLOCK - 1 }>(index);
        index += zero.slide_within_blocks::<{ BLOCK - 2 }>(index);
        index += zero.slide_within_blocks::<{ BLOCK - 4 }>(index);
        index += zero.slide_within_blocks::<{ BLOCK - 8 }>(index);

        let averages = &averages[word.first_run as usize..][..SPARE_AVERAGES];
        let left = block(simd, word, averages, 0).combine(block(simd, word, averages, 1));
        let right = block(simd, word, averages, 2).combine(block(simd, word, averages, 3));
        let new = left.combine(right).swizzle_dyn_within_blocks(index);

        let cells = &mut cells.as_chunks_mut::<WORD>().0[usize::from(word.index)];
        let members = mask8x64::from_bitmask(simd, word.members);
        let old = u8x64::from_slice(simd, cells);
        members.select(new, old).store_slice(cells);
    }
}

/// The averages from the first run that reaches into this block of the word.
#[inline(always)]
fn block<S: Simd>(simd: S, word: &Word, averages: &[u8], block: usize) -> u8x16<S> {
    let first = (word.ends() & ((1 << (block * BLOCK)) - 1)).count_ones() as usize;
    u8x16::from_slice(simd, &averages[first..first + BLOCK])
}
