//! Why what says "somebody has moved" is wrong.

mod false_move;
mod missed_move;
mod variable;

pub use false_move::noted;
pub use missed_move::{lone_country_stops, unnoted, why_ignored};
