//! Random choices that are the same on every platform and in every version.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use popmove_core::problem::limits::CONTEST_POPULATION;

/// Uses only the generator's raw output, which its crate promises not to change.
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn within(&mut self, range: RangeInclusive<u8>) -> u8 {
        range.start() + self.below(range.len()) as u8
    }

    pub fn coin(&mut self) -> bool {
        self.below(2) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// One of the contest's populations with the highest score.
    pub fn best_population<Score: Ord>(&mut self, score: impl Fn(u8) -> Score) -> u8 {
        let best = (0..=CONTEST_POPULATION).map(&score).max();
        let ties = (0..=CONTEST_POPULATION).filter(|&people| Some(score(people)) == best);
        self.pick(&ties.collect::<Vec<_>>())
    }
}
