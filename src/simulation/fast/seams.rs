//! Joins the unions that cross from one stripe to the next.
//!
//! What a stripe holds of such a union is a *piece*. Both stripes list the open borders of their
//! seam in the same order, each with its own piece, so zipping the two lists joins the pieces.
//!
//! ```text
//! upper stripe, bottom    0   0   1
//!                         │   │   │       pieces 0, 1 above and 1 below are one union,
//! lower stripe, top       0   1   1       and so is 0 below
//! ```

use fearless_simd::Simd;

use super::bits;
use super::borders::{Borders, Word};
use super::forest::{self, Forest, Merge};
use super::runs;
use super::stripe::Stripe;
use super::tally::{self, Tally};

/// Unlike a [`Tally`], this can count the whole grid.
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

pub(super) struct Piece {
    pub label: u32,
    pub tally: Tally,
}

/// One stripe's side of its two seams.
#[derive(Default)]
pub(super) struct Edges {
    pub pieces: Vec<Piece>,
    /// For each border across the seam above, and below: first its label, then its piece.
    pub top: Vec<u32>,
    pub bottom: Vec<u32>,
}

impl Edges {
    pub fn clear(&mut self) {
        self.pieces.clear();
        self.top.clear();
        self.bottom.clear();
    }

    /// Turns the listed labels into pieces. `piece_of` is all zeros before and after.
    pub fn find_pieces(&mut self, forest: &mut Forest, tallies: &[Tally], piece_of: &mut [u32]) {
        for entry in self.top.iter_mut().chain(&mut self.bottom) {
            let label = forest.root(*entry);
            if piece_of[label as usize] == 0 {
                let tally = tallies[label as usize];
                self.pieces.push(Piece { label, tally });
                piece_of[label as usize] = self.pieces.len() as u32;
            }
            *entry = piece_of[label as usize] - 1;
        }
        for piece in &self.pieces {
            piece_of[piece.label as usize] = 0;
        }
    }
}

/// Lists the labels at the open borders below the first row of `seam`, for the `words` on one side.
#[inline(always)]
pub(super) fn list_borders<S: Simd>(
    simd: S,
    seam: Borders,
    words: &[Word],
    labels: &[u32],
    list: &mut Vec<u32>,
) {
    for word in words {
        let column = seam.column(word.index.into());
        let joined =
            seam.right(simd, column, column) & seam.skip_rows(1).right(simd, column, column);
        let links = runs::first_in_each(seam.down(simd, column), joined);
        for position in bits(links) {
            list.push(labels[word.run_at(1 << position)]);
        }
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
