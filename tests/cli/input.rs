//! Inputs as people save them, and inputs that must be refused.

use std::fs::File;
use std::io::{self, Read, Seek, Write};

use popmove::problem::{Fault, Reader};
use popmove::{Problem, ReadError};
use snapbox::{assert_data_eq, str};

use crate::program::{popmove, refusal, stdout};

const CLEAN: &str = "3 5 10\n10 15 20\n20 30 25\n40 22 10\n";

#[test]
fn every_saved_form_gives_the_clean_answer() {
    let titled = format!("예제 입력 1 복사\n\nN L R\n{CLEAN}");
    let texts = [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.trim_end().into(),
        CLEAN.replace('\n', "\n\n \n"),
        CLEAN.replace(' ', "  \t").replace('\n', " \n  "),
        format!("\u{feff}{CLEAN}\u{1a}"),
        CLEAN.replace(' ', "\u{a0}"),
        CLEAN.replace(' ', "\u{3000}"),
        CLEAN.replace('\n', "\u{a0}\n"),
        CLEAN.replace(' ', "\u{200b} \u{200b}"),
        CLEAN.replace(' ', ",").replace('\n', ",,\n"),
        CLEAN.replace(' ', ";"),
        CLEAN.replace('1', "１"),
        format!("\"{}", CLEAN.replace(' ', "\",\"").replace('\n', "\"\n\"")),
        "3 5 10\n[[10, 15, 20],\n [20, 30, 25],\n [40, 22, 10]]".into(),
        CLEAN.replace('\n', " "),
        CLEAN.replace(' ', "\n"),
        "3 5 10\n10 15\n20\n20 30\n25\n40 22\n10\n".into(),
        format!("16234번 인구 이동\nSample 1 (4)\n1. 예제\n{CLEAN}"),
        format!("```text\n{CLEAN}```\n"),
        format!("~~~\n{CLEAN}~~~\n"),
        titled.clone(),
        format!("{CLEAN}답: 2"),
        format!("{CLEAN}답:2\n"),
        format!("{CLEAN}\n예제 출력 1 복사\n```\n2\n```\n"),
        format!("{} Output 2", CLEAN.replace('\n', " ")),
        "3 5 10\n10 15 20\n20 30 25\n40 22\n10\n".into(),
    ];
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let encoded: [Vec<u8>; 4] = [
        utf16(
            &format!("\u{feff}{titled}").replace('\n', "\r\n"),
            u16::to_le_bytes,
        ),
        utf16(&format!("\u{feff}{titled}"), u16::to_be_bytes),
        CLEAN
            .bytes()
            .map(|byte| if byte == b' ' { 0xA0 } else { byte })
            .collect(),
        encoding_rs::EUC_KR
            .encode(&titled.replace(' ', "\u{3000}"))
            .0
            .into(),
    ];
    let expected = stdout(popmove(&["--final-grid"]).stdin(CLEAN));
    for bytes in texts.map(String::into_bytes).into_iter().chain(encoded) {
        let answer = stdout(popmove(&["--final-grid"]).stdin(&bytes[..]));
        assert_eq!(answer, expected, "{:?}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_large_grid_can_stand_on_one_line() {
    let grid = popmove::Grid::from_fn(400, |at| (at.row * 7 + at.column) as u8).unwrap();
    let problem = Problem::new(grid, popmove::Band::new(1, u64::MAX).unwrap());
    let text = problem.to_string().replace(['\n', ' '], "\u{a0}");
    assert_eq!(text.parse::<Problem>().unwrap(), problem);
}

#[test]
fn every_refusal_gives_its_place_and_cause() {
    for (input, expected) in [
        (" \n\n", "line 1, column 1: the input is empty"),
        (
            "hello\n",
            "line 1, column 1: no line holds the three numbers",
        ),
        (
            "2 1\n1 2\n3 4\n",
            "line 1, column 4: the first line needs three numbers",
        ),
        (
            "2 20 5O\n1 5\n7 9\n",
            "line 1, column 6: expected a whole number",
        ),
        (
            "N=2, L=20, R=50\n50 30\n20 40\n",
            "line 1, column 1: expected a whole number",
        ),
        (
            "N 5 9\n10 15 20\n20 30 25\n1 2 3\n",
            "line 1, column 1: expected a whole number",
        ),
        (
            "Sample 1 (2)\n2 1 9\n1 2\n3\n",
            "line 4, column 2: too few numbers",
        ),
        ("2 1 9\n1\n3 4\n", "line 2, column 2: too few numbers"),
        ("2 1 9\n1 2\n", "line 3, column 1: too few numbers"),
        ("16384 1 9\n", "line 2, column 1: too few numbers"),
        ("2 1 9\n1 2 3\n3 4\n", "line 2, column 5: too many numbers"),
        ("2 1 9\n1 2\n3 4\n5\n", "line 4, column 1: too many numbers"),
        ("2 1 9 1 2 3 4 5", "line 1, column 15: too many numbers"),
        (
            "2 1 9\n1 2\n3 x\n",
            "line 3, column 3: expected a whole number",
        ),
        (
            "2 1 9\n1 2\n3 4\n예제 출력\n",
            "line 4, column 1: expected a whole number",
        ),
        (
            "2 1 9\n1 2.0\n3 4\n",
            "line 2, column 3: expected a whole number, not a decimal",
        ),
        (
            "2 1 9\n1 2\n-3 4\n",
            "line 3, column 1: numbers must not be negative",
        ),
        (
            "2 -1 9\n1 2\n3 4\n",
            "line 1, column 3: numbers must not be negative",
        ),
        (
            "2 1 9\n1 2\n3 4\n답: 1\n2 1 9\n1 2\n3 4\n",
            "line 5, column 3: too many numbers",
        ),
        (
            "2 1 9\n1 2\n3 4\n예제 입력 2\n1\n1\n1\n0\n",
            "line 6, column 1: too many numbers",
        ),
        (
            "2 1 9\n1 2\n3 4\n5O 1\n",
            "line 4, column 1: expected a whole number",
        ),
        (
            "3 1 9\n1 2 3\n4 5\n7 8 9\n2\n",
            "line 3, column 4: too few numbers: N = 3 needs 9, but there are 8",
        ),
        (
            "3 1 9\n4 5\n1 2 3\n7 8 9\n\n2",
            "line 2, column 4: too few numbers",
        ),
        (
            "1\0 \x001\0 \x001\0\n\x000\0",
            "UTF-16 without a byte order mark",
        ),
        ("0 1 9\n", "line 1, column 1: N must be at least 1"),
        ("16385 1 9\n", "line 1, column 1: N must be at most 16384"),
        ("1 0 9\n5\n", "line 1, column 3: L must be at least 1"),
        (
            "1 9 8\n5\n",
            "line 1, column 3: L must not be greater than R",
        ),
        (
            "2 1 9\n1 2\n3 256\n",
            "line 3, column 3: a population must be at most 255",
        ),
    ] {
        let said = refusal(popmove(&[]).stdin(input));
        assert!(said.contains(expected), "{input:?}: {said}");
    }
}

#[test]
fn a_refusal_points_at_the_place_in_both_languages() {
    let input = "예제\n3 5 10\n10 15 20\n20\u{3000}30\n40 22 10\n";
    assert_data_eq!(
        refusal(popmove(&[]).stdin(input)),
        str![[r#"
error: standard input, line 4, column 6: too few numbers: N = 3 needs 9, but there are 8
  |
4 | 20　30 
  |       ^ this row has 2 numbers, not 3

"#]]
    );
    assert_data_eq!(
        refusal(popmove(&["--lang", "ko"]).stdin(input)),
        str![[r#"
오류: 표준 입력, 4번째 줄 6번째 글자: 수가 모자랍니다. N이 3이면 9개가 필요한데 8개뿐입니다
  |
4 | 20　30 
  |       ^ 이 줄에는 수가 3개가 아니라 2개 있습니다

"#]]
    );
}

#[test]
fn a_long_line_is_cut_and_its_escapes_are_harmless() {
    let input = format!("200 1 9\n{0}\x1b[2J {0}\n", "10 ".repeat(90));
    assert_data_eq!(
        refusal(popmove(&[]).stdin(input)),
        str![[r#"
error: standard input, line 2, column 271: expected a whole number
  |
2 | …10 10 10 10 10 10 10 10 10 10 10 10 ␛[2J 10 10 10 10 10… 
  |                                      ^

"#]]
    );
}

#[test]
fn an_endless_stream_is_refused() {
    for byte in [0, b'\n', b' ', b'x', b'7'] {
        assert!(Reader::new().read(io::repeat(byte)).is_err());
    }
    let error = Reader::new().read(b"2 1 1\n0 0\n".chain(io::repeat(b'\n')));
    assert!(matches!(
        error,
        Err(ReadError::Input {
            fault: Fault::Endless,
            ..
        })
    ));
}

#[test]
fn a_typist_is_answered_after_the_last_row() {
    struct Waiting;
    impl Read for Waiting {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::WouldBlock.into())
        }
    }
    let read = |typed| {
        Reader::new()
            .typed(typed)
            .read(CLEAN.as_bytes().chain(Waiting))
    };
    assert_eq!(read(true).unwrap().to_string(), CLEAN);
    assert!(matches!(read(false), Err(ReadError::Io(_))));
}

#[test]
fn a_files_name_stays_one_quoted_word_in_a_suggested_command() {
    let scratch = tempfile::tempdir().unwrap();
    let file = scratch.path().join("my $(name).py");
    std::fs::write(&file, "print(1)").unwrap();
    let word = if cfg!(windows) {
        "FILE".into()
    } else {
        format!("'{}'", file.display())
    };
    assert!(refusal(popmove(&[]).arg(file)).ends_with(&format!("run: popmove judge {word}\n")));
}

#[test]
fn a_file_that_shrinks_while_it_is_read_has_too_few_numbers() {
    /// Cuts its file in the middle of a row, once reading has begun.
    struct Shrinking(File);
    impl Read for Shrinking {
        fn read(&mut self, target: &mut [u8]) -> io::Result<usize> {
            let count = self.0.read(target)?;
            self.0.set_len(1_000_001).map(|()| count)
        }
    }

    let mut file = tempfile::tempfile().unwrap();
    let row = "7 ".repeat(1024) + "\n";
    write!(file, "1024 1 10\n{}", row.repeat(1024)).unwrap();
    file.rewind().unwrap();
    let error = Reader::new().read(Shrinking(file)).unwrap_err();
    assert!(error.to_string().contains("too few numbers"), "{error}");
}
