//! Where a program's time goes, and whether that work is needed.
//!
//! A [timed](crate::probes::timing) copy counts every statement, and a sampler notes which one is
//! running, so that work inside a library's call is seen too. The times come from the input that is
//! slow. What a line does with them is told by its exact counts on a few small `inputs`, which
//! differ in their size, their days and their unions.

mod blame;
mod hot_line;
mod measured;
mod pace;
mod spelt;
#[cfg(test)]
mod tests;
mod waste;

use std::time::Duration;

use popmove_syntax::Node;

pub use hot_line::{Each, HotLine, Waste};
use measured::Measured;
pub use measured::{Profile, inputs};

/// The variable that holds the milliseconds after which a timed copy stops itself.
pub const VARIABLE: &str = "POPMOVE_TIME";
/// Its log: `finished` or `stopped`, then a line for each statement with its count and its microseconds.
pub const FILE: &str = "popmove-timing";

const MOST_LINES: usize = 3;
/// A line with less of the time is not worth changing.
const LEAST_SHARE: f64 = 0.1;
/// A shorter run has too few samples to share out.
const LEAST_TIME: Duration = Duration::from_millis(40);

/// Those that waste time, the worst first; if none does, the busiest. `small` are the runs on the [`inputs`].
///
/// There are none if its days go on past the right answer on the `slow` input alone: then it is wrong, not slow.
pub fn hot_lines(sites: &[Node], slow: &Profile, small: &[Profile]) -> Vec<HotLine> {
    let measured = &Measured::new(sites, slow, small);
    if measured.days_begun() > Some(slow.case.days + 2) {
        return Vec::new();
    }
    let mut lines = Vec::from_iter(waste::needless_days(measured));
    let culprits = blame::culprits(measured);
    let (is_timed, wasters) = (slow.time() >= LEAST_TIME, culprits.iter());
    let wasters = wasters.filter(|it| is_timed && it.share >= LEAST_SHARE);
    lines.extend(wasters.filter_map(|it| waste::of(measured, it)));
    // One line can be reached in two ways.
    lines.dedup_by(|next, kept| {
        let is_the_same = (next.line, next.waste) == (kept.line, kept.waste);
        if is_the_same {
            kept.share = kept.share.zip(next.share).map(|(kept, next)| kept + next);
        }
        is_the_same
    });
    // A little waste beside much honest work is not why a program is slow.
    let wasted: f64 = lines.iter().filter_map(|it| it.share).sum();
    lines.sort_by_key(|it| it.share.is_none());
    if wasted < 3.0 * LEAST_SHARE && measured.overrun.is_none() {
        lines = Vec::from_iter(culprits.iter().map(|it| waste::none(measured, it)));
    }
    lines.truncate(MOST_LINES);
    for line in &mut lines {
        line.share = line.share.filter(|_| is_timed);
    }
    lines
}
