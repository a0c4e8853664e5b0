use std::fs;
use std::io::{Read, Write};
use std::process::{Command, Stdio};

use popmove::Method;

use crate::program::{POPMOVE, popmove, refusal, stdout, stored_cases};

fn zeros(size: usize) -> String {
    format!("{size} 1 1\n{}", ("0 ".repeat(size) + "\n").repeat(size))
}

#[test]
fn every_method_answers_every_stored_case() {
    for case in stored_cases() {
        let answer = fs::read_to_string(case.with_extension("ans")).unwrap();
        let methods = if case.ends_with("beyond-2000.in") {
            &[Method::Fast]
        } else {
            Method::ALL
        };
        for method in methods {
            let solve = popmove(&["solve", "--method", method.id()]).arg(&case);
            assert_eq!(stdout(solve), answer, "{case:?} by {method}");
        }
    }
}

#[test]
fn solve_is_the_default_command() {
    let sample = fs::read("crates/cases/samples/4.in").unwrap();
    assert_eq!(
        stdout(snapbox::cmd::Command::new(POPMOVE).stdin(&sample[..])),
        "2\n"
    );
    assert_eq!(stdout(popmove(&["-"]).stdin(&sample[..])), "2\n");
    assert_eq!(
        stdout(popmove(&["--final-grid", "crates/cases/samples/4.in"])),
        "2\n20 20 20\n20 20 16\n40 16 16\n"
    );
}

#[test]
fn dfs_refuses_a_grid_too_large_for_it() {
    let said = refusal(popmove(&["--method", "dfs"]).stdin(zeros(257)));
    assert!(said.contains("takes N up to 256, but N is 257"), "{said}");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = Command::new(POPMOVE)
        .arg("--final-grid")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(zeros(700).as_bytes())
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
