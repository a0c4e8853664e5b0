//! The memory behind a grid.

use std::ops::{Deref, DerefMut};

use memmap2::MmapMut;

const HUGE_PAGE: usize = 2 << 20;

/// A block of bytes that starts as zeros.
///
/// A large block comes straight from the system: it is aligned to a cache line, costs nothing
/// until it is written, and can use huge pages, which take a 512th of the page faults.
pub(super) enum Cells {
    Heap(Vec<u8>),
    Pages(MmapMut, usize),
}

impl Cells {
    pub(super) fn zeroed(length: usize) -> Self {
        Self::try_zeroed(length).unwrap_or_else(|| Self::Heap(vec![0; length]))
    }

    /// `None` if the system refuses a large block.
    pub(super) fn try_zeroed(length: usize) -> Option<Self> {
        if length < HUGE_PAGE / 4 {
            return Some(Self::Heap(vec![0; length]));
        }
        let pages = MmapMut::map_anon(length.next_multiple_of(HUGE_PAGE)).ok()?;
        // Only a hint: ordinary pages give the same results.
        #[cfg(target_os = "linux")]
        let _ = pages.advise(memmap2::Advice::HugePage);
        Some(Self::Pages(pages, length))
    }
}

impl Clone for Cells {
    fn clone(&self) -> Self {
        let mut copy = Self::zeroed(self.len());
        copy.copy_from_slice(self);
        copy
    }
}

impl Deref for Cells {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        match self {
            Self::Heap(bytes) => bytes,
            Self::Pages(pages, length) => &pages[..*length],
        }
    }
}

impl DerefMut for Cells {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u8] {
        match self {
            Self::Heap(bytes) => bytes,
            Self::Pages(pages, length) => &mut pages[..*length],
        }
    }
}
