//! What the judge has found out about one solution.

mod advice;
mod clue;
mod repair;
mod unfollowed;
mod walk;

use std::time::Duration;

use popmove_cases::{Mistake, Model};
use popmove_syntax::Source;

use crate::languages::Language;
pub use crate::remarks::*;
pub use crate::run::{Symptom, Trial, Verdict, Work};
pub use clue::{Clue, Edge, Feature};

pub use popmove_analysis::causes::{Cause, CauseKind};
pub use popmove_analysis::own_run::{Border, Departure, Evidence, Miscount, OwnRun, WrongCountry};
pub use popmove_analysis::profile::{Each, HotLine, Waste};
pub use popmove_analysis::roles::Division;
pub use popmove_analysis::walkthrough;
pub use repair::{
    ChangeKind, Destination, Fault, Fix, FixStep, PartialFix, Passes, Patch, Repair, Side, Tried,
};
pub use unfollowed::{Followed, Unfollowed};
pub use walk::Walk;

pub struct Report {
    pub language: &'static Language,
    /// The text that lines are counted in. It is empty under `--command`.
    pub source: String,
    pub conclusion: Conclusion,
    /// `None` if the solution was not run on them.
    pub samples: Option<Samples>,
    /// One for each of the learner's own inputs, if it was run.
    pub cases: Vec<Trial>,
    pub warnings: Vec<Warning>,
    pub before_submitting: Vec<Objection>,
    /// `None` if the solution did not get that far.
    pub worst_case: Option<WorstCase>,
    /// Where its time goes, the worst first, if it is too slow or that was asked for.
    pub hot_lines: Vec<HotLine>,
    /// What the budget has cut short.
    pub cut: Vec<Work>,
    /// Whether the verdict rejects it or, under `--strict`, an objection does.
    pub rejected: bool,
    /// `None` unless a fix was asked for and the verdict rejects it.
    pub repair: Option<Repair>,
    /// If it was asked for: the run that shows the first cause, or else the one that failed.
    pub walk: Option<Walk>,
}

/// How many of the official samples a solution passes.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Samples {
    pub passed: usize,
    pub of: usize,
}

pub enum Conclusion {
    Accepted(Passed),
    Failed(Box<Finding>),
    /// The compiler's message.
    NotCompiled(String),
}

impl Report {
    /// With nothing but its conclusion.
    pub(crate) fn new(
        language: &'static Language,
        source: &Source,
        conclusion: Conclusion,
    ) -> Self {
        Self {
            language,
            source: source.text().into(),
            rejected: !matches!(conclusion, Conclusion::Accepted(_)),
            conclusion,
            samples: None,
            cases: Vec::new(),
            warnings: Vec::new(),
            before_submitting: Vec::new(),
            worst_case: None,
            hot_lines: Vec::new(),
            cut: Vec::new(),
            repair: None,
            walk: None,
        }
    }

    /// Whether it was run, but only on the learner's own inputs.
    pub fn is_of_cases_alone(&self) -> bool {
        self.samples.is_none() && !self.cases.is_empty()
    }

    pub fn verdict(&self) -> Verdict {
        match &self.conclusion {
            Conclusion::Accepted(_) => Verdict::Accepted,
            Conclusion::Failed(finding) => finding.counterexample.verdict(),
            Conclusion::NotCompiled(_) => Verdict::CompileError,
        }
    }

    /// The compiler's message, or the useful part of a crash's.
    pub fn message(&self) -> Option<String> {
        match &self.conclusion {
            Conclusion::Accepted(_) => None,
            Conclusion::Failed(finding) => finding.counterexample.crash_message(),
            Conclusion::NotCompiled(message) => Some(message.clone()),
        }
    }

    /// The diagnosis, unless it would only add that no known mistake fits to a cause that is plain.
    pub fn diagnosis_to_tell(&self) -> Option<&Diagnosis> {
        let finding = self.finding().filter(|_| !self.is_of_cases_alone())?;
        let (run, symptom) = (finding.own_run.as_ref(), finding.counterexample.symptom());
        let is_vague = matches!(symptom, Symptom::WrongNumber | Symptom::TooSlow);
        let is_placed = run.is_some_and(|run| run.departure.wrong_country().is_some());
        match &finding.diagnosis {
            Diagnosis::PrintsTooMuch | Diagnosis::Varies => None,
            Diagnosis::Unknown(_) if self.is_explained() => None,
            Diagnosis::Unknown(None) if !is_vague || !self.warnings.is_empty() || run.is_some() => {
                None
            }
            Diagnosis::Unknown(_) if finding.first_mistake.is_some() || is_placed => None,
            diagnosis => Some(diagnosis),
        }
    }

    /// Whether an online judge would object to it, or find it too slow, even if its answers are right.
    pub fn has_reservations(&self) -> bool {
        let is_slow = self.worst_case.iter().any(|worst| worst.trial.timed_out());
        is_slow || !self.before_submitting.is_empty()
    }

    pub fn fix(&self) -> Option<&Fix> {
        match &self.repair {
            Some(Repair::Found(fix)) => Some(fix),
            _ => None,
        }
    }

    /// Whether it is rejected for what a large input costs it.
    pub fn is_too_slow(&self) -> bool {
        self.finding()
            .is_some_and(|it| it.counterexample.is_exhausted())
    }

    /// Whether a line to change has been found.
    pub fn is_explained(&self) -> bool {
        !self.causes().is_empty() || self.waster().is_some()
    }

