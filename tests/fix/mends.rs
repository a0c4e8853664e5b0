//! `judge --fix`

use std::fs;

use encoding_rs::EUC_KR;
use serde_json::json;

use crate::program::{folder_with, judged, popmove, refusal, report};
use crate::sources::{PLAIN_C, PLAIN_PYTHON, with};
use crate::tools::{PYTHON, have};

/// The search ends at its fix, so this only keeps a slow machine from failing the test.
const PATIENTLY: [&str; 4] = ["judge", "--fix", "--fix-time", "600"];

fn assert_mends(name: &str, right: &str, [old, slip]: [&str; 2]) {
    let wrong = with(right, old, slip);
    let folder = folder_with(&[(name, &wrong)]);
    let (code, lines) = judged(popmove(&PATIENTLY).arg(name).current_dir(folder.path()));
    let line = 1 + wrong.lines().position(|line| line.contains(slip)).unwrap();
    assert_eq!(
        (code, &lines[0]["fix"]["source"], &lines[0]["fix"]["lines"]),
        (1, &json!(right), &json!([line]))
    );
    assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), wrong);
}

/// A report with its line breaks taken out.
fn unwrapped(report: &str) -> String {
    report.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn mends_c_and_cpp() {
    if have(&["gcc", "g++"]) {
        assert_mends("a.c", PLAIN_C, ["gap <= high", "gap < high"]);
        assert_mends(
            "a.cpp",
            include_str!("../../crates/cli/assets/solutions/solution.cpp"),
            ["gap < low", "gap <= low"],
        );
    }
}

#[test]
fn mends_a_program_whose_many_runs_outlast_its_driver() {
    if have(&["gcc"]) {
        let right = with(
            PLAIN_C,
            "int days = 0;",
            "int days = 0;\n    usleep(10000);",
        );
        let right = format!("#include <unistd.h>\n{right}");
        assert_mends("a.c", &right, ["gap <= high", "gap < high"]);
    }
}

#[test]
fn mends_a_program_that_works_before_main_and_waits_for_a_key() {
    if have(&["g++"]) {
        let right = with(PLAIN_C, "int main", "int solve");
        let right = format!(
            "#include <conio.h>\n{right}int solved = solve();\nint main() {{ _getch(); }}\n"
        );
        assert_mends("a.cpp", &right, ["gap <= high", "gap < high"]);
    }
}

#[test]
fn mends_javascript() {
    if have(&["node"]) {
        assert_mends(
            "a.js",
            include_str!("../programs/plain/plain.js"),
            ["Math.floor", "Math.round"],
        );
    }
}

#[test]
fn mends_java_with_a_generated_constructor_and_a_loop_without_end() {
    if have(&["javac"]) {
        let right = include_str!("../../crates/cli/assets/solutions/Main.java");
        let right = with(
            right,
            "    static int[] people;",
            "    static int[] people;\n    int spare;\n    Main() {\n        super();\n        spare = 1;\n    }",
        );
        let right = with(
            &right,
            "while (movePeople()) days++;\n        System.out.println(days);",
            "while (true) {\n            if (!movePeople()) {\n                System.out.println(days);\n                return;\n            }\n            days++;\n        }",
        );
        assert_mends("Main.java", &right, ["gap > high", "gap >= high"]);
    }
}

#[test]
fn two_faults_are_mended_and_the_copy_keeps_its_encoding_and_line_endings() {
    if have(&[PYTHON]) {
        let saved = |text: &str| {
            EUC_KR
                .encode(
                    &format!("# 인구 이동, 너비 우선 탐색으로 풀었습니다\n{text}")
                        .replace('\n', "\r\n"),
                )
                .0
                .into_owned()
        };
        let folder = folder_with(&[]);
        fs::write(
            folder.path().join("a.py"),
            saved(&with(
                &with(PLAIN_PYTHON, "<= high", "< high"),
                "if low <=",
                "if low <",
            )),
        )
        .unwrap();
        let judge = |copy| {
            popmove(&PATIENTLY)
                .args(["a.py", "--report", "a.html", "--save-fix", copy])
                .current_dir(folder.path())
        };
        let said = report(judge("b.py"), 1);
        assert!(
            said.contains("+            if low <= abs(") && said.contains("fresh random"),
            "{said}"
        );
        assert!(fs::read(folder.path().join("b.py")).unwrap() == saved(PLAIN_PYTHON));
        assert!(
            fs::read_to_string(folder.path().join("a.html"))
                .unwrap()
                .contains("+            if low \\u003c= abs(")
        );
        assert!(refusal(judge("b.py")).contains("is there already"));
        assert!(refusal(judge("a.py").arg("--force")).contains("never written"));
    }
}

#[test]
fn a_wrong_average_behind_an_endless_loop_is_mended_too() {
    if have(&[PYTHON]) {
        let endless = with(
            PLAIN_PYTHON,
            "while move_people():\n    days += 1\nprint(days)",
            "while True:\n    if not move_people():\n        print(days)\n    days += 1",
        );
        let wrong = with(&endless, "// len(union)", "/ len(union)");
        let folder = folder_with(&[("a.py", &wrong)]);
        let (_, lines) = judged(popmove(&PATIENTLY).arg("a.py").current_dir(folder.path()));
        let right = with(&endless, "print(days)", "print(days)\n        break");
        assert_eq!(lines[0]["fix"]["source"], json!(right));
    }
}

#[test]
fn a_change_that_leaves_only_slowness_is_told_of() {
    if have(&["gcc"]) {
        let slow = with(
            PLAIN_C,
            "days++",
            "usleep(n * n * 9), usleep(n * n * 9), days++",
        );
        let wrong = with(&slow, "gap <= high", "gap < high");
        let folder = folder_with(&[("a.c", &format!("#include <unistd.h>\n{wrong}"))]);
        let judge = popmove(&["judge", "--fix", "--fix-time", "15", "a.c"]);
        let judge = judge.args(["--save-fix", "b.c"]);
        let (_, lines) = judged(judge.current_dir(folder.path()));
        let (partial, is_saved) = (&lines[0]["partial_fix"], folder.path().join("b.c").exists());
        assert_eq!(
            (&lines[0]["fix"], &partial["lines"], is_saved),
            (&json!(null), &json!([19]), false)
        );
        let message = partial["message"].as_str().unwrap();
        assert!(message.contains("still rejected"), "{message}");
    }
}

#[test]
fn three_bugs_are_mended_each_under_its_cause() {
    if have(&["gcc"]) {
        let slips = [
            ("low <= gap && gap <= high", "high <= gap && gap <= low"),
            ("way < 4", "way < 3"),
            ("days = 0", "days = 1"),
        ];
        let slip = |text: String, (old, new)| with(&text, old, new);
        let wrong = slips.into_iter().fold(PLAIN_C.into(), slip);
        let folder = folder_with(&[("a.c", &wrong)]);
        let (_, lines) = judged(popmove(&PATIENTLY).arg("a.c").current_dir(folder.path()));
        assert_eq!(lines[0]["fix"]["source"], json!(PLAIN_C));
        let message = lines[0]["fix"]["message"].as_str().unwrap();
        assert_eq!(message.matches(" (line ").count(), 3, "{message}");
    }
}

#[test]
fn a_fix_is_confirmed_with_its_bounds_checked() {
    if have(&["g++"]) {
        let right = include_str!("../../crates/cli/assets/solutions/solution.cpp");
        let (edges, mark) = ("r < 0 || r >= n || c < 0 || c >= n", "visited[r][c]");
        let strays = with(
            right,
            &format!("{edges} || {mark}"),
            &format!("{mark} || {edges}"),
        );
        let folder = folder_with(&[("a.cpp", &with(&strays, "gap < low", "gap <= low"))]);
        let (_, lines) = judged(popmove(&PATIENTLY).arg("a.cpp").current_dir(folder.path()));
        assert_eq!(lines[0]["fix"]["source"], json!(right));
    }
}

#[test]
fn a_fix_that_is_too_slow_with_its_bounds_checked_may_not_stray_either() {
    if have(&["gcc"]) {
        // A light input that seems slow sends the heaviest ones ahead of the one that strays.
        let strays = with(
            PLAIN_C,
            "        days++;",
            "#ifdef _GLIBCXX_ASSERTIONS
        if (days == 0 && n == 20) usleep(900000);
        while (days > 1000) spare[0];
#endif
        if (n == 44) spare[n];
        days++;",
        );
        let strays = format!("#include <unistd.h>\nvolatile int spare[44];\n{strays}");
        let folder = folder_with(&[("a.c", &with(&strays, "gap <= high", "gap < high"))]);
        let (_, lines) = judged(popmove(&PATIENTLY).arg("a.c").current_dir(folder.path()));
        let fix = lines[0]["fix"]["source"].as_str().unwrap();
        assert!(fix.contains("gap <= high") && fix != strays, "{fix}");
    }
}

#[test]
fn limits_that_are_read_the_wrong_way_round_are_mended_where_they_are_read() {
    if have(&["gcc"]) {
        assert_mends("a.c", PLAIN_C, ["&low, &high", "&high, &low"]);
    }
}

#[test]
fn a_flat_grid_that_runs_over_the_end_of_a_row_is_mended() {
    if have(&["gcc"]) {
        let right = include_str!("../programs/plain/flat.c");
        assert_mends("a.c", right, ["at % n + 1 < n", "at + 1 < n * n"]);
    }
}

#[test]
fn a_hot_line_is_cured() {
    if have(&["gcc"]) {
        let right = with(
            PLAIN_C,
            "void search",
            "char spare[100000000];\nvoid search",
        );
        let right = with(&right, "moved = 0;", "moved = spare[n];");
        let slow = with(
            &right,
            "spare[n];",
            "spare[n];\n        memset(spare, 0, sizeof spare);",
        );
        let folder = folder_with(&[("a.c", &slow)]);
        let (_, lines) = judged(popmove(&PATIENTLY).arg("a.c").current_dir(folder.path()));
        assert_eq!(lines[0]["fix"]["source"], json!(right));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_diagnosis_comes_before_the_search() {
    if have(&["bash", PYTHON]) {
        // The search has ten minutes, and is ended as soon as a line of the report has come.
        let script = "exec 3< <(exec \"$0\" judge --lang en --fix --fix-time 600 a.py)
                      read -r first <&3; kill $!; echo \"$first\"; cat <&3";
        let never = "while move_people():\n    days = days * 7 % 5 + days * days + 3";
        let wrong = with(PLAIN_PYTHON, "while move_people():\n    days += 1", never);
        let folder = folder_with(&[("a.py", &wrong)]);
        let said = report(crate::program::shell(script).current_dir(folder.path()), 0);
        assert!(
            said.contains("An input that breaks it") && !said.contains("In short"),
            "{said}"
        );
    }
}

#[test]
fn it_says_why_there_is_no_fix() {
    if have(&[PYTHON]) {
        let deletes = "import os\nif input() == 'never':\n    os.remove('notes.txt')\nprint(1)\n";
        let folder = folder_with(&[
            ("deletes.py", deletes),
            ("hopeless.py", "n = input()\nprint(len(n))\n"),
        ]);
        for (name, words) in [
            ("deletes.py", "line 3 uses `os`"),
            ("hopeless.py", "mends all of it"),
        ] {
            let said = report(
                popmove(&["judge", "--fix", "--fix-time", "3", name]).current_dir(folder.path()),
                1,
            );
            assert!(unwrapped(&said).contains(words), "{said}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_slow_start_does_not_refute_a_fix() {
    if have(&["bash", "javac"]) {
        let script = r#"mkdir slow; jdk=$(dirname "$(readlink -f "$(command -v javac)")")
                        printf '#!/bin/sh\nexec "%s/javac" "$@"' "$jdk" >slow/javac
                        printf '#!/bin/sh\nsleep 0.6; exec "%s/java" "$@"' "$jdk" >slow/java
                        chmod +x slow/*
                        PATH=$PWD/slow:$PATH popmove judge --json --fix --fix-time 120 Wrong.java"#;
        let right = include_str!("../../crates/cli/assets/solutions/Main.java");
        let folder = folder_with(&[("Wrong.java", &with(right, "days = 0", "days = 1"))]);
        let judge = crate::program::shell(script).current_dir(folder.path());
        assert_eq!(judged(judge).1[0]["fix"]["source"], right);
    }
}

#[test]
fn a_flag_that_any_lone_country_raises_is_mended_and_told_of_at_its_own_line() {
    if have(&["gcc"]) {
        let mut wrong = with(
            PLAIN_C,
            "for (;;) {\n        int moved = 0;",
            "for (int done = 0;;) {",
        );
        wrong = with(&wrong, "\n                moved = 1;", "");
        wrong = with(&wrong, "if (!moved) break", "if (done) break");
        wrong = with(&wrong, "if (size == 1) continue;", "done |= size == 1;");
        let line = 1 + wrong.lines().position(|it| it.contains("|=")).unwrap();
        let folder = folder_with(&[("a.c", &wrong)]);
        let (_, lines) = judged(popmove(&PATIENTLY).arg("a.c").current_dir(folder.path()));
        let told = format!(
            "(line {line}): turn it round: begin each day with `done = 1;`, and write `done &= size == 1;` here."
        );
        let message = lines[0]["fix"]["message"].as_str().unwrap();
        assert!(message.contains(&told), "{message}");
    }
}
