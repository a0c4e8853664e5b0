//! What the judge can remark on, beside a verdict.

mod advice;
mod objection;
mod warning;

pub use advice::Advice;
pub use objection::{Objection, ObjectionKind};
pub use warning::{Warning, WarningKind};
