//! What one failed run shows by itself, before any diagnosis.

use std::process::ExitStatus;

use popmove_process::Ending;

use super::Trial;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symptom {
    WrongNumber,
    NoOutput,
    /// The right number, with other text on its line.
    DressedAnswer,
    /// The right answer, and then an exit code of its own choosing.
    BadExit(ExitStatus),
    /// The right answer, and then a fault.
    CrashAfterAnswer(ExitStatus),
    Crash(ExitStatus),
    Hang,
    TooSlow,
    TooMuchMemory,
    TooMuchOutput,
}

impl Trial {
    pub fn symptom(&self) -> Symptom {
        let (answer, expected) = (self.answer(), self.case.days.to_string());
        let mut words = answer
            .strip_suffix(".0")
            .unwrap_or(answer)
            .rsplit([' ', ':', '=']);
        match self.run.ending {
            Ending::Finished if answer.is_empty() => Symptom::NoOutput,
            Ending::Finished if words.next() == Some(&expected) => Symptom::DressedAnswer,
            Ending::Finished => Symptom::WrongNumber,
            Ending::Crashed(status) if answer == expected && self.run.ending.is_fault() => {
                Symptom::CrashAfterAnswer(status)
            }
            Ending::Crashed(status) if answer == expected => Symptom::BadExit(status),
            Ending::Crashed(status) => Symptom::Crash(status),
            Ending::OutOfTime if self.is_too_small_to_be_slow() => Symptom::Hang,
            Ending::OutOfTime => Symptom::TooSlow,
            Ending::OutOfMemory => Symptom::TooMuchMemory,
            Ending::TooMuchOutput => Symptom::TooMuchOutput,
        }
    }
}
