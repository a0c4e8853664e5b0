//! Tests that run the real program.

mod catalogue;
mod docs;
mod explain;
mod export;
mod input;
mod program;
mod solve;
mod tools;
mod usage;
mod validate;
