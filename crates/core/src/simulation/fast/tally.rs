//! Counts the countries and the people of a run.
//!
//! A word's running total is worked out for all its countries at once. A run's total is then the
//! running total at its end, less that at the end of the run before.
//!
//! ```text
//! members' populations   1  4  .  2  6  3
//! running total          1  5  5  7 13 16     runs end at 5 and 16: totals 5 and 11
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{mask8x64, u8x64, u16x32};

use crate::problem::WORD;

/// A size in the high half and a total in the low, so that one addition counts both. A stripe is
/// too small for either to overflow.
pub(super) type Tally = u64;

/// The size and the total.
#[inline(always)]
pub(super) fn split(tally: Tally) -> (u32, u32) {
    ((tally >> 32) as u32, tally as u32)
}

/// The total over the size, rounded down.
#[inline(always)]
pub(super) fn average(tally: Tally) -> u8 {
    // Nearly all unions are small, and multiplying is quicker than dividing. Rounding 2³² / size
    // up errs by less than 2¹⁶ / 2³² in the quotient, too little to reach the next whole number.
    const RECIPROCALS: [u64; 256] = {
        let (mut table, mut size) = ([0; 256], 1);
        while size < table.len() {
            table[size] = (1_u64 << 32).div_ceil(size as u64);
            size += 1;
        }
        table
    };
    let (size, total) = split(tally);
    match RECIPROCALS.get(size as usize) {
        Some(reciprocal) => ((u64::from(total) * reciprocal) >> 32) as u8,
        None => (total / size) as u8,
    }
}

/// For each country, the people of the `members` up to and including it.
#[inline(always)]
pub(super) fn running_totals<S: Simd>(simd: S, cells: &[u8; WORD], members: u64) -> [u16; WORD] {
    let people = u8x64::load_array_ref(simd, cells);
    let people = mask8x64::from_bitmask(simd, members).select(people, u8x64::splat(simd, 0));
    // Adding up pairs first halves the work; taking off each pair's second gives the rest.
    let mut pairs = people.pairwise_widening_add();
    pairs += pairs.shift_elements_right::<1>(0);
    pairs += pairs.shift_elements_right::<2>(0);
    pairs += pairs.shift_elements_right::<4>(0);
    pairs += pairs.shift_elements_right::<8>(0);
    pairs += pairs.shift_elements_right::<16>(0);
    let seconds = people.bitcast::<u16x32<S>>() >> 8;
    let (left, right) = (pairs - seconds).interleave(pairs);
    let mut totals = [0; WORD];
    left.store_slice(&mut totals[..WORD / 2]);
    right.store_slice(&mut totals[WORD / 2..]);
    totals
}

#[test]
fn the_average_is_a_division() {
    for size in 1..300 {
        for total in 0..=255 * size {
            assert_eq!(u64::from(average(size << 32 | total)), total / size);
        }
    }
}
