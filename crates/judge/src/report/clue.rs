//! What the failing inputs share and the passing ones lack.

/// Something that a run has or lacks. Where two fit equally well, the earlier is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Feature {
    OneCountry,
    LowIsHigh,
    NobodyMoves,
    DaysAtLeast(u64),
    SizeAtLeast(u64),
    UnionOfAtLeast(u64),
    TotalAtLeast(u64),
    UnionsInADay(u64),
    ZeroAverage,
    LargestDifference,
    DifferenceIsHigh,
    DifferenceIsLow,
    UnionWithin(Edge),
    UnionTouches(Edge),
    UnionOfTwo,
    InexactAverage,
    ZeroPopulation,
    EvenSize,
    OddSize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Edge {
    LastRow,
    LastColumn,
    FirstRow,
    FirstColumn,
}

#[derive(Clone, Copy, Debug)]
pub struct Clue {
    /// What every failing input has.
    pub feature: Feature,
    pub failing: usize,
    pub passing: usize,
    pub passing_with_it: usize,
}
