//! `popmove problem`

use clap::{ArgMatches, Command};

use crate::prose::Prose;
use crate::text::{Block, Lang};
use crate::{Failure, Status, Subcommand, args};
use popmove_cases::samples;

pub const COMMAND: Subcommand = Subcommand { define, run };

fn define(lang: Lang) -> Command {
    args::command(
        "problem",
        lang.about_problem(),
        &["problem --lang ko"],
        lang,
    )
}

fn run(_: &ArgMatches, lang: Lang) -> Result<Status, Failure> {
    let mut prose = Prose::default();
    prose.heading(lang.problem_title());
    for block in lang.statement() {
        match block {
            Block::Heading(text) => prose.heading(text),
            Block::Paragraph(text) => prose.paragraph(text),
            Block::Steps(steps) => (1..).zip(steps).fold(&mut prose, |prose, (number, step)| {
                prose.item(&format!("  {number}. "), step)
            }),
        };
    }
    for (number, case) in (1..).zip(samples()) {
        prose
            .heading(lang.sample_input(number))
            .verbatim(case.problem.to_string());
        prose
            .heading(lang.sample_output(number))
            .verbatim(case.days.to_string());
    }
    prose.print()?;
    Ok(Status::Done)
}
