//! Takes one stripe of rows through the stages of a day.

use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch};

use super::borders::{self, Layout, Word};
use super::dirty::Dirty;
use super::forest::{self, Forest, Merge};
use super::runs::{self, Labelling, Tally};
use super::seams::{self, Edges};
use super::{paint, room};

/// What a stripe keeps from its survey until it is painted.
pub(super) struct Stripe {
    rows: Range<usize>,
    pub dirty: Dirty,
    pub words: Vec<Word>,
    pub edges: Edges,
    /// By label. Only the roots' are right until painting.
    pub averages: Vec<u8>,
    runs: usize,
    /// By run.
    labels: Vec<u32>,
    merges: Vec<Merge>,
}

/// Buffers that a thread needs only while it works on one stripe.
#[derive(Default)]
pub(super) struct Scratch {
    downs: Vec<u64>,
    above: Vec<Word>,
    forest: Forest,
    tallies: Vec<Tally>,
    piece_of: Vec<u32>,
    run_averages: Vec<u8>,
}

impl Stripe {
    pub fn new(layout: &Layout, rows: Range<usize>) -> Self {
        Self {
            dirty: Dirty::all(layout.words_per_row, rows.len()),
            rows,
            words: Vec::new(),
            edges: Edges::default(),
            averages: Vec::new(),
            runs: 0,
            labels: Vec::new(),
            merges: Vec::new(),
        }
    }

    /// Finds the stripe's unions and their averages, as far as the stripe can know them.
    pub fn survey(&mut self, level: Level, layout: &Layout, cells: &[u8], scratch: &mut Scratch) {
        self.words.clear();
        self.edges.clear();
        self.merges.clear();
        if self.dirty.any {
            dispatch!(level, simd => self.survey_with(simd, layout, cells, scratch));
        }
    }

    #[inline(always)]
    fn survey_with<S: Simd>(
        &mut self,
        simd: S,
        layout: &Layout,
        cells: &[u8],
        scratch: &mut Scratch,
    ) {
        let (rows, words) = (&self.rows, &mut self.words);
        let (dirty, downs) = (&mut self.dirty, &mut scratch.downs);
        self.runs = borders::find_words(simd, layout, cells, rows, dirty, downs, words);
        dirty.mark(words);

        let labels = room(&mut self.labels, self.runs + 1);
        let tallies = room(&mut scratch.tallies, self.runs);
        let above = room(&mut scratch.above, layout.words_per_row);
        let out = Labelling {
            labels,
            tallies,
            forest: &mut scratch.forest,
            merges: &mut self.merges,
        };
        let count = runs::label(
            simd,
            &cells[rows.start * layout.stride..],
            words,
            above,
            out,
        );
        forest::gather(&self.merges, tallies);

        let before_row = |row| {
            words.partition_point(|word| usize::from(word.index) < row * layout.words_per_row)
        };
        let edges = &mut self.edges;
        if rows.start > 0 {
            let (upper_row, words) = (rows.start - 1, &words[..before_row(1)]);
            seams::list_borders(
                simd,
                layout,
                cells,
                upper_row,
                words,
                labels,
                &mut edges.top,
            );
        }
        if rows.end < layout.size {
            let (upper_row, words) = (rows.end - 1, &words[before_row(rows.len() - 1)..]);
            seams::list_borders(
                simd,
                layout,
                cells,
                upper_row,
                words,
                labels,
                &mut edges.bottom,
            );
        }
        let piece_of = room(&mut scratch.piece_of, count);
        edges.find_pieces(&mut scratch.forest, tallies, piece_of);
        scratch.forest.reset(&self.merges);

        for (average, tally) in room(&mut self.averages, count).iter_mut().zip(tallies) {
            let (size, total) = runs::split(std::mem::take(tally));
            *average = (total / size) as u8;
        }
    }

    /// Moves the people. `cells` is this stripe's part of the grid.
    pub fn paint(&mut self, level: Level, cells: &mut [u8], scratch: &mut Scratch) {
        if self.words.is_empty() {
            return;
        }
        forest::spread(&self.merges, &mut self.averages);
        let averages = room(&mut scratch.run_averages, self.runs + paint::BLOCK);
        for (average, &label) in averages.iter_mut().zip(&self.labels[..self.runs]) {
            *average = self.averages[label as usize];
        }
        dispatch!(level, simd => paint::paint(simd, cells, &self.words, averages));
    }
}
