//! The tests that a candidate is put to, and how near to right it comes on them.

use std::collections::{BTreeSet, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use popmove_analysis::operators::{Change, is_telling};
use popmove_cases::Case;
use popmove_core::history::History;

/// An input of at most this many country-days takes no longer than starting a run.
pub const SMALL_COST: u64 = 400;
/// Up to this cost, the right run's divisions are worked out.
pub const MODEST_COST: u64 = 3_000;

/// What one run earns: for all the right divisions and no other, for the right answer, and for any.
const DIVISION_POINTS: usize = 100;
const RIGHT_POINTS: usize = 50;
const ANSWER_POINTS: usize = 10;

/// The greater is the nearer.
pub type Fitness = usize;

#[derive(Clone)]
pub struct Test {
    pub case: Arc<Case>,
    /// The total and the size of each union in the right run.
    pub unions: Arc<HashSet<(i64, i64)>>,
    /// How often it has been run, and how often it was failed. It starts as if one run in eight were.
    pub runs: u32,
    pub failures: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grade {
    Right,
    Wrong,
    Crash,
    Endless,
}

/// One run of one candidate.
pub struct TestRun {
    pub grade: Grade,
    /// Its rounds of loops and its calls.
    pub ticks: u64,
    /// The sides of its first divisions, each once, but for those by 1.
    pub divisions: Vec<(i64, i64)>,
}

/// How one change, by its place among all, has fared on the tests for fitness.
pub struct Measure {
    pub change: usize,
    pub fitness: Fitness,
    /// Equal for changes whose runs went just alike.
    pub signature: u64,
    /// A few of those that it fails.
    pub failed: Vec<Case>,
}

/// From the fitness of a source to the best.
#[derive(Clone, Copy)]
pub struct Way {
    pub from: Fitness,
    pub to: Fitness,
    pub signature: u64,
}

impl Way {
    /// In hundredths of the way, beyond the four that luck can give or take.
    pub fn gain(self, fitness: Fitness) -> i64 {
        let hundredths = 100 * (fitness as i64 - self.from as i64)
            / self.to.saturating_sub(self.from).max(1) as i64;
        hundredths - hundredths.clamp(-4, 4)
    }

    /// The same for a change. Behind other faults a telling one gains little, and that is no luck.
    pub fn gain_by(self, change: &Change, fitness: Fitness) -> i64 {
        match self.gain(fitness) {
            0 => i64::from(fitness > self.from && is_telling(change)),
            gain => gain,
        }
    }
}

impl Measure {
    pub fn of(change: usize, tests: &[Test], runs: &[TestRun]) -> Self {
        let failed = tests
            .iter()
            .zip(runs)
            .filter(|(_, run)| run.grade != Grade::Right);
        let failed = Vec::from_iter(failed.map(|(test, _)| &*test.case));
        Self {
            change,
            fitness: fitness(tests, runs),
            signature: signature(runs),
            failed: failed
                .iter()
                .step_by(failed.len().div_ceil(3).max(1))
                .map(|&it| it.clone())
                .collect(),
        }
    }
}

impl Test {
    pub fn new(case: &Case) -> Self {
        let mut unions = HashSet::new();
        if case.cost() <= MODEST_COST {
            let history = History::right(case.problem.clone());
            let all = (1..=history.length()).flat_map(|day| history.groups(day));
            unions.extend(all.map(|union| (union.total as i64, union.members.len() as i64)));
        }
        let (case, unions) = (Arc::new(case.clone()), Arc::new(unions));
        Self {
            case,
            unions,
            runs: 8,
            failures: 1,
        }
    }

    pub fn best_fitness(&self) -> Fitness {
        RIGHT_POINTS + DIVISION_POINTS * usize::from(!self.unions.is_empty())
    }
}

/// A right answer may be luck, so the averages on the way to it count for more.
pub fn fitness(tests: &[Test], runs: &[TestRun]) -> Fitness {
    let points = |(test, run): (&Test, &TestRun)| {
        let right = run
            .divisions
            .iter()
            .filter(|it| test.unions.contains(it))
            .count();
        let of = test.unions.len() + (run.divisions.len() - right) / 2;
        let for_the_answer = match run.grade {
            Grade::Right => RIGHT_POINTS,
            Grade::Wrong => ANSWER_POINTS,
            Grade::Crash | Grade::Endless => 0,
        };
        (DIVISION_POINTS * right).checked_div(of).unwrap_or(0) + for_the_answer
    };
    tests.iter().zip(runs).map(points).sum()
}

/// The part of its divisions that are those of the right runs. `None` if it has none.
pub fn right_averages(tests: &[Test], runs: &[TestRun]) -> Option<f64> {
    let each = tests.iter().zip(runs).filter(|it| !it.0.unions.is_empty());
    let all = each.flat_map(|(test, run)| run.divisions.iter().map(|it| test.unions.contains(it)));
    let (right, all) = all.fold((0, 0), |sums, it| (sums.0 + u32::from(it), sums.1 + 1));
    (all > 0).then(|| f64::from(right) / f64::from(all))
}

pub fn signature(runs: &[TestRun]) -> u64 {
    let each = runs
        .iter()
        .map(|it| (it.grade as u8, it.ticks, BTreeSet::from_iter(&it.divisions)));
    BuildHasherDefault::<DefaultHasher>::new().hash_one(Vec::from_iter(each))
}

pub fn passes(tests: &[Test], runs: &[TestRun]) -> bool {
    runs.len() == tests.len() && runs.iter().all(|run| run.grade == Grade::Right)
}

#[test]
fn right_averages_count_for_more_than_a_lucky_answer() {
    let tests = [Test::new(&Case::new(
        "2 20 50  50 30  20 40".parse().unwrap(),
    ))];
    let of = |grade, division| {
        fitness(
            &tests,
            &[TestRun {
                grade,
                ticks: 0,
                divisions: vec![division],
            }],
        )
    };
    assert_eq!(of(Grade::Right, (140, 4)), tests[0].best_fitness());
    assert!(of(Grade::Crash, (140, 4)) > of(Grade::Right, (80, 2)));
    assert!(of(Grade::Wrong, (80, 2)) > of(Grade::Endless, (80, 2)));
    let run = TestRun {
        grade: Grade::Right,
        ticks: 0,
        divisions: vec![(140, 4), (156, 4)],
    };
    assert_eq!(right_averages(&tests, &[run]), Some(0.5));
}
