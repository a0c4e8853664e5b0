//! Takes one stripe of rows through the stages of a day.

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::borders::{self, Borders, Layout, Trace, Word};
use super::buffer::first_of;
use super::dirty::Dirty;
use super::edges::{Edges, list_borders};
use super::forest::{self, Forest, Merge};
use super::fronts::{self, Steps};
use super::tally::{self, Tally};
use super::{paint, runs};

/// What a stripe keeps from its survey until it is painted.
pub(super) struct Stripe {
    rows: Range<usize>,
    pub dirty: Dirty,
    /// The first `busy_words` of them have members today.
    words: Vec<Word>,
    pub busy_words: usize,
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
    steps: Vec<Steps>,
    traces: Vec<Trace>,
    tangled: Vec<u16>,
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
            busy_words: 0,
            edges: Edges::default(),
            averages: Vec::new(),
            runs: 0,
            labels: Vec::new(),
            merges: Vec::new(),
        }
    }

    /// Whether the stripe allows the short cut of [`fronts`] today.
    pub fn has_only_fronts(&mut self, level: Level, grid: Borders, scratch: &mut Scratch) -> bool {
        let traces = first_of(&mut scratch.steps, grid.layout.words_per_row);
        let found = dispatch!(level, simd => {
            let dirty = self.dirty.list(simd);
            let words = first_of(&mut self.words, dirty.len());
            fronts::find_losers(simd, grid, self.rows.start, dirty, traces, words)
        });
        found.map(|count| self.busy_words = count).is_some()
    }

    /// Moves the people if every stripe [has only fronts](Self::has_only_fronts).
    pub fn move_fronts(&mut self, level: Level, cells: &mut [u8]) {
        let words = &self.words[..self.busy_words];
        dispatch!(level, simd => fronts::lower(simd, cells.as_chunks_mut().0, words));
        self.dirty.mark(words);
    }

    /// Finds the stripe's unions and their averages, as far as the stripe can know them.
    pub fn survey(&mut self, level: Level, grid: Borders, scratch: &mut Scratch) {
        self.edges.clear();
        self.merges.clear();
        // One dispatch for each stage keeps its loop's variables in registers.
        let dirty = dispatch!(level, simd => self.dirty.list(simd));
        let traces = first_of(&mut scratch.traces, grid.layout.words_per_row);
        let (top, words) = (self.rows.start, first_of(&mut self.words, dirty.len()));
        (self.busy_words, self.runs) =
            dispatch!(level, simd => borders::find_words(simd, grid, top, dirty, traces, words));
        self.dirty.mark(&words[..self.busy_words]);
        if self.busy_words > 0 {
            self.find_unions(level, grid, scratch);
        }
    }

    fn find_unions(&mut self, level: Level, grid: Borders, scratch: &mut Scratch) {
        let (rows, words) = (&self.rows, &self.words[..self.busy_words]);
        let cells = grid.skip_rows(rows.start).cells.as_chunks().0;
        let labels = first_of(&mut self.labels, self.runs + runs::SPARE_LABELS);
        let tallies = first_of(&mut scratch.tallies, self.runs);
        let tangled = first_of(&mut scratch.tangled, words.len());
        let (count, tangles) =
            dispatch!(level, simd => runs::label(simd, cells, words, labels, tallies, tangled));

        let (forest, merges, edges) = (&mut scratch.forest, &mut self.merges, &mut self.edges);
        forest.grow(count);
        dispatch!(level, _ => runs::join(words, &tangled[..tangles], labels, forest, merges));
        forest::gather(merges, tallies);

        let before_row = |row| {
            words.partition_point(|word| usize::from(word.index) < row * grid.layout.words_per_row)
        };
        if rows.start > 0 {
            let (seam, words) = (grid.skip_rows(rows.start - 1), &words[..before_row(1)]);
            dispatch!(level, simd => list_borders(simd, seam, words, labels, &mut edges.top));
        }
        if rows.end < grid.layout.size {
            let (seam, words) = (
                grid.skip_rows(rows.end - 1),
                &words[before_row(rows.len() - 1)..],
            );
            dispatch!(level, simd => list_borders(simd, seam, words, labels, &mut edges.bottom));
        }
        edges.find_pieces(forest, tallies, first_of(&mut scratch.piece_of, count));
        forest.reset(merges);

        for (average, tally) in first_of(&mut self.averages, count).iter_mut().zip(tallies) {
            *average = tally::average(std::mem::take(tally));
        }
    }

    /// Moves the people. `cells` is this stripe's part of the grid.
    pub fn paint(&mut self, level: Level, cells: &mut [u8], scratch: &mut Scratch) {
        if self.busy_words == 0 {
            return;
        }
        forest::spread(&self.merges, &mut self.averages);
        let averages = first_of(&mut scratch.run_averages, self.runs + paint::SPARE_AVERAGES);
        let by_label = &self.averages[..];
        for (average, &label) in averages.iter_mut().zip(&self.labels[..self.runs]) {
            *average = by_label[label as usize];
        }
        dispatch!(level, simd => paint::paint(simd, cells, &self.words[..self.busy_words], averages));
    }
}
