//! Which blind changes to try first, and which of those that are not enough to go on from.

use std::cmp::Reverse;
use std::collections::HashSet;

use popmove_analysis::cures::Cure;
use popmove_analysis::operators::Change;
use popmove_analysis::operators::Kind::{self, *};
use popmove_syntax::Source;

use super::fitness::{Measure, Way};
use crate::report::{Departure, OwnRun, Warning};

/// What is taken off a change's cost, if it is of a kind that a hint asks for, or at a suspect line.
const FOR_KIND: i32 = 6;
const FOR_LINE: i32 = 6;
const FOR_CAPACITY: i32 = 14;
/// Each hundredth of the way to the best fitness is taken off a cure's rank, up to so many; a loss adds up to so many.
const FOR_A_GAIN: i64 = 30;
const FOR_A_LOSS: i64 = 4;
/// A smaller gain says little.
const SLIGHT: i64 = 10;
/// What it adds that no run went any differently.
const FOR_NO_EFFECT: i64 = 4;
/// A cure that the table does not list must come this much of the way.
const CONVINCING: i64 = 40;
/// A cure this near in rank to the likeliest for its fault is worth following even if it gains nothing, as behind another fault it may not.
const PLAUSIBLE: u32 = 4;
/// How many cures of one source are followed, and how many blind changes of one turn.
const MOST_FOLLOWED: usize = 4;

/// The least number that may be a limit on days, a depth or the size of an array.
const LEAST_CAPACITY: u64 = 5;

#[derive(Default)]
pub struct Hints {
    pub kinds: Vec<Kind>,
    pub lines: Vec<usize>,
    /// Whether only large or long inputs show the fault. Nearly every change then passes the small ones, and is dear to refute.
    pub is_of_capacity: bool,
}

impl Hints {
    pub fn of(warnings: &[Warning], run: Option<&OwnRun>) -> Self {
        let mut hints = Self::default();
        for warning in warnings {
            hints.kinds.extend(warning.cures);
            hints.lines.extend(warning.line);
        }
        if run.is_some_and(|run| matches!(run.departure, Departure::NeverEnds { .. })) {
            hints.kinds.extend([Leave, Reset, Mark]);
        }
        hints.lines.extend(run.and_then(|run| run.line));
        hints
    }

    /// For a program that reads outside an array, to no harm so far.
    pub fn for_straying() -> Self {
        Self {
            kinds: vec![Swap, Move, Enlarge, Operator],
            ..Self::default()
        }
    }

    /// Puts the likeliest first, and lowers their costs to match.
    pub fn sort(&self, changes: &mut [Change], source: &Source) {
        let rank = |change: &Change| {
            let lines = change
                .edits
                .splices()
                .into_iter()
                .map(|(span, _)| source.line(span.start));
            let away = lines.flat_map(|line| self.lines.iter().map(move |it| it.abs_diff(line)));
            change.cost.cast_signed()
                - FOR_KIND * i32::from(self.kinds.contains(&change.kind))
                - away.min().map_or(0, |it| (FOR_LINE - it as i32).max(0))
                - FOR_CAPACITY * i32::from(self.is_of_capacity && gives_room(change))
        };
        changes.sort_by_cached_key(rank);
        changes
            .iter_mut()
            .for_each(|it| it.cost = rank(it).max(0).cast_unsigned());
    }
}

