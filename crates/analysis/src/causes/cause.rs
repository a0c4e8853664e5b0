//! A cause, and its kinds.

use popmove_core::{Country, Problem};
use popmove_syntax::{Node, Span};

use crate::days::board::Spot;
use crate::days::calendar::Date;
use crate::probes::Action;
use crate::trace::Event;

/// Makes the kinds, each with its id.
macro_rules! kinds {
    ($($kind:ident $id:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum CauseKind { $($kind),* }

        impl CauseKind {
            pub const ALL: &[Self] = &[$(Self::$kind),*];

            pub fn id(self) -> &'static str {
                match self { $(Self::$kind => $id),* }
            }
        }
    };
}

kinds! {
    InputNotRead "input-not-read",
    GridNotRead "grid-not-read",
    WrongRows "wrong-rows",
    ReadsIntoOnePlace "reads-into-one-place",
    ReadAsText "read-as-text",
    ReadsAgain "reads-again",
    RunsOutOfInput "runs-out-of-input",
    WrongLimit "wrong-limit",

    MarksKept "marks-kept",
    MarksPartlyCleared "marks-partly-cleared",
    MarksErased "marks-erased",
    MarkedAlready "marked-already",
    SharedRows "shared-rows",
    NotReset "not-reset",

    NeverStarted "never-started",
    LosesItsPlace "loses-its-place",
    StartsElsewhere "starts-elsewhere",
    StartsAgain "starts-again",
    StartNotQueued "start-not-queued",
    StartNotMarked "start-not-marked",

    NeverLooked "never-looked",
    NotANeighbour "not-a-neighbour",
    LeavesEarly "leaves-early",
    NotSearchedFrom "not-searched-from",
    NeverTaken "never-taken",
    GoesOnElsewhere "goes-on-elsewhere",
    LeavesGrid "leaves-grid",

    WrongPair "wrong-pair",
    WrongDifference "wrong-difference",
    NegativeDifference "negative-difference",
    KeptOut "kept-out",
    LetIn "let-in",
    Untested "untested",

    EmptyIf "empty-if",
    Unguarded "unguarded",
    NotMarked "not-marked",
    MarkedLate "marked-late",
    MarksOther "marks-other",
    MarksOutsider "marks-outsider",
    MarkNotTested "mark-not-tested",
    TestsOtherMark "tests-other-mark",
    JoinsAgain "joins-again",

    Pools "pools",
    AddsOther "adds-other",
    AddsOutsider "adds-outsider",
    Mirrored "mirrored",
    AddedTwice "added-twice",
    NotAdded "not-added",
    NotListed "not-listed",
    ListIsCopied "list-is-copied",
    SkipsMember "skips-member",
    WrongSum "wrong-sum",
    Overflows "overflows",
    RoundsEach "rounds-each",

    NotCounted "not-counted",
    WrongFirstCount "wrong-first-count",
    DividesEarly "divides-early",
    WrongDivisor "wrong-divisor",
    WrongDividend "wrong-dividend",
    WrongAverage "wrong-average",

    Dropped "dropped",
    WritesEarly "writes-early",
    WritesOutsider "writes-outsider",
    SameLabel "same-label",
    NotWritten "not-written",
    NotCopiedBack "not-copied-back",

    NoDayLoop "no-day-loop",
    NeverBegins "never-begins",
    DayLimit "day-limit",
    MoveNotNoted "move-not-noted",
    MoveIgnored "move-ignored",
    LoneCountryStops "lone-country-stops",
    FlagOverwritten "flag-overwritten",
    ShallowCopy "shallow-copy",
    LocalFlag "local-flag",
    FlagKept "flag-kept",
    NotesNoMove "notes-no-move",
    GoesOn "goes-on",
    NoExit "no-exit",

    CountsUnions "counts-unions",
    CountsQuietDay "counts-quiet-day",
    DayNotCounted "day-not-counted",
    CountRestarts "count-restarts",
    WrongDayCount "wrong-day-count",
    PrintsOther "prints-other",
    PrintsCharacter "prints-character",
    NotPrinted "not-printed",
    NotFlushed "not-flushed",

    OutsideArray "outside-array",
    ArrayTooSmall "array-too-small",
    TooDeep "too-deep",
    WrongArgument "wrong-argument",
    NotAFunction "not-a-function",
    FailsAtOnce "fails-at-once",
    NeverEmptied "never-emptied",
}