    /// The hot line to change first.
    pub fn waster(&self) -> Option<&HotLine> {
        let is_of_note = self.is_too_slow() || self.finding().is_none();
        self.hot_lines
            .first()
            .filter(|it| is_of_note && it.waste.is_some())
    }

    /// Whether a search for a fix could be asked for, and was not.
    pub fn could_be_mended(&self) -> bool {
        self.repair.is_none()
            && self.finding().is_some()
            && self.language.can_be_mended()
            && !self.source.is_empty()
    }

    pub fn own_run(&self) -> Option<&OwnRun> {
        self.finding()?.own_run.as_ref()
    }

    /// Why it goes wrong, the one to mend first in front.
    pub fn causes(&self) -> &[Cause] {
        self.finding().map_or(&[], |it| &it.causes)
    }

    /// Those that no cause or hot line has said already.
    pub fn warnings_to_tell(&self) -> impl Iterator<Item = &Warning> {
        let causes = self.causes().iter().map(|it| it.line);
        let lines = causes.chain(self.waster().map(|it| it.line));
        let is_said = move |line| lines.clone().any(|it| Some(it) == line);
        let prints = self
            .waster()
            .is_some_and(|it| it.waste == Some(Waste::Prints));
        let is_new = move |it: &&Warning| {
            !(is_said(it.line) || (prints && it.kind == WarningKind::SlowPrinting))
        };
        self.warnings.iter().filter(is_new)
    }

    /// Where the fault shows.
    pub fn line(&self) -> Option<usize> {
        let warned = self.warnings.iter().find_map(|warning| warning.line);
        self.own_run().and_then(|run| run.line).or(warned)
    }

    pub fn finding(&self) -> Option<&Finding> {
        match &self.conclusion {
            Conclusion::Failed(finding) => Some(finding),
            _ => None,
        }
    }
}

/// The figures over all inputs but the worst cases.
#[derive(Clone, Copy, Default)]
pub struct Passed {
    pub inputs: usize,
    pub slowest: Duration,
    pub peak_bytes: u64,
}

impl Passed {
    pub(crate) fn and<'a>(mut self, trials: impl Iterator<Item = &'a Trial>) -> Self {
        for trial in trials.filter(|trial| !trial.fails()) {
            self.inputs += 1;
            self.slowest = self.slowest.max(trial.run.time);
            self.peak_bytes = self.peak_bytes.max(trial.run.peak_bytes);
        }
        self
    }
}

pub struct Finding {
    pub counterexample: Trial,
    pub diagnosis: Diagnosis,
    pub own_run: Option<OwnRun>,
    /// Why there is no own run, if one was looked for.
    pub unfollowed: Option<Unfollowed>,
    /// The mistake that its first wrong day matches, on several inputs.
    pub first_mistake: Option<Mistake>,
    /// Why it goes wrong, the one to mend first in front.
    pub causes: Vec<Cause>,
    /// Those of the large input that first showed it, if that was too much for it.
    pub(crate) hot_lines: Vec<HotLine>,
}

impl Finding {
    pub(crate) fn new(counterexample: Trial, diagnosis: Diagnosis) -> Self {
        Self {
            counterexample,
            diagnosis,
            own_run: None,
            unfollowed: None,
            first_mistake: None,
            causes: Vec::new(),
            hot_lines: Vec::new(),
        }
    }

    pub(crate) fn with(self, followed: Followed) -> Self {
        Self {
            unfollowed: followed.as_ref().err().copied(),
            own_run: followed.ok(),
            ..self
        }
    }

    /// The line of the wrong write, or of the crash, that the first cause leads to.
    pub fn shows_at(&self) -> Option<usize> {
        let (run, cause) = (self.own_run.as_ref()?, self.causes.first()?);
        let follows = match &run.departure {
            Departure::WrongValue(wrong) => cause.day == Some(wrong.day),
            departure => matches!(departure, Departure::Crash { .. }),
        };
        let is_of_this_run = cause.problem.as_ref() == Some(&self.counterexample.case.problem);
        run.line
            .filter(|&line| follows && is_of_this_run && line != cause.line)
    }

    /// The mistakes to explain, the first to mend first.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let mut mistakes = Vec::from_iter(self.first_mistake);
        mistakes.extend(self.diagnosis.mistake());
        mistakes.dedup();
        mistakes
    }
}

#[derive(Clone)]
pub enum Diagnosis {
    /// Every answer is this model's.
    Behaves {
        model: Model,
        agreeing: usize,
        /// Another mistake that gives the same answers on every input.
        twin: Option<Mistake>,
    },
    /// Right logic that runs out of time, memory or stack in a known way.
    Exhausts(Mistake),
    /// Without its printing it is in time.
    PrintsTooMuch,
    /// It gives different answers to one input.
    Varies,
    Unknown(Option<Clue>),
}

impl Default for Diagnosis {
    fn default() -> Self {
        Self::Unknown(None)
    }
}

impl Diagnosis {
    pub fn mistake(&self) -> Option<Mistake> {
        match self {
            Self::Behaves { model, .. } => Some(model.mistake),
            Self::Exhausts(mistake) => Some(*mistake),
            _ => None,
        }
    }
}

pub struct WorstCase {
    /// The run that failed, or else the slowest.
    pub trial: Trial,
    pub limit: Duration,
    /// Why it is slow, if it is.
    pub cause: Diagnosis,
    /// Whether its time was looked into, and no needless work was found.
    pub is_lean: bool,
}
