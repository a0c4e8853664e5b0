//! Runs the `console` transcripts of the manual, in a copy of `docs/examples`.

use std::fs;
use std::path::{Path, PathBuf};

use snapbox::assert_data_eq;

use crate::program::{files, popmove, stdout};
use crate::tools::{PYTHON, have};

fn pages() -> Vec<PathBuf> {
    [files(".", "md"), files("docs", "md")].concat()
}

#[test]
fn the_transcripts_are_what_the_program_prints() {
    let scratch = tempfile::tempdir().unwrap();
    for example in fs::read_dir("docs/examples").unwrap().flatten() {
        fs::copy(example.path(), scratch.path().join(example.file_name())).unwrap();
    }
    // The tutorial saves this in its prose.
    if have(&[PYTHON]) {
        popmove(&["judge", "my.py", "--save-case", "case.txt"])
            .current_dir(scratch.path())
            .assert()
            .code(1);
    }
    let mut commands = 0;
    for page in pages() {
        let lang = if page.to_string_lossy().ends_with(".ko.md") {
            "ko"
        } else {
            "en"
        };
        let text = fs::read_to_string(&page).unwrap();
        let blocks = text
            .split("```console")
            .skip(1)
            .map(|rest| rest.split("\n```").next().unwrap());
        for transcript in blocks.flat_map(|block| block.split("\n$ popmove ").skip(1)) {
            let (command, expected) = transcript.split_once('\n').unwrap_or((transcript, ""));
            if command.starts_with("judge") && !have(&[PYTHON]) {
                continue;
            }
            let run = popmove(&["--lang", lang])
                .args(command.split(' '))
                .current_dir(scratch.path());
            let output = run.output().unwrap();
            let printed = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
            let printed: String = printed
                .lines()
                .map(|line| line.trim_end().to_owned() + "\n")
                .collect();
            assert_data_eq!(printed, format!("{expected}\n"));
            commands += 1;
        }
    }
    assert!(commands >= 8);
}

#[test]
fn every_link_leads_somewhere() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text
            .split("](")
            .skip(1)
            .map(|rest| rest.split([')', '#']).next().unwrap());
        for target in targets.filter(|target| !target.contains("://")) {
            assert!(
                page.parent()
                    .unwrap_or(Path::new("."))
                    .join(target)
                    .exists(),
                "{page:?}: {target}"
            );
        }
    }
}

#[test]
fn the_pictures_are_what_the_program_draws() {
    for (picture, arguments) in [
        ("docs/sample.svg", "5.in --lang en"),
        ("docs/sample.ko.svg", "5.in --lang ko"),
        ("docs/search.svg", "3.in --search bfs --lang en"),
        ("docs/search.ko.svg", "3.in --search bfs --lang ko"),
    ] {
        let explain = format!("explain --format svg crates/cases/samples/{arguments}");
        let explain: Vec<&str> = explain.split(' ').collect();
        assert!(
            stdout(popmove(&explain)) == fs::read_to_string(picture).unwrap(),
            "draw {picture} again"
        );
    }
}
