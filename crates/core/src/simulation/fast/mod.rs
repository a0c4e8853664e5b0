//! The tuned engine.
//!
//! The grid is cut into *stripes* of rows, which threads share out, and each row into *words* of
//! 64 countries, whose borders fit in one `u64`. A day goes through these stages:
//!
//! | Stage | Does | Works on |
//! |---|---|---|
//! | [`dirty`] | picks the words that can have an open border | one stripe |
//! | [`borders`] | compares neighbours into masks of open borders | one stripe |
//! | [`runs`], [`tally`], [`forest`] | joins horizontal runs into unions and adds them up | one stripe |
//! | [`edges`], [`seams`] | joins the unions that cross from stripe to stripe | all stripes |
//! | [`paint`] | writes the averages | one stripe |
//!
//! On a day that has nothing but [`fronts`], that file does the work of the last four stages.
//!
//! All arithmetic is on whole numbers, so neither the instruction set nor the number of threads
//! can change a result. Functions that take a `simd` token are `#[inline(always)]` so that they are
//! compiled anew for each instruction set.

mod borders;
mod buffer;
mod dirty;
mod edges;
mod forest;
mod fronts;
mod paint;
mod prefetch;
mod runs;
mod seams;
mod stripe;
mod tally;
mod workers;

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::thread;

use fearless_simd::Level;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::{Band, Grid};
use borders::{Borders, ByteBand, Layout};
use dirty::Dirty;
use seams::Seams;
use stripe::{Scratch, Stripe};
use workers::Workers;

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
    /// How long to wait after a day that had more than fronts.
    pub days_between_tries: u32,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            level: Level::new(),
            stripe_rows: 64,
            threads_from_words: 256,
            threads_from_size: 256,
            days_between_tries: 6,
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
    byte_band: Option<ByteBand>,
    stripes: Vec<Stripe>,
    seams: Seams,
    /// One for each thread.
    scratch: Vec<Mutex<Scratch>>,
    /// The words in which somebody moved yesterday.
    busy_words: usize,
    days_to_next_try: u32,
}

impl Engine {
    pub fn new(grid: &Grid, band: Band) -> Self {
        Self::tuned(grid, band, Tuning::default())
    }

    pub fn tuned(grid: &Grid, band: Band, tuning: Tuning) -> Self {
        let layout = Layout::new(grid, tuning.stripe_rows);
        let stripes = (0..grid.size())
            .step_by(tuning.stripe_rows)
            .map(|top| Stripe::new(&layout, top..grid.size().min(top + tuning.stripe_rows)))
            .collect();
        let state = State {
            tuning,
            layout,
            byte_band: ByteBand::new(band),
            stripes,
            seams: Seams::default(),
            scratch: vec![Mutex::default()],
            busy_words: usize::MAX,
            days_to_next_try: 0,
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
        let Some(byte_band) = self.byte_band else {
            return false;
        };
        let workers = Workers {
            is_shared: has_threads && self.busy_words >= self.tuning.threads_from_words,
            scratch: &self.scratch,
        };
        let (level, stripes) = (self.tuning.level, &mut self.stripes[..]);
        let borders = Borders {
            layout: &self.layout,
            byte_band,
            cells: grid.padded(),
        };
        let length = self.tuning.stripe_rows * grid.stride();

        // A try that fails is wasted, and tomorrow's would probably fail too.
        self.days_to_next_try = self.days_to_next_try.saturating_sub(1);
        let tries_fronts = byte_band.opens_at_one() && self.days_to_next_try == 0;
        if tries_fronts
            && workers.all(stripes, |stripe, scratch| {
                stripe.has_only_fronts(level, borders, scratch)
            })
        {
            workers.write(stripes, grid.padded_mut(), length, |stripe, cells, _| {
                stripe.move_fronts(level, cells)
            });
        } else {
            if tries_fronts {
                self.days_to_next_try = self.tuning.days_between_tries;
            }
            workers.all(stripes, |stripe, scratch| {
                stripe.survey(level, borders, scratch);
                true
            });
            self.seams.join(stripes);
            workers.write(
                stripes,
                grid.padded_mut(),
                length,
                |stripe, cells, scratch| stripe.paint(level, cells, scratch),
            );
        }

        for seam in 1..stripes.len() {
            let (upper, lower) = stripes.split_at_mut(seam);
            Dirty::exchange(&mut upper[seam - 1].dirty, &mut lower[0].dirty);
        }
        self.busy_words = stripes.iter().map(|stripe| stripe.busy_words).sum();
        self.busy_words > 0
    }
}
