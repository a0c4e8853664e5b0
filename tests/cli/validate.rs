use popmove::validate::{Rule, breaches};
use snapbox::str;

use crate::program::{popmove, stored_cases};

#[test]
fn stored_cases_are_valid_but_for_the_one_that_lasts_too_long() {
    for case in stored_cases() {
        let assert = popmove(&["validate"]).arg(&case).assert();
        if case.ends_with("beyond-2000.in") {
            assert
                .code(1)
                .stdout_eq("[..]at most 2000 days, but lasts 152929\n");
        } else {
            assert.success().stdout_eq("[..]: valid\n");
        }
    }
}

#[test]
fn each_breach_is_named_alone() {
    let too_wide = format!("51 1 1\n{}", ("0 ".repeat(50) + "0\n").repeat(51));
    for (input, rule) in [
        (&too_wide[..], Rule::Size),
        ("0 1 1\n", Rule::Size),
        ("1 0 1\n0\n", Rule::Band),
        ("1 2 1\n0\n", Rule::Band),
        ("1 1 101\n0\n", Rule::Band),
        ("1 1 1\n101\n", Rule::Population),
        ("\u{feff}1 1 1\n0\n", Rule::Encoding),
        ("1\t1 1\n0\n", Rule::Character),
        ("1 1 1\n-1\n", Rule::Character),
        ("예제 1\n1 1 1\n0\n", Rule::Character),
        ("1 1 1\r\n0\r\n", Rule::LineEnd),
        ("1 1 1\n0", Rule::FinalNewline),
        ("1 1 1\n0\n\n", Rule::BlankLine),
        ("1 1 1\n0 \n", Rule::Spacing),
        (" 1 1 1\n0\n", Rule::Spacing),
        ("1 1  1\n0\n", Rule::Spacing),
        ("1 1 1\n00\n", Rule::LeadingZero),
        ("", Rule::HeaderLength),
        ("1 1\n0\n", Rule::HeaderLength),
        ("1 1 1\n0 0\n", Rule::RowLength),
        ("2 1 1\n0 0\n", Rule::RowCount),
        ("1 1 1\n0\n0\n", Rule::RowCount),
        (&"1".repeat(2 << 20), Rule::FileLength),
    ] {
        let rules: Vec<Rule> = breaches(input.as_bytes()).iter().map(|b| b.rule).collect();
        assert_eq!(rules, [rule], "{input:.30}");
    }
}

#[test]
fn breaches_are_shown_and_counted() {
    let input = "2 1 200\n101 102\n3 4";
    popmove(&["validate"])
        .stdin(input)
        .assert()
        .code(1)
        .stdout_eq(str![[r#"
breach: standard input, line 1, column 3: L and R must satisfy 1 ≤ L ≤ R ≤ 100
  |
1 | 2 1 200 
  |   ^^^^^
breach: standard input, line 2, column 1: a population must be at most 100
  |
2 | 101 102 
  | ^^^ and in 1 other place
breach: standard input, line 3, column 4: the last line must have a line end
  |
3 | 3 4 
  |    ^

"#]]);
    popmove(&["validate", "--lang", "ko"])
        .stdin(input)
        .assert()
        .code(1)
        .stdout_eq(str![[r#"
위반: 표준 입력, 1번째 줄 3번째 글자: L과 R은 1 ≤ L ≤ R ≤ 100이어야 합니다
  |
1 | 2 1 200 
  |   ^^^^^
위반: 표준 입력, 2번째 줄 1번째 글자: 인구는 100 이하여야 합니다
  |
2 | 101 102 
  | ^^^ 외 1곳
위반: 표준 입력, 3번째 줄 4번째 글자: 마지막 줄도 줄바꿈으로 끝나야 합니다
  |
3 | 3 4 
  |    ^

"#]]);
}

#[test]
fn a_missing_file_does_not_stop_the_others() {
    popmove(&["validate", "missing.in", "crates/cases/samples/1.in"])
        .assert()
        .code(2)
        .stdout_eq("crates/cases/samples/1.in: valid\n")
        .stderr_eq("error: cannot read missing.in: there is no such file or folder\n");
}
