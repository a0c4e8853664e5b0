//! Hot lines from counts and times that are written out by hand.

use std::time::Duration;

use popmove_cases::{Case, Family, Mistake, Recipe};
use popmove_syntax::Source;

use super::{Each, HotLine, Profile, Waste, hot_lines, inputs};
use crate::probes;
use crate::testing::PYTHON;

const PROGRAM: &str = "\
for day in days:
    for start in starts:
        seen = [[0] * n for _ in range(n)]
        average = total // size
";

/// Its day loop goes round as often as `days` says, and one run of each statement takes its `nanos`.
fn measured(days: fn(&Case) -> u64, nanos: [u64; 4]) -> Vec<HotLine> {
    of_program(PROGRAM, days, nanos)
}

fn of_program(text: &str, days: fn(&Case) -> u64, nanos: [u64; 4]) -> Vec<HotLine> {
    let source = Source::new(text.into(), &PYTHON);
    let (sites, _) = probes::timing(&source, "", false);
    let profile = |case: Case| {
        let searches = days(&case) * case.size().pow(2) as u64;
        let counts = vec![1, days(&case), searches, searches];
        let times = counts.iter().zip(nanos);
        Profile {
            times: Vec::from_iter(times.map(|(count, each)| Duration::from_nanos(count * each))),
            counts,
            case,
            is_finished: true,
        }
    };
    let slow = Case::generate(Recipe::new(Family::LongRun, 50).days(100)).unwrap();
    let small = Vec::from_iter(inputs().into_iter().map(profile));
    hot_lines(&sites, &profile(slow), &small)
}

fn right_days(case: &Case) -> u64 {
    case.days + 1
}

#[test]
fn a_statement_that_takes_long_is_told_with_what_it_runs_for() {
    let [line] = &measured(right_days, [100, 100, 30_000, 100])[..] else {
        panic!("one line wastes time")
    };
    assert_eq!(
        (line.line, line.waste, line.each, line.mistake()),
        (
            3,
            Some(Waste::Table),
            Some(Each::Country),
            Some(Mistake::GridWorkPerUnion)
        )
    );
    assert_eq!(line.times, (line.days + 1) * line.side.pow(2) as u64);
    assert!(line.share > Some(0.99));
}

#[test]
fn the_same_words_waste_nothing_if_they_take_no_time() {
    let lines = measured(right_days, [100, 100, 200, 100]);
    assert_eq!(lines[0].line, 3);
    assert!(lines.iter().all(|it| it.waste.is_none()));
}

#[test]
fn a_set_is_not_called_a_list() {
    for (made, waste) in [("list()", Waste::Lookup), ("set()", Waste::Hidden)] {
        let text = PROGRAM
            .replace(
                "seen = [[0] * n for _ in range(n)]",
                "is_new = start not in seen",
            )
            .replace("average = total // size", &format!("seen = {made}"));
        let lines = of_program(&text, right_days, [100, 100, 30_000, 100]);
        assert_eq!(lines[0].waste, Some(waste));
    }
}

#[test]
fn a_statement_of_several_lines_shows_the_one_that_works() {
    let lookup = "near = (1 +\n            starts.index(start))";
    let text = PROGRAM.replace("seen = [[0] * n for _ in range(n)]", lookup);
    let first = &of_program(&text, right_days, [100, 100, 30_000, 100])[0];
    assert_eq!(
        (first.waste, first.line, first.other_line),
        (Some(Waste::Lookup), 3, Some(4))
    );
}

#[test]
fn a_loop_that_outlasts_the_last_move_is_to_blame_for_all_inside_it() {
    let [line] = &measured(|_| 2_000, [100; 4])[..] else {
        panic!("one line wastes time")
    };
    assert_eq!(
        (line.line, line.waste, line.times),
        (1, Some(Waste::NeedlessDays), 2_000)
    );
    // The slow input lasts 100 days, so there this loop wastes next to nothing.
    let [line] = &measured(|_| 150, [1_000; 4])[..] else {
        panic!("one line wastes time")
    };
    assert_eq!((line.waste, line.share), (Some(Waste::NeedlessDays), None));
}

#[test]
fn a_program_that_goes_on_only_on_the_slow_input_is_wrong_and_not_slow() {
    let endless = |case: &Case| right_days(case) * if case.size() == 50 { 3 } else { 1 };
    assert!(measured(endless, [100, 100, 30_000, 100]).is_empty());
}

#[test]
fn a_log_that_is_cut_off_is_no_profile() {
    let parse = |log| Profile::parse(inputs().remove(0), log, 2);
    let whole = parse("stopped\n1 5\n7 90\n").unwrap();
    assert_eq!(
        (whole.is_finished, whole.time()),
        (false, Duration::from_micros(90))
    );
    assert!(parse("finished\n1 5\n7").is_none());
}
