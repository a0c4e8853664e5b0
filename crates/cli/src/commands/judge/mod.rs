//! `popmove judge`
//!
//! The `flags` make a `Request`, and `choice` finds its files. A `round` judges them and tells the
//! results; under `--watch` there is one for every save.

mod cases;
mod causes;
mod choice;
mod compare;
mod fix;
mod flags;
mod hot_lines;
mod json;
mod markdown;
mod outputs;
mod own_run;
mod print;
mod quote;
mod round;
mod table;
mod watch;

use clap::ArgMatches;

use crate::text::Lang;
use crate::{Failure, Status, Subcommand, output};
use choice::Choice;
use flags::Request;
use round::Session;

pub const COMMAND: Subcommand = Subcommand {
    define: flags::define,
    run,
};

fn run(matches: &ArgMatches, lang: Lang) -> Result<Status, Failure> {
    let request = Request::of(matches, lang)?;
    let choice = Choice::of(&request);
    let mut session = Session::new(&request, &choice)?;
    output::guard();
    if request.watches {
        return watch::run(&request, session);
    }
    let (status, printed) = session.round()?;
    Ok(status.max(choice.status).after(printed, lang))
}
