//! Pictures of a run. `panel` and `sheet` lay out a [`Scene`](scene::Scene) of boxes and words;
//! `svg`, `png` and `gif` each write one down.

mod font;
pub mod gif;
mod panel;
pub mod png;
mod raster;
mod scene;
mod sheet;
pub mod svg;

pub use sheet::Sheet;
