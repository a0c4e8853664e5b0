//! The mistakes that real solutions make, each as a model that can be run.

mod catalogue;
mod model;
mod rules;
mod simulator;
mod smallest;

pub use catalogue::Mistake;
pub use model::{Model, with_deep_stack};
pub use popmove_core::history::Outcome;
