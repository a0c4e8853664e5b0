//! One run of a program on one input, and what it amounts to.

use std::process::ExitStatus;
use std::time::Duration;

use popmove_cases::Case;
use popmove_process::{Ending, Run};

use super::Verdict;
use crate::languages::Language;

#[derive(Clone, Debug)]
pub struct Trial {
    pub case: Case,
    pub run: Run,
}

/// The last line of `output` that is not blank.
pub fn last_line(output: &str) -> &str {
    let last = output.trim_end().lines().next_back();
    last.unwrap_or_default().trim_start()
}

/// Whether no program that ends at all can run out of time on it.
pub fn is_too_small_to_be_slow(case: &Case) -> bool {
    case.size() <= 4
}

impl Trial {
    /// An exception that ends a second thread leaves the exit code 0. It is a crash if it costs the answer.
    pub(crate) fn new(case: Case, run: Run, language: &Language) -> Self {
        let mut trial = Self { case, run };
        let mut phrases = language.crashes.in_a_thread.iter();
        if trial.verdict() == Verdict::WrongAnswer
            && phrases.any(|it| trial.run.stderr.contains(it))
        {
            trial.run.ending = Ending::Crashed(ExitStatus::default());
        }
        trial
    }

    pub fn answer(&self) -> &str {
        last_line(&self.run.stdout)
    }

    /// The same, unless the program was stopped. Its last line is then only where it had got to.
    pub fn final_answer(&self) -> Option<&str> {
        self.ended_by_itself().then(|| self.answer())
    }

    /// Whatever else a program that finished has printed.
    pub fn extra_output(&self) -> Option<&str> {
        let output = self.run.stdout.trim_end();
        let extra = output.strip_suffix(self.answer())?;
        (self.run.ending == Ending::Finished && !extra.is_empty()).then_some(extra)
    }

    /// The answer is compared as text, so `1.0` is not 1.
    pub fn answers(&self, days: u64) -> bool {
        self.run.ending == Ending::Finished && self.answer() == days.to_string()
    }

    pub fn verdict(&self) -> Verdict {
        match self.run.ending {
            Ending::Finished if self.answers(self.case.days) => Verdict::Accepted,
            Ending::Finished => Verdict::WrongAnswer,
            Ending::Crashed(_) => Verdict::RuntimeError,
            Ending::OutOfTime => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::TooMuchOutput => Verdict::OutputLimit,
        }
    }

    pub fn fails(&self) -> bool {
        self.verdict() != Verdict::Accepted
    }

    pub fn timed_out(&self) -> bool {
        self.run.ending == Ending::OutOfTime
    }

    /// Whether a slower machine may well not be in time.
    pub fn is_slow(&self, limit: Duration) -> bool {
        self.run.time > limit / 2
    }

    /// Whether it was stopped for sleeping or being blocked, and not for running.
    pub fn was_asleep(&self) -> bool {
        self.timed_out() && self.run.idle > 4 * self.run.time
    }

    pub fn ended_by_itself(&self) -> bool {
        self.run.ending == Ending::Finished || self.has_crashed()
    }

    pub fn has_crashed(&self) -> bool {
        matches!(self.run.ending, Ending::Crashed(_))
    }

    /// The time that it ran, and the time that it slept.
    pub fn elapsed(&self) -> Duration {
        self.run.time + self.run.idle
    }

    /// Whether two runs on one input gave the same answer, or both gave none. A last line that is
    /// no whole number may be a timing, which always varies.
    pub fn behaves_like(&self, other: &Self) -> bool {
        let number = |trial: &Self| {
            (trial.run.ending == Ending::Finished).then(|| trial.answer().parse::<i128>().ok())
        };
        number(self) == number(other)
    }

    /// Whether a program that does not answer this input must be hanging.
    pub fn is_too_small_to_be_slow(&self) -> bool {
        is_too_small_to_be_slow(&self.case)
    }

    /// Whether it has run out of time, memory or output on an input that is large enough for right logic to do so.
    pub fn is_exhausted(&self) -> bool {
        !self.is_too_small_to_be_slow() && !self.ended_by_itself()
    }

    /// The same verdict; for a crash, the same exit status and exception too.
    pub fn fails_like(&self, other: &Self) -> bool {
        self.fails() && self.run.ending == other.run.ending && self.exception() == other.exception()
    }

    /// The useful part of a crash's message. Python ends with it; the JVM and Node.js put it
    /// first and follow it with the calls.
    pub fn crash_message(&self) -> Option<String> {
        const LINES: usize = 8;
        let lines: Vec<&str> = self.run.stderr.trim().lines().collect();
        let names_it = |line: &&str| self.exception().is_some_and(|name| line.contains(name));
        let named = lines.iter().rposition(names_it);
        let end = named.map_or(lines.len(), |at| lines.len().min(at + 4));
        (self.has_crashed() && end > 0).then(|| lines[end.saturating_sub(LINES)..end].join("\n"))
    }

    /// The name of the error that a crash reports, such as `IndexError`.
    pub fn exception(&self) -> Option<&str> {
        let mut words = self.run.stderr.rsplit(|c: char| !c.is_ascii_alphabetic());
        let name = words.find(|word| word.ends_with("Error") || word.ends_with("Exception"));
        name.filter(|_| self.has_crashed())
    }
}
