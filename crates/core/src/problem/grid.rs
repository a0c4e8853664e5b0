//! The square grid of populations.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Index, IndexMut};

use super::cells::Cells;
use super::{ProblemError, limits};

/// The cells that the fast engine handles at once: one for each bit of a `u64`.
pub(crate) const WORD: usize = 64;

/// A place in the grid. Rows and columns count from 0; countries sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Country {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub column: usize,
}

impl Country {
    /// The country at this row and column.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }
}

/// N×N populations, with N from 1 to [`limits::MAX_SIZE`].
///
/// Indexing panics for a country outside the grid.
///
/// ```
/// use popmove_core::{Country, Grid};
///
/// let mut grid = Grid::from_rows(&[[50, 30], [20, 40]])?;
/// grid[Country::new(1, 0)] += 5;
/// assert_eq!(grid.to_string(), "50 30\n25 40\n");
/// # Ok::<(), popmove_core::ProblemError>(())
/// ```
#[derive(Clone)]
pub struct Grid {
    size: usize,
    /// Each row is padded with at least one zero to whole words, and a row of zeros follows the
    /// last, so the fast engine can look right and down from any cell.
    cells: Cells,
}

impl Grid {
    /// A grid in which nobody lives yet.
    pub fn new(size: usize) -> Result<Self, ProblemError> {
        Self::check_size(size)?;
        let cells = Cells::zeroed(stride(size) * (size + 1));
        Ok(Self { size, cells })
    }

    /// Asks for each country's population, in reading order.
    pub fn from_fn(
        size: usize,
        mut population: impl FnMut(Country) -> u8,
    ) -> Result<Self, ProblemError> {
        let mut grid = Self::new(size)?;
        for country in grid.countries() {
            grid[country] = population(country);
        }
        Ok(grid)
    }

    /// Copies N rows of N populations.
    pub fn from_rows<Row: AsRef<[u8]>>(rows: &[Row]) -> Result<Self, ProblemError> {
        let size = rows.len();
        let mut lengths = rows.iter().map(|row| row.as_ref().len());
        if let Some(length) = lengths.find(|&length| length != size) {
            return Err(ProblemError::NotSquare { size, length });
        }
        Self::from_fn(size, |at| rows[at.row].as_ref()[at.column])
    }

    /// N, the number of rows and of columns.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The rows from top to bottom.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        let padded = self.cells.chunks_exact(self.stride()).take(self.size);
        padded.map(|row| &row[..self.size])
    }

    /// Every country in reading order.
    pub fn countries(&self) -> impl Iterator<Item = Country> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).map(move |column| Country { row, column }))
    }

    /// The countries above, below, left and right of this one, as far as the grid has them.
    pub fn neighbours(&self, country: Country) -> impl Iterator<Item = Country> + use<> {
        let (size, Country { row, column }) = (self.size, country);
        [
            Country::new(row.wrapping_sub(1), column),
            Country::new(row.saturating_add(1), column),
            Country::new(row, column.wrapping_sub(1)),
            Country::new(row, column.saturating_add(1)),
        ]
        .into_iter()
        .filter(move |next| next.row < size && next.column < size)
    }

    /// `None` if the system has no room for it.
    pub(super) fn try_new(size: usize) -> Option<Self> {
        let cells = Cells::try_zeroed(stride(size) * (size + 1))?;
        Some(Self { size, cells })
    }

    pub(super) fn check_size(size: usize) -> Result<(), ProblemError> {
        match size {
            0 => Err(ProblemError::EmptyGrid),
            1..=limits::MAX_SIZE => Ok(()),
            _ => Err(ProblemError::GridTooLarge),
        }
    }

    /// The distance between two rows in [`Grid::padded`].
    pub(crate) fn stride(&self) -> usize {
        stride(self.size)
    }

    pub(crate) fn padded(&self) -> &[u8] {
        &self.cells
    }

    /// The padding must stay zero.
    pub(crate) fn padded_mut(&mut self) -> &mut [u8] {
        &mut self.cells
    }

    #[inline]
    fn offset(&self, Country { row, column }: Country) -> usize {
        assert!(row < self.size && column < self.size, "no such country");
        row * self.stride() + column
    }
}

#[inline]
fn stride(size: usize) -> usize {
    (size / WORD + 1) * WORD
}

impl Index<Country> for Grid {
    type Output = u8;

    #[inline]
    fn index(&self, country: Country) -> &u8 {
        &self.cells[self.offset(country)]
    }
}

impl IndexMut<Country> for Grid {
    #[inline]
    fn index_mut(&mut self, country: Country) -> &mut u8 {
        let offset = self.offset(country);
        &mut self.cells[offset]
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.padded() == other.padded()
    }
}

impl Eq for Grid {}

impl Hash for Grid {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.rows().for_each(|row| row.hash(state));
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.rows()).finish()
    }
}

/// Writes one line per row, single-spaced.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A line at a time: `write!` for each of millions of numbers would take longer than the run.
        let mut line = String::new();
        for row in self.rows() {
            line.clear();
            for &population in row {
                for unit in [100, 10] {
                    if population >= unit {
                        line.push(char::from(b'0' + population / unit % 10));
                    }
                }
                line.push(char::from(b'0' + population % 10));
                line.push(' ');
            }
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}
