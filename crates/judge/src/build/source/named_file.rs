//! Points a program that opens a named file at the test instead.
//!
//! The whole path argument is replaced, however it was put together, so nothing outside the
//! scratch folder is read or written. So is a file's name wherever else it stands, for the calls
//! that are not known here.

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

/// These join all their arguments into one path.
const JOINERS: &[&str] = &["File", "Path", "Paths"];
/// What stands before a name where the learner defines it.
const DEFINERS: &[&str] = &[
    "def", "function", "fun", "func", "fn", "bool", "boolean", "void", "int", "class", "struct",
];

type Tokens<'a> = [(usize, &'a str)];

/// A stretch of the source that names a file.
struct NamedFile {
    span: Range<usize>,
    /// What must stand round a name in its place.
    quote: &'static str,
    is_written: bool,
}

pub fn redirect(code: &Code, prepared: &mut Prepared) -> Vec<Edit> {
    let tokens = code.tokens();
    let mut strings = code.strings.iter().map(|span| &code.text[span.clone()]);
    let names_a_file = strings.any(ends_like_data);
    let argument = |index| path_argument(code, &tokens, index, names_a_file);
    let mut files: Vec<NamedFile> = (0..tokens.len()).filter_map(argument).collect();
    files.extend(code.strings.iter().filter_map(|span| file_name(code, span)));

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

fn ends_like_data(text: &str) -> bool {
    let text = text.to_lowercase();
    [".txt", ".in", ".inp"]
        .iter()
        .any(|end| text.ends_with(end))
}

/// The string at `span`, if it is the whole name of an input or an output.
fn file_name(code: &Code, span: &Range<usize>) -> Option<NamedFile> {
    let name = code.text[span.clone()].rsplit(['/', '\\']).next()?;
    (ends_like_data(name) && !name.starts_with('.')).then(|| NamedFile {
        span: span.clone(),
        quote: "",
        is_written: name.to_lowercase().contains("out"),
    })
}

/// The path of a call that starts at token `index`, if it opens a file. In a source that
/// `names_a_file`, a reader's path need not show where it comes from.
fn path_argument(
    code: &Code,
    tokens: &Tokens,
    index: usize,
    names_a_file: bool,
) -> Option<NamedFile> {
    let name = tokens[index].1;
    let is_reader = READERS.contains(&name);
    if !is_reader && !WRITERS.contains(&name) {
        return None;
    }
    let span = arguments(&tokens[index..])?;
    let argument = code.masked[span.clone()].trim();
    // `new PrintWriter(new OutputStreamWriter(System.out, "UTF-8"))` names no file. Whatever is
    // wrapped, if it does name one, has its own turn.
    if argument.starts_with("new ") {
        return None;
    }
    let opens_file = match &strings_behind(code, tokens, &span)[..] {
        [] => names_a_file && is_reader && !is_stream(argument) && !is_defined(tokens, name),
        paths => cfg!(windows) || !paths.iter().all(|path| path.starts_with("/dev/")),
    };
    let mode = code.strings.iter().find(|string| string.start > span.end);
    let mode = mode.filter(|mode| code.masked[span.end..mode.start - 1].trim() == ",");
    let mode = mode.map_or("", |mode| &code.text[mode.clone()]);
    opens_file.then_some(NamedFile {
        span,
        quote: "\"",
        is_written: !is_reader || (mode.starts_with(['w', 'a']) && mode.len() <= 2),
    })
}

fn is_stream(argument: &str) -> bool {
    let streams = ["stdin", "stdout", "FileDescriptor", "NULL", "nullptr"];
    argument.bytes().all(|byte| byte.is_ascii_digit())
        || streams.iter().any(|stream| argument.contains(stream))
}

/// Learners call their own functions `open`, and their own classes `Path`.
fn is_defined(tokens: &Tokens, name: &str) -> bool {
    tokens.windows(3).any(|three| {
        let [before, this, after] = [0, 1, 2].map(|at| three[at].1);
        this == name && (DEFINERS.contains(&before) || (after == "=" && before != ":"))
    })
}

/// Those that make up the path in `open(…)`, `ifstream file(…)`, `Paths.get(…)` or `Path.of(…)`.
fn arguments(tokens: &Tokens) -> Option<Range<usize>> {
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
        depth < 0 || (depth == 0 && token == "," && !JOINERS.contains(&names[0]))
    })?;
    Some(tokens[inside].0..end)
}

/// The strings in an argument; if it is one variable, those on the lines that set it to a path.
fn strings_behind<'a>(code: &Code<'a>, tokens: &Tokens, argument: &Range<usize>) -> Vec<&'a str> {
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

#[test]
fn named_files_are_redirected_into_the_scratch_folder() {
    // Each row is a source and its copy, where IN and OUT stand for the files' names.
    let python = [
        (
            "f = open(join(HERE,\n 'a.txt'), 'r')",
            "f = open(\"IN\"\n, 'r')",
        ),
        ("p = '/a/b'\nf = open(p)", "p = '/a/b'\nf = open(\"IN\")"),
        ("open('/a/out.txt', 'w')", r#"open("OUT", 'w')"#),
        ("a = 'b.txt'; open(join(d, a))", r#"a = 'IN'; open("IN")"#),
        (r"load(r'C:\out\a.TXT'); open(0)", "load(r'IN'); open(0)"),
        (
            "p: Path = Path(__file__).parent / 'a.txt'",
            r#"p: Path = Path("IN").parent / 'IN'"#,
        ),
        ("def open(a, b): 'a.txt'", "def open(a, b): 'IN'"),
    ];
    let others = [
        (r#"ifstream in("../x");"#, r#"ifstream in("IN");"#),
        (
            r#"#define F P ".in"; fopen(F, "r")"#,
            r#"#define F P ".in"; fopen("IN", "r")"#,
        ),
        (
            r#"open(a, b); // open("x.txt")"#,
            r#"open(a, b); // open("x.txt")"#,
        ),
        (
            r#"new FileReader(new File("x"))"#,
            r#"new FileReader(new File("IN"))"#,
        ),
        (
            r#"bool open(int a, int b); // open("x")"#,
            r#"bool open(int a, int b); // open("x")"#,
        ),
        (r#"Paths.get("src", "a.txt")"#, r#"Paths.get("IN")"#),
        (
            r#"new PrintWriter(new W(o, "UTF-8"))"#,
            r#"new PrintWriter(new W(o, "UTF-8"))"#,
        ),
        ("readFileSync(`${__dirname}/i`)", r#"readFileSync("IN")"#),
        (r#"log := "../out.txt""#, r#"log := "OUT""#),
    ];
    for (id, rows) in [("python", &python[..]), ("cpp", &others[..])] {
        for (source, copy) in rows {
            let copy = copy.replace("IN", INPUT_FILE).replace("OUT", OUTPUT_FILE);
            assert_eq!(super::tests::prepared(id, source).text, copy);
        }
    }
}
