//! Pictures. The `days` of a run, a mistaken run `beside` it, and a `search` each make a
//! [`Storyboard`] of `panel`s. That lays out a [`Scene`](scene::Scene) of boxes and words, which
//! `svg`, `png` and `gif` each write down.

mod beside;
mod days;
mod font;
pub mod gif;
mod panel;
pub mod png;
mod raster;
mod scene;
mod search;
mod storyboard;
pub mod svg;

pub use panel::{MOST_SIZE_FOR_DIFFERENCES, union_colour};
pub use scene::hex;
pub use storyboard::{Sheet, Subject};
