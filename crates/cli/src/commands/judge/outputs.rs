//! The files that the judge writes when it is asked to.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::choice::Choice;
use super::flags::Request;
use super::print::Judged;
use super::{markdown, table};
use crate::Failure;
use crate::explain::page::{self, Entry};
use crate::explain::{Format, sealed};
use crate::failure::tell;
use crate::output::{OutputFile, is_replaced, is_stream, is_the_same_file};
use crate::prose::Prose;
use crate::text::{as_argument, as_word, name_of};
use popmove_cases::with_deep_stack;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Page,
    Markdown,
    Case,
    Fix,
}

const FLAGS: [(&str, Kind); 4] = [
    ("report", Kind::Page),
    ("markdown", Kind::Markdown),
    ("save-case", Kind::Case),
    ("save-fix", Kind::Fix),
];

struct Output<'a> {
    kind: Kind,
    path: &'a Path,
    /// What an earlier round wrote. That much may be replaced.
    written: Option<Vec<u8>>,
}

pub struct Outputs<'a> {
    request: &'a Request<'a>,
    all: Vec<Output<'a>>,
}

impl<'a> Outputs<'a> {
    /// Refuses at once what would fail after the judging. Not even `--force` writes to what is judged.
    pub fn new(request: &'a Request, solutions: &[PathBuf]) -> Result<Self, Failure> {
        let all: Vec<Output> = FLAGS
            .iter()
            .filter_map(|&(flag, kind)| {
                Some(Output {
                    kind,
                    path: request.paths(flag).next()?,
                    written: None,
                })
            })
            .collect();
        for (place, output) in all.iter().enumerate() {
            let (is_the_same, name) = (
                |other: &Path| is_the_same_file(other, output.path),
                name_of(output.path),
            );
            if solutions
                .iter()
                .map(PathBuf::as_path)
                .chain(request.paths("case"))
                .any(is_the_same)
            {
                return Err(Failure::Usage(request.lang.is_being_judged(&name)));
            } else if !is_stream(output.path)
                && all[..place].iter().any(|other| is_the_same(other.path))
            {
                return Err(Failure::Usage(request.lang.is_named_twice(&name)));
            }
            output.open(request)?;
        }
        Ok(Self { request, all })
    }

    /// One that cannot be written does not stop the others. The inner result is that of printing.
    pub fn write(
        &mut self,
        choice: &Choice,
        results: &[Judged],
    ) -> Result<io::Result<()>, Failure> {
        let (request, mut written, mut printed) = (self.request, Ok(()), Ok(()));
        for output in &mut self.all {
            let Some(bytes) = output.content(request, choice, results) else {
                tell(&request.lang.nothing_to_save(&name_of(output.path)));
                continue;
            };
            let saved = output.open(request).and_then(|file| {
                file.write(|out| out.write_all(&bytes))
                    .map(|()| file.announce())
            });
            if saved.is_ok() {
                output.written = Some(bytes);
                if output.kind == Kind::Case && !is_stream(output.path) {
                    printed = how_to_run_again(request, &results[0].file, output.path);
                }
            }
            written = written.and(saved);
        }
        written.map(|()| printed)
    }
}

impl<'a> Output<'a> {
    fn open(&self, request: &Request) -> Result<OutputFile<'a>, Failure> {
        let may_replace = request.has("force")
            || (self.written.is_some()
                && is_replaced(self.path)
                && fs::read(self.path).ok() == self.written);
        // An input or a source bears no mark by which to know it for ours.
        let is_taken = matches!(self.kind, Kind::Case | Kind::Fix)
            && is_replaced(self.path)
            && self.path.metadata().is_ok_and(|it| it.len() > 0);
        if is_taken && !may_replace {
            return Err(Failure::Usage(
                request.lang.is_there_already(&name_of(self.path)),
            ));
        }
        OutputFile::new(self.path, may_replace, request.lang)
    }

    fn content(&self, request: &Request, choice: &Choice, results: &[Judged]) -> Option<Vec<u8>> {
        let only = || results.first()?.report.as_ref().ok();
        match self.kind {
            Kind::Case => Some(
                only()?
                    .finding()?
                    .counterexample
                    .case
                    .problem
                    .to_string()
                    .into(),
            ),
            Kind::Fix => Some(only()?.fix()?.patch.bytes.clone()),
            Kind::Markdown => (results.len() + choice.members.len() > 0)
                .then(|| markdown::document(request, choice, results).into()),
            Kind::Page if results.len() + choice.members.len() == 0 => None,
            Kind::Page => {
                let entries: Vec<Entry> = results
                    .iter()
                    .map(|judged| Entry {
                        file: &judged.file,
                        report: &judged.report,
                    })
                    .collect();
                let table = |lang| table::plain(request, choice, results, lang);
                let has_a_table = entries.len() != 1 || request.by_member;
                let page =
                    || page::report_page(&entries, has_a_table.then_some(&table), request.lang);
                Some(sealed(with_deep_stack(page).into(), Format::Html))
            }
        }
    }
}

fn how_to_run_again(request: &Request, solution: &Path, case: &Path) -> io::Result<()> {
    let way = match request.command() {
        Some(command) => format!(" --command {}", as_word(command).unwrap_or("CMD".into())),
        None if request.has("pypy") => " --pypy".into(),
        None => String::new(),
    };
    let text = format!(
        "{}\n  popmove judge {}{way} --only-cases --case {}",
        request.lang.to_run_again(),
        as_argument(solution),
        as_argument(case)
    );
    if request.has("json") {
        tell(&text);
        return Ok(());
    }
    Prose::default().verbatim(text).print()
}
