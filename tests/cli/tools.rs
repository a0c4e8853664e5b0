//! Outside programs that some tests need.

use std::io::Write;

/// Whether all these programs are on the PATH. If not, the test says that it skips; in CI it fails.
pub fn have(programs: &[&str]) -> bool {
    let Some(missing) = programs
        .iter()
        .find(|program| which::which(program).is_err())
    else {
        return true;
    };
    assert!(
        std::env::var_os("CI").is_none(),
        "CI must install {missing}"
    );
    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    // Not `eprintln!`, which the test harness would hide.
    let note = format!("SKIPPED in {test}: {missing} is not installed\n");
    std::io::stderr().write_all(note.as_bytes()).unwrap();
    false
}
