//! The fast engine against a textbook method, on every day's grid.

use std::num::NonZeroUsize;

use proptest::prelude::*;

use super::fast::{Engine, Tuning};
use super::{Method, Simulation, bfs};
use crate::testing::{Dice, levels, seeded};
use crate::{Band, Grid, Problem};

/// Compares up to `most_days` days on every back end and returns how many there were.
fn agree(problem: &Problem, tuning: Tuning, threads: usize, most_days: usize) -> usize {
    let (mut expected, band) = problem.clone().into_parts();
    let start = |level| {
        let mut engine = Engine::tuned(&expected, band, Tuning { level, ..tuning });
        engine.set_threads(NonZeroUsize::new(threads));
        (level, engine, expected.clone())
    };
    let mut engines: Vec<_> = levels().into_iter().map(start).collect();
    for day in 1..=most_days {
        let moves = bfs::move_people(&mut expected, band, &mut |_| ());
        for (level, engine, grid) in &mut engines {
            let mut moved = false;
            engine.run(grid, &mut || {
                moved = true;
                false
            });
            assert!(*grid == expected, "day {day} on {level:?}");
            assert_eq!(moved, moves, "day {day} on {level:?}");
        }
        if !moves {
            return day - 1;
        }
    }
    most_days
}

/// Both sides of the 8-, 16-, 32- and 64-byte steps, and of two words.
fn sizes() -> impl Strategy<Value = usize> {
    let edges = proptest::sample::select(&[8_usize, 16, 32, 48, 64, 128]);
    prop_oneof![
        1..8_usize,
        (edges, 0..3_usize).prop_map(|(edge, side)| edge + side - 1)
    ]
}

/// The most people and the band: one union, dense, fading, a long tail, fronts, and the extremes.
fn regimes() -> impl Strategy<Value = (u8, u64, u64)> {
    proptest::sample::select(&[
        (100, 1, 100),
        (100, 10, 50),
        (100, 5, 20),
        (100, 1, 30),
        (1, 1, 1),
        (3, 1, 1),
        (9, 2, 3),
        (255, 1, 255),
        (255, 100, 1000),
        (255, 255, 256),
        (255, 256, 300),
    ])
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_day_matches(
        seed: u64,
        size in sizes(),
        (most, low, high) in regimes(),
        stripe_rows in proptest::sample::select(&[1, 2, 7, 32, 64]),
        threads in 1..5_usize,
        threads_from_words in 0..100_usize,
        days_between_tries in proptest::sample::select(&[0, 6, u32::MAX]),
    ) {
        let problem = Dice::new(seed).problem(size, most, low, high);
        let tuning = Tuning { stripe_rows, threads_from_words, days_between_tries, threads_from_size: 0, ..Tuning::default() };
        agree(&problem, tuning, threads, 200);
    }

    #[test]
    fn a_few_sparks_spread_and_die(seed: u64, size in sizes(), stripe_rows in 1..70_usize) {
        // Starts sparse, grows dense as the fronts widen, and turns sparse again.
        let mut dice = Dice::new(seed);
        let grid = Grid::from_fn(size, |_| 50 - u8::from(dice.below(1500) == 0)).unwrap();
        let problem = Problem::new(grid, Band::new(1, 2).unwrap());
        agree(&problem, Tuning { stripe_rows, ..Tuning::default() }, 1, 300);
    }

    #[test]
    fn days_describe_what_every_method_does(seed: u64, size in 1..9_usize, high in 1..40_u64) {
        let problem = Dice::new(seed).problem(size, 40, 1, high);
        let days: Vec<_> = Simulation::new(problem.clone()).collect();
        for &method in Method::ALL {
            let mut simulation = Simulation::with_method(problem.clone(), method).unwrap();
            for day in &days {
                let mut grid = simulation.grid().clone();
                for union in day.unions() {
                    let total: u64 = union.members().iter().map(|&at| u64::from(grid[at])).sum();
                    prop_assert_eq!(total, union.total());
                    union.members().iter().for_each(|&at| grid[at] = union.average());
                }
                prop_assert!(simulation.advance());
                prop_assert_eq!(simulation.grid(), &grid);
            }
            prop_assert!(!simulation.advance() && simulation.next().is_none());
            prop_assert_eq!(simulation.run(), days.len() as u64);
        }
    }
}

#[test]
fn the_default_tuning_matches_where_threads_begin() {
    let tuning = Tuning::default();
    for (size, threads) in [(255, 2), (256, 2), (257, 3), (321, 8)] {
        let problem = Dice::new(size as u64).problem(size, 100, 5, 20);
        assert!(agree(&problem, tuning, threads, 500) > 20);
    }
}

#[test]
fn totals_near_the_top_do_not_overflow() {
    let grid = Grid::from_fn(4200, |at| 255 - u8::from((at.row + at.column) % 2 == 0)).unwrap();
    let mut simulation = Simulation::new(Problem::new(grid, Band::new(1, 1).unwrap()));
    assert_eq!(simulation.run(), 1);
    assert!(
        simulation
            .grid()
            .rows()
            .flatten()
            .all(|&people| people == 254)
    );
}

#[test]
fn dfs_survives_its_deepest_recursion_and_refuses_more() {
    let checkerboard = |size| {
        let grid = Grid::from_fn(size, |at| ((at.row + at.column) % 2) as u8).unwrap();
        Simulation::with_method(Problem::new(grid, Band::new(1, 1).unwrap()), Method::Dfs)
    };
    let most = Method::Dfs.max_size();
    assert_eq!(checkerboard(most).unwrap().run(), 1);
    assert_eq!(checkerboard(most + 1).unwrap_err().size, most + 1);
}
