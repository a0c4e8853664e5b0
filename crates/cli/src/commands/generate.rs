//! `popmove generate`

use std::io::{self, BufWriter, Write};

use clap::{ArgMatches, Command};

use crate::prose::Prose;
use crate::text::Lang;
use crate::{Failure, Status, Subcommand, args};
use popmove_cases::{Family, Recipe};
use popmove_core::problem::limits::{CONTEST_DAYS, CONTEST_DIFFERENCE, CONTEST_SIZE, MAX_SIZE};

pub const COMMAND: Subcommand = Subcommand { define, run };

fn define(lang: Lang) -> Command {
    let examples = [
        "generate uniform --size 10 --low 5 --high 20 --seed 7",
        "generate long-run --days 2000",
    ];
    let number = |name, value, help, range| {
        args::option(name, value, help, lang)
            .value_parser(args::number(range, lang))
            .requires("FAMILY")
    };
    args::command("generate", lang.about_generate(), &examples, lang).args([
        args::positional("FAMILY", lang.help_family(), lang)
            .value_parser(args::choice(Family::ALL, Family::id)),
        number("size", "N", lang.help_size(), 1..=MAX_SIZE as u64),
        number("low", "L", lang.help_low(), 1..=CONTEST_DIFFERENCE.into()),
        number("high", "R", lang.help_high(), 1..=CONTEST_DIFFERENCE.into()),
        number("days", "DAYS", lang.help_run_days(), 0..=CONTEST_DAYS),
        number("seed", "S", lang.help_seed(), 0..=u64::MAX),
    ])
}

fn run(matches: &ArgMatches, lang: Lang) -> Result<Status, Failure> {
    let Some(&family) = matches.get_one::<Family>("FAMILY") else {
        let rows: Vec<_> = Family::ALL
            .iter()
            .map(|&f| [f.id().into(), lang.purpose(f)])
            .collect();
        Prose::default()
            .paragraph(lang.families_intro())
            .table(&rows)
            .print()?;
        return Ok(Status::Done);
    };
    let number = |name| matches.get_one::<u64>(name).copied();
    let difference = |name| number(name).map(|number| number as u8);

    // One given end pushes the other aside if it must.
    let usual = Recipe::new(family, CONTEST_SIZE);
    let low = difference("low").unwrap_or(usual.low.min(difference("high").unwrap_or(u8::MAX)));
    let days = number("days");
    let usual_size = days.map_or(usual.size, |days| Recipe::long_run(days).size);
    let recipe = Recipe {
        family,
        size: number("size").map_or(usual_size, |size| size as usize),
        low,
        high: difference("high").unwrap_or(usual.high.max(low)),
        days,
        seed: number("seed").unwrap_or(usual.seed),
    };
    let problem = recipe.generate();
    let problem = problem.map_err(|error| Failure::Usage(lang.recipe_error(family, error)))?;
    let mut out = BufWriter::new(io::stdout().lock());
    write!(out, "{problem}")?;
    out.flush()?;
    Ok(Status::Done)
}
