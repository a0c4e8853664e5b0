//! `cargo bench --bench judge`: how long a learner waits, on the programs in `tests/programs`.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::Value;

fn judge(file: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_popmove"));
    command.args(["judge", "--lang", "en", &format!("tests/programs/{file}")]);
    command.env_remove("LD_LIBRARY_PATH").stdout(Stdio::null());
    command
}

fn main() {
    let manifest = std::fs::read("tests/programs/expected.json").expect("the manifest exists");
    let programs: Vec<Value> = serde_json::from_slice(&manifest).expect("the manifest is JSON");

    println!("From the command to the diagnosis of a wrong answer, named or not.\n");
    println!("| Language | Programs | Median | Slowest |\n|---|--:|--:|--:|");
    for language in ["python", "cpp", "java"] {
        let is_chosen = |program: &&Value| {
            program["language"] == language && program["verdict"] == "wrong-answer"
        };
        let time = |program: &Value| {
            let start = Instant::now();
            let status = judge(program["file"].as_str().expect("a name"))
                .stderr(Stdio::null())
                .status();
            assert_eq!(status.expect("popmove starts").code(), Some(1), "{program}");
            start.elapsed().as_secs_f64()
        };
        let mut times: Vec<f64> = programs.iter().filter(is_chosen).map(time).collect();
        times.sort_by(f64::total_cmp);
        let count = times.len();
        let median = times[count / 2].midpoint(times[(count - 1) / 2]);
        println!(
            "| {language} | {count} | {median:.2} s | {:.2} s |",
            times[count - 1]
        );
    }

    let start = Instant::now();
    let mut child = judge("right/ordinary.py")
        .arg("--json")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("popmove starts");
    let mut lines = BufReader::new(child.stderr.take().expect("it is piped")).lines();
    assert!(lines.any(|line| line.is_ok_and(|line| line.contains("right so far"))));
    let provisional = start.elapsed().as_secs_f64();
    let output = child.wait_with_output().expect("popmove ends");
    let verdict = start.elapsed().as_secs_f64();
    let report: Value = serde_json::from_slice(&output.stdout).expect("the report is JSON");
    let slowest = report["passed"]["seconds"]
        .as_f64()
        .expect("it is accepted");
    println!(
        "\nOrdinary CPython: right so far after {provisional:.1} s, the verdict after {verdict:.1} s."
    );
    println!("Its slowest ordinary input took {slowest:.1} s.");
}
