//! `popmove judge`

mod bar;
mod fix;
mod json;
mod own_run;
mod print;
mod table;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{ArgAction, ArgMatches, Command};

use crate::explain::page::{self, Entry};
use crate::explain::{Format, sealed};
use crate::input::{Input, name_of};
use crate::output::{self, OutputFile};
use crate::text::Lang;
use crate::{Failure, Status, Subcommand, args};
use bar::Bar;
use popmove_cases::Case;
use popmove_cases::with_deep_stack;
use popmove_core::validate;
use popmove_judge::{Judge, JudgeError, Options, Report, solutions_in};

pub const COMMAND: Subcommand = Subcommand { define, run };

const FIX_SECONDS: u64 = 60;

struct Judged {
    file: PathBuf,
    report: Result<Report, JudgeError>,
}

fn define(lang: Lang) -> Command {
    let examples = [
        "judge my.py",
        "judge study-group --report report.html",
        "judge my.rb --command \"ruby {}\"",
    ];
    let command = args::command("judge", lang.about_judge(), &examples, lang);
    args::with_note(command, lang.no_sandbox()).args([
        args::path("PATH", lang.help_paths(), lang)
            .num_args(1..)
            .required(true),
        args::flag("json", lang.help_json(), lang),
        args::flag("strict", lang.help_strict(), lang),
        args::flag("pypy", lang.help_pypy(), lang).conflicts_with("command"),
        args::file("case", "FILE", lang.help_case(), lang).action(ArgAction::Append),
        args::option("fuzz", "SECONDS", lang.help_fuzz(), lang)
            .value_parser(args::number(0..=86_400, lang)),
        args::option("command", "CMD", lang.help_command(), lang),
        args::flag("fix", lang.help_fix(), lang).conflicts_with("command"),
        args::option("fix-time", "SECONDS", lang.help_fix_time(FIX_SECONDS), lang)
            .value_parser(args::number(1..=86_400, lang))
            .requires("fix"),
        args::file("report", "FILE.html", lang.help_report(), lang),
        args::flag("force", lang.help_force(), lang),
    ])
}

fn run(matches: &ArgMatches, lang: Lang) -> Result<Status, Failure> {
    let paths = |name| matches.get_many::<PathBuf>(name).into_iter().flatten();
    let options = Options {
        strict: matches.get_flag("strict"),
        pypy: matches.get_flag("pypy"),
        cases: paths("case")
            .map(|path| own_case(path, lang))
            .collect::<Result<_, _>>()?,
        fuzz: matches.get_one("fuzz").copied().map(Duration::from_secs),
        command: matches.get_one("command").cloned(),
        fix: matches
            .get_flag("fix")
            .then(|| Duration::from_secs(*matches.get_one("fix-time").unwrap_or(&FIX_SECONDS))),
    };
    let page = paths("report")
        .next()
        .map(|path| OutputFile::new(path, matches.get_flag("force"), lang));
    let page = page.transpose()?;
    let is_group = paths("PATH").count() > 1 || paths("PATH").any(|path| path.is_dir());
    let (files, mut status) = find_files(paths("PATH"), options.command.is_some(), lang);
    let as_json = matches.get_flag("json");

    output::guard();
    let mut judge = Judge::new(options);
    let (mut results, mut printed) = (Vec::new(), Ok(()));
    for (index, file) in files.iter().enumerate() {
        let bar = Bar::new(
            name_of(file),
            is_group.then_some((index + 1, files.len())),
            lang,
        );
        let report = with_deep_stack(|| judge.judge(file, &bar));
        drop(bar);
        status = status.max(status_of(&report));
        // The exit code and the page must cover every file, even if nobody reads the output.
        let line = match &report {
            Ok(report) if as_json => writeln!(io::stdout(), "{}", json::line(file, report)),
            Ok(report) if !is_group => print::one(file, report, lang),
            Ok(_) => Ok(()),
            Err(error) => {
                Failure::Usage(format!("{}: {}", name_of(file), lang.judge_error(error)))
                    .report(lang);
                Ok(())
            }
        };
        results.push(Judged {
            file: file.clone(),
            report,
        });
        printed = printed.and(line);
    }
    if is_group && !as_json && !results.is_empty() {
        printed = table::print(&results, page.is_some(), lang);
    }
    if let Some(page) = page.filter(|_| !results.is_empty()) {
        let html = with_deep_stack(|| report_page(&results, lang));
        page.write(|out| out.write_all(&sealed(html.into(), Format::Html)))?;
        page.announce();
    }
    Ok(status.after(printed, lang))
}

fn own_case(path: &Path, lang: Lang) -> Result<Case, Failure> {
    let problem = Input::new(Some(path)).problem(None, lang)?;
    let breaches = validate::breaches(problem.to_string().as_bytes());
    match breaches
        .iter()
        .find(|breach| breach.rule != validate::Rule::FileLength)
    {
        Some(breach) => Err(Failure::Usage(
            lang.case_beyond_limits(&name_of(path), &lang.rule(breach.rule)),
        )),
        None => Ok(Case::new(problem)),
    }
}

/// A folder that cannot be used is reported, and does not stop the rest.
fn find_files<'a>(
    paths: impl Iterator<Item = &'a PathBuf>,
    any_file: bool,
    lang: Lang,
) -> (Vec<PathBuf>, Status) {
    let (mut files, mut status) = (Vec::new(), Status::Done);
    for path in paths {
        let (found, unreadable) = if path.is_dir() {
            solutions_in(path, any_file)
        } else {
            (vec![path.clone()], Vec::new())
        };
        if found.is_empty() && unreadable.is_empty() {
            status = Failure::Usage(lang.no_solutions(&name_of(path))).report(lang);
        }
        for (place, error) in unreadable {
            status = Input::new(Some(&place))
                .unreadable(&error, lang)
                .report(lang);
        }
        files.extend(found);
    }
    (files, status)
}

fn status_of(report: &Result<Report, JudgeError>) -> Status {
    match report {
        Ok(report) if report.rejected => Status::Rejected,
        Ok(_) => Status::Done,
        Err(error) if error.is_usage() => Status::Usage,
        Err(_) => Status::NotJudged,
    }
}

fn report_page(results: &[Judged], lang: Lang) -> String {
    let entries = results.iter().map(|Judged { file, report }| Entry {
        file: name_of(file),
        report,
    });
    page::report_page(&entries.collect::<Vec<_>>(), lang)
}
