//! The mistakes, and how each one departs from the right rules.

use super::rules::*;
use popmove_core::problem::limits::CONTEST_DAYS;

macro_rules! mistakes {
    ($($name:ident = $id:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Mistake { $($name,)* }

        impl Mistake {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub fn id(self) -> &'static str {
                match self { $(Self::$name => $id,)* }
            }
        }
    };
}

mistakes! {
    MergesTouchingUnions = "merges-touching-unions",
    IgnoresZeroAverage = "ignores-zero-average",
    MarksBeforeTesting = "marks-before-testing",
    MovesTwiceADay = "moves-twice-a-day",
    CapsDays = "caps-days",
    ComparesWithStart = "compares-with-start",
    PoolsAllUnions = "pools-all-unions",
    MarksOnPop = "marks-on-pop",
    WritesWhileSearching = "writes-while-searching",
    CountsUnions = "counts-unions",
    CountsQuietDay = "counts-quiet-day",
    StopsAtLoneCountry = "stops-at-lone-country",
    KeepsVisited = "keeps-visited",
    SignedDifference = "signed-difference",
    RoundsAverage = "rounds-average",
    KeepsFraction = "keeps-fraction",
    ExcludesLow = "excludes-low",
    ExcludesHigh = "excludes-high",
    TwoDirections = "two-directions",
    DiagonalNeighbours = "diagonal-neighbours",
    StartNotMarked = "start-not-marked",
    KeepsMembers = "keeps-members",
    DayLoopOneShort = "day-loop-one-short",
    OverwritesLoopVariable = "overwrites-loop-variable",
    OpensEveryBorder = "opens-every-border",
    RecursionLimit = "recursion-limit",
    QueueExplodes = "queue-explodes",
    GridWorkPerUnion = "grid-work-per-union",
}

/// The right rules, but for the fields given.
macro_rules! but {
    ($($field:ident: $value:expr),+ $(,)?) => {
        Rules { $($field: $value,)+ ..Rules::default() }
    };
}

impl Mistake {
    /// False for a program whose logic is right but which crashes or is too slow. Those have no models.
    pub fn is_logic(self) -> bool {
        !matches!(
            self,
            Self::RecursionLimit | Self::QueueExplodes | Self::GridWorkPerUnion
        )
    }

    /// Whether it lies in when a run stops, so that it says nothing of the grids before that.
    pub fn stops_early(self) -> bool {
        matches!(
            self,
            Self::CapsDays | Self::KeepsVisited | Self::StopsAtLoneCountry | Self::DayLoopOneShort
        )
    }

    /// The ways in which programs make this mistake, the most typical first.
    pub(super) fn family(self) -> Vec<Rules> {
        let mut family = self.forms();
        if self.depends_on_the_start() {
            let skipping = |rules| Rules {
                skips_half: true,
                ..rules
            };
            family.extend(family.clone().into_iter().map(skipping));
        }
        family
    }

    /// Whether it matters which of a union's members its search starts from.
    fn depends_on_the_start(self) -> bool {
        matches!(
            self,
            Self::MarksBeforeTesting
                | Self::MovesTwiceADay
                | Self::ComparesWithStart
                | Self::MarksOnPop
                | Self::WritesWhileSearching
                | Self::SignedDifference
                | Self::TwoDirections
                | Self::StartNotMarked
        )
    }

