//! `popmove completions`
//!
//! Each shell's script only asks the program what fits. Scripts that are generated from the parser
//! lose track of the command after a file's name, and know nothing of the default command.

use std::ffi::OsString;
use std::io::{self, Write};

use clap::{Arg, ArgMatches, Command};

use crate::text::Lang;
use crate::words::{DEFAULT_COMMAND, command_position, spelled};
use crate::{Failure, Status, Subcommand, args, root};

pub const COMMAND: Subcommand = Subcommand { define, run };
/// The first argument of a script's question.
pub const QUESTION: &str = "__complete";

const SCRIPTS: &[(&str, &str)] = &[
    (
        "bash",
        include_str!("../../assets/completions/popmove.bash"),
    ),
    ("zsh", include_str!("../../assets/completions/popmove.zsh")),
    (
        "fish",
        include_str!("../../assets/completions/popmove.fish"),
    ),
    (
        "powershell",
        include_str!("../../assets/completions/popmove.ps1"),
    ),
];

fn define(lang: Lang) -> Command {
    let examples = [
        "completions bash >> ~/.bashrc",
        "completions zsh >> ~/.zshrc",
        "completions fish >> ~/.config/fish/config.fish",
        "completions powershell | Add-Content $PROFILE",
    ];
    args::command("completions", lang.about_completions(), &examples, lang).arg(
        args::positional("SHELL", lang.help_shell(), lang)
            .value_parser(args::choice(SCRIPTS, |(shell, _)| shell))
            .required(true),
    )
}

fn run(matches: &ArgMatches, _: Lang) -> Result<Status, Failure> {
    let (_, script): &(&str, &str) = matches.get_one("SHELL").expect("it is required");
    io::stdout().write_all(script.as_bytes())?;
    Ok(Status::Done)
}

/// `words` are the unfinished one, after a colon lest a shell drop it, and then those before it.
pub fn answer(words: &[OsString], lang: Lang) -> Result<Status, Failure> {
    let Some((current, earlier)) = words.split_first() else {
        return Ok(Status::Done);
    };
    let current = current.to_string_lossy();
    let current = current.strip_prefix(':').unwrap_or(&current);
    let mut root = root(lang);
    root.build();
    for candidate in candidates(&root, earlier, current.starts_with('-')) {
        if candidate.starts_with(current) {
            writeln!(io::stdout(), "{candidate}")?;
        }
    }
    Ok(Status::Done)
}

fn candidates(root: &Command, earlier: &[OsString], wants_flag: bool) -> Vec<String> {
    let first = earlier.get(command_position(earlier));
    let named = first.and_then(|name| root.find_subcommand(name));
    let command = named
        .or(root.find_subcommand(DEFAULT_COMMAND))
        .unwrap_or(root);
    let values = |argument: &Arg| -> Vec<String> {
        let values = argument.get_possible_values();
        values.iter().map(|value| value.get_name().into()).collect()
    };

    let option = earlier
        .last()
        .and_then(|word| spelled(command, word.to_str()?));
    if let Some(option) = option.filter(|option| option.get_action().takes_values()) {
        values(option)
    } else if wants_flag {
        let flags = command.get_arguments().filter_map(Arg::get_long);
        flags.map(|flag| format!("--{flag}")).collect()
    } else if first.is_none_or(|first| first == "help") {
        root.get_subcommands()
            .map(|command| command.get_name().into())
            .collect()
    } else {
        command.get_positionals().flat_map(values).collect()
    }
}
