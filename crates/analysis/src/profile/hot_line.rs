//! A line where the time goes.

use popmove_cases::Mistake;
use popmove_syntax::Span;

#[derive(Clone, Debug)]
pub struct HotLine {
    /// `None` if its work is needed, as far as can be told.
    pub waste: Option<Waste>,
    /// The statement to change.
    pub line: usize,
    pub span: Span,
    /// The line of the loop or the call that does the work for it, or of a linked list's making, if that is another.
    pub other_line: Option<usize>,
    /// What it runs once for, on all the small inputs.
    pub each: Option<Each>,
    /// The side and the days of the input on which it was counted.
    pub side: usize,
    pub days: u64,
    /// Whether that run came to its end. If not, the counts are only as far as it got.
    pub is_whole: bool,
    /// How often it ran there, and how often the innermost of its loops went round in all.
    pub times: u64,
    pub rounds: Option<u64>,
    /// Its part of the time on the slow input.
    pub share: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Waste {
    /// The day loop goes on after the last move.
    NeedlessDays,
    /// Each day is worked out from the first one again.
    Replays,
    /// One pass over the grid is repeated a fixed number of times a day.
    Sweeps,
    /// A search takes the same country again and again.
    Revisits,
    /// A recursive search takes its marks away again, and so walks every path.
    Backtracks,
    Prints,
    /// It makes, fills or clears a table.
    Table,
    Copy,
    /// A parameter makes each call copy a container.
    ByValue,
    GridScan,
    UnionScan,
    /// Any other loop that goes round far more often than the grid calls for.
    LongLoop,
    /// It looks for an item by going through a collection.
    Lookup,
    /// It takes an item of a linked list by its index.
    LinkedList,
    Sort,
    /// It takes from the front of an array, or adds there, which moves all the rest.
    Shift,
    /// Any other statement that hides much work.
    Hidden,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Each {
    Day,
    Union,
    /// Each union, and each country that is in none.
    Search,
    /// Each country that moves.
    Member,
    Country,
    Border,
}

impl HotLine {
    /// The mistake of the catalogue that it shows.
    pub fn mistake(&self) -> Option<Mistake> {
        match (self.waste?, self.each) {
            (Waste::Revisits, _) => Some(Mistake::QueueExplodes),
            (
                Waste::Table | Waste::Copy | Waste::ByValue | Waste::GridScan,
                Some(Each::Union | Each::Search | Each::Country),
            ) => Some(Mistake::GridWorkPerUnion),
            _ => None,
        }
    }
}
