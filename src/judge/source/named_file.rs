//! Points a program that opens a named file at the test instead.
//!
//! The whole path argument is replaced, however it was put together, so nothing outside the
//! scratch folder is read or written.

use std::ops::Range;

use super::lexer::Code;
use super::{Edit, Prepared};

/// Lies in the folder where the program runs, and is its standard input too.
pub const INPUT_FILE: &str = "input.txt";
const OUTPUT_FILE: &str = "output.txt";
const STDIN_DEVICE: &str = "/dev/stdin";

/// Functions and types whose first argument is a path.
const READERS: &[&str] = &[
    "open",
    "fopen",
    "freopen",
    "ifstream",
    "fstream",
    "Open",
    "ReadFile",
    "read_to_string",
    "Path",
    "File",
    "FileInputStream",
    "FileReader",
    "Paths",
    "readFile",
    "readFileSync",
    "createReadStream",
];
const WRITERS: &[&str] = &[
    "ofstream",
    "Create",
    "FileOutputStream",
    "FileWriter",
    "PrintStream",
    "PrintWriter",
    "writeFileSync",
];

pub fn redirect(code: &Code, prepared: &mut Prepared) -> Vec<Edit> {
    let tokens = code.tokens();
    let mut edits = Vec::new();
    for (index, &(at, name)) in tokens.iter().enumerate() {
        if !READERS.contains(&name) && !WRITERS.contains(&name) {
            continue;
        }
        let Some(argument) = first_argument(&tokens[index..]) else {
            continue;
        };
        // `new PrintWriter(new OutputStreamWriter(System.out, "UTF-8"))` names no file. Whatever is
        // wrapped, if it does name one, has its own turn.
        if code.masked[argument.clone()].starts_with("new ") {
            continue;
        }
        let paths = strings_behind(code, &tokens, &argument);
        // No string at all means a descriptor, or a learner's own function called `open`.
        let is_device = |path: &&str| path.starts_with("/dev/") && cfg!(unix);
        if paths.iter().all(is_device) {
            continue;
        }
        let mode = code
            .strings
            .iter()
            .find(|string| string.start > argument.end);
        let mode = mode.filter(|mode| code.masked[argument.end..mode.start - 1].trim() == ",");
        let writes = WRITERS.contains(&name)
            || mode.is_some_and(|mode| {
                code.text[mode.clone()].starts_with(['w', 'a']) && mode.len() <= 2
            });
        let file = if writes { OUTPUT_FILE } else { INPUT_FILE };
        edits.push((argument, format!("\"{file}\"")));

        // A choice by platform gives standard input on an online judge.
        let chooses = code.text.contains(STDIN_DEVICE) || code.masked.contains("platform");
        if !writes && !chooses {
            prepared.opens_file_at.get_or_insert(code.line(at));
        }
    }
    edits
}

/// The first argument of `open(…)`, `ifstream file(…)`, `Paths.get(…)` or `Path.of(…)`.
fn first_argument(tokens: &[(usize, &str)]) -> Option<Range<usize>> {
    let names: Vec<&str> = tokens.iter().take(4).map(|&(_, token)| token).collect();
    let inside = match names[..] {
        [_, "(", ..] => 2,
        ["ifstream" | "fstream" | "ofstream", _, "(" | "{", ..] => 3,
        ["Paths" | "Path", ".", _, "("] => 4,
        _ => return None,
    };
    let mut depth = 0;
    let &(end, _) = tokens[inside..].iter().find(|&&(_, token)| {
        depth += i32::from(matches!(token, "(" | "[" | "{"))
            - i32::from(matches!(token, ")" | "]" | "}"));
        depth < 0 || (depth == 0 && token == ",")
    })?;
    Some(tokens[inside].0..end)
}

/// The strings in an argument; if it is one variable, those on the lines that set it to a path.
fn strings_behind<'a>(
    code: &Code<'a>,
    tokens: &[(usize, &str)],
    argument: &Range<usize>,
) -> Vec<&'a str> {
    let within = |span: Range<usize>| {
        let inside = code
            .strings
            .iter()
            .filter(move |string| span.contains(&string.start));
        inside.map(|string| &code.text[string.clone()])
    };
    let variable = code.masked[argument.clone()].trim();
    let assignments = tokens
        .windows(2)
        .filter(|pair| pair[0].1 == variable && pair[1].1 == "=");
    let assigned = assignments.flat_map(|pair| {
        let rest = &code.masked[pair[1].0..];
        // A formatter may have broken `a ? b : c` over several lines.
        let goes_on =
            |at: usize| rest[..at].trim() == "=" || rest[at..].trim_start().starts_with(['?', ':']);
        let end = rest
            .match_indices('\n')
            .find(|&(at, _)| !goes_on(at))
            .map_or(rest.len(), |(at, _)| at);
        within(pair[1].0..pair[1].0 + end).filter(|text| text.contains(['.', '/']))
    });
    within(argument.clone()).chain(assigned).collect()
}
