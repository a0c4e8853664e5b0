//! What a change is meant to remove.

use popmove_syntax::{Node, Source, Span};

use crate::causes::{Cause, CauseKind};
use crate::profile::HotLine;

#[derive(Clone, Debug)]
pub enum Fault {
    Cause(Cause),
    HotLine(HotLine),
}

impl Fault {
    pub fn line(&self) -> usize {
        match self {
            Self::Cause(it) => it.line,
            Self::HotLine(it) => it.line,
        }
    }

    pub fn other_line(&self) -> Option<usize> {
        match self {
            Self::Cause(it) => it.other_line,
            Self::HotLine(it) => it.other_line,
        }
    }

    pub(super) fn span(&self) -> Span {
        match self {
            Self::Cause(it) => it.span.clone(),
            Self::HotLine(it) => it.span.clone(),
        }
    }

    pub(super) fn is_missing(&self) -> bool {
        matches!(self, Self::Cause(it) if it.is_missing)
    }

    /// The variable that it is about, if it is about one.
    pub(super) fn variable(&self) -> Option<&str> {
        let Self::Cause(cause) = self else {
            return None;
        };
        let is_a_name = !cause.code.is_empty() && !cause.code.contains(is_no_letter);
        (is_a_name && cause.kind != CauseKind::TooDeep && cause.kind != CauseKind::FailsAtOnce)
            .then_some(&cause.code)
    }

    /// The smallest node that holds its code.
    pub(super) fn node<'a>(&self, source: &'a Source) -> Option<Node<'a>> {
        source.covering(&self.span())
    }

    pub(super) fn is_a_statement(&self, source: &Source) -> bool {
        self.node(source)
            .is_some_and(|it| it.is_statement() && !it.is_simple())
    }

    /// Whether the two are one fault, in sources whose lines have been matched.
    pub fn is_the_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Cause(one), Self::Cause(other)) => {
                one.kind == other.kind && one.line.abs_diff(other.line) <= 1
            }
            (Self::HotLine(one), Self::HotLine(other)) => {
                (one.waste, one.line, one.each) == (other.waste, other.line, other.each)
            }
            _ => false,
        }
    }

    /// The same with each of its lines replaced by another.
    #[must_use]
    pub fn renumbered(mut self, new: impl Fn(usize) -> usize) -> Self {
        let (line, other_line) = match &mut self {
            Self::Cause(it) => {
                if it.kind == CauseKind::LocalFlag {
                    it.got = new(it.got as usize) as f64;
                }
                (&mut it.line, &mut it.other_line)
            }
            Self::HotLine(it) => (&mut it.line, &mut it.other_line),
        };
        (*line, *other_line) = (new(*line), other_line.map(&new));
        self
    }
}

pub(super) fn is_no_letter(character: char) -> bool {
    !character.is_alphanumeric() && !"_$".contains(character)
}
