//! Gives every run a label, and joins the labels of one union.
//!
//! A *run* is a stretch of a word whose countries are joined left to right. It takes the label of
//! the run behind its first open border above, or a new label if it has none. Only its further
//! borders above, and borders between words, need the union-find.
//!
//! ```text
//! 0─0   1─1─1   2
//! │     │
//! 0─0─0─0   3─3       the long run takes label 0, and joins 0 with 1
//! ```

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::{mask8x64, u8x64};

use super::bits;
use super::borders::Word;
use super::forest::{Forest, Merge};
use crate::problem::WORD;

/// A size in the high half and a total in the low, so that one addition counts both. A stripe is
/// too small for either to overflow.
pub(super) type Tally = u64;

/// The size and the total.
#[inline(always)]
pub(super) fn split(tally: Tally) -> (u32, u32) {
    ((tally >> 32) as u32, tally as u32)
}

/// Where the labelling of one stripe is written.
pub(super) struct Labelling<'a> {
    /// One for each run, and a spare.
    pub labels: &'a mut [u32],
    /// One for each label; they start at zero.
    pub tallies: &'a mut [Tally],
    pub forest: &'a mut Forest,
    pub merges: &'a mut Vec<Merge>,
}

/// Labels the runs of `words` and returns the number of labels. `cells` starts at the stripe, and
/// `above` has room for one word per column.
#[inline(always)]
pub(super) fn label<S: Simd>(
    simd: S,
    cells: &[u8],
    words: &[Word],
    above: &mut [Word],
    out: Labelling,
) -> usize {
    let Labelling {
        labels,
        tallies,
        forest,
        merges,
    } = out;
    above.fill(Word::default());
    let (mut run, mut fresh, mut from_left) = (0, 0, false);

    for word in words {
        let above = std::mem::replace(&mut above[usize::from(word.column)], *word);
        let links = first_in_each(word.up, word.right & above.right);
        let mut first_links = first_in_each(links, word.right);
        let further_links = links & !first_links;

        let cells = &cells[usize::from(word.index) * WORD..][..WORD + 8];
        let (mut starts, mut ends) = (word.starts(), word.ends());
        while ends != 0 {
            let through_end = ends ^ (ends - 1);
            let link = first_links & through_end;
            let label = select_unpredictable(link == 0, fresh, labels[above.run_at(link)]);
            labels[run] = label;
            tallies[label as usize] += tally(simd, cells, starts, ends);
            fresh += u32::from(link == 0);
            run += 1;
            first_links ^= link;
            starts &= starts - 1;
            ends &= ends - 1;
        }

        forest.grow(fresh as usize);
        if from_left {
            let first = word.first_run as usize;
            forest.join(labels[first - 1], labels[first], merges);
        }
        from_left = word.right >> 63 != 0;
        for position in bits(further_links) {
            let bit = 1 << position;
            forest.join(labels[above.run_at(bit)], labels[word.run_at(bit)], merges);
        }
    }
    fresh as usize
}

/// Keeps only the first of the `bits` in each stretch that `joined` holds together.
///
/// Bit x of `joined` ties position x to x + 1. Adding a bit to a stretch of ones sends a carry to
/// its end, so the carries mark all that comes after the first bit.
#[inline(always)]
pub(super) fn first_in_each(bits: u64, joined: u64) -> u64 {
    let seeds = bits & joined;
    let carries = joined.wrapping_add(seeds) ^ joined ^ seeds;
    bits & !carries
}

/// The tally of the run from the lowest bit of `starts` to the lowest of `ends`.
#[inline(always)]
fn tally<S: Simd>(simd: S, cells: &[u8], starts: u64, ends: u64) -> Tally {
    let start = starts.trailing_zeros() as usize % WORD;
    let size = ends.trailing_zeros() as usize + 1 - start;
    let total = if size <= 8 {
        // Shift out what follows the run, add the bytes in pairs, and let a product add the pairs.
        const PAIRS: u64 = 0x00FF_00FF_00FF_00FF;
        let eight = cells[start..start + 8].try_into().expect("eight bytes");
        let bytes = u64::from_le_bytes(eight) << (64 - 8 * size);
        ((bytes & PAIRS) + (bytes >> 8 & PAIRS)).wrapping_mul(0x0001_0001_0001_0001) >> 48
    } else {
        let inside = mask8x64::from_bitmask(simd, (ends ^ (ends - 1)) >> start << start);
        let word = u8x64::from_slice(simd, &cells[..WORD]);
        let run = inside.select(word, u8x64::splat(simd, 0));
        u64::from(run.pairwise_widening_add().reduce_sum())
    };
    (size as u64) << 32 | total
}
