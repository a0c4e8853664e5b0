//! What to try next, where the judge has no cause to name.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    /// End `main` with `return 0`.
    ReturnZero,
    /// Look for what corrupts memory.
    CheckIndices,
    /// Print the grid each day, and compare it with the right run.
    CompareDays,
    /// This time-out is what a correct solution gets.
    UsualInCpython,
    /// Search only from the countries that moved the day before.
    StartFromMoved,
    TryPypy,
}
