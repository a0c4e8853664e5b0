//! The families of inputs, and what each one can be asked for.

use crate::problem::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Uniform,
    LowPopulations,
    Extremes,
    BandEdges,
    Still,
    Checkerboard,
    Snake,
    Spiral,
    SmallUnions,
    TouchingUnions,
    GiantUnion,
    LongRun,
    EdgeWalk,
    ManyFronts,
}

impl Family {
    pub const ALL: &[Self] = &[
        Self::Uniform,
        Self::LowPopulations,
        Self::Extremes,
        Self::BandEdges,
        Self::Still,
        Self::Checkerboard,
        Self::Snake,
        Self::Spiral,
        Self::SmallUnions,
        Self::TouchingUnions,
        Self::GiantUnion,
        Self::LongRun,
        Self::EdgeWalk,
        Self::ManyFronts,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Self::Uniform => "uniform",
            Self::LowPopulations => "low-populations",
            Self::Extremes => "extremes",
            Self::BandEdges => "band-edges",
            Self::Still => "still",
            Self::Checkerboard => "checkerboard",
            Self::Snake => "snake",
            Self::Spiral => "spiral",
            Self::SmallUnions => "small-unions",
            Self::TouchingUnions => "touching-unions",
            Self::GiantUnion => "giant-union",
            Self::LongRun => "long-run",
            Self::EdgeWalk => "edge-walk",
            Self::ManyFronts => "many-fronts",
        }
    }

    /// L and R when none are given.
    pub fn usual_band(self) -> (u8, u8) {
        match self {
            Self::Uniform => (10, 50),
            Self::LowPopulations => (1, 3),
            Self::Extremes => (99, 100),
            Self::LongRun | Self::EdgeWalk | Self::ManyFronts => (1, 1),
            _ => (10, 20),
        }
    }

    /// The largest R with which the family serves its purpose.
    pub fn max_high(self) -> u8 {
        match self {
            Self::LongRun | Self::EdgeWalk | Self::ManyFronts => 1,
            // These need room for populations more than R away from a union's.
            Self::Snake | Self::Spiral | Self::SmallUnions | Self::TouchingUnions => 50,
            Self::GiantUnion => 50,
            _ => limits::CONTEST_DIFFERENCE,
        }
    }

    pub fn max_size(self) -> usize {
        match self {
            Self::Uniform | Self::LowPopulations | Self::Extremes | Self::Checkerboard => {
                limits::MAX_SIZE
            }
            // The others weigh every population for every country.
            _ => 1024,
        }
    }
}
