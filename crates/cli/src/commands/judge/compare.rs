//! Times our own solution on the input that an accepted one found hardest.

use std::fs;
use std::time::Duration;

use crate::export::Solution;
use crate::text::Lang;
use popmove_cases::{Case, with_deep_stack};
use popmove_judge::{Judge, JudgeError, Options, Progress, Report, Trial};
use popmove_process::{Scratch, temporary_folder};

pub enum Comparison {
    /// Or the solution was not accepted.
    NotAsked,
    NoSolution,
    /// It could not be built or did not finish here.
    Failed,
    /// The time that our solution took.
    Against(Duration),
}

pub struct Reference {
    judge: Judge,
    /// A group's solutions share their languages and their hardest inputs.
    known: Vec<(&'static str, Trial)>,
}

/// Ours in the language of `report`.
pub fn solution_for(report: &Report) -> Option<&'static Solution> {
    let id = report.language.id.replace("pypy", "python");
    Solution::ALL.iter().find(|solution| solution.id == id)
}

impl Reference {
    pub fn new(pypy: bool) -> Self {
        Self {
            judge: Judge::new(Options {
                pypy,
                only_cases: true,
                ..Options::default()
            }),
            known: Vec::new(),
        }
    }

    pub fn compare(&mut self, report: &Report, progress: &dyn Progress) -> Comparison {
        let Some(case) = report
            .worst_case
            .as_ref()
            .filter(|_| report.finding().is_none())
            .map(|worst| &worst.trial.case)
        else {
            return Comparison::NotAsked;
        };
        let Some(solution) = solution_for(report) else {
            return Comparison::NoSolution;
        };
        let is_the_same =
            |(id, trial): &(&str, Trial)| *id == solution.id && trial.case.problem == case.problem;
        if !self.known.iter().any(is_the_same) {
            let trials = self
                .run(solution, case, progress)
                .map(|report| report.cases)
                .unwrap_or_default();
            self.known.extend(
                trials
                    .into_iter()
                    .filter(|trial| !trial.fails())
                    .map(|trial| (solution.id, trial)),
            );
        }
        self.known
            .iter()
            .find(|known| is_the_same(known))
            .map_or(Comparison::Failed, |(_, trial)| {
                Comparison::Against(trial.run.time)
            })
    }

    fn run(
        &mut self,
        solution: &Solution,
        case: &Case,
        progress: &dyn Progress,
    ) -> Result<Report, JudgeError> {
        let scratch = Scratch::new(&temporary_folder(), "popmove-")?;
        let file = scratch.path().join(solution.file_name);
        fs::write(&file, solution.source(Lang::En))?;
        self.judge.options().cases = vec![case.clone()];
        with_deep_stack(|| self.judge.judge(&file, progress))
    }
}

impl Comparison {
    pub fn note(&self, report: &Report, lang: Lang) -> Option<String> {
        let (trial, language) = (&report.worst_case.as_ref()?.trial, report.language.name);
        match self {
            Self::NotAsked => None,
            Self::NoSolution => Some(lang.no_reference(language)),
            Self::Failed => Some(lang.reference_failed()),
            Self::Against(ours) => Some(lang.comparison(trial, *ours, solution_for(report)?.id)),
        }
    }
}
