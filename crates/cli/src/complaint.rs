//! Finds the first real error in all that a compiler says.

/// A linker says these without the word "error", and then only that it has failed.
const OF_A_LINKER: [&str; 4] = [
    "undefined reference",
    "multiple definition",
    "undefined symbol",
    "Undefined symbols",
];

/// Its line, if that is given beside it, and its words.
pub fn first_error(message: &str) -> Option<(Option<usize>, &str)> {
    let lines = || {
        message
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
    };
    let of_linker = || {
        lines().find_map(|line| {
            OF_A_LINKER
                .iter()
                .find_map(|words| line.find(words))
                .map(|at| (None, &line[at..]))
        })
    };
    let is_an_error = |words: &str| {
        let first = words
            .trim_start_matches("fatal ")
            .split([':', '['])
            .next()
            .unwrap_or_default();
        words.contains(':')
            && (first == "error" || (first.ends_with("Error") && !first.contains(' ')))
    };
    let named = || {
        lines()
            .map(without_place)
            .find(|(_, words)| is_an_error(words))
    };
    // Go gives only the place.
    let placed = || lines().map(without_place).find(|(line, _)| line.is_some());
    of_linker()
        .or_else(named)
        .or_else(placed)
        .or_else(|| Some((None, lines().next()?)))
}

/// Takes `FILE:LINE: ` or `FILE:LINE:COLUMN: ` off the front.
fn without_place(text: &str) -> (Option<usize>, &str) {
    let placed = text.match_indices(": ").find_map(|(at, _)| {
        let numbers = text[..at]
            .rsplit(':')
            .take(2)
            .map_while(|number| number.parse().ok());
        Some((Some(numbers.last()?), text[at + 2..].trim_start()))
    });
    placed.unwrap_or((None, text))
}

#[test]
fn each_compilers_first_error_is_found() {
    for (message, line, words) in [
        (
            "error handling.c: In function 'main':\nerror handling.c:3:5: warning: x\nerror handling.c:4:9: error: expected ';'",
            Some(4),
            "error: expected ';'",
        ),
        (
            "a.cpp:1:10: fatal error: x.h: No such file",
            Some(1),
            "fatal error: x.h: No such file",
        ),
        (
            "/usr/bin/ld: x.o: in function `main':\na.c:(.text+0x5): undefined reference to `bfs'\ncollect2: error: ld returned 1",
            None,
            "undefined reference to `bfs'",
        ),
        (
            "# command-line-arguments\n./인구 이동.go:7:2: declared and not used: n",
            Some(7),
            "declared and not used: n",
        ),
        (
            "Main.java:12: error: cannot find symbol\n1 error",
            Some(12),
            "error: cannot find symbol",
        ),
        (
            "error[E0425]: cannot find value `n`\n --> a.rs:2:5",
            None,
            "error[E0425]: cannot find value `n`",
        ),
        (
            "  File \"a.py\", line 2\n    error = (\nSyntaxError: '(' was never closed",
            None,
            "SyntaxError: '(' was never closed",
        ),
    ] {
        assert_eq!(first_error(message), Some((line, words)));
    }
}
