//! The families of inputs, and what each one can be asked for.

use popmove_core::problem::limits;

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
    Horseshoe,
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
        Self::Horseshoe,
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
            Self::Horseshoe => "horseshoe",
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
            Self::Horseshoe => (1, 30),
            Self::LongRun | Self::EdgeWalk | Self::ManyFronts => (1, 1),
            _ => (10, 20),
        }
    }

    /// Whether the family's construction works with its usual band alone.
    pub fn has_fixed_band(self) -> bool {
        matches!(
            self,
            Self::Horseshoe | Self::LongRun | Self::EdgeWalk | Self::ManyFronts
        )
    }

    /// The largest R with which the family serves its purpose.
    pub fn max_high(self) -> u8 {
        match self {
            // These need room for populations more than R away from a union's.
            Self::Snake
            | Self::Spiral
            | Self::SmallUnions
            | Self::TouchingUnions
            | Self::GiantUnion => 50,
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
