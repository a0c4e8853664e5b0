//! The judge against real compilers and the programs in `tests/programs`, which were written
//! without sight of the models. `expected.json` says what each one deserves.

mod options;
#[path = "../cli/program.rs"]
#[expect(dead_code, reason = "shared with the other tests")]
mod program;
mod programs;
#[cfg(target_os = "linux")]
mod strays;
#[path = "../cli/tools.rs"]
mod tools;

use std::sync::{Mutex, MutexGuard, PoisonError};

use serde_json::Value;
use snapbox::cmd::Command;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// The judge times programs, so these tests take turns.
fn turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The exit code and the JSON lines.
fn judged(command: Command) -> (i32, Vec<Value>) {
    let output = command.arg("--json").output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap();
    let lines = lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap());
    (output.status.code().unwrap(), lines.collect())
}
