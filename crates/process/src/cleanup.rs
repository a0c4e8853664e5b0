//! Knows every live child and scratch folder, so that none is left behind however this process ends.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::{fs, io};

use tempfile::TempDir;

use crate::Limits;
use crate::meter::Usage;
use crate::system::{self, Tree, Watchdog};

const INTERRUPTED: i32 = 130;

struct Live {
    trees: Vec<Arc<Tree>>,
    folders: Vec<PathBuf>,
    watchdog: Option<Watchdog>,
    is_cancelled: bool,
}

static LIVE: Mutex<Live> = Mutex::new(Live {
    trees: Vec::new(),
    folders: Vec::new(),
    watchdog: None,
    is_cancelled: false,
});
/// Held during work that Ctrl-C must wait for.
static UNINTERRUPTED: Mutex<()> = Mutex::new(());

fn live() -> MutexGuard<'static, Live> {
    LIVE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Live {
    fn end_all(&self) {
        self.trees.iter().for_each(|tree| tree.kill());
        system::kill_strays();
        for folder in &self.folders {
            let _ = fs::remove_dir_all(folder);
        }
    }

    fn check(&self) -> io::Result<()> {
        if self.is_cancelled {
            Err(io::ErrorKind::Interrupted.into())
        } else {
            Ok(())
        }
    }

    fn tell_watchdog(&mut self) {
        if let Some(watchdog) = &mut self.watchdog {
            watchdog.watch(&self.trees, &self.folders);
        }
    }
}

/// Makes this process answerable for its descendants and its scratch folders, also when it is
/// interrupted or killed. For `main` alone: it takes over the signals, and kills any later child
/// that was not started through this crate. Only the first call counts.
pub fn guard(last_words: fn()) {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        live().watchdog = Watchdog::start();
        system::adopt_strays();
        system::on_interrupt(move || {
            let _finished = UNINTERRUPTED.lock();
            // The lock is never released, so nothing starts and no killed run is taken for a crash.
            let live = live();
            live.end_all();
            last_words();
            std::process::exit(INTERRUPTED);
        });
    });
}

/// Does `work` with Ctrl-C put off until it is done. For steps that must happen all or not at all.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    let _working = UNINTERRUPTED.lock();
    work()
}

/// Kills every child. Until [`resume`], each run is an error of the kind `Interrupted`.
pub fn cancel() {
    let mut live = live();
    live.is_cancelled = true;
    live.trees.iter().for_each(|tree| tree.kill());
}

pub fn is_cancelled() -> bool {
    live().is_cancelled
}

pub fn resume() {
    live().is_cancelled = false;
}

/// Cleans up before a sudden exit, unless the caller may itself be holding the list.
pub(crate) fn abandon() {
    if let Ok(live) = LIVE.try_lock() {
        live.end_all();
    }
}

pub(crate) fn spawn(command: &mut Command, limits: Limits) -> io::Result<(Child, Arc<Tree>)> {
    let mut live = live();
    live.check()?;
    let (child, tree) = Tree::spawn(command, limits)?;
    let tree = Arc::new(tree);
    live.trees.push(Arc::clone(&tree));
    live.tell_watchdog();
    Ok((child, tree))
}

/// Collects a child that has exited.
pub(crate) fn reap(child: Child, tree: &Arc<Tree>) -> io::Result<(ExitStatus, Usage)> {
    let mut live = live();
    live.trees.retain(|other| !Arc::ptr_eq(other, tree));
    // The watchdog must forget the child before its number can pass to a stranger.
    live.tell_watchdog();
    let result = tree.reap(child);
    if live.trees.is_empty() {
        system::kill_strays();
    }
    live.check().and(result)
}

/// A temporary folder that is removed when it is dropped, or when this process is cut short.
#[derive(Debug)]
pub struct Scratch(TempDir);

impl Scratch {
    /// Makes a new folder in `parent`, with a name that starts with `prefix`.
    pub fn new(parent: &Path, prefix: &str) -> io::Result<Self> {
        let mut live = live();
        let folder = tempfile::Builder::new().prefix(prefix).tempdir_in(parent)?;
        live.folders.push(folder.path().into());
        live.tell_watchdog();
        Ok(Self(folder))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let mut live = live();
        let _ = fs::remove_dir_all(self.path());
        live.folders.retain(|folder| folder != self.path());
        live.tell_watchdog();
    }
}
