//! Reads the command line's words where the parser cannot: before it runs, or after it has failed.

use std::ffi::OsString;
use std::path::Path;

use clap::{Arg, Command};

use crate::text::Lang;

pub const DEFAULT_COMMAND: &str = "solve";

/// Found by hand, because the parser itself must speak this language.
pub fn lang(arguments: &[OsString]) -> Lang {
    let words = arguments.iter().map(|word| word.to_str().unwrap_or(""));
    let words: Vec<&str> = words.take_while(|&word| word != "--").collect();
    let chosen = (0..words.len()).rev().find_map(|at| match words[at] {
        "--lang" => words.get(at + 1).copied(),
        word => word.strip_prefix("--lang="),
    });
    chosen
        .and_then(Lang::from_id)
        .unwrap_or_else(Lang::of_system)
}

/// Where the command's name stands, or would stand: only `--lang` can come before it.
pub fn command_position(arguments: &[OsString]) -> usize {
    let mut at = 0;
    loop {
        match arguments.get(at).and_then(|word| word.to_str()) {
            Some("--lang") => at += 2,
            Some(word) if word.starts_with("--lang=") => at += 1,
            _ => return at.min(arguments.len()),
        }
    }
}

/// Turns `popmove FILE` into `popmove solve FILE`, and `popmove help X` into `popmove X --help`.
pub fn with_default_command(mut arguments: Vec<OsString>, root: &Command) -> Vec<OsString> {
    let at = command_position(&arguments);
    let word = arguments.get(at).and_then(|word| word.to_str());
    // A bare word that names no file is taken for a mistyped command, which earns a suggestion.
    let is_bare = |word: &str| !word.is_empty() && word.chars().all(|c| c.is_ascii_alphabetic());
    match word {
        Some("help") => {
            arguments.remove(at);
            arguments.push("--help".into());
        }
        Some("-h" | "--help" | "-V" | "--version") => {}
        Some(word) if root.find_subcommand(word).is_some() => {}
        Some(word) if is_bare(word) && !Path::new(word).exists() => {}
        None if at > 0 && arguments[at - 1] == "--lang" => {}
        _ => arguments.insert(at, DEFAULT_COMMAND.into()),
    }
    arguments
}

/// `popmove`, with the command's name if there is one.
pub fn command_line(arguments: &[OsString], root: &Command) -> String {
    let word = arguments.get(command_position(arguments));
    match word.and_then(|word| root.find_subcommand(word)) {
        Some(command) => format!("popmove {}", command.get_name()),
        None => "popmove".into(),
    }
}

/// The option of `command` that `word` spells, such as `-o` or `--output`.
pub fn spelled<'a>(command: &'a Command, word: &str) -> Option<&'a Arg> {
    command.get_arguments().find(|option| {
        let long = option.get_long().map(|long| format!("--{long}"));
        let short = option.get_short().map(|short| format!("-{short}"));
        [long, short]
            .iter()
            .flatten()
            .any(|spelling| spelling == word)
    })
}
