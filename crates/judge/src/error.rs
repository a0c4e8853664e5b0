//! Why there is no verdict.

use std::io;

use crate::languages::Tool;

/// The judge could not do its job. This is never a verdict.
#[derive(Debug)]
pub enum JudgeError {
    Unreadable(io::Error),
    TooLarge,
    UnknownLanguage,
    IsAnInput,
    BadCommand(String),
    MissingTool(&'static Tool),
    /// It cannot even build an empty program, and says this.
    BrokenTool(&'static Tool, String),
    MissingCommand(String),
    /// The scratch folder or a process start failed.
    System(io::Error),
}

impl From<io::Error> for JudgeError {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}
