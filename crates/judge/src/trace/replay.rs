//! Rebuilds a program's days from its log.

use popmove_core::Problem;
use popmove_syntax::Node;

use super::layout::Layout;
use super::log::Log;
use super::sites::{self, Moment, Role, Site};

/// How to read one program's log. The numbers are sites.
#[derive(Clone)]
pub struct Reading<'a> {
    /// The day loop, or the function that recurses by day.
    pub days: Option<Node<'a>>,
    /// The mark at which `variable` first holds the input.
    pub origin: usize,
    pub variable: usize,
    pub layout: Layout,
    /// The writes and dividends that deal with populations.
    pub population_sites: Vec<usize>,
}

impl<'a> Reading<'a> {
    pub fn needs(&self, number: usize, site: &Site<'a>) -> bool {
        match site.role {
            Role::Mark(_, owner) => Some(owner) == self.days || number == self.origin,
            Role::Variable => number == self.variable,
            Role::Write | Role::Dividend => self.population_sites.contains(&number),
            Role::Divisor => self.population_sites.contains(&(number - 1)),
            Role::Loop | Role::Print => true,
            Role::Count => site.node.loops().count() <= 3,
        }
    }
}

/// Something that a program did with populations.
#[derive(Clone, Copy, PartialEq)]
pub enum Act {
    /// `country` is in reading order, if the indices are known.
    Write {
        line: usize,
        country: Option<usize>,
        value: f64,
        is_copy: bool,
    },
    Division {
        line: usize,
        total: f64,
        size: f64,
    },
}

/// The rounds of the day loop up to one that changed the grid.
pub struct OwnDay {
    pub populations: Vec<f64>,
    pub acts: Vec<Act>,
}

#[derive(Default)]
pub struct Replay {
    pub days: Vec<OwnDay>,
    /// What it did after the last change.
    pub last_acts: Vec<Act>,
    /// The rounds that it began since then.
    pub idle_rounds: usize,
    /// Whether the last grid that the program had is known.
    pub is_whole: bool,
    /// Where it left the day loop.
    pub exit: Option<usize>,
}

impl Replay {
    /// `None` unless the variable first holds the input, and then a whole grid at every look.
    pub fn of<'a>(
        sites: &[Site<'a>],
        log: &Log,
        reading: &Reading<'a>,
        problem: &Problem,
    ) -> Option<Self> {
        let layout = reading.layout.for_size(problem.grid().size());
        let countries = layout.countries();
        let mut events = log
            .events
            .iter()
            .skip_while(|event| event.site != reading.origin)
            .peekable();
        let mut grid: Vec<f64> = problem
            .grid()
            .rows()
            .flatten()
            .map(|&people| people.into())
            .collect();
        let (mut replay, mut has_begun, mut operands) = (Self::default(), false, [None; 2]);
        // The grid at the last print, which is the last grid unless the run goes on.
        let (mut printed, mut looked_at) = (None, 0);
        while let Some(event) = events.next() {
            let Site { node, role } = sites[event.site];
            let mut look = None;
            while let Some(next) = events.next_if(|next| sites[next.site].role == Role::Variable) {
                look = look.or(Some(next).filter(|next| next.site == reading.variable));
            }
            let look = || layout.read(&look?.contents());
            if !has_begun {
                has_begun = look()? == grid;
                has_begun.then_some(())?;
            }
            match role {
                _ if replay.exit.is_some() || !reading.needs(event.site, &sites[event.site]) => {}
                Role::Mark(moment, owner) if Some(owner) == reading.days => {
                    replay.reach(&mut grid, look()?);
                    (printed, looked_at) = (None, replay.last_acts.len());
                    replay.idle_rounds += usize::from(moment == Moment::Head);
                    replay.exit = (moment == Moment::Leaving).then(|| {
                        node.as_loop()
                            .and_then(|it| it.condition)
                            .unwrap_or(node)
                            .line()
                    });
                }
                Role::Print => {
                    printed = look()
                        .map(|grid| (grid, replay.last_acts.len()))
                        .or(printed)
                }
                Role::Write => {
                    let (country, is_copy) = (
                        countries.get(&event.indices()).copied(),
                        node.as_assignment().is_some_and(sites::is_copy),
                    );
                    replay
                        .last_acts
                        .extend(event.value().map(|value| Act::Write {
                            line: node.line(),
                            country,
                            value,
                            is_copy,
                        }));
                }
                Role::Dividend | Role::Divisor => {
                    // C may work out either side first.
                    operands[usize::from(role == Role::Divisor)] = event.value();
                    if let [Some(total), Some(size)] = operands {
                        replay.last_acts.push(Act::Division {
                            line: node.line(),
                            total,
                            size,
                        });
                        operands = [None; 2];
                    }
                }
                _ => {}
            }
        }

        let is_quiet_since = |replay: &Self, at: usize, grid: &[f64]| {
            replay.last_acts[at..]
                .iter()
                .all(|act| !act.may_change(grid))
        };
        let has_ended = !log.is_cut && log.spinning.is_empty();
        replay.is_whole = replay.exit.is_some()
            || match printed.filter(|(last, at)| has_ended && is_quiet_since(&replay, *at, last)) {
                Some((last, _)) => {
                    replay.reach(&mut grid, last);
                    true
                }
                None => {
                    has_ended && reading.days.is_some() && is_quiet_since(&replay, looked_at, &grid)
                }
            };
        has_begun.then_some(replay)
    }

    fn reach(&mut self, grid: &mut Vec<f64>, populations: Vec<f64>) {
        if populations != *grid {
            grid.clone_from(&populations);
            self.days.push(OwnDay {
                populations,
                acts: std::mem::take(&mut self.last_acts),
            });
            self.idle_rounds = 0;
        }
    }
}

impl Act {
    fn may_change(self, grid: &[f64]) -> bool {
        match self {
            Self::Write { country, value, .. } => {
                country.is_none_or(|country| grid[country] != value)
            }
            Self::Division { size, .. } => size > 1.0,
        }
    }
}
