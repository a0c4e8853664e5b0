//! The rule that opens a border.

use super::ProblemError;

/// The differences `L..=R` at which a border opens, with `1 ≤ L ≤ R`.
///
/// ```
/// let band = popmove_core::Band::new(20, 50)?;
/// assert!(band.opens(50, 30));
/// assert!(!band.opens(30, 40));
/// # Ok::<(), popmove_core::ProblemError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Band {
    low: u64,
    high: u64,
}

impl Band {
    /// Fails if `low` is 0, since such a run may never end, or if it is above `high`.
    pub fn new(low: u64, high: u64) -> Result<Self, ProblemError> {
        if low == 0 {
            Err(ProblemError::ZeroLow)
        } else if low > high {
            Err(ProblemError::LowAboveHigh { low, high })
        } else {
            Ok(Self { low, high })
        }
    }

    /// L, the smallest difference that opens a border.
    pub fn low(self) -> u64 {
        self.low
    }

    /// R, the largest difference that opens a border.
    pub fn high(self) -> u64 {
        self.high
    }

    /// Whether the border between two neighbours with these populations opens.
    #[inline]
    pub fn opens(self, one: u8, other: u8) -> bool {
        (self.low..=self.high).contains(&u64::from(one.abs_diff(other)))
    }
}
