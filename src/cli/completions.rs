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
        "completions powershell | Out-String | Invoke-Expression",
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
    if shell == Shell::PowerShell {
        script = in_ascii(&String::from_utf8_lossy(&script)).into();
    }
    io::stdout().write_all(&script)?;
    Ok(Status::Done)
}

/// PowerShell reads a program's output in the console's code page, which would garble the help
/// texts and can swallow their closing quotes.
fn in_ascii(script: &str) -> String {
    let spell = |character: char| match u32::from(character) {
        ..0x80 => character.into(),
        code => format!("' + [char]{code} + '"),
    };
    let pieces: Vec<String> = script.chars().map(spell).collect();
    pieces.concat().replace(" + '' + ", " + ")
}
