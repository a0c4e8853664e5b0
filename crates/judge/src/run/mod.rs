//! Puts inputs to a program.

pub mod exam;
pub mod objections;
pub mod stages;
pub mod trial;
