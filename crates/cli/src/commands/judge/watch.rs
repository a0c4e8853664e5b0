//! Judges again on every save.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, SystemTime};

use notify::{Event, RecursiveMode, Watcher};

use super::flags::Request;
use super::round::Session;
use crate::failure::tell;
use crate::input::{Input, name_of};
use crate::{Failure, Status};

/// An editor saves in several steps, which follow one another within this time.
const SETTLING: Duration = Duration::from_millis(80);

pub fn run(request: &Request, mut session: Session) -> Result<Status, Failure> {
    let lang = request.lang;
    let files: Vec<PathBuf> = request
        .paths("PATH")
        .chain(request.paths("case"))
        .map(Path::to_owned)
        .collect();
    let (name, (changed, changes), (saved, saves)) =
        (name_of(&files[0]), mpsc::channel(), mpsc::channel());
    let cannot_watch =
        |error: notify::Error| Failure::Usage(lang.cannot_watch(&name, &error.to_string()));
    let mut watcher = notify::recommended_watcher(changed).map_err(cannot_watch)?;
    // An editor that saves by renaming leaves a new file, so it is the folders that are watched.
    for file in &files {
        let real = file
            .canonicalize()
            .map_err(|error| Input::new(Some(file)).unreadable(&error, lang))?;
        for path in [std::path::absolute(file)?, real] {
            watcher
                .watch(path.parent().unwrap_or(&path), RecursiveMode::NonRecursive)
                .map_err(cannot_watch)?;
        }
    }
    let first = versions(&files);
    thread::Builder::new().spawn(move || announce_saves(&files, first, &changes, &saved))?;
    loop {
        match session.read_cases_again().and_then(|()| session.round()) {
            Ok((status, printed @ Err(_))) => return Ok(status.after(printed, lang)),
            Ok(_) => {}
            Err(failure) => drop(failure.report(lang)),
        }
        if !popmove_process::is_cancelled() {
            tell(&format!("\n{}", lang.watching(&name)));
        }
        if saves.recv().is_err() {
            return Ok(Status::NotJudged);
        }
        saves.try_iter().count();
        popmove_process::resume();
        tell(&format!("\n{}", lang.judging_again(&name)));
    }
}

type Version = (Option<SystemTime>, u64, Option<SystemTime>);

/// `None` while one is missing, as in the middle of a save.
fn versions(files: &[PathBuf]) -> Option<Vec<Version>> {
    let version = |file| {
        fs::metadata(file)
            .ok()
            .map(|it| (it.modified().ok(), it.len(), it.created().ok()))
    };
    files.iter().map(version).collect()
}

/// Stops the round that is going on, before it says so: a round that is stopped waits for the news.
fn announce_saves(
    files: &[PathBuf],
    mut last: Option<Vec<Version>>,
    changes: &Receiver<notify::Result<Event>>,
    saved: &Sender<()>,
) {
    while changes.recv().is_ok() {
        let mut now = versions(files);
        while now != last {
            thread::sleep(SETTLING);
            let before = std::mem::replace(&mut now, versions(files));
            if now.is_none() {
                break;
            } else if now == before {
                last.clone_from(&now);
                popmove_process::cancel();
                let _ = saved.send(());
            }
        }
    }
}
