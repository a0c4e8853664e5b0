//! What a stripe knows of the unions that leave it. Its own part of such a union is a *piece*.

use fearless_simd::Simd;

use super::borders::{Borders, Word};
use super::forest::Forest;
use super::runs::{self, bits};
use super::tally::Tally;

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
