//! The fast path: rows that stand one to a line, parsed by several threads while reading.
//!
//! Each thread in turn reads a block of whole lines and claims as many rows, then parses them while
//! the others read. Blocks are accepted in order, so at the first unclean line all text from there
//! on is still at hand and goes back to the plain path.

use std::io;
use std::num::NonZeroUsize;
use std::slice::ChunksExactMut;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard};
use std::thread;

use fearless_simd::{Level, dispatch};

use super::digits::{MARGIN_AFTER, MARGIN_BEFORE, parse_row};
use super::lines::Lines;
use super::rows::Rows;

/// Holds the longest clean row, and stays in a core's own cache.
const BLOCK: usize = 120 << 10;
/// A smaller grid is read before a thread has started.
const THREADS_FROM_SIZE: usize = 512;
/// Reading is serial, so more threads would only wait for it.
const MOST_THREADS: usize = 4;
const TRIES_BEFORE_SLEEP: usize = 1_000;

pub(super) fn read_rows(
    lines: &mut Lines,
    rows: &mut Rows,
    level: Level,
    threads: Option<NonZeroUsize>,
) -> io::Result<()> {
    let size = rows.size();
    let threads = match size {
        ..THREADS_FROM_SIZE => None,
        _ => threads.or_else(|| thread::available_parallelism().ok()),
    };
    let job = Job {
        size,
        level,
        feed: Mutex::new(Feed {
            lines,
            rows: rows.unfilled(),
            blocks: 0,
            error: None,
        }),
        stopped: AtomicBool::new(false),
        turn: AtomicUsize::new(0),
        outcome: Mutex::default(),
    };
    thread::scope(|scope| {
        for _ in 1..threads.map_or(1, NonZeroUsize::get).min(MOST_THREADS) {
            // If the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, || job.work());
        }
        job.work();
    });

    let outcome = job.outcome.into_inner().expect("no reader panics");
    if let Some(error) = job.feed.into_inner().expect("no reader panics").error {
        return Err(error);
    }
    lines.unread(&outcome.unread);
    lines.skip(outcome.rows);
    rows.skip(outcome.rows);
    Ok(())
}

struct Job<'a, 'input> {
    size: usize,
    level: Level,
    feed: Mutex<Feed<'a, 'input>>,
    stopped: AtomicBool,
    /// The number of the block to be accepted next.
    turn: AtomicUsize,
    outcome: Mutex<Outcome>,
}

#[derive(Default)]
struct Outcome {
    rows: usize,
    /// All text from the first unclean line on.
    unread: Vec<u8>,
}

impl<'a, 'input> Job<'a, 'input> {
    fn work(&self) {
        let capacity = BLOCK.min(4 * self.size * (self.size + 1));
        let mut text = vec![b'\n'; MARGIN_BEFORE + capacity + MARGIN_AFTER];
        let mut scratch = vec![0; self.size + MARGIN_AFTER];
        let mut claims = Vec::new();
        while !self.stopped.load(Ordering::Relaxed) {
            let block = &mut text[MARGIN_BEFORE..][..capacity];
            let mut feed = self.feed();
            let Some(number) = feed.claim(block, &mut claims) else {
                return;
            };
            drop(feed);

            let clean = claims
                .iter_mut()
                .position(|claim| !self.parse(&text, claim, &mut scratch))
                .unwrap_or(claims.len());
            self.accept(number, &text[MARGIN_BEFORE..], &claims, clean);
        }
    }

    /// Waking a thread takes longer than reading a block from a file, so it sleeps only on a slow input.
    fn feed(&self) -> MutexGuard<'_, Feed<'a, 'input>> {
        let awake = (0..TRIES_BEFORE_SLEEP).find_map(|_| {
            self.feed
                .try_lock()
                .inspect_err(|_| thread::yield_now())
                .ok()
        });
        awake.unwrap_or_else(|| self.feed.lock().expect("no reader panics"))
    }

    /// Returns whether the line was a clean row.
    fn parse(&self, text: &[u8], claim: &mut Claim, scratch: &mut [u8]) -> bool {
        let line = &text[MARGIN_BEFORE..][claim.start..claim.end - 1];
        let length = line.strip_suffix(b"\r").unwrap_or(line).len();
        let text = &text[claim.start..];
        let parsed = dispatch!(self.level, simd => parse_row(simd, text, length, scratch));
        let row = parsed.filter(|row| row.len() == self.size);
        row.map(|row| claim.row[..self.size].copy_from_slice(row))
            .is_some()
    }

    /// Waits for the earlier blocks, then keeps this one's `clean` rows if they were all clean.
    fn accept(&self, number: usize, block: &[u8], claims: &[Claim], clean: usize) {
        while self.turn.load(Ordering::Acquire) != number {
            thread::yield_now();
        }
        let mut outcome = self.outcome.lock().expect("no reader panics");
        let kept = if outcome.unread.is_empty() { clean } else { 0 };
        outcome.rows += kept;
        for claim in &claims[kept..] {
            outcome.unread.extend(&block[claim.start..claim.end]);
            self.stopped.store(true, Ordering::Relaxed);
        }
        self.turn.store(number + 1, Ordering::Release);
    }
}

/// A line of a block, with its line feed, and the row that it should fill.
struct Claim<'a> {
    start: usize,
    end: usize,
    row: &'a mut [u8],
}

struct Feed<'a, 'input> {
    lines: &'a mut Lines<'input>,
    rows: ChunksExactMut<'a, u8>,
    blocks: usize,
    error: Option<io::Error>,
}

impl<'a> Feed<'a, '_> {
    /// Reads whole lines into `block` and returns its number, or `None` if there are none to take.
    fn claim(&mut self, block: &mut [u8], claims: &mut Vec<Claim<'a>>) -> Option<usize> {
        claims.clear();
        let (mut filled, mut start) = (0, 0);
        while claims.is_empty() && self.rows.len() > 0 && filled < block.len() {
            let count = self.lines.read_raw(&mut block[filled..]);
            let count = count.map_err(|error| self.error = Some(error)).ok()?;
            if count == 0 {
                break;
            }
            let line_feeds = memchr::memchr_iter(b'\n', &block[filled..filled + count]);
            for (line_feed, row) in line_feeds.zip(&mut self.rows) {
                let end = filled + line_feed + 1;
                claims.push(Claim { start, end, row });
                start = end;
            }
            filled += count;
        }
        self.lines.unread(&block[start..filled]);
        claims.first()?;
        self.blocks += 1;
        Some(self.blocks - 1)
    }
}
