//! Every decision that the plain simulator takes, so that a mistake can change just one.

use std::ops::Range;

/// Rows down and columns right.
pub type Step = (isize, isize);

pub const UP: Step = (-1, 0);
pub const DOWN: Step = (1, 0);
pub const LEFT: Step = (0, -1);
pub const RIGHT: Step = (0, 1);
pub const SIDES: [Step; 4] = [UP, DOWN, LEFT, RIGHT];

/// Populations are real numbers here, since one mistake keeps the fraction.
#[derive(Clone, Debug)]
pub struct Rules {
    pub steps: Vec<Step>,
    pub search: Search,
    pub opens: fn(&Border) -> bool,
    pub marking: Marking,
    pub inherits: Inherits,
    /// Whether the scan passes over every other country, as on a chessboard. Each union has one
    /// of the rest, so a right program may.
    pub skips_half: bool,
    /// Whether a country that is done for today starts a search all the same.
    pub restarts: bool,
    /// Whether a country starts a search for each of its borders that is open when it looks.
    pub tries_each_border: bool,
    /// Whether a country that finds no partner counts as visited.
    pub marks_lone: bool,
    /// Whether a search marks the country that it starts from.
    pub marks_start: bool,
    pub clears_marks: bool,
    /// Whether the scan goes on in the row of the last search's last member.
    pub loses_row: bool,
    /// What one search inherits from the sums of those before it.
    pub carries: Option<Carries>,
    /// Whether a total is added up only when its average is written.
    pub adds_late: bool,
    /// From the total and the size.
    pub average: fn(f64, f64) -> f64,
    /// Turns the results of all searches into the day's unions.
    pub select: fn(&mut Vec<Group>),
    /// Whether all of a day's unions become one.
    pub pools: bool,
    pub writing: Writing,
    /// Whether an average is written at all.
    pub writes: fn(f64) -> bool,
    /// What a day with this many unions adds to the answer.
    pub counts: fn(usize) -> u64,
    /// Whether to stop after a day with these search results, although people moved.
    pub gives_up: fn(&[Group]) -> bool,
    /// Whether to crash on a day with these search results.
    pub dies: fn(&[Group]) -> bool,
    pub cap: u64,
    /// Whether a run that reaches the cap is left without an answer, so that 0 is printed.
    pub forgets_at_cap: bool,
    /// A cap that follows from N.
    pub cap_for_size: fn(u64) -> u64,
}

impl Default for Rules {
    /// The right rules.
    fn default() -> Self {
        Self {
            steps: SIDES.into(),
            search: Search::Queue,
            opens: |border| border.in_band(border.gap()),
            marking: Marking::OnJoining,
            inherits: Inherits::AllMarks,
            skips_half: false,
            restarts: false,
            tries_each_border: false,
            marks_lone: true,
            marks_start: true,
            clears_marks: true,
            loses_row: false,
            carries: None,
            adds_late: false,
            average: |total, size| (total / size).floor(),
            select: drop_lone,
            pools: false,
            writing: Writing::AtDaysEnd,
            writes: |_| true,
            counts: |unions| u64::from(unions > 0),
            gives_up: |_| false,
            dies: |_| false,
            cap: u64::MAX,
            forgets_at_cap: false,
            cap_for_size: |_| u64::MAX,
        }
    }
}

impl Rules {
    /// These rules with every order of the four directions and every kind of search. A right
    /// program does not depend on either; some mistakes do.
    pub fn in_every_order(self) -> Vec<Self> {
        let mut family = Vec::new();
        for search in [Search::Queue, Search::Recursion, Search::Stack] {
            for order in 0..24 {
                let mut left = self.steps.clone();
                let places = [order / 6, order / 2 % 3, order % 2, 0];
                let steps = places.map(|place| left.remove(place)).to_vec();
                family.push(Self {
                    steps,
                    search,
                    ..self.clone()
                });
            }
        }
        family
    }

    /// These rules for programs that mark a search's first country at once, and for those that
    /// mark it only when it has found a partner.
    pub fn marking_lone_or_not(self) -> Vec<Self> {
        let unmarked = Self {
            marks_lone: false,
            ..self.clone()
        };
        vec![self, unmarked]
    }
}

/// What is not reset between unions.
#[derive(Clone, Copy, Debug)]
pub struct Carries {
    pub members: bool,
    pub total: bool,
    pub size: bool,
    pub lone: Lone,
    /// Whether it is not even reset between days.
    pub over_days: bool,
}

/// What becomes of a lone country when something is carried.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lone {
    Skipped,
    /// It is added to what is carried.
    Added,
    /// It is added, and an average is written.
    Averaged,
    /// Besides, that is taken for a move.
    Moves,
}

/// What a search knows when it looks across a border.
pub struct Border<'a> {
    /// The population of the search's first country.
    pub start: f64,
    pub here: f64,
    pub next: f64,
    pub low: f64,
    pub high: f64,
    /// From here to the next.
    pub step: Step,
    /// Whether each of the two countries has some open border, by the right rule.
    pub both_have_open_borders: &'a dyn Fn() -> bool,
}

impl Border<'_> {
    /// The upper or left country's population, less the other's.
    pub fn fall(&self) -> f64 {
        (self.here - self.next) * (self.step.0 + self.step.1) as f64
    }

    pub fn gap(&self) -> f64 {
        (self.here - self.next).abs()
    }

    pub fn in_band(&self, difference: f64) -> bool {
        self.low <= difference && difference <= self.high
    }
}

/// What one search found: a union, or a lone country.
#[derive(Clone, Debug, Default)]
pub struct Group {
    /// A stretch of the day's list of members.
    pub members: Range<usize>,
    pub total: f64,
    pub average: f64,
}

impl Group {
    pub fn is_lone(&self) -> bool {
        self.members.len() == 1
    }
}

pub fn drop_lone(groups: &mut Vec<Group>) {
    groups.retain(|group| !group.is_lone());
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Search {
    Queue,
    Stack,
    Recursion,
}

/// When a country is marked as visited.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Marking {
    OnJoining,
    BeforeTesting,
    OnLeaving,
    /// As `OnLeaving`, but a country's second turn looks at no neighbours.
    OnLeavingOnce,
}

/// Which marks a search finds when it starts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Inherits {
    AllMarks,
    /// Those of the countries that earlier searches took as members.
    Members,
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Writing {
    AtDaysEnd,
    AfterEachSearch,
    /// The running average, each time a country joins.
    OnJoining(Receivers),
    /// The running average, after each country has had its turn.
    AfterEachTurn(Receivers),
    /// The average of the countries that have had their turn, as each one's turn begins.
    BeforeEachTurn(Receivers),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Receivers {
    AllMembers,
    ThatCountry,
}
