//! On a sparse day every word is a cache miss, but the list of words says which come next.

use fearless_simd::Simd;

use crate::problem::WORD;

/// How many words ahead to [`prefetch`].
pub(super) const AHEAD: usize = 12;

/// Asks for a word of `cells` ahead of its use.
#[inline(always)]
pub(super) fn prefetch<S: Simd>(simd: S, cells: &[u8], word: usize) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = simd.level().as_sse2() {
        fearless_simd::kernel!(
            #[inline(always)]
            fn fetch(sse2: Sse2, line: *const u8) {
                use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
                _mm_prefetch::<_MM_HINT_T0>(line.cast());
            }
        );
        fetch(sse2, cells.as_ptr().wrapping_add(word * WORD));
    }
    let _ = (simd, cells, word, WORD);
}
