//! What a statement runs once for, by holding its counts against those of the right run.

use popmove_cases::Case;
use popmove_core::Simulation;

use super::hot_line::Each;
use super::measured::{Measured, Profile};

/// `None` unless one fits on every small input that was finished.
pub fn of(measured: &Measured, runs: impl Fn(&Profile) -> u64) -> Option<Each> {
    let runs = Vec::from_iter(measured.finished().map(|it| (runs(it), dues(&it.case))));
    let fits = |&way: &usize| {
        let is_near = |count: u64, due: u64| count.abs_diff(due) <= 1 + due / 50;
        runs.iter()
            .all(|(count, dues)| is_near(*count, dues[way].1))
    };
    let (_, first) = runs.first().filter(|_| runs.len() > 1)?;
    (0..first.len()).find(fits).map(|way| first[way].0)
}

/// How often a statement runs on `case`, for each way of being done for something.
fn dues(case: &Case) -> Vec<(Each, u64)> {
    let days = Simulation::new(case.problem.clone());
    let sizes = days.flat_map(|day| Vec::from_iter(day.unions().iter().map(|it| it.size() as u64)));
    let (unions, members) = sizes.fold((0, 0), |(unions, members), it| (unions + 1, members + it));
    let (side, countries) = (case.size() as u64, case.cost());
    let borders = 2 * side * (side - 1) * (case.days + 1);
    vec![
        (Each::Day, case.days + 1),
        (Each::Union, unions),
        (Each::Search, countries - members + unions),
        // As the condition of a loop over them, which fails once a day.
        (Each::Search, countries - members + unions + case.days + 1),
        (Each::Member, members),
        (Each::Member, members - unions),
        (Each::Country, countries),
        // Work that follows the test for the end is spared on the quiet day.
        (Each::Search, countries - members + unions - side.pow(2)),
        (Each::Country, countries - side.pow(2)),
        (Each::Border, borders),
        (Each::Border, 2 * borders),
        (Each::Border, 4 * countries),
    ]
}
