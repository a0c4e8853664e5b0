//! Finds a [`Clue`] for a mistake without a name.

use std::collections::HashSet;
use std::time::Duration;

use popmove_cases::{Case, suite};
use popmove_core::problem::limits::CONTEST_POPULATION;
use popmove_core::{Country, Grid, Simulation};

use crate::Result;
use crate::report::Clue;
use crate::report::Edge::{self, *};
use crate::report::Feature::{self, *};
use crate::run::{Budget, Exam, Patience, Trial, Work};

const FAILING_NEEDED: usize = 4;
const PASSING_NEEDED: usize = 8;
const BUDGET: Duration = Duration::from_secs(3);

/// Runs more of the suite, if too few inputs have failed to have anything in common.
pub fn gather(exam: &mut Exam, counterexample: &Trial) -> Result<()> {
    let failing = exam.trials().filter(|it| it.fails_like(counterexample));
    if failing.count() < FAILING_NEEDED && counterexample.ended_by_itself() {
        let (mut untried, mut budget) = (
            suite(),
            Budget::new(BUDGET).ending_at(exam.clock.end_of(Work::Following)),
        );
        untried.retain(|case| !case.is_worst_case() && exam.known(case).is_none());
        exam.find(untried, Patience::SHORT, &mut budget, |_| false)?;
    }
    Ok(())
}

/// `None` unless the evidence is clear: at most a tenth of the passing inputs have the feature.
pub fn find(exam: &Exam, counterexample: &Trial) -> Option<Clue> {
    let failing = exam.trials().filter(|it| it.fails_like(counterexample));
    let passing = exam.trials().filter(|it| !it.fails());
    let failing: Vec<Profile> = failing.map(|it| Profile::of(&it.case)).collect();
    let passing: Vec<Profile> = passing.map(|it| Profile::of(&it.case)).collect();
    if failing.len() < FAILING_NEEDED || passing.len() < PASSING_NEEDED {
        return None;
    }

    let count = |has: &dyn Fn(&Profile) -> bool| passing.iter().filter(|it| has(it)).count();
    let mut counted = Vec::new();
    for feature in &failing[0].features {
        let has = |profile: &Profile| profile.features.contains(feature);
        counted.extend(failing.iter().all(has).then(|| (count(&has), *feature)));
    }
    for (index, feature) in MEASURES.into_iter().enumerate() {
        let least = failing.iter().map(|it| it.measures[index]).min()?;
        counted.push((count(&|it| it.measures[index] >= least), feature(least)));
    }
    let (passing_with_it, feature) = counted.into_iter().min()?;
    let (failing, passing) = (failing.len(), passing.len());
    (passing_with_it * 10 <= passing).then_some(Clue {
        feature,
        failing,
        passing,
        passing_with_it,
    })
}

const MEASURES: [fn(u64) -> Feature; 5] = [
    DaysAtLeast,
    SizeAtLeast,
    UnionOfAtLeast,
    TotalAtLeast,
    UnionsInADay,
];

struct Profile {
    features: HashSet<Feature>,
    /// In the order of [`MEASURES`].
    measures: [u64; 5],
}

impl Profile {
    fn of(case: &Case) -> Self {
        let (size, band) = (case.size(), case.problem.band());
        let mut features = HashSet::new();
        let mut note = |feature, holds: bool| features.extend(holds.then_some(feature));
        let mut grid = case.problem.grid().clone();
        note(OneCountry, size == 1);
        note(LowIsHigh, band.low() == band.high());
        note(NobodyMoves, case.days == 0);
        note(if size % 2 == 0 { EvenSize } else { OddSize }, true);
        note(ZeroPopulation, grid.rows().any(|row| row.contains(&0)));
        let has_border = |grid: &Grid, at, difference: u64| {
            let mut neighbours = grid.neighbours(at);
            neighbours.any(|next| u64::from(grid[at].abs_diff(grid[next])) == difference)
        };
        let is_extreme = |at| has_border(&grid, at, CONTEST_POPULATION.into());
        note(LargestDifference, grid.countries().any(is_extreme));

        let (mut members, mut total, mut unions) = (0, 0, 0);
        for day in Simulation::new(case.problem.clone()) {
            unions = unions.max(day.unions().len() as u64);
            for union in day.unions() {
                (members, total) = (members.max(union.size() as u64), total.max(union.total()));
                note(ZeroAverage, union.average() == 0);
                note(UnionOfTwo, union.size() == 2);
                note(InexactAverage, union.total() % union.size() as u64 != 0);
                let all = || union.members().iter().copied();
                for edge in [LastRow, LastColumn, FirstRow, FirstColumn] {
                    note(UnionTouches(edge), all().any(|at| edge.holds(at, size)));
                    note(UnionWithin(edge), all().all(|at| edge.holds(at, size)));
                }
                let has = |difference| all().any(|at| has_border(&grid, at, difference));
                note(DifferenceIsLow, has(band.low()));
                note(DifferenceIsHigh, has(band.high()));
            }
            day.apply(&mut grid);
        }
        let measures = [case.days, size as u64, members, total, unions];
        Self { features, measures }
    }
}

impl Edge {
    fn holds(self, Country { row, column }: Country, size: usize) -> bool {
        match self {
            Self::LastRow => row == size - 1,
            Self::LastColumn => column == size - 1,
            Self::FirstRow => row == 0,
            Self::FirstColumn => column == 0,
        }
    }
}
