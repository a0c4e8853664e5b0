//! `popmove man`

use std::io::{self, Write};

use clap::{ArgMatches, Command};
use roff::{Roff, bold, italic, roman};

use crate::text::Lang;
use crate::{Failure, Status, Subcommand, args, root};

pub const COMMAND: Subcommand = Subcommand { define, run };

fn define(lang: Lang) -> Command {
    args::command("man", lang.about_man(), &["man > popmove.1"], lang)
}

/// One page for all commands, made from the same definitions as `--help`.
fn run(_: &ArgMatches, lang: Lang) -> Result<Status, Failure> {
    let mut root = root(lang);
    root.build();
    let mut page = Roff::new();
    page.control(
        "TH",
        [
            "POPMOVE",
            "1",
            "\"\"",
            concat!("popmove ", env!("CARGO_PKG_VERSION")),
        ],
    );
    page.control("SH", ["NAME"])
        .text([roman(format!("popmove - {}", lang.about()))]);
    page.control("SH", [lang.usage_heading().to_uppercase().as_str()]);
    let usage = root.render_usage().to_string();
    for form in usage.trim_start_matches("Usage:").lines() {
        page.text([bold(form.trim())]).control("br", []);
    }
    page.control("SH", [lang.options_heading().to_uppercase().as_str()]);
    describe(&mut page, &root, true);
    page.control("SH", [lang.commands_heading().to_uppercase().as_str()]);
    for command in root.get_subcommands_mut() {
        let usage = command.render_usage().to_string();
        page.control("SS", [usage.trim_start_matches("Usage: ")]);
        page.text([roman(command.get_about().unwrap_or_default().to_string())]);
        describe(&mut page, command, false);
    }
    page.control("SH", [lang.exit_codes_heading().as_str()]);
    for (code, meaning) in lang.exit_codes().lines().enumerate() {
        page.control("TP", [])
            .text([bold(code.to_string())])
            .text([roman(meaning)]);
    }
    io::stdout().write_all(page.render().as_bytes())?;
    Ok(Status::Done)
}

fn describe(page: &mut Roff, command: &Command, with_globals: bool) {
    for argument in command
        .get_arguments()
        .filter(|argument| with_globals || !argument.is_global_set())
    {
        let short = argument
            .get_short()
            .map(|short| format!("-{short}, "))
            .unwrap_or_default();
        let name = if argument.is_positional() {
            italic(argument.to_string())
        } else {
            bold(format!("{short}{argument}"))
        };
        let help = argument.get_help().unwrap_or_default().to_string();
        page.control("TP", []).text([name]).text([roman(help)]);
    }
    let after = command.get_after_help().unwrap_or_default().to_string();
    let (examples, note) = after.split_once("\n\n").unzip();
    page.control("PP", [])
        .control("nf", [])
        .text([roman(examples.unwrap_or(&after))])
        .control("fi", []);
    if let Some(note) = note {
        page.control("PP", []).text([roman(note)]);
    }
}
