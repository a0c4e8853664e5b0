//! `popmove solve`

use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};

use clap::{ArgMatches, Command};

use crate::input::Input;
use crate::progress::Spinner;
use crate::text::{Grouped, Lang};
use crate::{Failure, Status, Subcommand, args};
use popmove_core::problem::limits;
use popmove_core::{Method, Simulation};

pub const COMMAND: Subcommand = Subcommand { define, run };

/// What the engine needs beside the grid. On a smaller grid a huge page would be mostly waste.
const BYTES_PER_COUNTRY: usize = 4;
const HUGE_PAGES_FROM_SIZE: usize = 2048;

#[derive(Default)]
pub struct Options {
    file: Option<PathBuf>,
    method: Method,
    threads: Option<NonZeroUsize>,
    final_grid: bool,
}

fn define(lang: Lang) -> Command {
    let examples = ["input.txt", "solve input.txt --method bfs --final-grid"];
    args::command("solve", lang.about_solve(), &examples, lang).args([
        args::path("FILE", lang.help_file(), lang),
        args::option("method", "METHOD", lang.help_method(), lang)
            .value_parser(args::choice(Method::ALL, Method::id)),
        args::option("threads", "N", lang.help_threads(), lang)
            .value_parser(args::number(1..=4096, lang)),
        args::flag("final-grid", lang.help_final_grid(), lang),
    ])
}

fn run(matches: &ArgMatches, lang: Lang) -> Result<Status, Failure> {
    let threads = matches.get_one::<u64>("threads");
    let options = Options {
        file: matches.get_one("FILE").cloned(),
        method: matches.get_one("method").copied().unwrap_or_default(),
        threads: threads.and_then(|&threads| NonZeroUsize::new(threads as usize)),
        final_grid: matches.get_flag("final-grid"),
    };
    solve(&options, lang)
}

pub fn solve(options: &Options, lang: Lang) -> Result<Status, Failure> {
    let problem = Input::new(options.file.as_deref()).problem(options.threads, lang)?;
    let size = problem.grid().size();
    if options.method == Method::Fast
        && size >= HUGE_PAGES_FROM_SIZE
        && popmove_process::memory_allowance().is_none()
    {
        popmove_process::prefer_huge_pages(BYTES_PER_COUNTRY * size * size);
    }
    let mut simulation = Simulation::with_method(problem, options.method)
        .map_err(|error| Failure::Usage(lang.too_large_for_method(&error)))?
        .threads(options.threads);
    let days = run_with_progress(&mut simulation, lang);

    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "{days}")?;
    if options.final_grid {
        write!(out, "{}", simulation.grid())?;
    }
    out.flush()?;
    Ok(Status::Done)
}

fn run_with_progress(simulation: &mut Simulation, lang: Lang) -> u64 {
    let (spinner, days) = (Spinner::new(), AtomicU64::new(0));
    let message = || lang.simulating(Grouped(days.load(Ordering::Relaxed) + 1));
    // A small grid's days are short, so it can update the spinner itself and needs no thread.
    let is_small = simulation.grid().size() <= limits::CONTEST_SIZE;
    let mut run = || {
        simulation.run_while(|day| {
            days.store(day, Ordering::Relaxed);
            if is_small && day % 256 == 0 {
                spinner.update(message);
            }
            true
        })
    };
    if is_small {
        run()
    } else {
        spinner.during(message, run)
    }
}
