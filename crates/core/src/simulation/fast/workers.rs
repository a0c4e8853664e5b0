//! Does something to every stripe, on one thread or on all of the pool that it is called in.

use std::sync::{Mutex, MutexGuard};

use rayon::prelude::*;

use super::stripe::{Scratch, Stripe};

pub(super) struct Workers<'a> {
    pub is_shared: bool,
    /// One for each thread.
    pub scratch: &'a [Mutex<Scratch>],
}

impl Workers<'_> {
    /// Whether `holds` for every stripe. It stops at the first for which it does not.
    pub fn all(
        &self,
        stripes: &mut [Stripe],
        holds: impl Fn(&mut Stripe, &mut Scratch) -> bool + Sync,
    ) -> bool {
        let holds = |stripe: &mut Stripe| holds(stripe, &mut self.scratch());
        match self.is_shared {
            true => stripes.par_iter_mut().all(holds),
            false => stripes.iter_mut().all(holds),
        }
    }

    /// Gives each stripe its own `length` of the `cells`.
    pub fn write(
        &self,
        stripes: &mut [Stripe],
        cells: &mut [u8],
        length: usize,
        write: impl Fn(&mut Stripe, &mut [u8], &mut Scratch) + Sync,
    ) {
        let write =
            |(stripe, cells): (&mut Stripe, &mut [u8])| write(stripe, cells, &mut self.scratch());
        match self.is_shared {
            true => stripes
                .par_iter_mut()
                .zip(cells.par_chunks_mut(length))
                .for_each(write),
            false => stripes
                .iter_mut()
                .zip(cells.chunks_mut(length))
                .for_each(write),
        }
    }

    fn scratch(&self) -> MutexGuard<'_, Scratch> {
        let thread = self.is_shared.then(rayon::current_thread_index).flatten();
        self.scratch[thread.unwrap_or(0)]
            .lock()
            .expect("no stage panics")
    }
}
