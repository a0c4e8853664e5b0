//! Tests that run the real program.

mod input;
mod program;
mod solve;
mod usage;
mod validate;
