//! `popmove solution`

use std::io::{self, Write};

use clap::{ArgMatches, Command};

use super::{Failure, Status, Subcommand, args};
use crate::export::Solution;
use crate::text::Lang;

pub const COMMAND: Subcommand = Subcommand { define, run };

fn define(lang: Lang) -> Command {
    args::command(
        "solution",
        lang.about_solution(),
        &["solution python"],
        lang,
    )
    .arg(
        args::positional("LANGUAGE", lang.help_language(), lang)
            .value_parser(args::choice(Solution::ALL, |solution| solution.id))
            .required(true),
    )
}

fn run(matches: &ArgMatches, lang: Lang) -> Result<Status, Failure> {
    let solution: &Solution = matches.get_one("LANGUAGE").expect("it is required");
    io::stdout().write_all(solution.source(lang).as_bytes())?;
    Ok(Status::Done)
}
