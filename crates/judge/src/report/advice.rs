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

    /// For a time-out on the heaviest inputs that has no known cause.
    pub fn advice_on_speed(&self) -> &'static [Advice] {
        match &self.worst_case {
            Some(worst)
                if worst.trial.timed_out()
                    && matches!(worst.cause, Diagnosis::Unknown(_))
                    && self.waster().is_none() =>
            {
                self.language.when_slow
            }
            _ => &[],
        }
    }
}
