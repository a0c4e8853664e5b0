//! A likely cause, seen in the source, by the compiler or in the output. It never rejects.

#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    pub kind: WarningKind,
    /// The line in the learner's file.
    pub line: Option<usize>,
    /// The function, the variable or the file that it is about. Some kinds have none.
    pub subject: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WarningKind {
    AnswersVary,
    NeverCalled,
    ReadsTestCount,
    SplitsOnCrlf,
    OutputAfterAnswer,
    SlowPrinting,
    OtherFile,
    DiesAfterAnswer,
    EndlessRecursion,
    Uninitialised,
    MissingReturn,
    OutOfBounds,
    AliasedRows,
    DirectionTable,
    OverwrittenVariable,
    RepeatedSearch,
}

impl WarningKind {
    pub fn id(self) -> &'static str {
        match self {
            Self::AnswersVary => "answers-vary",
            Self::NeverCalled => "never-called",
            Self::ReadsTestCount => "reads-test-count",
            Self::SplitsOnCrlf => "splits-on-crlf",
            Self::OutputAfterAnswer => "output-after-answer",
            Self::SlowPrinting => "slow-printing",
            Self::OtherFile => "other-file",
            Self::DiesAfterAnswer => "dies-after-answer",
            Self::EndlessRecursion => "endless-recursion",
            Self::Uninitialised => "uninitialised",
            Self::MissingReturn => "missing-return",
            Self::OutOfBounds => "out-of-bounds",
            Self::AliasedRows => "aliased-rows",
            Self::DirectionTable => "direction-table",
            Self::OverwrittenVariable => "overwritten-variable",
            Self::RepeatedSearch => "repeated-search",
        }
    }

    pub(crate) fn at(self, line: impl Into<Option<usize>>) -> Warning {
        Warning {
            kind: self,
            line: line.into(),
            subject: String::new(),
        }
    }
}

impl Warning {
    pub(crate) fn about(self, subject: &str) -> Self {
        Self {
            subject: subject.into(),
            ..self
        }
    }
}
