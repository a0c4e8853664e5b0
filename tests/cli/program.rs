//! Starts `popmove`.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use snapbox::cmd::Command;

pub const POPMOVE: &str = env!("CARGO_BIN_EXE_popmove");

/// Speaks English unless the arguments say otherwise, whatever the system's language.
pub fn popmove(arguments: &[&str]) -> Command {
    let english = if arguments.contains(&"--lang") {
        &[][..]
    } else {
        &["--lang", "en"]
    };
    Command::new(POPMOVE)
        .env_remove("CLICOLOR_FORCE")
        .args(english)
        .args(arguments)
}

pub fn stdout(command: Command) -> String {
    let output = command.assert().success().get_output().stdout.clone();
    String::from_utf8(output).unwrap()
}

/// What a refusal says. It must exit with 2 and print no result.
pub fn refusal(command: Command) -> String {
    let assert = command.assert().code(2).stdout_eq("");
    String::from_utf8(assert.get_output().stderr.clone()).unwrap()
}

/// The files in a folder with this extension, sorted.
pub fn files(folder: impl AsRef<Path>, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|e| e == extension))
        .collect();
    assert!(!paths.is_empty());
    paths.sort();
    paths
}

/// Every stored input, each with its answer beside it.
pub fn stored_cases() -> Vec<PathBuf> {
    let folders = [
        "crates/cases/samples",
        "tests/cases/hard",
        "tests/cases/mistakes",
    ];
    folders
        .iter()
        .flat_map(|folder| files(folder, "in"))
        .collect()
}

/// The exit code and the lines of `--json`.
#[allow(dead_code, reason = "the tests of the judge use it")]
pub fn judged(command: Command) -> (i32, Vec<Value>) {
    let output = command.arg("--json").output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap();
    let lines = lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap());
    (output.status.code().unwrap(), lines.collect())
}

/// A shell's script, in which `popmove` speaks English.
#[cfg(unix)]
pub fn shell(script: &str) -> Command {
    Command::new("bash").args([
        "-c",
        &format!("popmove() {{ \"$0\" --lang en \"$@\"; }}\n{script}"),
        POPMOVE,
    ])
}

/// Lets children be interrupted. Tests that a script starts in the background would pass on that they ignore the keyboard.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
pub fn heed_the_keyboard() {
    for signal in [libc::SIGINT, libc::SIGQUIT] {
        // SAFETY: no code of ours is installed.
        unsafe { libc::signal(signal, libc::SIG_DFL) };
    }
}

/// A folder with these files in it.
#[allow(dead_code, reason = "the tests of the judge use it")]
pub fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// What a judging prints, if it ends with this code.
#[allow(dead_code, reason = "the tests of the judge use it")]
pub fn report(command: Command, code: i32) -> String {
    String::from_utf8(command.assert().code(code).get_output().stdout.clone()).unwrap()
}
