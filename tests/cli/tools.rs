//! Outside programs that some tests need.

use std::io::Write;

pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// Why a test that needs these programs must be skipped, if it must. In CI it fails instead.
pub fn reason_to_skip(programs: &[&str]) -> Option<String> {
    let missing = programs
        .iter()
        .find(|program| which::which(program).is_err())?;
    assert!(
        std::env::var_os("CI").is_none(),
        "CI must install {missing}"
    );
    Some(format!("{missing} is not installed"))
}

/// Whether all these programs are on the PATH. If not, the test says that it skips.
pub fn have(programs: &[&str]) -> bool {
    let Some(reason) = reason_to_skip(programs) else {
        return true;
    };
    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    // Not `eprintln!`, which the test harness would hide.
    std::io::stderr()
        .write_all(format!("SKIPPED in {test}: {reason}\n").as_bytes())
        .unwrap();
    false
}
