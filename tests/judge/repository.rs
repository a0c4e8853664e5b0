//! A study group's repository.

use std::fs;

use serde_json::json;
use snapbox::str;

use crate::program::{folder_with, judged, popmove, refusal, report};
use crate::sources::{PLAIN_C, with};
use crate::tools::have;

const FOR_ANOTHER: &str = "this would not even compile";

fn by_member() -> tempfile::TempDir {
    let wrong = with(PLAIN_C, "gap <= high", "gap < high");
    folder_with(&[
        (
            "김민수/백준/Gold/16234.\u{2005}인구\u{2005}이동/풀이.c",
            PLAIN_C,
        ),
        (
            "김민수/백준/Gold/16234.\u{2005}인구\u{2005}이동/README.md",
            "```c\nint main() {}\n```",
        ),
        ("김민수/백준/1000.c", FOR_ANOTHER),
        // As macOS spells 인구이동.
        (
            "lee/\u{110b}\u{1175}\u{11ab}\u{1100}\u{116e}\u{110b}\u{1175}\u{1103}\u{1169}\u{11bc}.c",
            &wrong,
        ),
        ("lee/Population_Movement.c", PLAIN_C),
        ("박지은/116234.c", FOR_ANOTHER),
        ("img/logo.png", ""),
    ])
}

#[test]
fn each_member_gets_a_row_and_only_this_problem_is_built() {
    if have(&["gcc"]) {
        let folder = by_member();
        popmove(&["judge", ".", "--by-member", "--lang", "ko"])
            .current_dir(folder.path())
            .assert()
            .code(1)
            .stdout_eq(str![[r#"
  멤버    결과                  파일                               비고
  lee     파일 2개 중 1개 통과
          맞았습니다!!          Population_Movement.c              최악의 경우 [..]초
          틀렸습니다            인구이동.c                         연합에 들어갈 칸을 막음, 18번째 줄
  김민수  맞았습니다!!          백준/Gold/16234. 인구 이동/풀이.c  최악의 경우 [..]초
  박지은  미제출

3명 중 2명 통과, 파일 없음 1명. 자세한 내용은 파일을 하나만 채점하거나 --report를 붙이면 볼 수 있습니다.
경로에 16234나 문제 이름이 없는 소스 파일 2개는 제외했습니다. 다른 글자로 고르려면 --match TEXT를 쓰세요.

"#]]);
    }
}

#[test]
fn a_match_replaces_the_choice_and_a_missing_file_has_its_line() {
    if have(&["gcc"]) {
        let folder = by_member();
        let (code, lines) = judged(
            popmove(&["judge", "--by-member", "--match", "population movement"]).arg(folder.path()),
        );
        let rows: Vec<_> = lines
            .iter()
            .map(|line| json!([line["member"], line["verdict"]]))
            .collect();
        assert_eq!(
            (code, rows),
            (
                0,
                vec![
                    json!(["lee", "accepted"]),
                    json!(["김민수", null]),
                    json!(["박지은", null])
                ]
            )
        );
        assert!(
            refusal(popmove(&["judge", "--match", "week9"]).arg(folder.path()))
                .contains("5 left out")
        );
    }
}

#[test]
fn a_repository_by_week_has_its_names_read_from_the_paths() {
    if have(&["gcc"]) {
        let folder = folder_with(&[
            ("1주차/BOJ_1000_민수.c", FOR_ANOTHER),
            ("2주차/BOJ_16234_민수.c", PLAIN_C),
            ("2주차/지은/인구 이동.c", PLAIN_C),
        ]);
        let (code, lines) = judged(popmove(&["judge", "--by-member"]).arg(folder.path()));
        assert_eq!(
            (
                code,
                lines.iter().map(|line| line["member"].clone()).collect()
            ),
            (0, vec![json!("민수"), json!("지은")])
        );
    }
}

#[test]
fn named_members_get_their_rows_and_the_causes_that_they_share() {
    if have(&["gcc"]) {
        let wrong = with(PLAIN_C, "gap <= high", "gap < high");
        let folder = folder_with(&[
            ("구현/16234_김민수.c", &wrong),
            ("구현/민수/토스트 계란틀.c", &wrong),
            ("구현/toast-eggmold.c", PLAIN_C),
        ]);
        popmove(&["judge", ".", "--members", "민수,김민수,지은"])
            .current_dir(folder.path())
            .assert()
            .code(1)
            .stdout_eq(str![[r#"
  Member     Verdict        File                       Notes
  김민수     Wrong answer   구현/16234_김민수.c        A test keeps a member out, line 18
  민수       Wrong answer   구현/민수/토스트 계란틀.c  A test keeps a member out, line 18
  지은       not submitted
  (no name)  Accepted       구현/toast-eggmold.c       [..] s at worst

Members accepted: 0 of 3. Without a file: 1. [..]
Shared by several, and so a topic for the next meeting: A test keeps a member out (2).

"#]]);
    }
}

#[test]
fn unsure_members_are_not_counted_and_come_with_a_command_to_correct() {
    if have(&["gcc"]) {
        let folder = folder_with(&[("dp/1000.c", FOR_ANOTHER), ("기출/16234.c", PLAIN_C)]);
        let judge = || popmove(&["judge", ".", "--by-member"]).current_dir(folder.path());
        assert_eq!(judged(judge()).1[0]["member"], json!(null));
        judge().assert().success().stdout_eq(str![[r#"
  Member     Verdict   File          Notes
  (no name)  Accepted  기출/16234.c  [..] s at worst

1 of 1 accepted. [..]
Source files left out, [..]
The paths do not show for sure who the members are, so they are not counted.
Correct these names, and run it again:
  popmove judge . --members 기출

"#]]);
    }
}

#[test]
fn a_plain_folder_of_other_problems_names_the_flags_and_judges_a_file_once() {
    if have(&["gcc"]) {
        let folder = folder_with(&[
            ("1000.c", FOR_ANOTHER),
            ("boj2178.c", FOR_ANOTHER),
            ("7576.c", FOR_ANOTHER),
        ]);
        let output = popmove(&["judge", ".", "./1000.c", "--json"])
            .current_dir(folder.path())
            .output()
            .unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap().lines().count(), 3);
        assert!(
            String::from_utf8(output.stderr)
                .unwrap()
                .contains("--by-member picks")
        );
    }
}

#[test]
#[cfg_attr(windows, ignore = "no name there can hold `|` or `<`")]
fn markdown_folds_each_finding_and_keeps_names_and_output_as_text() {
    if have(&["gcc"]) {
        let prints = "#include <stdio.h>\nint main() { puts(\"``` </details> @all\"); }";
        let folder = folder_with(&[("a|b <i>/16234.c", prints)]);
        let judge = || {
            popmove(&["judge", ".", "--by-member", "--markdown", "out.md"])
                .current_dir(folder.path())
        };
        report(judge(), 1);
        let text = fs::read_to_string(folder.path().join("out.md")).unwrap();
        for words in [
            "| `a\\|b <i>` |",
            "<summary><code>./a|b &lt;i&gt;/16234.c</code>",
            "\n````text\n",
            "An input that breaks it",
        ] {
            assert!(text.contains(words), "{text}");
        }
        fs::write(folder.path().join("out.md"), text + "my notes").unwrap();
        assert!(refusal(judge()).contains("--force"));
    }
}