    fn forms(self) -> Vec<Rules> {
        match self {
            Self::MergesTouchingUnions => vec![but!(opens: |b| (b.both_have_open_borders)())],
            Self::IgnoresZeroAverage => vec![
                but!(select: |groups| groups.retain(|g| !g.is_lone() && g.average != 0.0)),
                but!(writes: |average| average != 0.0),
                but!(select: |groups| { drop_lone(groups); borrow_next_average(groups) }),
                but!(select: |groups| { borrow_next_average(groups); drop_lone(groups) }),
                but!(select: |groups| {
                    drop_lone(groups);
                    borrow_next_average(groups);
                    groups.retain(|group| group.average != 0.0); }),
                // A union without a number of its own indexes past the list of averages.
                but!(select: |groups| { drop_lone(groups); borrow_next_average(groups); groups.retain(|group| group.average != 0.0) },
                     dies: |groups| {
                    let mut averages = groups.iter().filter(|group| !group.is_lone()).map(|group| group.average);
                    averages.next_back() == Some(0.0) && averages.any(|average| average != 0.0)
                }),
                but!(dies: |groups| groups.iter().any(|group| !group.is_lone() && group.average == 0.0)),
            ],
            Self::MarksBeforeTesting => [
                but!(inherits: Inherits::Members),
                but!(inherits: Inherits::AllMarks),
                but!(inherits: Inherits::Nothing),
                but!(inherits: Inherits::Nothing, writing: Writing::AfterEachSearch),
                but!(inherits: Inherits::Nothing, restarts: true, adds_late: true),
            ]
            .into_iter()
            .flat_map(|rules| {
                Rules {
                    marking: Marking::BeforeTesting,
                    ..rules
                }
                .in_every_order()
            })
            .collect(),
            Self::MovesTwiceADay => [
                but!(restarts: true).marking_lone_or_not(),
                vec![but!(restarts: true, inherits: Inherits::Nothing)],
                vec![but!(inherits: Inherits::Nothing)],
            ]
            .into_iter()
            .flatten()
            .map(|rules| Rules {
                writing: Writing::AfterEachSearch,
                ..rules
            })
            .chain(restarting_at_a_border())
            .collect(),
            Self::CapsDays => (1..CONTEST_DAYS)
                .map(|cap| but!(cap: cap))
                .chain([
                    but!(cap_for_size: |size| size),
                    but!(cap_for_size: |size| size * size),
                ])
                .collect(),
            Self::ComparesWithStart => {
                but!(opens: |b| b.in_band((b.start - b.next).abs())).marking_lone_or_not()
            }
            Self::PoolsAllUnions => vec![but!(pools: true)],
            Self::MarksOnPop => [Marking::OnLeaving, Marking::OnLeavingOnce]
                .into_iter()
                .flat_map(|marking| but!(marking: marking).in_every_order())
                // Recursion has no queue to wait in.
                .filter(|rules| rules.search != Search::Recursion)
                .collect(),
            Self::WritesWhileSearching => [Receivers::AllMembers, Receivers::ThatCountry]
                .into_iter()
                .flat_map(|to| {
                    [
                        Writing::OnJoining(to),
                        Writing::AfterEachTurn(to),
                        Writing::BeforeEachTurn(to),
                    ]
                })
                .flat_map(|writing| but!(writing: writing).in_every_order())
                .collect(),
            Self::CountsUnions => vec![but!(counts: |unions| unions as u64)],
            Self::CountsQuietDay => vec![but!(counts: |_| 1)],
            Self::StopsAtLoneCountry => vec![
                but!(select: |groups| if has_lone(groups) { groups.clear() }),
                but!(gives_up: has_lone, select: |groups| {
                    groups.truncate(groups.iter().take_while(|group| !group.is_lone()).count());
                }),
                but!(gives_up: has_lone),
            ],
            Self::KeepsVisited => but!(clears_marks: false).marking_lone_or_not(),
            Self::SignedDifference => [
                but!(opens: |b| b.in_band(b.here - b.next)).marking_lone_or_not(),
                but!(opens: |b| b.in_band(b.next - b.here)).marking_lone_or_not(),
                // A union-find tests each border once, from above or from the left.
                vec![
                    but!(opens: |b| b.in_band(b.fall())),
                    but!(opens: |b| b.in_band(-b.fall())),
                ],
            ]
            .concat(),
            Self::RoundsAverage => vec![
                but!(average: |total, size| (total / size).round()),
                but!(average: |total, size| (total / size).round_ties_even()),
            ],
            // The order of adding changes the last bit of a sum, which can open a border.
            Self::KeepsFraction => but!(average: |total, size| total / size).in_every_order(),
            Self::ExcludesLow => vec![
                but!(opens: |b| b.low < b.gap() && b.gap() <= b.high),
                but!(opens: |b| b.low < b.gap() && b.gap() < b.high),
            ],
            Self::ExcludesHigh => vec![but!(opens: |b| b.low <= b.gap() && b.gap() < b.high)],
            Self::TwoDirections => [
                [RIGHT, DOWN],
                [UP, RIGHT],
                [DOWN, LEFT],
                [UP, LEFT],
                [LEFT, RIGHT],
                [UP, DOWN],
            ]
            .into_iter()
            .flat_map(|steps| but!(steps: steps.into()).marking_lone_or_not())
            // Looking only back, at countries that are all marked, finds nothing at all.
            .filter(|rules| rules.steps != [UP, LEFT] || !rules.marks_lone)
            .collect(),
            Self::DiagonalNeighbours => {
                vec![but!(steps: vec![UP, DOWN, LEFT, RIGHT, (-1, -1), (-1, 1), (1, -1), (1, 1)])]
            }
            Self::StartNotMarked => vec![
                but!(marks_start: false),
                but!(marks_start: false, writing: Writing::AfterEachSearch),
            ],
            Self::KeepsMembers => carrying(),
            Self::OpensEveryBorder => vec![but!(opens: |_| true)],
            Self::DayLoopOneShort => vec![but!(cap: CONTEST_DAYS, forgets_at_cap: true)],
            Self::OverwritesLoopVariable => but!(loses_row: true).in_every_order(),
            Self::RecursionLimit | Self::QueueExplodes | Self::GridWorkPerUnion => Vec::new(),
        }
    }
}

/// The ways to leave the members, the total or the size as the last search left them.
fn carrying() -> Vec<Rules> {
    // Each: the members, the total, the size, and whether the total is added up from the members.
    const KEPT: [[bool; 4]; 5] = [
        [true, false, true, true],
        [false, true, false, false],
        [true, true, true, false],
        [false, true, true, false],
        [true, false, true, false],
    ];
    let mut family = Vec::new();
    for [members, total, size, adds_late] in KEPT {
        for lone in [Lone::Averaged, Lone::Moves, Lone::Added, Lone::Skipped] {
            for over_days in [false, true] {
                // That is one pool for the day's unions, which has a name of its own.
                let pools = members && (total || adds_late) && lone == Lone::Skipped && !over_days;
                if !pools && (adds_late || lone != Lone::Moves) {
                    let carries = Some(Carries {
                        members,
                        total,
                        size,
                        lone,
                        over_days,
                    });
                    family.push(but!(carries: carries, adds_late: adds_late, writing: Writing::AfterEachSearch));
                }
            }
        }
    }
    family
}

/// A search starts from any country that has an open border to an unmarked one, once for each such
/// border and in their order.
fn restarting_at_a_border() -> impl Iterator<Item = Rules> {
    let orders = but!(restarts: true, tries_each_border: true, writing: Writing::AfterEachSearch)
        .in_every_order();
    orders
        .into_iter()
        .filter(|rules| rules.search == Search::Queue)
        .flat_map(Rules::marking_lone_or_not)
}

fn has_lone(groups: &[Group]) -> bool {
    groups.iter().any(Group::is_lone)
}

/// A group with average 0 looks unfinished, so the next one takes over its number.
fn borrow_next_average(groups: &mut [Group]) {
    for next in (1..groups.len()).rev() {
        if groups[next - 1].average == 0.0 {
            groups[next - 1].average = groups[next].average;
        }
    }
}
