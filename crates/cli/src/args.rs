//! The parts that the commands' definitions are made of, with help in the user's language.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anstyle::Style;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, Command, value_parser};

use crate::text::Lang;

const HEADING: Style = Style::new().bold().underline();

pub fn root(lang: Lang) -> Command {
    let examples = ["input.txt", "explain input.txt", "judge my.py"];
    let languages = Lang::ALL.map(Lang::id);
    command("popmove", lang.about(), &examples, lang)
        .version(env!("CARGO_PKG_VERSION"))
        .bin_name("popmove")
        .no_binary_name(true)
        .override_usage("popmove [FILE]\n       popmove <COMMAND> [OPTIONS]")
        .subcommand_required(true)
        .subcommand_help_heading(lang.commands_heading())
        .disable_help_subcommand(true)
        .disable_version_flag(true)
        .arg(
            option("lang", "LANG", lang.help_lang(), lang)
                .value_parser(languages)
                .overrides_with("lang")
                .display_order(900)
                .global(true),
        )
        .arg(help_flag(lang))
        .arg(
            flag("version", lang.help_version(), lang)
                .short('V')
                .display_order(902)
                .action(ArgAction::Version),
        )
}

/// `examples` are command lines without the leading `popmove`.
pub fn command(name: &'static str, about: String, examples: &[&str], lang: Lang) -> Command {
    let heading = |text: String| format!("{HEADING}{text}:{HEADING:#}");
    let usage = heading(lang.usage_heading());
    let examples = examples.iter().map(|line| format!("\n  popmove {line}"));
    Command::new(name)
        .about(about)
        .help_template(format!(
            "{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .after_help(heading(lang.examples_heading()) + &examples.collect::<String>())
        .hide_possible_values(true)
        .disable_help_flag(true)
}

/// Adds a paragraph to the end of a command's help.
pub fn with_note(command: Command, note: String) -> Command {
    let examples = command
        .get_after_help()
        .map(|examples| examples.ansi().to_string());
    command.after_help(format!("{}\n\n{note}", examples.unwrap_or_default()))
}

fn help_flag(lang: Lang) -> Arg {
    flag("help", lang.help_help(), lang)
        .short('h')
        .display_order(901)
        .action(ArgAction::Help)
        .global(true)
}

pub fn positional(name: &'static str, help: String, lang: Lang) -> Arg {
    Arg::new(name)
        .help(help)
        .help_heading(lang.arguments_heading())
}

pub fn path(name: &'static str, help: String, lang: Lang) -> Arg {
    positional(name, help, lang).value_parser(value_parser!(PathBuf))
}

pub fn flag(name: &'static str, help: String, lang: Lang) -> Arg {
    Arg::new(name)
        .long(name)
        .help(help)
        .help_heading(lang.options_heading())
        .action(ArgAction::SetTrue)
}

pub fn option(name: &'static str, value: &'static str, help: String, lang: Lang) -> Arg {
    flag(name, help, lang)
        .action(ArgAction::Set)
        .value_name(value)
        .allow_negative_numbers(true)
}

/// An option whose value is a file.
pub fn file(name: &'static str, value: &'static str, help: String, lang: Lang) -> Arg {
    option(name, value, help, lang).value_parser(value_parser!(PathBuf))
}

/// Parses a `u64` in `range`.
pub fn number(range: RangeInclusive<u64>, lang: Lang) -> impl TypedValueParser<Value = u64> {
    move |text: &str| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| lang.whole_number_between(*range.start(), *range.end()))
    }
}

/// Parses the id of one of `choices`.
pub fn choice<T: Copy + Send + Sync + 'static>(
    choices: &'static [T],
    id: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|&choice| id(choice))).map(move |chosen| {
        let found = choices.iter().find(|&&choice| id(choice) == chosen);
        *found.expect("clap has checked the id")
    })
}
