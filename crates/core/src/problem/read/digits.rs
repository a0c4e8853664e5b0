//! Parses a clean row 64 characters at a time.
//!
//! Every position works out what number would end just before it, from the three characters to
//! its left. The positions where a number really ends are then squeezed together.
//!
//! ```text
//! text    7   ␣   1   0   0   ␣   4   2   ⏎
//! value   0   7   70  1   10  100 0   4   42
//! ends        ^               ^           ^      →  7, 100, 42
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{mask8x64, u8x16, u8x32, u8x64};

const LANES: usize = 64;
/// The bytes that must be readable before a row, and after it.
pub(super) const MARGIN_BEFORE: usize = 3;
pub(super) const MARGIN_AFTER: usize = LANES;

const TENS: [u8; 16] = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 0, 0, 0, 0, 0, 0];
const HUNDREDS: [u8; 16] = [0, 100, 200, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
/// For each hundreds digit, what the last two digits must stay below to fit in a byte.
const ROOM: [u8; 16] = [100, 100, 56, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];

/// Parses the `length` characters that follow the margin of `text`, between two line ends.
///
/// Returns the populations, or `None` unless the row is nothing but spaces and numbers of up to
/// three digits that fit in a byte. `scratch` needs room for a row and [`MARGIN_AFTER`].
#[inline(always)]
pub(super) fn parse_row<'a, S: Simd>(
    simd: S,
    text: &[u8],
    length: usize,
    scratch: &'a mut [u8],
) -> Option<&'a [u8]> {
    let zero = u8x64::splat(simd, b'0');
    let tens = u8x64::block_splat(u8x16::load_array(simd, TENS));
    let hundreds = u8x64::block_splat(u8x16::load_array(simd, HUNDREDS));
    let room = u8x64::block_splat(u8x16::load_array(simd, ROOM));

    let (mut count, mut dirt) = (0, 0);
    for start in (0..=length).step_by(LANES) {
        let window = &text[start..start + MARGIN_BEFORE + LANES];
        let third = u8x64::from_slice(simd, &window[..LANES]);
        let second = u8x64::from_slice(simd, &window[1..][..LANES]);
        let last = u8x64::from_slice(simd, &window[2..][..LANES]);
        let here = u8x64::from_slice(simd, &window[3..]);

        // Spaces and line ends lie below '0', so they count as the digit 0.
        let small =
            tens.swizzle_dyn_within_blocks(second.saturating_sub(zero)) + last.saturating_sub(zero);
        let lead = second
            .simd_ge(zero)
            .select(third, zero)
            .saturating_sub(zero);
        let value = hundreds.swizzle_dyn_within_blocks(lead) + small;

        let is_digit = (here - zero).simd_le(9);
        let ends = (last - zero).simd_le(9) & !is_digit;
        let foreign = !(is_digit | here.simd_eq(b' '));
        let four_digits = here.min(last).min(second).min(third).simd_ge(zero);
        let too_large = ends & small.simd_ge(room.swizzle_dyn_within_blocks(lead));

        // The line end finishes the last number; what follows it is another row's business.
        let (inside, through_end) = match length - start {
            LANES.. => (u64::MAX, u64::MAX),
            left => ((1 << left) - 1, u64::MAX >> (LANES - 1 - left)),
        };
        dirt |= (foreign | four_digits).to_bitmask() & inside;
        dirt |= too_large.to_bitmask() & through_end;
        let target = scratch.get_mut(count..count + LANES / 2)?;
        squeeze(simd, value, ends).store_slice(target);
        count += (ends.to_bitmask() & through_end).count_ones() as usize;
    }
    scratch.get(..count).filter(|_| dirt == 0)
}

/// Moves the values at the `ends` to the front. Two ends are never side by side, so each pair of
/// lanes is folded into one first, which halves the work of the slow step.
#[inline(always)]
fn squeeze<S: Simd>(simd: S, values: u8x64<S>, ends: mask8x64<S>) -> u8x32<S> {
    let zero = u8x64::splat(simd, 0);
    let (left, right) = ends.select(values, zero).pairwise_widening_add().split();
    let values = left.relaxed_narrow(right);
    let (left, right) = ends
        .select(u8x64::splat(simd, 1), zero)
        .pairwise_widening_add()
        .split();
    values.compress(left.relaxed_narrow(right).simd_eq(1))
}
