//! What the judge has found out about one solution.

pub(crate) mod symptom;
pub(crate) mod verdict;

use std::time::Duration;

use crate::diagnose::clues::Clue;
use crate::languages::Language;
use crate::report::symptom::Symptom;
use crate::report::verdict::Verdict;
use crate::run::trial::Trial;
use popmove_cases::{Mistake, Model};

pub struct Report {
    pub language: &'static Language,
    pub conclusion: Conclusion,
    pub before_submitting: Vec<Objection>,
    /// `None` if the solution did not get that far.
    pub worst_case: Option<WorstCase>,
    /// By the verdict, or under `--strict` by an objection.
    pub rejected: bool,
}

pub enum Conclusion {
    Accepted(Passed),
    Failed(Box<Finding>),
    /// The compiler's message.
    NotCompiled(String),
}

impl Report {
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

    pub fn finding(&self) -> Option<&Finding> {
        match &self.conclusion {
            Conclusion::Failed(finding) => Some(finding),
            _ => None,
        }
    }
}

/// Over all inputs but the worst cases.
#[derive(Clone, Copy, Default)]
pub struct Passed {
    pub inputs: usize,
    pub slowest: Duration,
    pub peak_bytes: u64,
}

impl Passed {
    pub fn add(&mut self, trials: &[Trial]) {
        for trial in trials.iter().filter(|trial| !trial.fails()) {
            self.inputs += 1;
            self.slowest = self.slowest.max(trial.run.time);
            self.peak_bytes = self.peak_bytes.max(trial.run.peak_bytes);
        }
    }
}

pub struct Finding {
    pub counterexample: Trial,
    pub diagnosis: Diagnosis,
}

impl Finding {
    /// False if it would only add that no known mistake fits, to a cause that is plain already.
    pub fn has_diagnosis(&self) -> bool {
        let is_plain = !matches!(
            self.counterexample.symptom(),
            Symptom::WrongNumber | Symptom::TooSlow
        );
        !(is_plain && matches!(self.diagnosis, Diagnosis::Unknown(None)))
    }
}

pub enum Diagnosis {
    /// Every answer is this model's.
    Behaves {
        model: Model,
        agreeing: usize,
        /// Another mistake that gives the same answers on every input.
        twin: Option<Mistake>,
    },
    /// Right logic that crashes or crawls in a known way.
    Crawls(Mistake),
    Unknown(Option<Clue>),
}

impl Diagnosis {
    /// The mistake, and its twin if it has one.
    pub fn mistakes(&self) -> impl Iterator<Item = Mistake> {
        let twin = match self {
            Self::Behaves { twin, .. } => *twin,
            _ => None,
        };
        self.mistake().into_iter().chain(twin)
    }

    pub fn mistake(&self) -> Option<Mistake> {
        match self {
            Self::Behaves { model, .. } => Some(model.mistake),
            Self::Crawls(mistake) => Some(*mistake),
            Self::Unknown(_) => None,
        }
    }
}

pub struct WorstCase {
    /// The run that failed, or else the slowest.
    pub trial: Trial,
    pub limit: Duration,
    /// Why it is slow, if that is known.
    pub hint: Option<Mistake>,
}

/// Something that an online judge would reject although the logic may be right.
#[derive(Clone, Copy, Debug)]
pub struct Objection {
    pub kind: ObjectionKind,
    /// In the learner's file.
    pub line: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub enum ObjectionKind {
    JavaPackage,
    JavaClassName,
    ReadsFile,
    ExtraOutput,
}

impl ObjectionKind {
    pub fn id(self) -> &'static str {
        match self {
            Self::JavaPackage => "java-package",
            Self::JavaClassName => "java-class-name",
            Self::ReadsFile => "reads-file",
            Self::ExtraOutput => "extra-output",
        }
    }
}
