//! Puts the parser's complaints, which are English only, into the user's language.

use std::error::Error as _;
use std::ffi::OsString;

use clap::Command;
use clap::error::{ContextKind, ErrorKind};

use super::{Failure, Status, words};
use crate::text::{Lang, escape_controls};

/// Prints the help or the version if that is what `error` stands for.
pub fn answer(
    error: &clap::Error,
    root: &Command,
    arguments: &[OsString],
    lang: Lang,
) -> Result<Status, Failure> {
    if !error.use_stderr() {
        error.print()?;
        return Ok(Status::Done);
    }
    let context = |kind| {
        let text = error
            .get(kind)
            .map(|value| escape_controls(&value.to_string()));
        text.filter(|text| !text.is_empty())
    };
    let argument = context(ContextKind::InvalidArg).unwrap_or_default();
    let cause = match (error.kind(), context(ContextKind::InvalidValue)) {
        (ErrorKind::InvalidSubcommand, _) => {
            lang.no_such_command(&context(ContextKind::InvalidSubcommand).unwrap_or_default())
        }
        (ErrorKind::UnknownArgument, _) => lang.unexpected_argument(&argument),
        (ErrorKind::MissingRequiredArgument, _) => lang.missing_argument(&argument),
        (ErrorKind::ArgumentConflict, _) => match context(ContextKind::PriorArg) {
            Some(other) if other != argument => lang.conflicting_arguments(&argument, &other),
            _ => lang.repeated_argument(&argument),
        },
        (_, Some(value)) => lang.invalid_value(&value, &argument),
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, _) => lang.missing_value(&argument),
        _ => lang.bad_usage(),
    };

    let is_unknown = error.kind() == ErrorKind::UnknownArgument;
    let owner = root
        .get_subcommands()
        .find(|command| is_unknown && words::spelled(command, &argument).is_some());
    let suggestion = owner
        .map(|command| format!("popmove {} {argument}", command.get_name()))
        .or_else(|| context(ContextKind::SuggestedSubcommand))
        .or_else(|| context(ContextKind::SuggestedArg))
        .or_else(|| context(ContextKind::SuggestedValue));
    let lines = [
        Some(cause),
        error.source().map(ToString::to_string),
        suggestion.map(|name| lang.did_you_mean(&name)),
        context(ContextKind::ValidValue).map(|values| lang.possible_values(&values)),
        Some(lang.see_help(&words::command_line(arguments, root))),
    ];
    let lines: Vec<String> = lines.into_iter().flatten().collect();
    Err(Failure::Usage(lines.join("\n")))
}
