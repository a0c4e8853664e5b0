//! The problem, its simulation and its strict check. The `popmove` crate re-exports them.

#![warn(missing_docs)]

mod decode;
pub mod history;
pub mod problem;
pub mod search;
pub mod simulation;
#[cfg(test)]
mod testing;
pub mod validate;

pub use decode::decode;
pub use problem::{Band, Country, Grid, Problem, ProblemError, ReadError};
pub use simulation::{Day, Method, Simulation, Union, solve};
