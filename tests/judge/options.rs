use std::fs;

use snapbox::str;
use tempfile::tempdir;

use crate::program::{POPMOVE, popmove, refusal, stdout};
use crate::tools::have;
use crate::{PYTHON, judged, turn};

const WRONG_C: &str = "tests/programs/named/signed-difference.2.c";

#[test]
fn a_missing_compiler_is_no_verdict() {
    let nowhere = tempdir().unwrap();
    popmove(&["judge", "--json", WRONG_C])
        .env("PATH", nowhere.path())
        .assert()
        .code(3)
        .stdout_eq("")
        .stderr_eq("error: [..]: no working `gcc` is on the PATH. Install GCC [..]\n");
}

#[test]
fn a_command_runs_anything_and_a_name_stays_one_word() {
    let _turn = turn();
    let scratch = tempdir().unwrap();
    let file = scratch.path().join("my $(name) & 'co'.txt");
    fs::write(&file, "1 1 1\n0\n").unwrap();
    let judge = |command: &str| {
        judged(popmove(&["judge", "--command", &format!("\"{POPMOVE}\" {command}")]).arg(&file))
    };
    // Solving the file instead of the test prints 0 for every input.
    let (code, lines) = judge("solve {}");
    assert_eq!(
        (code, &lines[0]["counterexample"]["output"]),
        (1, &"0\n".into())
    );
    assert_eq!(
        judged(popmove(&["judge", WRONG_C, "--command", "no-such-program"])).0,
        3
    );
}

#[test]
fn strict_rejects_what_an_online_judge_would() {
    let _turn = turn();
    if have(&["gcc"]) {
        popmove(&["judge", "--strict", "tests/programs/right/Project1/main.c"])
            .assert()
            .code(1)
            .stdout_eq(str![""]);
    }
}

#[test]
fn an_own_case_must_be_legal_and_is_tried() {
    let _turn = turn();
    let too_long = popmove(&[
        "judge",
        WRONG_C,
        "--case",
        "tests/cases/hard/beyond-2000.in",
    ]);
    assert!(refusal(too_long).contains("is not a legal input"));
    if have(&[PYTHON, "pypy3"]) {
        let scratch = tempdir().unwrap();
        let (file, case) = (scratch.path().join("a.py"), scratch.path().join("mine.txt"));
        let solution = stdout(popmove(&["solution", "python"]));
        fs::write(
            &file,
            solution.replace("print(days)", "print(days + (low == 77))"),
        )
        .unwrap();
        fs::write(&case, "1 77 78\r\n9").unwrap();
        let (code, lines) = judged(popmove(&["judge", "--pypy", "--case"]).arg(case).arg(file));
        assert_eq!((code, &lines[0]["language"]), (1, &"pypy".into()));
        assert_eq!(lines[0]["counterexample"]["input"], "1 77 77\n0\n");
    }
}

#[test]
fn a_group_gets_one_table_and_a_bad_file_stops_nobody() {
    let _turn = turn();
    if have(&["gcc"]) {
        let scratch = tempdir().unwrap();
        fs::create_dir(scratch.path().join("group")).unwrap();
        fs::copy(WRONG_C, scratch.path().join("group/민수.c")).unwrap();
        fs::copy(
            "tests/programs/right/Project1/main.c",
            scratch.path().join("group/sam.c"),
        )
        .unwrap();
        fs::write(scratch.path().join("group/README.md"), "#include <stdio.h>").unwrap();
        let judge =
            popmove(&["judge", "gone.py", "group", "--lang", "ko"]).current_dir(scratch.path());
        judge.assert().code(2).stdout_eq(str![""]);
    }
}

#[test]
fn a_programs_output_stays_text() {
    let _turn = turn();
    if have(&[PYTHON]) {
        let output = popmove(&["judge", "tests/programs/unruly/prints-markup.py"])
            .env("CLICOLOR_FORCE", "1")
            .output()
            .unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        let line = text
            .lines()
            .find(|line| line.contains("Your output"))
            .unwrap();
        assert!(
            line.contains('␛') && !line.contains(char::is_control),
            "{line:?}"
        );
    }
}
