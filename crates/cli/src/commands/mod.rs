//! One file for each command.

pub mod completions;
pub mod explain;
pub mod export;
pub mod generate;
pub mod judge;
pub mod man;
pub mod mistakes;
pub mod problem;
pub mod solution;
pub mod solve;
pub mod validate;
