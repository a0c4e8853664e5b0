//! What the command line asks of the judge.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{ArgAction, ArgMatches, Command};

use crate::input::Input;
use crate::text::{Lang, name_of};
use crate::{Failure, args};
use popmove_cases::Case;
use popmove_core::validate;
use popmove_judge::Options;
use popmove_judge::repository::{Pick, composed};

const FIX_SECONDS: u64 = 60;
/// These make sense only for a single solution.
const FOR_ONE: [&str; 3] = ["watch", "save-case", "save-fix"];

pub fn define(lang: Lang) -> Command {
    let examples = [
        "judge my.py --save-case case.txt",
        "judge my.py --only-cases --case case.txt --watch",
        "judge my.py --fix",
        "judge study-group --by-member --report report.html",
        "judge my.rb --command \"ruby {}\"",
    ];
    let seconds = |name, help, least| {
        args::option(name, "SECONDS", help, lang).value_parser(args::number(least..=86_400, lang))
    };
    let command = args::command("judge", lang.about_judge(), &examples, lang);
    args::with_note(command, lang.no_sandbox()).args([
        args::path("PATH", lang.help_paths(), lang)
            .num_args(1..)
            .required(true),
        args::file("case", "FILE", lang.help_case(), lang).action(ArgAction::Append),
        args::flag("only-cases", lang.help_only_cases(), lang)
            .conflicts_with_all(["fuzz", "fix", "compare"]),
        args::file("save-case", "FILE", lang.help_save_case(), lang),
        args::flag("watch", lang.help_watch(), lang),
        args::flag("fix", lang.help_fix(), lang).conflicts_with("command"),
        seconds("fix-time", lang.help_fix_time(FIX_SECONDS), 1).requires("fix"),
        args::file("save-fix", "FILE", lang.help_save_fix(), lang).requires("fix"),
        args::flag("compare", lang.help_compare(), lang).conflicts_with("command"),
        seconds("fuzz", lang.help_fuzz(), 0),
        args::flag("strict", lang.help_strict(), lang),
        args::flag("pypy", lang.help_pypy(), lang).conflicts_with("command"),
        args::option("command", "CMD", lang.help_command(), lang),
        args::flag("by-member", lang.help_by_member(), lang),
        args::option("members", "NAME,NAME", lang.help_members(), lang),
        args::option("match", "TEXT", lang.help_match(), lang),
        args::flag("json", lang.help_json(), lang),
        args::file("report", "FILE.html", lang.help_report(), lang),
        args::file("markdown", "FILE", lang.help_markdown(), lang),
        args::flag("force", lang.help_force(), lang),
    ])
}

pub struct Request<'a> {
    matches: &'a ArgMatches,
    pub lang: Lang,
    pub pick: Pick,
    pub is_group: bool,
    pub by_member: bool,
    /// The names that the leader has given.
    pub members: Option<Vec<String>>,
    pub watches: bool,
}

impl<'a> Request<'a> {
    pub fn of(matches: &'a ArgMatches, lang: Lang) -> Result<Self, Failure> {
        let members = matches
            .get_one::<String>("members")
            .map(|it| names_in(it, lang))
            .transpose()?;
        let by_member = matches.get_flag("by-member") || members.is_some();
        let pick = match matches.get_one::<String>("match") {
            Some(text) => Pick::matching(text).ok_or_else(|| Failure::Usage(lang.empty_match()))?,
            None if by_member => Pick::ThisProblem,
            None => Pick::All,
        };
        let mut request = Self {
            matches,
            lang,
            pick,
            is_group: false,
            by_member,
            members,
            watches: matches.get_flag("watch"),
        };
        let paths: Vec<&Path> = request.paths("PATH").collect();
        request.is_group = paths.len() > 1 || paths[0].is_dir();
        let refusal = if let Some(flag) = FOR_ONE
            .into_iter()
            .find(|flag| request.is_group && request.has(flag))
        {
            lang.needs_one_solution(&format!("--{flag}"))
        } else if by_member && (paths.len() > 1 || paths[0].is_file()) {
            lang.needs_one_repository()
        } else if request.has("only-cases") && !request.has("case") {
            lang.needs_a_case()
        } else if request.watches
            && request
                .paths("case")
                .any(|path| path.exists() && !path.is_file() || path.as_os_str() == "-")
        {
            lang.cannot_watch_a_stream()
        } else {
            return Ok(request);
        };
        Err(Failure::Usage(refusal))
    }

    pub fn has(&self, flag: &str) -> bool {
        self.matches.value_source(flag) == Some(clap::parser::ValueSource::CommandLine)
    }

    pub fn paths(&self, name: &str) -> impl Iterator<Item = &'a Path> + use<'a> {
        self.matches
            .get_many::<PathBuf>(name)
            .into_iter()
            .flatten()
            .map(PathBuf::as_path)
    }

    pub fn matching(&self) -> Option<&'a String> {
        self.matches.get_one("match")
    }

    pub fn command(&self) -> Option<&'a String> {
        self.matches.get_one("command")
    }

    pub fn options(&self) -> Result<Options, Failure> {
        let seconds = |name| self.matches.get_one(name).copied().map(Duration::from_secs);
        Ok(Options {
            strict: self.has("strict"),
            pypy: self.has("pypy"),
            cases: self.cases()?,
            only_cases: self.has("only-cases"),
            earlier: None,
            profiles: self.has("compare"),
            walks: self.has("report"),
            fuzz: seconds("fuzz"),
            command: self.command().cloned(),
            fix: self
                .has("fix")
                .then(|| seconds("fix-time").unwrap_or(Duration::from_secs(FIX_SECONDS))),
        })
    }

    /// Reads them afresh.
    pub fn cases(&self) -> Result<Vec<Case>, Failure> {
        self.paths("case")
            .map(|path| own_case(path, self.lang))
            .collect()
    }
}

/// Each once. A Korean keyboard may give a wide comma.
fn names_in(list: &str, lang: Lang) -> Result<Vec<String>, Failure> {
    let mut names: Vec<String> = Vec::new();
    for name in composed(list)
        .split(',')
        .map(str::trim)
        .filter(|it| !it.is_empty())
    {
        if names
            .iter()
            .all(|it| it.to_lowercase() != name.to_lowercase())
        {
            names.push(name.into());
        }
    }
    Some(names)
        .filter(|it| !it.is_empty())
        .ok_or_else(|| Failure::Usage(lang.no_members()))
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
