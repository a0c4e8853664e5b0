//! The drivers against their plain twin: each change built and run as an ordinary file.

use std::path::Path;
use std::time::Duration;

use popmove_analysis::operators::{Change, Kind, candidates};
use popmove_cases::samples;

use super::builder::Builder;
use super::fitness::Grade;
use super::screen::Screen;
use super::worker::Job;
use crate::build::{Toolchain, Variants};
use crate::run::{Exam, Patience};
use crate::{Result, files};

/// `count` changes are tried, from all over the list.
fn drivers_agree_with_ordinary_builds(file: &str, count: usize) -> Result<()> {
    let file = &Path::new("../..").join(file);
    let (language, source) = files::program_in(file, &files::load(file)?)?;
    let Some(toolchain) = Toolchain::for_a_test(language) else {
        return Ok(());
    };
    let program = Variants::of(file, &source, &toolchain)
        .first()?
        .expect("it compiles");
    let builder = Builder::new(
        &program,
        &Variants::usual(file, &source, language),
        language.mending.unwrap(),
        false,
    );
    // In C the other kinds may index outside an array, after which no two builds need agree.
    let is_defined = |change: &Change| {
        !language.crashes.is_unchecked || matches!(change.kind, Kind::Leave | Kind::AddClause)
    };
    let all: Vec<Change> = candidates(&source, &Default::default())
        .into_iter()
        .filter(|change| is_defined(change) && builder.bytes_of(change).is_some())
        .collect();
    let changes: Vec<&Change> = all.iter().step_by(all.len() / count).collect();
    let worker = builder.worker(&changes)?.expect("the driver builds");
    let mut exam = Exam::quiet(&program);
    let trial = exam.alone(&samples()[4], Patience::Full)?;
    let screen = Screen::new(&trial, &source);
    let (tests, allowance, time) = (
        &screen.all()[..1],
        screen.allowance,
        Duration::from_secs(20),
    );
    let job = Job {
        tests,
        allowance,
        runs_all: true,
        time,
    };

    let mut seen = Vec::new();
    for (change, candidate) in changes
        .iter()
        .zip(&worker.changes)
        .filter_map(|(change, it)| Some((change, it.as_deref()?)))
    {
        let mended = language.parse(&change.apply(&source));
        let Some(ordinary) = program.mended(Variants::usual(file, &mended, language), "")? else {
            continue;
        };
        let is_right = !Exam::new(&ordinary, &|| ())
            .alone(&tests[0].case, Patience::FAIR)?
            .fails();
        let (runs, _) = worker.run(&[candidate], job)?;
        assert_eq!(
            runs[0][0].grade == Grade::Right,
            is_right,
            "{}",
            mended.text()
        );
        seen.push(is_right);
    }
    assert!(seen.contains(&true) && seen.contains(&false), "{seen:?}");
    Ok(())
}

#[test]
fn in_python() {
    drivers_agree_with_ordinary_builds("crates/cli/assets/solutions/plain.py", 16).unwrap();
}

#[test]
fn in_javascript() {
    drivers_agree_with_ordinary_builds("tests/programs/plain/plain.js", 12).unwrap();
}

#[test]
fn in_c() {
    drivers_agree_with_ordinary_builds("tests/programs/plain/plain.c", 12).unwrap();
}

#[test]
fn in_java() {
    drivers_agree_with_ordinary_builds("crates/cli/assets/solutions/Main.java", 8).unwrap();
}