/// The cures to go on from, each with the doubt that it adds.
pub fn promising_cures<'a>(
    measured: &'a [Measure],
    cures: &[Cure],
    way: Way,
) -> Vec<(i32, &'a Measure)> {
    let mut best = Vec::from_iter(measured);
    best.retain(|it| cures[it.change].is_listed || way.gain(it.fitness) >= CONVINCING);
    best.sort_by_key(|it| {
        let bonus = match way.gain(it.fitness) {
            0..SLIGHT => 0,
            gain => gain.clamp(-FOR_A_LOSS, FOR_A_GAIN),
        };
        let idleness = FOR_NO_EFFECT * i64::from(it.signature == way.signature);
        (
            i64::from(cures[it.change].rank) - bonus + idleness,
            Reverse(it.fitness),
        )
    });
    let mut seen = HashSet::new();
    best.retain(|it| seen.insert((it.signature, cures[it.change].fault)));
    // The best for another fault comes before the third for one.
    let first = best.first().map(|it| cures[it.change].fault);
    if let Some(other @ 3..) = best
        .iter()
        .position(|it| Some(cures[it.change].fault) != first)
    {
        best[2..=other].rotate_right(1);
    }
    let with_doubt = |(turn, it): (i32, &'a Measure)| {
        let (cure, gain) = (&cures[it.change], way.gain(it.fitness));
        let likeliest = cures
            .iter()
            .find(|it| it.fault == cure.fault)
            .unwrap_or(cure);
        let is_plausible =
            cure.rank <= likeliest.rank + PLAUSIBLE && cure.is_listed && cure.change.kind != Delete;
        let more = match gain {
            1.. => 0,
            -10..=0 if is_plausible => 0,
            -10..=0 => 3,
            -100.. if is_plausible => 2,
            _ => return None,
        };
        Some((turn + more, it))
    };
    (0..)
        .zip(best)
        .filter_map(with_doubt)
        .take(MOST_FOLLOWED)
        .collect()
}

/// The same for blind changes, which must gain something.
pub fn promising_changes<'a>(
    measured: &'a [Measure],
    changes: &[Change],
    way: Way,
) -> Vec<(i32, &'a Measure)> {
    let (mut better, mut seen) = (Vec::from_iter(measured), HashSet::new());
    // A far-fetched change must gain more.
    better.sort_by_key(|it| {
        (
            i64::from(changes[it.change].cost) - way.gain(it.fitness),
            it.change,
        )
    });
    better.retain(|it| {
        let gain = way.gain_by(&changes[it.change], it.fitness);
        it.signature != way.signature && gain > 0 && seen.insert(it.fitness)
    });
    let with_doubt =
        |(turn, it): (i32, &'a Measure)| (turn + i32::from(way.gain(it.fitness) < SLIGHT), it);
    (0..)
        .zip(better)
        .take(MOST_FOLLOWED)
        .map(with_doubt)
        .collect()
}

/// Whether it may lift a limit.
fn gives_room(change: &Change) -> bool {
    let [old, new] = [&change.old, &change.new].map(|code| {
        let numbers = code.split(|c: char| !c.is_ascii_digit());
        numbers.filter_map(|it| it.parse().ok()).fold(0, u64::max)
    });
    match change.kind {
        Enlarge | RecursionLimit | Declare | Linked | Reference => true,
        Constant => old >= LEAST_CAPACITY && new > old,
        Operator | Delete | DropClause => old >= LEAST_CAPACITY,
        _ => false,
    }
}

/// Whether it can remove undefined behaviour, and not just move it out of sight.
pub fn removes_undefined_behaviour(change: &Change) -> bool {
    matches!(
        change.kind,
        Enlarge | Initialise | Declare | Linked | Reference | RecursionLimit
    ) || (change.kind == Leave && change.new.starts_with("return"))
}

#[test]
fn a_hint_puts_its_change_first() {
    let source =
        crate::languages::PYTHON.parse("for day in range(100):\n  a = b + 1\n  if a < 3: f(a)\n");
    let first = |hints: Hints| {
        let mut changes = popmove_analysis::operators::candidates(&source, &Default::default());
        hints.sort(&mut changes, &source);
        changes.remove(0)
    };
    let at = |line| Hints {
        kinds: vec![Operator],
        lines: vec![line],
        is_of_capacity: false,
    };
    assert_eq!(first(at(3)).new, "a <= 3");
    assert!(first(at(2)).old.contains("b + 1"));
    assert!(gives_room(&first(Hints {
        is_of_capacity: true,
        ..Hints::default()
    })));
}
