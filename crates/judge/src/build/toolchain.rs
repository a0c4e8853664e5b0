//! Finds compilers and interpreters, and runs them.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::JudgeError;
use crate::languages::Tool;
use popmove_process::{self as process, Limits, Run};

/// Only against a build that has run wild; Kotlin alone can take a minute on a slow machine.
const BUILD_LIMITS: Limits = Limits {
    time: Duration::from_secs(180),
    memory_bytes: 4 << 30,
    output_bytes: 64 << 20,
};

pub fn find(tool: &'static Tool, scratch: &Path) -> Result<PathBuf, JudgeError> {
    let mut candidates = tool.names.iter().filter_map(|name| which::which(name).ok());
    // This also passes over the stub with which Windows offers to install Python.
    let real_python = |launcher| {
        let ask = [
            "-S",
            "-c",
            "import sys; assert sys.version_info[0] > 2; print(sys.executable)",
        ];
        let run = run_tool(Command::new(launcher).args(ask), scratch).ok()?;
        Some(PathBuf::from(run.stdout.trim())).filter(|path| path.is_file())
    };
    let found = if tool.is_python {
        candidates.find_map(real_python)
    } else {
        candidates.next()
    };
    found.ok_or(JudgeError::MissingTool(tool))
}

pub fn run_tool(command: &mut Command, scratch: &Path) -> io::Result<Run> {
    process::run(settle(command, scratch).stdin(Stdio::null()), BUILD_LIMITS)
}

/// Makes a child work in `folder` and speak plain UTF-8, whatever the console's code page.
pub fn settle<'a>(command: &'a mut Command, folder: &Path) -> &'a mut Command {
    let temporary: &[&str] = if cfg!(windows) {
        &["TMP", "TEMP"]
    } else {
        &["TMPDIR"]
    };
    command
        .current_dir(folder)
        .envs(temporary.iter().map(|name| (name, folder)))
        .envs([("PYTHONUTF8", "1"), ("NO_COLOR", "1")])
        .env_remove("PYTHONIOENCODING")
        .env_remove("FORCE_COLOR")
        // Node.js would read all these certificates on every start.
        .env_remove("NODE_EXTRA_CA_CERTS")
}
