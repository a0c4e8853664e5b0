//! A change that has come some of the way, and what a fresh diagnosis says of it.

use std::rc::Rc;

use popmove_analysis::causes::CauseKind;
use popmove_analysis::cures::{self, Cure, Fault};
use popmove_analysis::operators::Change;
use popmove_cases::Case;
use popmove_syntax::Source;

use super::candidate::Candidate;
use super::examine::Examined;
use super::fitness::{Measure, SMALL_COST, Way};
use crate::report::FixStep;
use crate::run::Trial;

/// So many hundredths of the way to the right runs are no luck.
const PLAIN_GAIN: i64 = 25;
/// So many of the whole way take one doubt away, so that the search stays with the sources that have come furthest.
const GAIN_FOR_A_DOUBT: i64 = 12;

/// A cure of a higher rank is shown only once the program is right on the small inputs.
const OBVIOUS: u32 = 8;

/// A candidate that has been examined.
pub struct Known<'a> {
    pub candidate: Candidate<'a>,
    pub examined: Examined,
    /// Whether a tutor would stand by each of its changes, though it is still wrong.
    pub is_sound: bool,
    /// How many hundredths of the way from the learner's runs to the right ones are left.
    pub way_left: i64,
}

/// A change of a known source that is still to be examined.
pub struct Lead<'a> {
    pub from: Rc<Known<'a>>,
    pub candidate: Candidate<'a>,
    /// How many hundredths of the way to the right runs it has come, and whether it is right on the small inputs.
    pub gain: i64,
    pub is_screened: bool,
    /// Whether it is one of the very cures for its fault.
    pub is_listed: bool,
    /// Whether it is among the first of those that a tutor would try.
    pub is_obvious: bool,
    pub failed: Vec<Case>,
    pub refuted: Option<Trial>,
}

impl Known<'_> {
    /// With the learner's own line numbers.
    pub fn faults(&self) -> Vec<Fault> {
        let faults = self.examined.faults.iter();
        faults
            .map(|it| self.candidate.in_learners_lines(it))
            .collect()
    }
}

impl<'a> Lead<'a> {
    /// Of a `change` of the `source` of `from`, which is a `cure` or else a blind one.
    pub fn new(
        from: &Rc<Known<'a>>,
        source: &Source,
        change: &Change,
        cure: Option<&Cure>,
    ) -> Self {
        let fault = match cure {
            Some(cure) => Some(from.examined.faults[cure.fault].clone()),
            None => fault_near(change, &from.examined, source),
        };
        Self {
            from: from.clone(),
            candidate: from.candidate.and(change, source, fault.as_ref()),
            gain: 0,
            is_screened: false,
            is_listed: cure.is_some_and(|it| it.is_listed),
            is_obvious: cure.is_some_and(|it| it.rank <= OBVIOUS),
            failed: Vec::new(),
            refuted: None,
        }
    }

    /// With what the drivers have seen of its `change`.
    pub fn measured(self, change: &Change, measure: &Measure, way: Way) -> Self {
        Self {
            gain: way.gain_by(change, measure.fitness),
            is_screened: measure.failed.iter().all(|it| it.cost() > SMALL_COST),
            failed: measure.failed.clone(),
            ..self
        }
    }

    /// It is followed further if its fault is gone, its first difference comes later, or its runs are better.
    /// With it comes the doubt that it adds.
    pub fn weigh(self, examined: Examined) -> Option<(i32, Known<'a>)> {
        let FixStep { line, removes, .. } = self.candidate.steps().pop()?;
        let first_difference = self.from.examined.first_difference;
        let is_later = first_difference.is_some_and(|it| examined.difference_on_earlier > Some(it));
        let mut known = Known {
            candidate: self.candidate,
            examined,
            is_sound: false,
            way_left: self.from.way_left * (100 - self.gain.clamp(0, 100)) / 100,
        };
        let (faults, old, is_better) = (known.faults(), self.from.faults(), self.gain > 0);
        let is_gone = removes.is_some_and(|aim| faults.iter().all(|it| !it.is_the_same(&aim)));
        if !(is_gone || is_later || is_better) || (faults.is_empty() && self.gain < 0) {
            return None;
        }
        // A line can have the same fault twice.
        if !(is_gone || (self.is_listed && is_better)) {
            known.candidate.disown();
        }
        // A fault can also vanish because the change has brought another, or the run can no longer be read.
        let is_old = |fault: &Fault| old.iter().any(|it| it.is_the_same(fault));
        let is_plain_gain = is_later || self.is_screened || self.gain >= PLAIN_GAIN;
        let may_be_cured = is_gone && self.is_listed;
        let is_cured =
            may_be_cured && (is_plain_gain || (!faults.is_empty() && faults.iter().all(is_old)));
        let is_sound = (is_cured && self.is_obvious) || (self.is_screened && is_better);
        known.is_sound = self.from.is_sound && is_sound && self.gain >= 0;

        let has_harmed = faults.iter().any(|it| !is_old(it) && it.line() == line);
        let doubt = match is_plain_gain {
            true => 0,
            false => i32::from(faults.is_empty() || !may_be_cured) + 2 * i32::from(has_harmed),
        };
        let come = self.from.way_left - known.way_left;
        Some((doubt - (come / GAIN_FOR_A_DOUBT) as i32, known))
    }
}

/// The fault that a blind change has to do with.
fn fault_near(change: &Change, examined: &Examined, source: &Source) -> Option<Fault> {
    if examined.strays {
        return Some(Fault::Cause(CauseKind::OutsideArray.at(source.root()?)));
    }
    let is_near = |it: &&Fault| cures::distance(change, it, source).is_some();
    examined.faults.iter().find(is_near).cloned()
}
