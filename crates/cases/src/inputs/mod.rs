//! Generated inputs: families named for their purpose, and the suite that is made of them.

mod corridors;
mod dice;
mod family;
mod fronts;
mod giant;
mod patterns;
mod recipe;

mod suite;

pub use dice::Dice;
pub use family::Family;
pub use recipe::{Recipe, RecipeError};
pub use suite::{Case, samples, suite};
