//! The tuned engine.
//!
//! The grid is cut into *stripes* of rows, which threads share out, and each row into *words* of
//! 64 countries, whose borders fit in one `u64`. A day goes through these stages:
//!
//! | Stage | Does | Works on |
//! |---|---|---|
//! | [`dirty`] | picks the words that can have an open border | one stripe |
//! | [`borders`] | compares neighbours into masks of open borders | one stripe |
//! | [`runs`], [`forest`] | joins horizontal runs into unions and adds them up | one stripe |
//! | [`seams`] | joins the unions that cross from stripe to stripe | all stripes |
//! | [`paint`] | writes the averages | one stripe |
//!
//! All arithmetic is on whole numbers, so neither the instruction set nor the number of threads
//! can change a result. Functions that take a `simd` token are `#[inline(always)]` so that they are
//! compiled anew for each instruction set.

mod borders;
mod dirty;
mod forest;
mod paint;
mod runs;
mod seams;
mod stripe;

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::thread;

use fearless_simd::Level;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::{Band, Grid};
use borders::Layout;
use seams::Seams;
use stripe::{Scratch, Stripe};

/// The choices that affect speed and nothing else. The tests shrink them to fit small grids.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    pub level: Level,
    /// Taller stripes have fewer seams; lower ones stay in the cache.
    pub stripe_rows: usize,
    /// With fewer words to visit, sharing out a day costs more than it saves.
    pub threads_from_words: usize,
    /// A smaller grid is usually finished before threads would have started.
    pub threads_from_size: usize,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            level: Level::new(),
            stripe_rows: 64,
            threads_from_words: 256,
            threads_from_size: 256,
        }
    }
}

pub(super) struct Engine {
    threads: Option<NonZeroUsize>,
    /// Started by the first day that needs it.
    pool: Option<ThreadPool>,
    state: State,
}

struct State {
    tuning: Tuning,
    layout: Layout,
    stripes: Vec<Stripe>,
    seams: Seams,
    /// One for each thread.
    scratch: Vec<Mutex<Scratch>>,
    /// The words in which somebody moved yesterday.
    busy_words: usize,
}

impl Engine {
    pub fn new(grid: &Grid, band: Band) -> Self {
        Self::tuned(grid, band, Tuning::default())
    }

    pub fn tuned(grid: &Grid, band: Band, tuning: Tuning) -> Self {
        let layout = Layout::new(grid, band, tuning.stripe_rows);
        let stripes = (0..grid.size())
            .step_by(tuning.stripe_rows)
            .map(|top| Stripe::new(&layout, top..grid.size().min(top + tuning.stripe_rows)))
            .collect();
        let state = State {
            tuning,
            layout,
            stripes,
            seams: Seams::default(),
            scratch: vec![Mutex::default()],
            busy_words: usize::MAX,
        };
        Self {
            threads: None,
            pool: None,
            state,
        }
    }

    pub fn set_threads(&mut self, threads: Option<NonZeroUsize>) {
        (self.threads, self.pool) = (threads, None);
    }

    /// Calls `go_on` after each day with movement, until it returns `false` or the run ends.
    pub fn run(&mut self, grid: &mut Grid, go_on: &mut (dyn FnMut() -> bool + Send)) {
        if self.pool.is_none() && grid.size() >= self.state.tuning.threads_from_size {
            self.start_threads();
        }
        let (state, has_threads) = (&mut self.state, self.pool.is_some());
        let mut days = || while state.day(grid, has_threads) && go_on() {};
        match &self.pool {
            // Entering the pool wakes a thread, which is too slow to do every day.
            Some(pool) => pool.install(days),
            None => days(),
        }
    }

    /// If the system refuses threads, the calling thread does all the work.
    fn start_threads(&mut self) {
        let cores = || thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        let wanted = self.threads.get_or_insert_with(cores).get();
        let threads = wanted.min(self.state.stripes.len());
        if threads > 1 {
            self.pool = ThreadPoolBuilder::new().num_threads(threads).build().ok();
            self.state.scratch.resize_with(threads, Mutex::default);
        }
    }
}

impl State {
    /// Returns whether anybody moved.
    fn day(&mut self, grid: &mut Grid, has_threads: bool) -> bool {
        let shared = has_threads && self.busy_words >= self.tuning.threads_from_words;
        let (level, layout) = (self.tuning.level, &self.layout);
        let scratch = || {
            let thread = rayon::current_thread_index().filter(|_| shared);
            let scratch = self.scratch[thread.unwrap_or(0)].lock();
            scratch.expect("no stage panics")
        };

        let cells = grid.padded();
        let survey = |stripe: &mut Stripe| stripe.survey(level, layout, cells, &mut scratch());
        if shared {
            self.stripes.par_iter_mut().for_each(survey);
        } else {
            self.stripes.iter_mut().for_each(survey);
        }

        self.busy_words = self.stripes.iter().map(|stripe| stripe.words.len()).sum();
        self.seams.join(&mut self.stripes);

        let (cells, length) = (grid.padded_mut(), self.tuning.stripe_rows * layout.stride);
        let paint = |(stripe, cells): (&mut Stripe, _)| stripe.paint(level, cells, &mut scratch());
        if shared {
            let cells = cells.par_chunks_mut(length);
            self.stripes.par_iter_mut().zip(cells).for_each(paint);
        } else {
            let cells = cells.chunks_mut(length);
            self.stripes.iter_mut().zip(cells).for_each(paint);
        }
        self.busy_words > 0
    }
}

/// The first `length` items of a buffer that is kept from day to day, grown if need be.
///
/// Growing loses the contents and starts from zeros, which the system supplies page by page.
fn room<T: Copy + Default>(buffer: &mut Vec<T>, length: usize) -> &mut [T] {
    if buffer.len() < length {
        *buffer = vec![T::default(); length + length / 8];
    }
    &mut buffer[..length]
}

/// The positions of the set bits, from the lowest.
#[inline(always)]
fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        position
    })
}
