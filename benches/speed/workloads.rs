//! The inputs to measure on.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// Pinned, because one stray front can make a random grid last thousands of days.
const SEED: u64 = 1;

pub struct Workload {
    pub name: &'static str,
    source: Source,
}

enum Source {
    /// Populations are uniform in 0..=100.
    Uniform {
        size: u64,
        low: u8,
        high: u8,
    },
    Stored(&'static str),
}

pub const ALL: [Workload; 8] = [
    Workload::uniform("one giant union", 4096, 1, 100),
    Workload::dense(4096),
    Workload::uniform("fading", 4096, 5, 20),
    Workload::uniform("long tail", 1024, 1, 30),
    Workload::stored("churn", "tests/cases/hard/churn.in"),
    SAMPLE,
    Workload::stored("front-2000", "tests/cases/hard/front-2000.in"),
    Workload::stored("wavetrain-2000", "tests/cases/hard/wavetrain-2000.in"),
];

pub const SAMPLE: Workload = Workload::stored("sample 5", "crates/cases/samples/5.in");
/// Reading, parsing and one look at every border.
pub const STILL: Workload = Workload::uniform("nobody moves, N = 4096", 4096, 101, 101);

pub const FOR_PEER: [Workload; 3] = [
    Workload::uniform("one giant union, N = 1024", 1024, 1, 100),
    Workload::uniform("dense, N = 1024", 1024, 10, 50),
    Workload::uniform("fading, N = 1024", 1024, 5, 20),
];

impl Workload {
    pub const fn dense(size: u64) -> Self {
        Self::uniform("dense", size, 10, 50)
    }

    const fn uniform(name: &'static str, size: u64, low: u8, high: u8) -> Self {
        let source = Source::Uniform { size, low, high };
        Self { name, source }
    }

    const fn stored(name: &'static str, path: &'static str) -> Self {
        let source = Source::Stored(path);
        Self { name, source }
    }

    /// The number of countries, or its limit for a stored input.
    pub fn cells(&self) -> u64 {
        match self.source {
            Source::Uniform { size, .. } => size * size,
            Source::Stored(_) => (popmove::problem::limits::CONTEST_SIZE as u64).pow(2),
        }
    }

    /// How many runs to take the best of.
    pub fn rounds(&self) -> usize {
        if self.cells() < 100_000 { 200 } else { 3 }
    }

    /// Streams a generated input to disk: a child's peak memory would count a grid held here.
    pub fn file(&self, folder: &Path) -> PathBuf {
        let (size, low, high) = match self.source {
            Source::Stored(path) => return path.into(),
            Source::Uniform { size, low, high } => (size, low, high),
        };
        let path = folder.join(format!("uniform-{size}-{low}-{high}-{SEED}.in"));
        if path.exists() {
            return path;
        }
        let unfinished = path.with_extension("part");
        let write = || {
            let mut file = BufWriter::new(File::create(&unfinished)?);
            let mut random = Pcg32::new(SEED, 0);
            writeln!(file, "{size} {low} {high}")?;
            for cell in 1..=size * size {
                let end = if cell % size == 0 { '\n' } else { ' ' };
                write!(file, "{}{end}", random.next_u32() % 101)?;
            }
            file.into_inner()?.sync_all()?;
            fs::rename(&unfinished, &path)
        };
        write().expect("the input can be written");
        path
    }
}
