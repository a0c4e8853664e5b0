//! Nothing outlives the judge.

use std::fs;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::program::{POPMOVE, heed_the_keyboard};
use crate::tools::have;

/// Starts a child that leaves the process group, then does as `THEN` says.
const ESCAPER: &str = r#"
import subprocess, sys
subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)", "MARK"], start_new_session=True,
                 stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
THEN
"#;

fn is_running(mark: &str) -> bool {
    let mut processes = fs::read_dir("/proc").unwrap().flatten();
    processes.any(|process| {
        fs::read_to_string(process.path().join("cmdline")).is_ok_and(|line| line.contains(mark))
    })
}

#[test]
fn children_and_scratch_files_go_however_the_judge_ends() {
    if !have(&["python3", "kill"]) {
        return;
    }
    heed_the_keyboard();
    for (signal, code) in [
        ("", Some(1)),
        ("-INT", Some(130)),
        ("-QUIT", None),
        ("-KILL", None),
    ] {
        let then = if signal.is_empty() {
            "print('wrong')"
        } else {
            "while True: pass"
        };
        let (home, temporary) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let (file, mark) = (
            home.path().join("a.py"),
            format!("stray-{}{signal}-end", std::process::id()),
        );
        fs::write(&file, ESCAPER.replace("MARK", &mark).replace("THEN", then)).unwrap();
        let mut judge = Command::new(POPMOVE);
        let mut judge = judge
            .arg("judge")
            .arg(file)
            .env("TMPDIR", temporary.path())
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        if !signal.is_empty() {
            while !is_running(&mark) {
                assert!(
                    judge.try_wait().unwrap().is_none(),
                    "the child never started"
                );
                sleep(Duration::from_millis(20));
            }
            Command::new("kill")
                .args([signal, &judge.id().to_string()])
                .status()
                .unwrap();
        }
        assert_eq!(judge.wait().unwrap().code(), code);
        // After a signal that it does not handle, the cleaning is done by another process.
        let is_clean =
            || !is_running(&mark) && fs::read_dir(temporary.path()).unwrap().count() == 0;
        let mut looks = 0..if code.is_none() { 500 } else { 1 };
        assert!(
            looks.any(|_| is_clean() || {
                sleep(Duration::from_millis(20));
                false
            }),
            "{signal}"
        );
    }
}

#[test]
fn the_shells_own_children_are_spared_and_a_closed_pipe_hides_no_rejection() {
    if have(&["bash", "gcc"]) {
        let bash = |script: &str| {
            let files = [
                "tests/programs/right/Project1/main.c",
                "tests/programs/unruly/ignores-input.c",
            ];
            Command::new("bash")
                .args(["-c", script, POPMOVE])
                .args(files)
                .output()
                .unwrap()
        };
        let through_cat = bash(r#"exec "$0" judge --json "$2" > >(cat)"#);
        assert!(String::from_utf8_lossy(&through_cat.stdout).contains("wrong-answer"));
        assert_eq!(
            bash(r#"set -o pipefail; "$0" judge --json "$@" | true"#)
                .status
                .code(),
            Some(1)
        );
    }
}

#[test]
fn a_compiler_that_builds_nothing_is_not_the_learners_fault() {
    let stubs = tempfile::tempdir().unwrap();
    let gcc = stubs.path().join("gcc");
    fs::write(&gcc, "#!/bin/sh\necho 'no linker' >&2; exit 1").unwrap();
    fs::set_permissions(gcc, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    let judge = crate::program::popmove(&["judge", "tests/programs/unruly/ignores-input.c"]);
    judge
        .env("PATH", stubs.path())
        .assert()
        .code(3)
        .stdout_eq("")
        .stderr_eq("[..]`gcc` cannot build even an empty program (no linker)[..]\n");
}
