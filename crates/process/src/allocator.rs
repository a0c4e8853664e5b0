//! Makes running out of memory a message and an exit code, where Rust would abort.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, panic};

use crate::{cleanup, system};

/// The message and the exit code.
static LAST_WORDS: OnceLock<(String, u8)> = OnceLock::new();

/// The system's allocator. It does as [`on_out_of_memory`] says when that refuses.
pub struct Allocator;

/// `message` is made now, because later there will be no memory to make it in.
pub fn on_out_of_memory(message: String, exit_code: u8) {
    let _ = LAST_WORDS.set((message + "\n", exit_code));
    // A thread for whose stack there is no room is a panic, and no failed allocation.
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if io::Error::last_os_error().kind() == io::ErrorKind::OutOfMemory {
            give_up();
        }
        usual(panic);
    }));
}

/// Puts about the next `bytes` that are allocated on huge pages, which take a 512th of the page faults.
///
/// Only a hint, and only glibc takes it. From then on the heap is never given back to the system.
pub fn prefer_huge_pages(bytes: usize) {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: the settings change only where blocks lie, and the advice covers just a block of our own, from a page's start.
    unsafe {
        const HUGE_PAGE: usize = 2 << 20;
        // One heap for all threads and all sizes, which keeps the advice once the block is freed.
        libc::mallopt(libc::M_ARENA_MAX, 1);
        libc::mallopt(libc::M_MMAP_MAX, 0);
        libc::mallopt(libc::M_TRIM_THRESHOLD, -1);
        let block = libc::malloc(bytes + HUGE_PAGE);
        if !block.is_null() {
            libc::madvise(
                block.map_addr(|at| at.next_multiple_of(HUGE_PAGE)),
                bytes,
                libc::MADV_HUGEPAGE,
            );
            libc::free(block);
        }
    }
    let _ = bytes;
}

fn give_up() {
    static HAS_SPOKEN: AtomicBool = AtomicBool::new(false);
    if let Some((message, exit_code)) = LAST_WORDS.get() {
        // Cleaning up may run out too, and other threads may at the same time.
        if !HAS_SPOKEN.swap(true, Ordering::Relaxed) {
            let _ = io::Write::write_all(&mut io::stderr(), message.as_bytes());
            cleanup::abandon();
        } else {
            std::thread::sleep(std::time::Duration::from_millis(200));
        }
        system::exit_at_once((*exit_code).into());
    }
}

fn checked(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        give_up();
    }
    block
}

// SAFETY: every call is passed to the system's allocator as it is, and nothing here unwinds.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        checked(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        checked(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        checked(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(block, layout) }
    }
}
