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

use std::cell::Cell;
use std::hint::select_unpredictable;

use fearless_simd::Simd;

use super::borders::Word;
use super::forest::{Forest, Merge};
use super::tally::{Tally, running_totals};
use crate::problem::WORD;

/// The labels that must follow the last run's.
pub(super) const SPARE_LABELS: usize = WORD + 1;

/// Labels the runs of `words` and adds them to their labels' `tallies`, which start at zero. Lists
/// in `tangled` the words that have more to [`join`]. Returns the number of labels, and of those.
#[inline(always)]
pub(super) fn label<S: Simd>(
    simd: S,
    cells: &[[u8; WORD]],
    words: &[Word],
    labels: &mut [u32],
    tallies: &mut [Tally],
    tangled: &mut [u16],
) -> (usize, usize) {
    let labels = Cell::from_mut(labels).as_slice_of_cells();
    let (mut fresh, mut count) = (0, 0);
    for (position, word) in words.iter().enumerate() {
        let above = &words[usize::from(word.above)];
        let (mut first_links, further_links) = links(word, above);
        tangled[count] = position as u16;
        count += usize::from(further_links | word.right >> 63 != 0);

        let totals = running_totals(simd, &cells[usize::from(word.index)], word.members);
        // A window of a fixed length needs no bounds check in the loop.
        let labels_above = &labels[above.first_run as usize..][..SPARE_LABELS];
        let (members, mut ends, ends_above, mut before) =
            (word.members, word.ends(), above.ends(), 0);
        for slot in &labels[word.first_run as usize..][..ends.count_ones() as usize] {
            let through_end = ends ^ ends.wrapping_sub(1);
            let link = first_links & through_end;
            let inherited =
                &labels_above[(ends_above & link.wrapping_sub(1)).count_ones() as usize];
            let label = select_unpredictable(link == 0, fresh, inherited.get());
            slot.set(label);
            fresh += u32::from(link == 0);
            first_links ^= link;

            let total = totals[ends.trailing_zeros() as usize % WORD];
            let so_far =
                Tally::from((members & through_end).count_ones()) << 32 | Tally::from(total);
            tallies[label as usize] += so_far - before;
            before = so_far;
            ends &= !through_end;
        }
    }
    (fresh as usize, count)
}

/// Joins the labels across the borders that [`label`] has left.
#[inline(always)]
pub(super) fn join(
    words: &[Word],
    tangled: &[u16],
    labels: &[u32],
    forest: &mut Forest,
    merges: &mut Vec<Merge>,
) {
    for &position in tangled {
        let word = &words[usize::from(position)];
        let above = &words[usize::from(word.above)];
        for bit in bits(links(word, above).1).map(|position| 1 << position) {
            forest.join(labels[above.run_at(bit)], labels[word.run_at(bit)], merges);
        }
        if word.right >> 63 != 0 {
            let last = word.run_at(1 << 63);
            forest.join(labels[last], labels[last + 1], merges);
        }
    }
}

/// One border for each pair of runs that touch: each run's first, and all the further ones.
#[inline(always)]
fn links(word: &Word, above: &Word) -> (u64, u64) {
    let links = first_in_each(word.up, word.right & above.right);
    let first = first_in_each(links, word.right);
    (first, links & !first)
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

/// The positions of the set bits, from the lowest.
#[inline(always)]
pub(super) fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        position
    })
}
