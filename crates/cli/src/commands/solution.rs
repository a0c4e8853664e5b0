//! `popmove solution`

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{ArgMatches, Command};

use crate::export::Solution;
use crate::output::OutputFile;
use crate::text::Lang;
use crate::{Failure, Status, Subcommand, args};
use popmove_core::Method;

pub const COMMAND: Subcommand = Subcommand { define, run };

const METHODS: &[Method] = &[Method::BfsLabels, Method::Dfs, Method::Bfs];

fn define(lang: Lang) -> Command {
    let examples = ["solution python --method dfs", "solution java -o Main.java"];
    args::command("solution", lang.about_solution(), &examples, lang).args([
        args::positional("LANGUAGE", lang.help_language(), lang)
            .value_parser(args::choice(Solution::ALL, |solution| solution.id))
            .required(true),
        args::option("method", "METHOD", lang.help_solution_method(), lang)
            .value_parser(args::choice(METHODS, Method::id)),
        args::flag("plain", lang.help_plain(), lang),
        // PowerShell's `>` would garble the Korean comments, and save them as UTF-16.
        args::file("output", "PATH", lang.help_output(), lang).short('o'),
        args::flag("force", lang.help_force(), lang),
    ])
}

fn run(matches: &ArgMatches, lang: Lang) -> Result<Status, Failure> {
    let solution: &Solution = matches.get_one("LANGUAGE").expect("it is required");
    let solution = match (matches.get_one("method"), matches.get_flag("plain")) {
        (Some(&method), false) => solution.by_method(method),
        (Some(_), true) => None,
        (None, true) if solution.id == Solution::PLAIN_PYTHON.id => Some(Solution::PLAIN_PYTHON),
        // The other languages are fast enough as they are plainly written.
        (None, _) => Some(*solution),
    };
    let source = solution
        .ok_or_else(|| Failure::Usage(lang.no_such_solution()))?
        .source(lang);
    match matches
        .get_one::<PathBuf>("output")
        .filter(|path| path.as_os_str() != "-")
    {
        Some(path) => {
            let file = OutputFile::new(path, matches.get_flag("force"), lang)?;
            file.write(|out| out.write_all(source.as_bytes()))?;
            file.announce();
        }
        None => io::stdout().write_all(source.as_bytes())?,
    }
    Ok(Status::Done)
}
