//! What a Python file needs of its copy and of the interpreter.

use super::lexer::Code;
use super::{Edit, Prepared};

/// The standard modules that solutions import.
const USUAL_MODULES: &[&str] = &[
    "array",
    "bisect",
    "collections",
    "copy",
    "functools",
    "heapq",
    "io",
    "itertools",
    "math",
    "operator",
    "os",
    "pprint",
    "queue",
    "sys",
    "threading",
    "time",
    "typing",
];

pub fn adapt(code: &Code, prepared: &mut Prepared) -> Option<Edit> {
    // Looking through the installed packages can be four fifths of Python's start-up.
    prepared
        .flags
        .extend((!may_need_site(code)).then_some("-S"));
    coding_line(code.text)
}

/// The `site` module finds the installed packages, and defines `exit` and `quit`.
fn may_need_site(code: &Code) -> bool {
    let is_usual = |module: &str| {
        let name = module.trim_start().split([' ', '.']).next();
        name.is_some_and(|name| USUAL_MODULES.contains(&name))
    };
    let imports_more = |statement: &str| match statement.trim().split_once(' ') {
        Some(("import", modules)) => !modules.split(',').all(is_usual),
        Some(("from", module)) => !is_usual(module),
        _ => statement.contains("import"),
    };
    let code = code.masked.replace("sys.exit", "");
    code.contains("exit") || code.contains("quit") || code.split(['\n', ';']).any(imports_more)
}

/// The copy is UTF-8, so Python must not be told otherwise.
fn coding_line(text: &str) -> Option<Edit> {
    let head = text
        .match_indices('\n')
        .nth(1)
        .map_or(text, |(end, _)| &text[..end]);
    let at = head.find("coding:").or_else(|| head.find("coding="))?;
    let line_start = head[..at].rfind('\n').map_or(0, |end| end + 1);
    let is_comment = head[line_start..].trim_start().starts_with('#');
    is_comment.then(|| (at..at + "coding".len(), "was".into()))
}

#[test]
fn site_is_left_out_only_where_it_is_plainly_not_needed() {
    let needs = |text| may_need_site(&Code::new(text, "#"));
    assert!(!needs(
        "import sys, os.path as p # numpy\nfrom collections import deque\nsys.exit()"
    ));
    for text in [
        "exit(0)",
        "import sys, numpy",
        "from numpy import a",
        "if a: import b",
        "__import__('a')",
    ] {
        assert!(needs(text), "{text}");
    }
}
