//! What can be told of a learner's program from its tree and from recordings of it. It starts no process.
//!
//! A copy with [`probes`] writes a log, which is read as a [`Recording`]. Recordings on chosen inputs
//! show the [`Roles`] of its variables. Over those two stand its [`own_run`], the [`causes`] of a wrong
//! one, a [`walkthrough`] of any, the [`checks`] that warn of a fault, the proof that a loop is
//! [`endless`], the [`operators`] that propose changes, and the [`cures`] that pick those for a cause.
//! Another copy gives the [`profile`] of a slow run.

pub mod causes;
pub mod checks;
pub mod cures;
mod days;
pub mod endless;
pub mod operators;
pub mod own_run;
pub mod probes;
pub mod profile;
mod recording;
pub mod roles;
pub mod settings;
#[cfg(test)]
mod testing;
mod trace;
pub mod walkthrough;

pub use recording::{Recording, Step, Value};
pub use roles::Roles;
