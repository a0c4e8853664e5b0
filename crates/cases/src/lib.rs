//! What a program is tested on: the generated inputs, the suite, and a model of each known mistake.

mod inputs;
mod mistakes;

pub use inputs::{Case, Dice, Family, Recipe, RecipeError, samples, suite};
pub use mistakes::{Mistake, Model, Outcome, with_deep_stack};
