//! What is asked: a grid of countries, and the differences that open a border.

mod band;
mod cells;
mod grid;
pub mod limits;
mod read;

use std::fmt;

pub use band::Band;
pub(crate) use grid::WORD;
pub use grid::{Country, Grid};
pub use read::{Fault, OddRow, Place, ReadError, Reader};

/// One input of Population Movement. Every value of this type can be simulated.
///
/// ```
/// use popmove_core::{Band, Grid, Problem};
///
/// let built = Problem::new(Grid::from_rows(&[[50, 30], [20, 40]])?, Band::new(20, 50)?);
/// let parsed: Problem = "2 20 50\n50 30\n20 40\n".parse()?;
/// assert_eq!(built, parsed);
/// assert_eq!(built.to_string(), "2 20 50\n50 30\n20 40\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    grid: Grid,
    band: Band,
}

impl Problem {
    /// Any grid goes with any band.
    pub fn new(grid: Grid, band: Band) -> Self {
        Self { grid, band }
    }

    /// The populations before the first day.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The differences that open a border.
    pub fn band(&self) -> Band {
        self.band
    }

    /// Takes the problem apart without copying the grid.
    pub fn into_parts(self) -> (Grid, Band) {
        (self.grid, self.band)
    }
}

/// Writes the exact layout of a contest input.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { grid, band } = self;
        write!(f, "{} {} {}\n{grid}", grid.size(), band.low(), band.high())
    }
}

/// Reads text as tolerantly as a [`Reader`] does.
impl std::str::FromStr for Problem {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new().read(text.as_bytes())
    }
}

/// Why a [`Grid`] or a [`Band`] cannot be built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProblemError {
    /// N is 0.
    #[error("N must be at least 1")]
    EmptyGrid,
    /// N is above [`limits::MAX_SIZE`].
    #[error("N must be at most {}", limits::MAX_SIZE)]
    GridTooLarge,
    /// A row is not as long as the grid is high.
    #[error("the grid must be square, but it has {size} rows and one of length {length}")]
    NotSquare {
        /// The number of rows.
        size: usize,
        /// The length of the first row that differs.
        length: usize,
    },
    /// L is 0.
    #[error("L must be at least 1: with L = 0 equal countries keep their borders open for ever")]
    ZeroLow,
    /// L is above R.
    #[error("L must not be greater than R, but L is {low} and R is {high}")]
    LowAboveHigh {
        /// L.
        low: u64,
        /// R.
        high: u64,
    },
}
