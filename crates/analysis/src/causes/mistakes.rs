//! Which causes bear out each mistake of the catalogue.

use popmove_cases::Mistake;

use super::cause::{Cause, CauseKind::*};

/// Whether the `causes` of a program leave room for a mistake whose answers it gives. Answers can agree by chance.
pub fn bear_out(causes: &[Cause], mistake: Mistake) -> bool {
    let kinds: &[_] = match mistake {
        Mistake::MergesTouchingUnions => &[Untested, LetIn, Pools],
        Mistake::IgnoresZeroAverage => &[
            NotWritten,
            Dropped,
            MoveIgnored,
            WrongAverage,
            WrongDivisor,
            SameLabel,
        ],
        Mistake::MarksBeforeTesting => &[MarksOutsider],
        Mistake::MovesTwiceADay => &[
            StartsAgain,
            MarksErased,
            TestsOtherMark,
            JoinsAgain,
            NotMarked,
            MarkNotTested,
        ],
        Mistake::CapsDays | Mistake::DayLoopOneShort => &[DayLimit, NoDayLoop, NotPrinted],
        Mistake::ComparesWithStart => &[WrongPair],
        Mistake::PoolsAllUnions | Mistake::KeepsMembers => {
            &[NotReset, Pools, AddsOutsider, WritesOutsider, Untested]
        }
        Mistake::MarksOnPop => &[MarkedLate, NotMarked, MarksOther],
        Mistake::WritesWhileSearching => &[WritesEarly, DividesEarly, WrongPair, WrongDifference],
        Mistake::CountsUnions => &[CountsUnions],
        Mistake::CountsQuietDay => &[CountsQuietDay, WrongDayCount, PrintsOther],
        Mistake::StopsAtLoneCountry => {
            &[LoneCountryStops, FlagOverwritten, MoveIgnored, NeverStarted]
        }
        Mistake::KeepsVisited => &[MarksKept, MarksPartlyCleared],
        Mistake::SignedDifference => &[NegativeDifference],
        Mistake::RoundsAverage | Mistake::KeepsFraction => &[WrongAverage],
        Mistake::ExcludesLow | Mistake::ExcludesHigh => &[KeptOut],
        Mistake::TwoDirections => &[NeverLooked],
        Mistake::DiagonalNeighbours => &[NotANeighbour],
        Mistake::StartNotMarked => &[StartNotMarked, NotMarked, MarksOther, AddedTwice],
        Mistake::OverwritesLoopVariable => &[LosesItsPlace],
        Mistake::OpensEveryBorder => &[LetIn, Untested, Unguarded, EmptyIf],
        _ => return true,
    };
    causes.is_empty() || causes.iter().any(|it| kinds.contains(&it.kind))
}

/// A mistake that the first cause shows by itself. Its models cannot have every way of making it.
pub fn shown_by(causes: &[Cause]) -> Option<Mistake> {
    let is_by_a_lone_country = |it: &&Cause| {
        [LoneCountryStops, FlagOverwritten].contains(&it.kind) && !it.spots.is_empty()
    };
    causes
        .first()
        .filter(is_by_a_lone_country)
        .map(|_| Mistake::StopsAtLoneCountry)
}