/// Why a run goes wrong. The wording of its kind says which of the details it has.
#[derive(Clone, Debug)]
pub struct Cause {
    pub kind: CauseKind,
    /// The code to change or, if something `is_missing`, the code beside which it belongs.
    pub line: usize,
    pub span: Span,
    pub is_missing: bool,
    /// Where it was seen.
    pub problem: Option<Problem>,
    pub day: Option<u64>,
    /// The countries that it concerns. One may lie off the grid.
    pub spots: Vec<Spot>,
    /// The place in the recording of the step that it is about, if it is about one.
    pub step: Option<usize>,
    /// The variable or the clause that it is about.
    pub code: String,
    /// What that code read, each with its value.
    pub values: Vec<(String, f64)>,
    /// Another line that takes part.
    pub other_line: Option<usize>,
    pub got: f64,
    pub right: f64,
}

impl CauseKind {
    /// Whether it blames a line for want of a deeper reason. Beside another cause, that line may be right.
    pub(super) fn may_be_misled(self) -> bool {
        use CauseKind::*;
        matches!(
            self,
            MoveIgnored | GoesOn | NotesNoMove | WritesOutsider | AddsOutsider | FailsAtOnce
        )
    }

    /// Whether it is a step outside an array, after which C may do anything.
    pub fn is_out_of_range(self) -> bool {
        matches!(
            self,
            Self::LeavesGrid | Self::OutsideArray | Self::ArrayTooSmall
        )
    }

    pub fn at(self, node: Node) -> Cause {
        Cause {
            kind: self,
            line: node.line(),
            span: node.span(),
            is_missing: false,
            problem: None,
            day: None,
            spots: Vec::new(),
            step: None,
            code: node.text().into(),
            values: Vec::new(),
            other_line: None,
            got: 0.0,
            right: 0.0,
        }
    }

    pub fn missing_at(self, node: Node) -> Cause {
        Cause {
            is_missing: true,
            ..self.at(node)
        }
    }

    /// For what one step did: with its value, and those that it read.
    pub(super) fn of(self, event: Event) -> Cause {
        self.at(event.node).reading(event)
    }
}

impl Cause {
    /// Its spots, without those above the grid or to its left.
    pub fn countries(&self) -> impl Iterator<Item = Country> {
        let country = |&[row, column]: &Spot| {
            Some(Country::new(row.try_into().ok()?, column.try_into().ok()?))
        };
        self.spots.iter().filter_map(country)
    }

    pub(super) fn about(mut self, code: &str) -> Self {
        self.code = code.into();
        self
    }

    /// About the variable of a step.
    pub(super) fn naming(self, event: Event) -> Self {
        self.about(event.variable.unwrap_or(event.node).text())
    }

    pub(super) fn beside(mut self, node: Node) -> Self {
        self.other_line = Some(node.line());
        self
    }

    pub(super) fn concerning(mut self, spots: &[Spot]) -> Self {
        self.spots = spots.into();
        self
    }

    pub(super) fn on(mut self, day: &Date) -> Self {
        self.day = Some(day.number);
        self
    }

    pub(super) fn with(self, got: f64, right: f64) -> Self {
        Self { got, right, ..self }
    }

    pub(super) fn reading(mut self, event: Event) -> Self {
        const MOST_VALUES: usize = 3;
        let own = event
            .inputs()
            .into_iter()
            .filter(|it| event.statement().node.contains(it.node));
        self.values.clear();
        for input in own {
            let call = input.node.ancestors().take(2).find(|it| it.calls("abs"));
            let value = match (input.action, &input.operands[..]) {
                (Action::Subtract, [one, other]) if call.is_some() => Some((one - other).abs()),
                (Action::Subtract, [one, other]) => Some(one - other),
                (Action::Clause, _) => None,
                _ => input.number(),
            };
            let code = call
                .filter(|_| input.is(Action::Subtract))
                .unwrap_or(input.node)
                .text()
                .to_owned();
            if self.values.len() < MOST_VALUES && self.values.iter().all(|it| it.0 != code) {
                self.values.extend(value.map(|it| (code, it)));
            }
        }
        Self {
            got: event.number().unwrap_or_default(),
            step: Some(event.place),
            ..self
        }
    }

    /// Whether the two would be mended by one change.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_one_kind = self.kind == other.kind;
        // L and R may have changed places over two lines.
        (is_one_kind && self.kind == CauseKind::WrongLimit)
            || (self.line == other.line && (is_one_kind || !(self.is_missing || other.is_missing)))
    }
}
