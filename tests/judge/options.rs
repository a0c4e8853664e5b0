use std::fs;

use snapbox::str;
use tempfile::tempdir;

use crate::program::{POPMOVE, judged, popmove, refusal, stdout};
use crate::sources::PLAIN_PYTHON;
use crate::tools::{PYTHON, have};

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
    if have(&["gcc"]) {
        popmove(&["judge", "--strict", "tests/programs/right/Project1/main.c"])
            .assert()
            .code(1)
            .stdout_eq(str![[r#"
tests/programs/right/Project1/main.c (C): Right, but not ready to submit
Right on 87 inputs. The slowest took [..] s of 2; memory reached [..] MB of 512.

The heaviest inputs
- In time: [..] s of 2 at worst.

Before you submit
- reads-file, line 25: it opens a file, but an online judge gives it standard input only.

"#]]);
    }
}

#[test]
fn an_own_case_must_be_legal_and_is_tried() {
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
        fs::write(scratch.path().join("group/park.rb"), "require('set')").unwrap();
        fs::write(
            scratch.path().join("group/mute.c"),
            "int main() { return 0; }",
        )
        .unwrap();
        fs::copy(
            "tests/programs/unruly/exits-non-zero.c",
            scratch.path().join("group/exit.c"),
        )
        .unwrap();
        let judge =
            popmove(&["judge", "gone.py", "group", "--lang", "ko"]).current_dir(scratch.path());
        judge.assert().code(2).stdout_eq(str![[r#"
  파일           언어  결과           비고
  gone.py        -     채점하지 못함  그런 파일이나 폴더가 없습니다
  group/exit.c   C     런타임 에러    종료 코드가 0이 아님
  group/mute.c   C     틀렸습니다     출력이 없음
  group/park.rb  -     채점하지 못함  지원하는 언어(Python, Java, C, C++, JavaScript, Kotlin, Rust, Go)가 아닙니다. 실행 방법을 --command로 알려 주세요
  group/sam.c    C     맞았습니다!!   최악의 경우 [..]초; 파일에서 입력을 읽음
  group/민수.c   C     틀렸습니다     차이에 절댓값을 씌우지 않음, 18번째 줄

6개 중 1개 통과. 자세한 내용은 파일을 하나만 채점하거나 --report를 붙이면 볼 수 있습니다.

"#]]);
    }
}

#[test]
fn a_programs_output_stays_text() {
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

#[test]
fn a_line_of_json_is_one_line_to_every_reader() {
    if have(&[PYTHON]) {
        let scratch = tempdir().unwrap();
        let file = scratch.path().join("a.py");
        fs::write(&file, r"print('a\u2028b\u2029c\x85d')").unwrap();
        let output = popmove(&["judge", "--json"])
            .arg(file)
            .output()
            .unwrap()
            .stdout;
        assert!(
            String::from_utf8(output)
                .unwrap()
                .contains(r"a\u2028b\u2029c\u0085d")
        );
    }
}

#[test]
fn a_post_with_two_programs_is_refused() {
    let scratch = tempdir().unwrap();
    let file = scratch.path().join("post.md");
    fs::write(&file, "```py\nprint(input())\n```\n".repeat(2)).unwrap();
    assert!(refusal(popmove(&["judge"]).arg(file)).contains("it holds 2 programs"));
}

#[test]
fn a_report_that_cannot_be_written_fails_before_the_judging() {
    let said = refusal(popmove(&[
        "judge",
        WRONG_C,
        "--report",
        "nowhere/report.html",
    ]));
    assert!(said.contains("nowhere/report.html"), "{said}");
}

#[test]
fn a_setting_that_an_online_judge_lacks_does_not_reach_the_program() {
    if have(&[PYTHON]) {
        let scratch = tempdir().unwrap();
        let file = scratch.path().join("a.py");
        fs::write(&file, format!("{PLAIN_PYTHON}assert False\n")).unwrap();
        let (_, lines) = judged(popmove(&["judge"]).arg(file).env("PYTHONOPTIMIZE", "1"));
        assert_eq!(lines[0]["verdict"], "runtime-error");
    }
}
