//! Judges the chosen files, and tells the results in every form that was asked for.

use std::io::{self, Write};
use std::sync::OnceLock;

use super::choice::Choice;
use super::compare::{Comparison, Reference};
use super::flags::Request;
use super::outputs::Outputs;
use super::print::{self, Judged};
use super::{json, table};
use crate::bar::Bar;
use crate::failure::tell;
use crate::prose::Prose;
use crate::text::name_of;
use crate::{Failure, Status};
use popmove_cases::with_deep_stack;
use popmove_judge::repository::{Pick, is_most};
use popmove_judge::{Judge, JudgeError, Report};

/// What lasts from one round to the next.
pub struct Session<'a> {
    request: &'a Request<'a>,
    choice: &'a Choice,
    judge: Judge,
    reference: Option<Reference>,
    outputs: Outputs<'a>,
}

impl<'a> Session<'a> {
    pub fn new(request: &'a Request, choice: &'a Choice) -> Result<Self, Failure> {
        Ok(Self {
            request,
            choice,
            judge: Judge::new(request.options()?),
            reference: request
                .has("compare")
                .then(|| Reference::new(request.has("pypy"))),
            outputs: Outputs::new(request, &choice.files)?,
        })
    }

    pub fn read_cases_again(&mut self) -> Result<(), Failure> {
        self.judge.options().cases = self.request.cases()?;
        Ok(())
    }

    /// The exit code and the files must cover every solution, even if nobody reads the output.
    /// So a failure to print is only handed back.
    pub fn round(&mut self) -> Result<(Status, io::Result<()>), Failure> {
        let (request, choice) = (self.request, self.choice);
        let (mut results, mut printed) = (Vec::new(), Ok(()));
        for place in 0..choice.files.len() {
            let opened = OnceLock::new();
            let judged = self.judge(place, &opened);
            if popmove_process::is_cancelled() {
                return Ok((Status::Done, Ok(())));
            }
            printed = printed.and(self.tell(place, &judged, opened.into_inner()));
            results.push(judged);
        }
        if request.has("json") {
            for member in choice
                .members
                .iter()
                .filter(|member| member.files.is_empty())
            {
                printed = printed.and(writeln!(io::stdout(), "{}", json::absence(&member.name)));
            }
            table::on_the_choice(request, choice, request.lang)
                .iter()
                .for_each(|note| tell(note));
            if let Some(command) = table::members_command(request, choice, request.lang) {
                tell(&format!("{}\n{command}", request.lang.name_the_members()));
            }
        } else if request.is_group && results.len() + choice.members.len() > 0 {
            printed = printed.and(table::print(request, choice, &results));
        }
        if request.pick == Pick::All && !choice.has_warned && are_for_other_problems(&results) {
            tell(&request.lang.other_problems());
        }
        printed = printed.and(self.outputs.write(choice, &results)?);
        let status = results.iter().map(|judged| status_of(&judged.report)).max();
        Ok((status.unwrap_or(Status::Done), printed))
    }

    /// If the report's opening is printed before the search for a fix, `opened` gets what came of that.
    fn judge(&mut self, place: usize, opened: &OnceLock<io::Result<()>>) -> Judged {
        let (request, file) = (self.request, &self.choice.files[place]);
        let open = |report: &Report| {
            if !request.has("json") && !request.is_group {
                let mut prose = Prose::default();
                print::opening(&mut prose, request, file, &Comparison::NotAsked, report);
                opened.get_or_init(|| prose.blank().print());
            }
        };
        let bar = Bar::new(
            name_of(file),
            request
                .is_group
                .then_some((place + 1, self.choice.files.len())),
            request.lang,
        )
        .on_diagnosis(&open);
        let report = with_deep_stack(|| self.judge.judge(file, &bar));
        let comparison = match (&mut self.reference, &report) {
            (Some(reference), Ok(report)) => reference.compare(report, &bar),
            _ => Comparison::NotAsked,
        };
        // A version that does not compile says nothing of the last counterexample.
        if let Some(report) = report.as_ref().ok().filter(|report| {
            request.watches
                && (report.samples.is_some() || report.is_of_cases_alone())
                && !popmove_process::is_cancelled()
        }) {
            self.judge.options().earlier = report
                .finding()
                .map(|finding| finding.counterexample.case.clone());
        }
        Judged {
            file: file.clone(),
            report,
            comparison,
        }
    }

    /// What is said of one file as soon as it is judged.
    fn tell(
        &mut self,
        place: usize,
        judged: &Judged,
        opened: Option<io::Result<()>>,
    ) -> io::Result<()> {
        let (request, lang) = (self.request, self.request.lang);
        let report = match &judged.report {
            Ok(report) => report,
            Err(error) => {
                Failure::Usage(format!(
                    "{}: {}",
                    name_of(&judged.file),
                    lang.judge_error(error)
                ))
                .report(lang);
                return Ok(());
            }
        };
        if request.has("json") {
            let cases: Vec<_> = request
                .paths("case")
                .zip(&self.judge.options().cases)
                .collect();
            let line = |owner| {
                writeln!(
                    io::stdout(),
                    "{}",
                    json::line(judged, report, &cases, owner)
                )
            };
            let owners = self
                .choice
                .members
                .iter()
                .filter(|member| member.files.iter().any(|(_, own)| *own == place));
            return match request.by_member {
                true => owners
                    .map(|member| Some(&member.name[..]))
                    .try_for_each(line),
                false => line(None),
            };
        }
        if request.is_group && (!request.has("only-cases") || request.by_member) {
            return Ok(());
        }
        let mut prose = Prose::default();
        if opened.is_none() {
            print::opening(
                &mut prose,
                request,
                &judged.file,
                &judged.comparison,
                report,
            );
        }
        print::closing(&mut prose, request, report);
        if request.is_group {
            prose.blank();
        }
        opened.unwrap_or(Ok(())).and(prose.print())
    }
}

/// A solution of this problem passes some sample, however wrong it is.
fn are_for_other_problems(results: &[Judged]) -> bool {
    let passes_none = |report: &&Report| report.samples.is_some_and(|samples| samples.passed == 0);
    is_most(
        results
            .iter()
            .flat_map(|judged| &judged.report)
            .filter(passes_none)
            .count(),
        results.len(),
    )
}

fn status_of(report: &Result<Report, JudgeError>) -> Status {
    match report {
        Ok(report) if report.rejected => Status::Rejected,
        Ok(_) => Status::Done,
        Err(error) if error.is_usage() => Status::Usage,
        Err(_) => Status::NotJudged,
    }
}
