//! The command line: one file for each command, and what they share.

mod args;
mod completions;
mod explain;
mod export;
mod failure;
mod generate;
mod input;
mod judge;
mod man;
mod mistakes;
mod output;
mod problem;
mod progress;
mod prose;
mod snippet;
mod solution;
mod solve;
mod usage;
mod validate;
mod words;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{ArgMatches, Command};

use crate::text::Lang;
use failure::{Failure, Status};

/// What a command's file provides.
struct Subcommand {
    define: fn(Lang) -> Command,
    run: fn(&ArgMatches, Lang) -> Result<Status, Failure>,
}

/// In the order of `--help`.
const SUBCOMMANDS: &[Subcommand] = &[
    solve::COMMAND,
    explain::COMMAND,
    judge::COMMAND,
    mistakes::COMMAND,
    problem::COMMAND,
    solution::COMMAND,
    generate::COMMAND,
    validate::COMMAND,
    export::COMMAND,
    completions::COMMAND,
    man::COMMAND,
];

/// Runs the program with this process's arguments.
pub fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let lang = words::lang(&arguments);
    let outcome = match &arguments[..] {
        // Building the parser would take longer than solving a contest input.
        [] => solve::solve(&solve::Options::default(), lang),
        [first, rest @ ..] if first == completions::QUESTION => completions::answer(rest, lang),
        _ => parse_and_run(arguments, lang),
    };
    outcome
        .unwrap_or_else(|failure| failure.report(lang))
        .into()
}

fn parse_and_run(arguments: Vec<OsString>, lang: Lang) -> Result<Status, Failure> {
    let mut root = root(lang);
    let arguments = words::with_default_command(arguments, &root);
    let matches = match root.try_get_matches_from_mut(&arguments) {
        Ok(matches) => matches,
        Err(error) => return usage::answer(&error, &root, &arguments, lang),
    };
    let (name, matches) = matches.subcommand().expect("a command is required");
    let position = root
        .get_subcommands()
        .position(|known| known.get_name() == name);
    (SUBCOMMANDS[position.expect("clap knows only these")].run)(matches, lang)
}

fn root(lang: Lang) -> Command {
    let commands = SUBCOMMANDS.iter().map(|command| (command.define)(lang));
    args::root(lang).subcommands(commands)
}
