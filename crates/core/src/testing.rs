//! What the unit tests share.

use fearless_simd::Level;
use proptest::test_runner::{Config, RngSeed};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::{Band, Grid, Problem};

/// Every vector back end that this CPU can run.
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
pub fn levels() -> Vec<Level> {
    use fearless_simd::Simd;
    let best = Level::new();
    let levels = [
        best.as_sse2().map(Simd::level),
        best.as_sse4_2().map(Simd::level),
        best.as_avx2().map(Simd::level),
        best.as_avx512().map(Simd::level),
    ];
    levels.into_iter().flatten().collect()
}

/// This CPU's back end, and the scalar one.
#[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
pub fn levels() -> Vec<Level> {
    vec![Level::new(), Level::fallback()]
}

/// The same cases on every run. `PROPTEST_CASES`, usually 256, scales their number.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases: cases * Config::default().cases / 256,
        rng_seed: RngSeed::Fixed(16_234),
        failure_persistence: None,
        ..Config::default()
    }
}

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    /// Populations are uniform in `0..=most`.
    pub fn problem(&mut self, size: usize, most: u8, low: u64, high: u64) -> Problem {
        let grid = Grid::from_fn(size, |_| self.below(usize::from(most) + 1) as u8);
        Problem::new(grid.unwrap(), Band::new(low, high).unwrap())
    }
}
