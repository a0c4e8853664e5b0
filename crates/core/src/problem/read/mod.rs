//! Turns bytes into a [`Problem`], however people saved them.
//!
//! The plain path (`lines`, `tokens`, `header`, `rows`, `below`) defines what is accepted and reports every
//! error. The fast path (`clean`, `digits`) takes rows off its hands for as long as they are clean,
//! and gives the input back at the first one that is not.

mod below;
mod clean;
mod digits;
mod error;
mod header;
mod lines;
mod rows;
#[cfg(test)]
mod tests;
mod tokens;

use std::io::Read;
use std::num::NonZeroUsize;

use fearless_simd::Level;

use super::Problem;
pub use error::{Fault, OddRow, Place, ReadError};
use header::Header;
use lines::Lines;
use rows::Rows;

/// Reads a problem from UTF-8, UTF-16 or CP949 text.
///
/// Numbers may be parted by any spaces, commas, quotes or brackets, and lines with words may stand
/// above the header, as may a labelled answer below the grid. Anything that would need a guess is
/// an error that gives its place.
///
/// ```
/// use popmove_core::problem::Reader;
///
/// let pasted = "예제 입력 1\r\n2 20 50\r\n[[50, 30], [20, 40]]";
/// assert_eq!(Reader::new().read(pasted.as_bytes())?.grid().size(), 2);
///
/// let error = Reader::new().read("2 20 50\n50 3O\n20 40\n".as_bytes()).unwrap_err();
/// assert_eq!(error.to_string(), "line 2, column 4: expected a whole number");
/// # Ok::<(), popmove_core::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reader {
    typed: bool,
    threads: Option<NonZeroUsize>,
    /// The instructions for the fast path; the tests switch it off with `None`.
    level: Option<Level>,
}

impl Default for Reader {
    fn default() -> Self {
        Self {
            typed: false,
            threads: None,
            level: Some(Level::new()),
        }
    }
}

impl Reader {
    /// Reads to the end of the input, on several cores if the grid is large.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops after the line that completes the grid, for input that somebody is typing.
    #[must_use]
    pub fn typed(self, typed: bool) -> Self {
        Self { typed, ..self }
    }

    /// Uses at most this many threads; `None` means one per core.
    #[must_use]
    pub fn threads(self, threads: Option<NonZeroUsize>) -> Self {
        Self { threads, ..self }
    }

    /// Reads one problem. The input needs no buffering.
    pub fn read(&self, input: impl Read + Send) -> Result<Problem, ReadError> {
        let mut lines = Lines::open(input);
        let mut header = Header::default();
        self.read_lines(&mut lines, &mut header)
            .map_err(|error| header.explain(error))
    }

    fn read_lines(&self, lines: &mut Lines, header: &mut Header) -> Result<Problem, ReadError> {
        let (size, band, line) = header.read(lines)?;
        let mut rows = Rows::new(size, line.number, header.is_on_one_line);
        rows.take(&line)?;

        let mut fast_path = self.level.filter(|_| !self.typed);
        while !(self.typed && rows.is_full())
            && let Some(line) = lines.next()?
        {
            if rows.take(&line)?
                && let Some(level) = fast_path.take()
            {
                clean::read_rows(lines, &mut rows, level, self.threads)?;
            }
        }
        Ok(Problem::new(rows.finish()?, band))
    }
}
