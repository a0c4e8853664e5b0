//! `popmove validate`

use std::io::{Read, Write};
use std::path::PathBuf;

use clap::{ArgMatches, Command};

use crate::failure::tell;
use crate::input::Input;
use crate::snippet::Remark;
use crate::text::{Count, Lang};
use crate::{Failure, Status, Subcommand, args};
use popmove_core::validate::{MOST_BYTES, breaches};

pub const COMMAND: Subcommand = Subcommand { define, run };

const END_OF_INPUT: &str = if cfg!(windows) {
    "Ctrl-Z, Enter"
} else {
    "Ctrl-D"
};

fn define(lang: Lang) -> Command {
    let examples = ["validate 1.in 2.in"];
    args::command("validate", lang.about_validate(), &examples, lang)
        .arg(args::path("FILE", lang.help_files(), lang).num_args(1..))
}

fn run(matches: &ArgMatches, lang: Lang) -> Result<Status, Failure> {
    let inputs = match matches.get_many::<PathBuf>("FILE") {
        Some(paths) => paths.map(|path| Input::new(Some(path))).collect(),
        None => vec![Input::new(None)],
    };
    let mut worst = Status::Done;
    for input in inputs {
        worst = worst.max(validate(input, lang).unwrap_or_else(|failure| failure.report(lang)));
    }
    Ok(worst)
}

fn validate(input: Input, lang: Lang) -> Result<Status, Failure> {
    if input.is_typed() {
        tell(&lang.type_then_end(END_OF_INPUT));
    }
    let mut bytes = Vec::new();
    input
        .open()
        .and_then(|file| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| input.unreadable(&error, lang))?;

    let (file, breaches) = (input.name(lang), breaches(&bytes));
    let remarks = breaches.iter().map(|breach| Remark {
        heading: lang.breach(),
        file: &file,
        place: breach.place.as_ref(),
        message: lang.rule(breach.rule),
        label: (breach.count > 1)
            .then(|| lang.and_elsewhere(Count::other_places(breach.count - 1))),
    });
    let (report, status) = match breaches[..] {
        [] => (format!("{file}: {}\n", lang.valid()), Status::Done),
        _ => (
            remarks.map(|remark| remark.render(lang) + "\n").collect(),
            Status::Rejected,
        ),
    };
    Ok(status.after(anstream::stdout().write_all(report.as_bytes()), lang))
}
