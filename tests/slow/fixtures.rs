//! The programs in `tests/programs`, which were written without sight of the models.
//! `expected.json` says what each one deserves.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use libtest_mimic::Trial;
use popmove::validate::breaches;
use serde_json::Value;

use crate::changed::Changed;
use crate::program::{judged, popmove, stdout};
use crate::{is_under, slips, test, tool};

const FOLDER: &str = "tests/programs";

pub fn tests() -> Vec<Trial> {
    let fixture = |expected: Value| {
        let (language, file) = (
            expected["language"].as_str().unwrap(),
            expected["file"].as_str().unwrap(),
        );
        let is_left_out = expected["not_under"]
            .as_array()
            .into_iter()
            .flatten()
            .any(|name| is_under(name.as_str().unwrap()));
        test(
            format!("{language}::{file}"),
            &[tool(language)],
            move || judge(&expected),
        )
        .with_ignored_flag(is_left_out)
    };
    let solution = |(language, arguments): (&'static str, &'static [&'static str])| {
        test(
            format!("{language}::solution {}", arguments.join(" ")),
            &[tool(language)],
            move || the_reference_solution_passes(language, arguments),
        )
    };
    let solutions: [(_, &[_]); _] = [
        ("python", &["--lang", "ko"]),
        ("python", &["--plain"]),
        ("java", &["--lang", "ko"]),
        ("cpp", &["--lang", "en"]),
        ("rust", &["--lang", "en"]),
        ("python", &["--method", "bfs-labels", "--lang", "en"]),
        ("python", &["--method", "dfs", "--lang", "ko"]),
        ("python", &["--method", "bfs", "--lang", "en"]),
        ("java", &["--method", "bfs-labels", "--lang", "en"]),
        ("java", &["--method", "dfs", "--lang", "ko"]),
        ("java", &["--method", "bfs", "--lang", "en"]),
        ("cpp", &["--method", "bfs-labels", "--lang", "en"]),
        ("cpp", &["--method", "dfs", "--lang", "ko"]),
        ("cpp", &["--method", "bfs", "--lang", "en"]),
    ];
    let whole = test(
        "fixtures::cover_the_catalogue",
        &[],
        the_fixtures_cover_the_catalogue,
    );
    expectations()
        .into_iter()
        .map(fixture)
        .chain(solutions.map(solution))
        .chain([whole])
        .collect()
}

fn expectations() -> Vec<Value> {
    serde_json::from_slice(&fs::read(format!("{FOLDER}/expected.json")).unwrap()).unwrap()
}

fn contents(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| {
        if path.is_dir() {
            contents(&path)
        } else {
            vec![(path.clone(), fs::read(path).unwrap())]
        }
    };
    paths.flat_map(read).collect()
}

fn judge(expected: &Value) {
    let before = contents(FOLDER.as_ref());
    let (code, lines) = judged(popmove(&[
        "judge",
        &format!("{FOLDER}/{}", expected["file"].as_str().unwrap()),
    ]));
    assert_eq!(lines.len(), 1, "it ended with {code}");
    assert_eq!(fault(expected, code, &lines[0]), None, "{}", lines[0]);
    assert!(
        before == contents(FOLDER.as_ref()),
        "the judge changed a learner's folder"
    );
}

fn fault(expected: &Value, code: i32, got: &Value) -> Option<&'static str> {
    let is_accepted = expected["verdict"] == "accepted";
    // A program that works per union passes on a quick machine, and then gets it as a hint.
    if expected["mistake"] == "grid-work-per-union" && got["verdict"] == "accepted" {
        return (got["worst_case"]["hint"] != expected["mistake"]).then_some("hint");
    }
    let has_counterexample = !is_accepted && expected["verdict"] != "compile-error";
    let mut checks = vec![
        ("language", got["language"] == expected["language"]),
        ("verdict", got["verdict"] == expected["verdict"]),
        ("exit code", code == i32::from(!is_accepted)),
        (
            "mistake",
            got["diagnosis"]["mistake"] == expected["mistake"],
        ),
        ("diagnosis", got["diagnosis"].is_null() == is_accepted),
        (
            "objections",
            got["before_submitting"] == expected["before_submitting"],
        ),
        ("hot lines", got["hot_lines"][0].is_null() || !is_quick(got)),
        ("worst case", got["worst_case"].is_null() != is_accepted),
        (
            "counterexample",
            got["counterexample"].is_null() != has_counterexample,
        ),
    ];
    if let Some(input) = got["counterexample"]["input"].as_str() {
        let problem: popmove::Problem = input.parse().unwrap();
        let (side, days) = (problem.grid().size() as u64, popmove::solve(problem));
        checks.extend([
            ("legal", breaches(input.as_bytes()).is_empty()),
            ("answer", got["counterexample"]["expected"] == days),
            ("side", side <= largest_side(expected)),
        ]);
    }
    checks
        .into_iter()
        .find(|&(_, holds)| !holds)
        .map(|(name, _)| name)
}

fn is_quick(got: &Value) -> bool {
    let [seconds, limit] = ["seconds", "limit_seconds"].map(|it| got["worst_case"][it].as_f64());
    seconds.zip(limit).is_some_and(|it| it.0 < it.1 / 4.0)
}

fn largest_side(expected: &Value) -> u64 {
    match expected["smallest_side"].as_u64() {
        // This side depends on the machine, so a unit test checks it on a simulated clock.
        _ if expected["mistake"] == "grid-work-per-union" => 49,
        None | Some(..=3) => 3,
        Some(side) => side + 2,
    }
}

fn the_fixtures_cover_the_catalogue() {
    let names: Vec<Value> = expectations()
        .iter()
        .filter(|entry| entry["verdict"] == "wrong-answer" || !entry["mistake"].is_null())
        .map(|entry| entry["mistake"].clone())
        .collect();
    let slips = slips::all();
    let covered: HashSet<&str> = names
        .iter()
        .chain(slips.iter().flat_map(Changed::expected_names))
        .filter_map(Value::as_str)
        .collect();
    assert_eq!(
        covered.len(),
        stdout(popmove(&["mistakes"]))
            .lines()
            .filter(|line| line.starts_with("  "))
            .count()
    );
    assert!(names.iter().filter(|name| name.is_null()).count() >= 15);
}

/// All but the plain ones in Python pass strictly.
fn the_reference_solution_passes(language: &str, arguments: &[&str]) {
    let scratch = tempfile::tempdir().unwrap();
    let file = scratch.path().join("Main.txt");
    stdout(
        popmove(&[&["solution", language], arguments].concat())
            .arg("-o")
            .arg(&file),
    );
    let (code, lines) = judged(
        popmove(&["judge"])
            .args((language != "python" || arguments[0] == "--lang").then_some("--strict"))
            .arg(file),
    );
    assert_eq!(
        (code, &lines[0]["language"]),
        (0, &language.into()),
        "{}",
        lines[0]
    );
}
