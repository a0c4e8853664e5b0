//! Uses every public path of the library. What is written here must keep compiling: only add to it.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;
use std::num::NonZeroUsize;

use popmove::problem::{self, Fault, OddRow, Place, Reader, limits};
use popmove::simulation::{self, TooLargeForMethod};
use popmove::validate::{self, Breach, Rule};
use popmove::{
    Band, Country, Day, Grid, Method, Problem, ProblemError, ReadError, Simulation, Union,
};

fn value<T: Clone + Debug + Eq + Send + Sync>(value: T) -> T {
    value
}
fn key<T: Hash>(key: T) -> T {
    key
}
fn error<T: Error + Display + Send + Sync + 'static>(error: T) -> T {
    error
}

#[test]
fn a_problem_is_built_and_taken_apart() {
    let band: problem::Band = key(value(Band::new(1, 2).unwrap()));
    assert_eq!((band.low(), band.high(), band.opens(3, 5)), (1, 2, true));
    let at: problem::Country = key(value(Country::new(0, 1)));
    assert!(at < Country { row: 1, column: 0 });

    let mut grid: problem::Grid = key(value(Grid::new(2).unwrap()));
    grid[at] = 1;
    assert_eq!(
        grid,
        Grid::from_fn(2, |country| u8::from(country == at)).unwrap()
    );
    assert_eq!(grid, Grid::from_rows(&[[0, 1], [0, 0]]).unwrap());
    assert_eq!(
        (
            grid.size(),
            grid.rows().len(),
            grid.countries().count(),
            grid.neighbours(at).count()
        ),
        (2, 2, 4, 2)
    );

    let problem: problem::Problem = key(value(Problem::new(grid.clone(), band)));
    assert_eq!(problem.to_string(), format!("2 1 2\n{grid}"));
    assert_eq!((problem.grid(), problem.band()), (&grid, band));
    assert_eq!(problem.into_parts(), (grid, band));
    assert_eq!(
        (
            limits::MAX_SIZE,
            limits::MAX_POPULATION,
            limits::CONTEST_SIZE
        ),
        (16_384, 255, 50)
    );
    assert_eq!(
        (
            limits::CONTEST_POPULATION,
            limits::CONTEST_DIFFERENCE,
            limits::CONTEST_DAYS
        ),
        (100, 100, 2_000)
    );
}

#[test]
fn a_problem_that_cannot_be_says_why() {
    let empty: problem::ProblemError = error(value(Grid::new(0).unwrap_err()));
    assert_eq!(empty, ProblemError::EmptyGrid);
    assert_eq!(Grid::new(20_000).err(), Some(ProblemError::GridTooLarge));
    assert_eq!(
        Grid::from_rows(&[[0, 0]]).err(),
        Some(ProblemError::NotSquare { size: 1, length: 2 })
    );
    assert_eq!(Band::new(0, 1), Err(ProblemError::ZeroLow));
    assert_eq!(
        Band::new(2, 1),
        Err(ProblemError::LowAboveHigh { low: 2, high: 1 })
    );
}

#[test]
fn a_fault_in_the_input_has_its_kind_and_its_place() {
    let reader = Reader::default().typed(false).threads(NonZeroUsize::new(1));
    assert_eq!(
        reader.read(&b"1 1 1 7"[..]).ok(),
        Reader::new().clone().read(&b"1 1 1\n7\n"[..]).ok()
    );
    let fault = |text: &str| {
        let refusal: problem::ReadError = error(text.parse::<Problem>().unwrap_err());
        let ReadError::Input { fault, place, .. } = refusal else {
            panic!("{text}")
        };
        (error(value(fault)), value(*place))
    };
    let (
        too_few,
        Place {
            line,
            column,
            excerpt,
            span,
            ..
        },
    ) = fault("2 1 1\n1 2\n3\n");
    assert_eq!((line, column, &excerpt[..], span.start), (3, 2, "3", 1));
    assert!(matches!(
        too_few,
        Fault::TooFew {
            size: 2,
            found: 3,
            odd_row: Some(OddRow {
                row: _,
                length: 1,
                ..
            }),
            ..
        }
    ));
    assert!(matches!(
        fault("1 1 1\n1 2\n").0,
        Fault::TooMany {
            size: 1,
            odd_row: _,
            ..
        }
    ));
    for (text, kind) in [
        ("", Fault::Empty),
        ("words", Fault::NoHeader),
        ("1 1\n1\n", Fault::ShortHeader),
        ("1 1 1\nx", Fault::Word),
        ("1 1 1\n1.5", Fault::Decimal),
        ("1 1 1\n-1", Fault::Negative),
        ("1 1 1\n256", Fault::PopulationTooLarge),
        (&format!("1 {0} {0}", "9".repeat(30)), Fault::NumberTooLong),
        (&format!("1 1 1{}", "\n".repeat(3 << 20)), Fault::Endless),
        ("1 0 1\n1", Fault::Header(ProblemError::ZeroLow)),
    ] {
        assert_eq!(fault(text).0, kind);
    }
    assert!(matches!(std::io::Error::other("").into(), ReadError::Io(_)));
}

