//! How a command ends.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};

use crate::text::Lang;

const ERROR: Style = AnsiColor::BrightRed.on_default().bold();

/// The exit codes, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    /// A solution was rejected, or an input breaks a rule.
    Rejected = 1,
    /// Bad usage, or a file that cannot be read or written.
    Usage = 2,
    /// The judge could not do its job.
    NotJudged = 3,
}

impl Status {
    /// This status, made worse if printing failed. A closed pipe must not turn a rejection into
    /// success.
    pub fn after(self, printed: io::Result<()>, lang: Lang) -> Self {
        printed.map_or_else(
            |error| Failure::from(error).report(lang).max(self),
            |()| self,
        )
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

pub enum Failure {
    /// A message for the user.
    Usage(String),
    /// A message that is laid out already, heading included.
    Input(String),
    /// Standard output failed.
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Failure {
    /// Tells the user on standard error.
    pub fn report(self, lang: Lang) -> Status {
        let headed = |message| format!("{ERROR}{}{ERROR:#}: {message}", lang.error());
        tell(&match self {
            Self::Output(error) if error.kind() == ErrorKind::BrokenPipe => return Status::Done,
            Self::Output(error) => headed(lang.cannot_write(&lang.standard_output(), &error)),
            Self::Usage(message) => headed(message),
            Self::Input(message) => message,
        });
        Status::Usage
    }
}

/// Writes a line to standard error. If that fails there is nobody left to tell.
pub fn tell(message: &str) {
    let _ = writeln!(anstream::stderr(), "{message}");
}
