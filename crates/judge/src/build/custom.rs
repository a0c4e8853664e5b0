//! Turns `--command` into a program and its arguments. No shell is involved, so a file's name
//! stays one word whatever it holds.

use std::ffi::OsString;
use std::path::Path;

use crate::{JudgeError, Result};

/// `{}` stands for the copy, and so does the file's own name. Without either, the copy comes last.
pub fn arguments(command: &str, file: &Path, copy: &Path) -> Result<Vec<OsString>> {
    let unusable = || JudgeError::BadCommand(command.into());
    let words = split(command)
        .filter(|words| !words.is_empty())
        .ok_or_else(unusable)?;
    let original = file.canonicalize().ok();
    let (mut arguments, mut has_copy) = (Vec::new(), false);
    for (index, word) in words.iter().enumerate() {
        let word = word.replace("{file}", "{}");
        let path = Path::new(&word);
        let is_file = original.is_some() && path.canonicalize().ok() == original;
        has_copy |= is_file || word.contains("{}");
        arguments.push(if is_file {
            copy.into()
        } else if word.contains("{}") {
            word.split("{}")
                .map(OsString::from)
                .collect::<Vec<_>>()
                .join(copy.as_os_str())
        } else if index == 0 {
            let found =
                which::which(&word).map_err(|_| JudgeError::MissingCommand(word.clone()))?;
            std::path::absolute(found)?.into()
        } else if path.is_file() || (path.is_dir() && word.contains(['.', '/', '\\'])) {
            // The program runs in the scratch folder, but the user means this one.
            std::path::absolute(path)?.into()
        } else {
            word.into()
        });
    }
    arguments.extend((!has_copy).then(|| copy.into()));
    Ok(arguments)
}

/// Quotes hold a word together. A backslash is just a character, as Windows paths need.
fn split(command: &str) -> Option<Vec<String>> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for character in command.chars() {
        match (quote, character) {
            (Some(open), _) if open == character => quote = None,
            (None, '"' | '\'') => {
                quote = Some(character);
                word.get_or_insert_default();
            }
            (None, _) if character.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(character),
        }
    }
    words.extend(word);
    quote.is_none().then_some(words)
}

#[test]
fn quotes_group_and_backslashes_stay() {
    assert_eq!(
        split(r#" C:\a "b 'c" '' d"#).unwrap(),
        [r"C:\a", "b 'c", "", "d"]
    );
    assert_eq!(split("a 'b"), None);
}