#[test]
fn every_method_runs_and_steps() {
    fn days(simulation: impl FusedIterator<Item = simulation::Day> + Debug + Send) -> Vec<Day> {
        simulation.collect()
    }
    let problem: Problem = "2 1 1  0 1  2 1".parse().unwrap();
    assert_eq!(
        (
            popmove::solve(problem.clone()),
            simulation::solve(problem.clone())
        ),
        (2, 2)
    );
    assert_eq!(
        Method::ALL,
        [
            Method::default(),
            Method::BfsLabels,
            Method::Dfs,
            simulation::Method::Bfs
        ]
    );
    for &method in Method::ALL {
        assert_eq!(key(value(method)).to_string(), method.id());
        let mut run: simulation::Simulation = Simulation::with_method(problem.clone(), method)
            .unwrap()
            .threads(None);
        assert!(run.advance());
        assert_eq!(
            (run.run_while(|_| false), run.run(), run.days(), run.band()),
            (2, 2, 2, problem.band())
        );
        assert_eq!(run.grid(), &Grid::new(2).unwrap());
    }

    let day = value(days(Simulation::new(problem.clone())).remove(0));
    let union: simulation::Union = value::<Union>(day.unions()[1].clone());
    assert_eq!(
        (
            day.number(),
            union.members().len(),
            union.size(),
            union.total(),
            union.average()
        ),
        (1, 2, 2, 3, 1)
    );
    let (mut grid, band) = problem.into_parts();
    day.apply(&mut grid);
    assert_eq!(grid.to_string(), "0 0\n1 1\n");

    let large = Problem::new(Grid::new(Method::Dfs.max_size() + 1).unwrap(), band);
    let TooLargeForMethod { method, size, .. } = error(value(
        Simulation::with_method(large, Method::Dfs).unwrap_err(),
    ));
    assert_eq!(
        (method, size, Method::Fast.max_size()),
        (Method::Dfs, 257, limits::MAX_SIZE)
    );
}

#[test]
fn every_rule_can_be_broken() {
    let too_long = std::fs::read_to_string("tests/cases/hard/beyond-2000.in").unwrap();
    for (text, rule) in [
        ("51 1 1\n", Rule::Size),
        ("1 2 1\n0\n", Rule::Band),
        ("1 1 1\n101\n", Rule::Population),
        (
            &too_long,
            Rule::Days(popmove::solve(too_long.parse().unwrap())),
        ),
        ("\u{feff}1 1 1\n0\n", Rule::Encoding),
        ("1 1 1\nx\n", Rule::Character),
        ("1 1 1\r\n0\r\n", Rule::LineEnd),
        ("1 1 1\n0", Rule::FinalNewline),
        ("1 1 1\n\n0\n", Rule::BlankLine),
        ("1  1 1\n0\n", Rule::Spacing),
        ("1 1 1\n01\n", Rule::LeadingZero),
        ("1 1\n0\n", Rule::HeaderLength),
        ("1 1 1\n0 0\n", Rule::RowLength),
        ("1 1 1\n0\n0\n", Rule::RowCount),
        (&"\n".repeat(validate::MOST_BYTES + 1), Rule::FileLength),
    ] {
        let is_it = |breach: &Breach| matches!(value(breach.clone()), Breach { rule: broken, place: None | Some(Place { .. }), count: 1.., .. } if error(broken) == rule);
        assert!(
            validate::breaches(text.as_bytes()).iter().any(is_it),
            "{rule}"
        );
    }
}
