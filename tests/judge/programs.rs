use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;

use popmove::validate::breaches;
use serde_json::Value;

use crate::program::{popmove, stdout};
use crate::tools::have;
use crate::{PYTHON, judged, turn};

const FOLDER: &str = "tests/programs";

fn expectations(group: &str) -> Vec<Value> {
    let all: Vec<Value> =
        serde_json::from_slice(&fs::read(format!("{FOLDER}/expected.json")).unwrap()).unwrap();
    all.into_iter()
        .filter(|entry| entry["file"].as_str().unwrap().starts_with(group))
        .collect()
}

fn tool(language: &str) -> &str {
    match language {
        "python" => PYTHON,
        "java" => "javac",
        "c" => "gcc",
        "cpp" => "g++",
        "javascript" => "node",
        "kotlin" => "kotlinc",
        "rust" => "rustc",
        other => other,
    }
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

/// Judges a group's programs, `at_once` at a time.
fn judge_all(group: &str, at_once: usize) {
    let _turn = turn();
    let before = contents(FOLDER.as_ref());
    let mut programs = expectations(group);
    programs.retain(|expected| have(&[tool(expected["language"].as_str().unwrap())]));
    let (waiting, faults) = (Mutex::new(programs), Mutex::new(Vec::new()));
    let next = || waiting.lock().unwrap().pop();
    thread::scope(|scope| {
        for _ in 0..at_once {
            scope.spawn(|| {
                while let Some(expected) = next() {
                    let file = format!("{FOLDER}/{}", expected["file"].as_str().unwrap());
                    let (code, lines) = judged(popmove(&["judge", &file]));
                    assert_eq!(lines.len(), 1, "{file} ended with {code}");
                    if let Some(fault) = fault(&expected, code, &lines[0]) {
                        faults
                            .lock()
                            .unwrap()
                            .push(format!("{fault}: {}", lines[0]));
                    }
                }
            });
        }
    });
    let faults = faults.into_inner().unwrap();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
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

fn largest_side(expected: &Value) -> u64 {
    match expected["smallest_side"].as_u64() {
        // This side depends on the machine, so a unit test checks it on a simulated clock.
        _ if expected["mistake"] == "grid-work-per-union" => 49,
        None | Some(..=3) => 3,
        Some(side) => side + 2,
    }
}

#[test]
fn every_catalogued_mistake_is_named() {
    let covered: HashSet<_> = expectations("named/")
        .iter()
        .map(|entry| entry["mistake"].to_string())
        .collect();
    let catalogue = stdout(popmove(&["mistakes"]));
    assert_eq!(
        covered.len(),
        catalogue
            .lines()
            .filter(|line| line.starts_with("  "))
            .count()
    );
    judge_all("named/", 1);
}

#[test]
fn uncatalogued_mistakes_are_caught_and_not_misnamed() {
    assert!(expectations("unnamed/").len() >= 15);
    judge_all("unnamed/", 1);
}

#[test]
fn right_programs_are_accepted_in_every_language_and_shape() {
    // Most of the time goes to builds and to the heaviest inputs, which use one core.
    judge_all("right/", 2);
}

#[test]
fn unruly_programs_are_contained() {
    judge_all("unruly/", 2);
}

#[test]
fn the_model_solutions_pass_strictly() {
    let _turn = turn();
    let scratch = tempfile::tempdir().unwrap();
    for (language, name, lang) in [
        ("python", "a.py", "ko"),
        ("java", "Main.java", "ko"),
        ("cpp", "a.cpp", "en"),
        ("rust", "a.rs", "en"),
    ] {
        if have(&[tool(language)]) {
            let file = scratch.path().join(name);
            stdout(popmove(&["solution", language, "--lang", lang, "-o"]).arg(&file));
            let (code, lines) = judged(popmove(&["judge", "--strict"]).arg(file));
            assert_eq!(
                (code, &lines[0]["worst_case"]["within_limit"]),
                (0, &true.into()),
                "{}",
                lines[0]
            );
        }
    }
}
