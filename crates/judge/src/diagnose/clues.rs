//! Finds a [`Clue`] for a mistake without a name.

use std::collections::HashSet;
use std::time::Duration;

use popmove_cases::{Case, suite};
use popmove_core::problem::limits::CONTEST_POPULATION;
use popmove_core::{Country, Simulation};

use crate::Result;
use crate::report::{Clue, Edge, Feature};
use crate::run::{Budget, Exam, Patience, Trial};

const FAILING_NEEDED: usize = 4;
const PASSING_NEEDED: usize = 8;
const BUDGET: Duration = Duration::from_secs(3);

/// Runs more of the suite, if too few inputs have failed to have anything in common.
pub fn gather(exam: &mut Exam, counterexample: &Trial) -> Result<()> {
    let missing = FAILING_NEEDED.saturating_sub(
        exam.trials()
            .filter(|trial| trial.fails_like(counterexample))
            .count(),
    );
    if missing > 0 && counterexample.ended_by_itself() {
        let untried: Vec<Case> = suite()
            .into_iter()
            .filter(|case| !case.is_worst_case() && exam.known(case).is_none())
            .collect();
        exam.find(untried, Patience::SHORT, &mut Budget::new(BUDGET), |_| {
            false
        })?;
    }
    Ok(())
}

/// `None` unless the evidence is clear: at most a tenth of the passing inputs have the feature.
pub fn find(exam: &Exam, counterexample: &Trial) -> Option<Clue> {
    let profiles = |keep: &dyn Fn(&Trial) -> bool| -> Vec<Profile> {
        exam.trials()
            .filter(|trial| keep(trial))
            .map(|trial| Profile::of(&trial.case))
            .collect()
    };
    let failing = profiles(&|trial| trial.fails_like(counterexample));
    let passing = profiles(&|trial| !trial.fails());
    if failing.len() < FAILING_NEEDED || passing.len() < PASSING_NEEDED {
        return None;
    }

    let shared = failing[0]
        .features
        .iter()
        .filter(|f| failing.iter().all(|p| p.features.contains(f)));
    let mut counted: Vec<(usize, Feature)> = shared
        .map(|feature| {
            (
                passing
                    .iter()
                    .filter(|p| p.features.contains(feature))
                    .count(),
                *feature,
            )
        })
        .collect();
    for (index, feature) in MEASURES.into_iter().enumerate() {
        let least = failing
            .iter()
            .map(|profile| profile.measures[index])
            .min()?;
        counted.push((
            passing
                .iter()
                .filter(|p| p.measures[index] >= least)
                .count(),
            feature(least),
        ));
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
    Feature::DaysAtLeast,
    Feature::SizeAtLeast,
    Feature::UnionOfAtLeast,
    Feature::TotalAtLeast,
    Feature::UnionsInADay,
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
        note(Feature::OneCountry, size == 1);
        note(Feature::LowIsHigh, band.low() == band.high());
        note(Feature::NobodyMoves, case.days == 0);
        note(
            if size % 2 == 0 {
                Feature::EvenSize
            } else {
                Feature::OddSize
            },
            true,
        );
        note(
            Feature::ZeroPopulation,
            case.problem.grid().rows().any(|row| row.contains(&0)),
        );

        let (mut members, mut total, mut unions) = (0, 0, 0);
        let mut grid = case.problem.grid().clone();
        for at in grid.countries() {
            let is_far = |next| grid[at].abs_diff(grid[next]) == CONTEST_POPULATION;
            note(Feature::LargestDifference, grid.neighbours(at).any(is_far));
        }
        for day in Simulation::new(case.problem.clone()) {
            unions = unions.max(day.unions().len() as u64);
            for union in day.unions() {
                members = members.max(union.size() as u64);
                total = total.max(union.total());
                note(Feature::ZeroAverage, union.average() == 0);
                note(Feature::UnionOfTwo, union.size() == 2);
                note(
                    Feature::InexactAverage,
                    union.total() % union.size() as u64 != 0,
                );
                for edge in [
                    Edge::LastRow,
                    Edge::LastColumn,
                    Edge::FirstRow,
                    Edge::FirstColumn,
                ] {
                    let on_edge = union
                        .members()
                        .iter()
                        .filter(|&&at| edge.holds(at, size))
                        .count();
                    note(Feature::UnionTouches(edge), on_edge > 0);
                    note(Feature::UnionWithin(edge), on_edge == union.size());
                }
                for &at in union.members() {
                    for difference in grid
                        .neighbours(at)
                        .map(|next| u64::from(grid[at].abs_diff(grid[next])))
                    {
                        note(Feature::DifferenceIsLow, difference == band.low());
                        note(Feature::DifferenceIsHigh, difference == band.high());
                    }
                }
            }
            day.apply(&mut grid);
        }
        Self {
            features,
            measures: [case.days, size as u64, members, total, unions],
        }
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
