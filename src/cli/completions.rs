//! `popmove completions`

use std::io::{self, Write};

use clap::{ArgMatches, Command, value_parser};
use clap_complete::Shell;

use super::{Failure, Status, Subcommand, args, root};
use crate::text::Lang;

pub const COMMAND: Subcommand = Subcommand { define, run };

fn define(lang: Lang) -> Command {
    let examples = [
        "completions bash >> ~/.bashrc",
        "completions powershell >> $PROFILE",
    ];
    args::command("completions", lang.about_completions(), &examples, lang).arg(
        args::positional("SHELL", lang.help_shell(), lang)
            .value_parser(value_parser!(Shell))
            .required(true),
    )
}

fn run(matches: &ArgMatches, lang: Lang) -> Result<Status, Failure> {
    let shell: Shell = *matches.get_one("SHELL").expect("it is required");
    // The generator panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut root(lang), "popmove", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::Done)
}
