//! Takes the one program out of a blog's post or a notebook.

use popmove_syntax::Source;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use serde_json::Value;

use super::MOST_SOURCE_MEGABYTES;
use crate::languages::{Language, PYTHON};
use crate::{JudgeError, Result};

type Found = (&'static Language, Source);

/// The program keeps the lines that it has in the post.
pub fn in_markdown(text: &str) -> Result<Found> {
    let (mut programs, mut block) = (Vec::new(), None::<(Option<&Language>, usize, String)>);
    for (event, span) in Parser::new(text).into_offset_iter() {
        match (event, &mut block) {
            (Event::Start(Tag::CodeBlock(kind)), _) => {
                let (label, fence) = match &kind {
                    CodeBlockKind::Fenced(label) => (label.split([' ', ':', ',']).next(), 1),
                    CodeBlockKind::Indented => (None, 0),
                };
                block = Some((
                    label.and_then(Language::called),
                    text[..span.start].matches('\n').count() + fence,
                    String::new(),
                ));
            }
            (Event::Text(lines), Some((.., code))) => *code += &lines,
            (Event::End(TagEnd::CodeBlock), Some((named, lines_above, code))) => {
                if Language::detect(*named, code)
                    .is_some_and(|(language, source)| is_whole(language, &source))
                {
                    programs.push((*named, "\n".repeat(*lines_above) + code));
                }
                block = None;
            }
            _ => {}
        }
    }
    match &programs[..] {
        [(named, code)] => Language::detect(*named, code).ok_or(JudgeError::UnknownLanguage),
        _ => Err(JudgeError::NotOneProgram(programs.len())),
    }
}

/// The program is the code cells one after another, unless several are whole programs.
pub fn in_notebook(text: &str) -> Result<Found> {
    let notebook: Value = serde_json::from_str(text).unwrap_or_default();
    let cells = notebook["cells"].as_array().into_iter().flatten();
    let cells: Vec<String> = cells
        .filter(|cell| cell["cell_type"] == "code")
        .map(|cell| code_of(&cell["source"]))
        .collect();
    let code = cells.concat();
    if code.len() as u64 > MOST_SOURCE_MEGABYTES << 20 {
        return Err(JudgeError::TooLarge);
    }
    let source = PYTHON.parse(&code);
    match cells
        .iter()
        .filter(|cell| is_whole(&PYTHON, &PYTHON.parse(cell)))
        .count()
    {
        0 | 1 if is_whole(&PYTHON, &source) => Ok((&PYTHON, source)),
        count => Err(JudgeError::NotOneProgram(count)),
    }
}

/// A cell is one text or a list of lines. Those that only Jupyter understands become comments.
fn code_of(cell: &Value) -> String {
    let pieces = cell
        .as_array()
        .map_or(std::slice::from_ref(cell), Vec::as_slice);
    let text: String = pieces.iter().filter_map(Value::as_str).collect();
    let is_magic = |line: &str| line.starts_with(['%', '!']);
    text.lines()
        .map(|line| format!("{}{line}\n", if is_magic(line) { "# " } else { "" }))
        .collect()
}

/// Whether it both starts somewhere and prints something.
fn is_whole(language: &Language, source: &Source) -> bool {
    let has_any =
        |phrases: &[&str]| phrases.is_empty() || phrases.iter().any(|phrase| source.has(phrase));
    has_any(language.entries) && has_any(language.printers)
}

#[test]
fn a_document_is_judged_only_if_it_holds_exactly_one_program() {
    let summary = |found: Result<Found>| match found {
        Ok((language, source)) => format!(
            "{} {}",
            language.id,
            source.line(source.find("print").next().unwrap().start)
        ),
        Err(error) => format!("{error:?}"),
    };
    let program = "```py\nn = input()\nprint(n)\n```\n";
    let others = "# 풀이\n```\n2 20 50\n```\n```python\nvisited[x][y] = True\n```\n";
    assert_eq!(
        summary(in_markdown(&format!("{others}{program}"))),
        "python 10"
    );
    assert_eq!(summary(in_markdown(others)), "NotOneProgram(0)");
    assert_eq!(summary(in_markdown(&program.repeat(2))), "NotOneProgram(2)");

    let notebook = |cells: &[&str]| {
        let cells: Vec<_> = cells
            .iter()
            .map(|code| serde_json::json!({ "cell_type": "code", "source": [code] }))
            .collect();
        summary(in_notebook(
            &serde_json::json!({ "cells": cells }).to_string(),
        ))
    };
    assert_eq!(notebook(&["%%time\nn = input()", "print(n)"]), "python 3");
    assert_eq!(notebook(&["print(input())"; 2]), "NotOneProgram(2)");
    assert_eq!(notebook(&["x = 1"]), "NotOneProgram(0)");
}
