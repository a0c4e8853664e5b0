//! Joins the unions that cross from one stripe to the next.
//!
//! Both stripes list the open borders of their seam in the same order, each with its own piece, so
//! zipping the two lists joins the pieces.
//!
//! ```text
//! upper stripe, bottom    0   0   1
//!                         │   │   │       pieces 0, 1 above and 1 below are one union,
//! lower stripe, top       0   1   1       and so is 0 below
//! ```

use super::forest::{self, Forest, Merge};
use super::stripe::Stripe;
use super::tally;

/// Unlike a [`Tally`](tally::Tally), this can count the whole grid.
#[derive(Clone, Copy)]
struct Sum {
    size: u64,
    total: u64,
}

impl std::ops::AddAssign for Sum {
    fn add_assign(&mut self, other: Self) {
        self.size += other.size;
        self.total += other.total;
    }
}

/// Buffers for joining all pieces, numbered stripe after stripe.
#[derive(Default)]
pub(super) struct Seams {
    forest: Forest,
    merges: Vec<Merge>,
    sums: Vec<Sum>,
}

impl Seams {
    /// Gives every piece the average of its whole union.
    pub fn join(&mut self, stripes: &mut [Stripe]) {
        self.sums.clear();
        self.merges.clear();
        for piece in stripes.iter().flat_map(|stripe| &stripe.edges.pieces) {
            let (size, total) = tally::split(piece.tally);
            let (size, total) = (size.into(), total.into());
            self.sums.push(Sum { size, total });
        }
        self.forest.grow(self.sums.len());

        let mut first_upper = 0;
        for (upper, lower) in stripes.iter().zip(&stripes[1..]) {
            let first_lower = first_upper + upper.edges.pieces.len() as u32;
            debug_assert_eq!(upper.edges.bottom.len(), lower.edges.top.len());
            for (above, below) in upper.edges.bottom.iter().zip(&lower.edges.top) {
                let (above, below) = (first_upper + above, first_lower + below);
                self.forest.join(above, below, &mut self.merges);
            }
            first_upper = first_lower;
        }

        forest::gather(&self.merges, &mut self.sums);
        forest::spread(&self.merges, &mut self.sums);
        self.forest.reset(&self.merges);
        let mut sums = self.sums.iter();
        for stripe in stripes {
            for (piece, sum) in stripe.edges.pieces.iter().zip(&mut sums) {
                stripe.averages[piece.label as usize] = (sum.total / sum.size) as u8;
            }
        }
    }
}
