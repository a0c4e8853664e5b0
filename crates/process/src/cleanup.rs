//! Knows every live child and scratch folder, so that Ctrl-C leaves none behind.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use tempfile::TempDir;

use super::system::{self, Tree};

const INTERRUPTED: i32 = 130;

struct Live {
    trees: Vec<Arc<Tree>>,
    folders: Vec<PathBuf>,
}

static LIVE: Mutex<Live> = Mutex::new(Live {
    trees: Vec::new(),
    folders: Vec::new(),
});

fn live() -> MutexGuard<'static, Live> {
    LIVE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Makes this process answerable for its descendants, also when it is interrupted. For `main`
/// alone: it takes over the signals, and kills any later child that was not started through this module.
pub fn guard(last_words: fn()) {
    system::adopt_strays();
    // Without a handler, Ctrl-C still ends the program; it only leaves more behind.
    let _ = ctrlc::set_handler(move || {
        // The lock is never released, so nothing starts and no killed run is taken for a crash.
        let live = live();
        live.trees.iter().for_each(|tree| tree.kill());
        system::kill_strays();
        for folder in &live.folders {
            let _ = fs::remove_dir_all(folder);
        }
        last_words();
        std::process::exit(INTERRUPTED);
    });
}

pub(super) fn spawn(command: &mut Command) -> io::Result<(Child, Arc<Tree>)> {
    let mut live = live();
    let (child, tree) = Tree::spawn(command)?;
    let tree = Arc::new(tree);
    live.trees.push(Arc::clone(&tree));
    Ok((child, tree))
}

/// Collects a child that has exited: its status, and its peak memory if the system knows it.
pub(super) fn reap(child: Child, tree: &Arc<Tree>) -> io::Result<(ExitStatus, u64)> {
    let mut live = live();
    live.trees.retain(|other| !Arc::ptr_eq(other, tree));
    let result = system::reap(child);
    if live.trees.is_empty() {
        system::kill_strays();
    }
    result
}

/// A temporary folder that is removed when it is dropped, or on Ctrl-C.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let mut live = live();
        let parent = system::temporary_folder()?;
        let folder = tempfile::Builder::new()
            .prefix("popmove-")
            .tempdir_in(parent)?;
        live.folders.push(folder.path().into());
        Ok(Self(folder))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}
