//! The ways to simulate a day. All give the same grids.

use std::fmt;

use crate::problem::limits;

/// How a [`Simulation`](super::Simulation) finds the unions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The tuned engine.
    #[default]
    Fast,
    /// A breadth-first search numbers the unions; all averages are written afterwards.
    BfsLabels,
    /// A recursive depth-first search; each average is written at once.
    Dfs,
    /// A breadth-first search; each average is written at once.
    Bfs,
}

impl Method {
    /// Every method, the default first.
    pub const ALL: &[Self] = &[Self::Fast, Self::BfsLabels, Self::Dfs, Self::Bfs];

    /// The name that `--method` takes.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Fast => "fast",
            Self::BfsLabels => "bfs-labels",
            Self::Dfs => "dfs",
            Self::Bfs => "bfs",
        }
    }

    /// The largest N that the method takes.
    pub const fn max_size(self) -> usize {
        match self {
            Self::Dfs => super::dfs::MAX_SIZE,
            _ => limits::MAX_SIZE,
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

/// The grid is larger than [`Method::max_size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {method} method takes N up to {}, but N is {size}", method.max_size())]
#[non_exhaustive]
pub struct TooLargeForMethod {
    /// The method that was asked for.
    pub method: Method,
    /// N.
    pub size: usize,
}
