//! Makes a file into something that answers.

mod custom;
pub mod program;
pub mod source;
mod toolchain;
