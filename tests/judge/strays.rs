//! Nothing outlives the judge.

use std::fs;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::program::POPMOVE;
use crate::tools::have;
use crate::turn;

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
fn children_and_scratch_files_go_on_exit_and_on_ctrl_c() {
    let _turn = turn();
    if !have(&["python3", "kill"]) {
        return;
    }
    for (then, code) in [("print('wrong')", 1), ("while True: pass", 130)] {
        let (home, temporary) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let (file, mark) = (
            home.path().join("a.py"),
            format!("stray-{}-{code}", std::process::id()),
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
        if code == 130 {
            while !is_running(&mark) {
                assert!(
                    judge.try_wait().unwrap().is_none(),
                    "the child never started"
                );
                sleep(Duration::from_millis(20));
            }
            Command::new("kill")
                .args(["-INT", &judge.id().to_string()])
                .status()
                .unwrap();
        }
        assert_eq!(judge.wait().unwrap().code(), Some(code));
        assert!(!is_running(&mark));
        assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
    }
}
