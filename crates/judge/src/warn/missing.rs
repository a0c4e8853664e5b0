//! What a program lacks: the call that would start it, or a file that lies beside it.

use std::fs;
use std::path::Path;

use popmove_syntax::{Node, Source};

use crate::files::is_source_file;
use crate::languages::Language;
use crate::report::{Warning, WarningKind};

/// How compilers and runtimes say that they cannot find something.
const NOT_FOUND: &[&str] = &[
    "no such file",
    "not found",
    "no module",
    "cannot find",
    "symbol:",
    "unresolved",
    "undefined",
    "does not exist",
];

/// The function that nothing calls, if most of the program hangs from it.
pub fn call(source: &Source, language: &Language) -> Option<Warning> {
    let is_started = language.starts_at_main() && source.has("main");
    let reach = |body: Node| {
        body.with_callees()
            .iter()
            .map(|node| node.span().len())
            .sum::<usize>()
    };
    let functions = source
        .nodes()
        .filter_map(Node::as_function)
        .filter_map(|it| Some((it.name?, it)));
    let uncalled = functions.filter(|(name, it)| {
        let is_called = source
            .find(name.text())
            .any(|span| !it.node.span().contains(&span.start) && span != name.span());
        !(is_called || (is_started && name.text() == "main"))
    });
    let (name, function) = uncalled.max_by_key(|(_, it)| reach(it.body))?;
    let code: usize = source.tokens().map(|token| token.text.len()).sum();
    (2 * reach(function.body) > code)
        .then(|| WarningKind::NeverCalled.at(name.line()).about(name.text()))
}

/// The file beside `file` that the source names and that `message` misses.
pub fn file(file: &Path, source: &Source, message: &str) -> Option<Warning> {
    let complaints: Vec<&str> = message
        .lines()
        .filter(|line| {
            NOT_FOUND
                .iter()
                .any(|phrase| line.to_lowercase().contains(phrase))
        })
        .collect();
    let folder = std::path::absolute(file).ok()?.parent()?.to_owned();
    let mut siblings: Vec<_> = fs::read_dir(folder)
        .ok()?
        .flatten()
        .map(|entry| entry.path())
        .collect();
    siblings.sort();
    let is_code = |path: &&Path| {
        path.is_dir()
            || is_source_file(path)
            || path.extension().is_some_and(|it| it == "h" || it == "hpp")
    };
    let others = siblings
        .iter()
        .map(AsRef::as_ref)
        .filter(is_code)
        .filter(|path| path.file_name() != file.file_name());
    others.into_iter().find_map(|path| {
        let stem = path.file_stem()?.to_str()?;
        let names_it = |text: &str| {
            text.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c))
                .any(|word| word == stem)
        };
        // A complaint begins with the name of the file that it is about.
        let own_name = file.file_name()?.to_str()?;
        complaints
            .iter()
            .find(|line| names_it(&line.replace(own_name, "")))?;
        let in_string = source
            .strings()
            .find(|(_, text)| names_it(text))
            .map(|(span, _)| span);
        let mention = in_string.or_else(|| source.find(stem).next())?;
        Some(
            WarningKind::OtherFile
                .at(source.line(mention.start))
                .about(path.file_name()?.to_str()?),
        )
    })
}

#[test]
fn only_a_function_that_holds_the_program_is_missed() {
    let missed = |id, text| {
        let language = Language::called(id).unwrap();
        call(&language.parse(text), language).map(|warning| (warning.subject, warning.line))
    };
    let solution = "def search(): return a + b + c\ndef solution():\n  return search() + solution()\n# solution()";
    assert_eq!(missed("py", solution), Some(("solution".into(), Some(2))));
    assert_eq!(
        missed("py", "def show(): pass\nfor day in range(2000): move(day)"),
        None
    );
    assert_eq!(
        missed("c", "int main() { for (;;) move(a, b, c, d); }"),
        None
    );
}
