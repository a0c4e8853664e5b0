//! Population Movement (인구 이동), solved, stepped and checked.
//!
//! An N×N grid holds one country per cell. Every day the border between two neighbours opens if
//! their populations differ by L to R. Countries joined through open borders form a union, and each
//! gets the union's average, rounded down. The answer is how many days that goes on.
//!
//! ```
//! use popmove::{Problem, Simulation};
//!
//! let problem: Problem = "3 5 10\n10 15 20\n20 30 25\n40 22 10\n".parse()?;
//! assert_eq!(popmove::solve(problem.clone()), 2);
//!
//! for day in Simulation::new(problem) {
//!     for union in day.unions() {
//!         println!("day {}: {} ÷ {} = {}", day.number(), union.total(), union.size(), union.average());
//!     }
//! }
//! # Ok::<(), popmove::ReadError>(())
//! ```
//!
//! The default feature `cli` builds the `popmove` program. A library user can switch it off.

pub use popmove_core::{
    Band, Country, Day, Grid, Method, Problem, ProblemError, ReadError, Simulation, Union, problem,
    simulation, solve, validate,
};

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use popmove_cli as cli;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryPage;
