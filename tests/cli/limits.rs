//! A machine that is short of something gets a message, and is left as it was.

use std::fs;

use tempfile::tempdir;

use crate::program::{heed_the_keyboard, popmove, refusal, shell, stdout};
use crate::tools::have;

#[test]
fn a_header_alone_claims_no_memory() {
    if have(&["bash"]) {
        for command in ["solve", "explain", "judge a.py --case -"] {
            let said = refusal(shell(&format!(
                "ulimit -d 204800; echo 16384 1 1 | popmove {command}"
            )));
            assert!(
                said.contains("too few numbers") && !said.contains("memory"),
                "{said}"
            );
        }
        shell("ulimit -d 204800; echo 16384 1 1 | popmove validate")
            .assert()
            .code(1);
    }
}

#[test]
fn running_out_of_memory_is_a_message() {
    if have(&["bash"]) {
        let scratch = tempdir().unwrap();
        fs::write(
            scratch.path().join("big"),
            stdout(popmove(&["generate", "checkerboard", "--size", "2000"])),
        )
        .unwrap();
        for command in [
            "big",
            "big --method bfs",
            "big --threads 64",
            "explain big -o run.json",
        ] {
            let mut refusals = 0;
            for megabytes in [4, 12, 24, 48, 96] {
                let script = format!("ulimit -d {}; popmove {command}", megabytes << 10);
                let output = shell(&script).current_dir(scratch.path()).output().unwrap();
                let said = String::from_utf8_lossy(&output.stderr);
                let is_refused = output.status.code() == Some(2) && said.contains("memory");
                assert!(is_refused || output.status.success(), "{script}: {said}");
                refusals += usize::from(is_refused);
            }
            assert!(refusals > 0, "{command}");
        }
        let names = fs::read_dir(scratch.path())
            .unwrap()
            .map(|entry| entry.unwrap().file_name());
        assert_eq!(
            names
                .filter(|name| name != "big" && name != "run.json")
                .count(),
            0
        );
    }
}

#[test]
fn ctrl_c_leaves_nothing_half_written() {
    if have(&["bash"]) {
        heed_the_keyboard();
        let scratch = tempdir().unwrap();
        // Job control, because a script's background commands otherwise ignore Ctrl-C.
        // A command that ends before it is seen at work is started again.
        let interrupt = |staged: &str, command: &str| {
            let out = tempdir().unwrap();
            let script = format!(
                r#"set -m
                for try in {{1..100}}; do
                    rm -f *; "$0" {command} & job=$!
                    while kill -0 $job; do
                        if compgen -G '{staged}'; then kill -INT $job; wait $job; exit 0; fi
                    done
                done
                exit 9"#
            );
            let job = shell(&script).env("IN", scratch.path());
            job.current_dir(out.path()).assert().success();
            let entries = fs::read_dir(out.path()).unwrap();
            entries
                .map(|entry| fs::read(entry.unwrap().path()).ok())
                .collect::<Vec<_>>()
        };
        shell("popmove generate long-run --size 50 --days 2000 >long; popmove export --format kattis whole.zip")
            .current_dir(scratch.path())
            .assert()
            .success();
        // A picture is given up, and an export is finished first.
        assert!(interrupt(".popmove*/*", r#"explain "$IN/long" -o run.gif"#).is_empty());
        let whole = fs::read(scratch.path().join("whole.zip")).unwrap();
        assert!(interrupt(".popmove*", "export --format kattis package.zip") == [Some(whole)]);
    }
}

#[test]
fn a_dangling_link_is_written_through_and_a_full_disk_is_one_message() {
    if have(&["bash"]) {
        let scratch = tempdir().unwrap();
        let link = "ln -s target.txt link.txt; echo 1 1 1 0 | popmove explain -o link.txt; test -L link.txt -a -s target.txt";
        shell(link).current_dir(scratch.path()).assert().success();
        let full = shell("trap '' XFSZ; ulimit -f 8; popmove export --format tests tests.zip");
        assert_eq!(refusal(full.current_dir(scratch.path())).lines().count(), 1);
        assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 2);
    }
}
