//! The folder that a tool or a program works in.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use popmove_process::{self as process, Scratch};
use popmove_syntax::Words;

use crate::Result;

const TEMPORARY: &[&str] = if cfg!(windows) {
    &["TMP", "TEMP"]
} else {
    &["TMPDIR"]
};

/// Settings that an online judge does not have, and that change what a program does or how fast.
/// Node.js would read all its extra certificates on every start.
const UNSET: Words = Words(
    "FORCE_COLOR NODE_EXTRA_CA_CERTS RUST_BACKTRACE PYTHONDEVMODE PYTHONINSPECT PYTHONIOENCODING \
    PYTHONOPTIMIZE PYTHONPROFILEIMPORTTIME PYTHONSAFEPATH PYTHONTRACEMALLOC PYTHONUNBUFFERED PYTHONVERBOSE",
);

pub(super) fn scratch() -> Result<Scratch> {
    Ok(Scratch::new(&process::temporary_folder(), "popmove-")?)
}

/// The variables that make `folder` a child's home folder.
pub(super) fn as_home(folder: &Path) -> impl Iterator<Item = (&str, &Path)> {
    [("HOME", folder), ("USERPROFILE", folder)].into_iter()
}

/// A child that works in `folder`, speaks plain UTF-8 whatever the console's code page, and behaves
/// alike on every run.
pub(super) fn command_in(folder: &Path, arguments: &[OsString]) -> Command {
    let mut command = Command::new(&arguments[0]);
    command
        .args(&arguments[1..])
        .current_dir(folder)
        .envs(TEMPORARY.iter().map(|name| (name, folder)))
        .envs([("PYTHONUTF8", "1"), ("PYTHONHASHSEED", "0")])
        .envs([("NO_COLOR", "1"), ("LANGUAGE", "en")]);
    for name in UNSET.iter() {
        command.env_remove(name);
    }
    command
}
