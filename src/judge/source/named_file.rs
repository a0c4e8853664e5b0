//! Points a program that opens a named file at the test instead.
//!
//! The whole path argument is replaced, however it was put together, so nothing outside the
//! scratch folder is read or written. A name that reaches its call some other way, through a macro
//! or a parameter, is replaced where it stands.

use std::ops::Range;

use super::lexer::{Code, is_word};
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

/// A stretch of the source that names a file.
struct NamedFile {
    span: Range<usize>,
    /// What must stand round a name in its place.
    quote: &'static str,
    is_written: bool,
}

pub fn redirect(code: &Code, prepared: &mut Prepared) -> Vec<Edit> {
    let tokens = code.tokens();
    let arguments = (0..tokens.len()).filter_map(|index| path_argument(code, &tokens, index));
    let strings = code.strings.iter().filter_map(|span| file_name(code, span));
    let files: Vec<NamedFile> = arguments.chain(strings).collect();

    // A choice by platform gives standard input on an online judge.
    let chooses = code.text.contains(STDIN_DEVICE) || code.masked.contains("platform");
    let read = files.iter().find(|file| !file.is_written && !chooses);
    prepared.opens_file_at = read.map(|file| code.line(file.span.start));

    let edit = |file: NamedFile| {
        let name = if file.is_written {
            OUTPUT_FILE
        } else {
            INPUT_FILE
        };
        (file.span, [file.quote, name, file.quote].concat())
    };
    files.into_iter().map(edit).collect()
}

/// The string at `span`, if it looks like the name of an input or an output.
fn file_name(code: &Code, span: &Range<usize>) -> Option<NamedFile> {
    let text = &code.text[span.clone()];
    let name = text.rsplit(['/', '\\']).next()?.to_lowercase();
    is_data_file(text).then(|| NamedFile {
        span: span.clone(),
        quote: "",
        is_written: name.contains("out"),
    })
}

/// The path of a call that starts at token `index`, if it opens a file.
fn path_argument(code: &Code, tokens: &[(usize, &str)], index: usize) -> Option<NamedFile> {
    let name = tokens[index].1;
    if !READERS.contains(&name) && !WRITERS.contains(&name) {
        return None;
    }
    let span = first_argument(&tokens[index..])?;
    // `new PrintWriter(new OutputStreamWriter(System.out, "UTF-8"))` names no file. Whatever is
    // wrapped, if it does name one, has its own turn.
    let wraps = code.masked[span.clone()].starts_with("new ");
    // No string at all means a descriptor, or a learner's own function called `open`.
    let is_device = |path: &&str| path.starts_with("/dev/") && cfg!(unix);
    if wraps || strings_behind(code, tokens, &span).iter().all(is_device) {
        return None;
    }
    let mode = code.strings.iter().find(|string| string.start > span.end);
    let mode = mode.filter(|mode| code.masked[span.end..mode.start - 1].trim() == ",");
    let mode = mode.map_or("", |mode| &code.text[mode.clone()]);
    let is_written = WRITERS.contains(&name) || (mode.starts_with(['w', 'a']) && mode.len() <= 2);
    Some(NamedFile {
        span,
        quote: "\"",
        is_written,
    })
}

fn is_data_file(text: &str) -> bool {
    let (stem, extension) = text.rsplit_once('.').unwrap_or_default();
    let is_known = |known: &str| extension.eq_ignore_ascii_case(known);
    !stem.is_empty() && ["txt", "in", "inp"].into_iter().any(is_known)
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

/// The strings in an argument, and the paths on the lines that set its variables.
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
    let expression = code.masked[argument.clone()].trim();
    let variables: Vec<&str> = expression.split(|c| !is_word(c)).collect();
    // A part of a longer expression must show more plainly that it is a path.
    let is_path =
        |text: &&str| is_data_file(text) || (variables.len() == 1 && text.contains(['.', '/']));
    let assignments = tokens
        .windows(2)
        .filter(|pair| variables.contains(&pair[0].1) && pair[1].1 == "=");
    let assigned = assignments.flat_map(|pair| {
        let rest = &code.masked[pair[1].0..];
        // A formatter may have broken `a ? b : c` over several lines.
        let goes_on =
            |at: usize| rest[..at].trim() == "=" || rest[at..].trim_start().starts_with(['?', ':']);
        let end = rest
            .match_indices('\n')
            .find(|&(at, _)| !goes_on(at))
            .map_or(rest.len(), |(at, _)| at);
        within(pair[1].0..pair[1].0 + end).filter(is_path)
    });
    within(argument.clone()).chain(assigned).collect()
}
