//! Which advice a report calls for.

use super::{Advice, Diagnosis, Report, Symptom};

impl Report {
    /// For the way in which the counterexample's run ended.
    pub fn advice_on_ending(&self) -> Option<Advice> {
        let trial = &self.finding()?.counterexample;
        match trial.symptom() {
            _ if !self.language.crashes.is_unchecked || !self.causes().is_empty() => None,
            Symptom::BadExit(_) => Some(Advice::ReturnZero),
            Symptom::Crash(_) if trial.run.ending.is_fault() => Some(Advice::CheckIndices),
            _ => None,
        }
    }

    /// For a wrong answer or a hang of which nothing more is known.
    pub fn next_step(&self) -> Option<Advice> {
        let finding = self
            .finding()
            .filter(|it| self.warnings.is_empty() && it.causes.is_empty())?;
        let is_unexplained = finding.own_run.is_none() && finding.mistakes().is_empty();
        let can_compare =
            [Symptom::WrongNumber, Symptom::Hang].contains(&finding.counterexample.symptom());
        (is_unexplained && can_compare).then_some(Advice::CompareDays)
    }

    /// For a time-out that has no known cause: on the heaviest inputs, or on another if its hot lines waste nothing.
    pub fn advice_on_speed(&self) -> &'static [Advice] {
        let is_only_slow = match &self.worst_case {
            Some(it) => it.trial.timed_out() && matches!(it.cause, Diagnosis::Unknown(_)),
            None => self.is_too_slow() && !self.hot_lines.is_empty(),
        };
        match is_only_slow && self.waster().is_none() {
            true => self.language.when_slow,
            false => &[],
        }
    }
}
