//! Finds the solutions in a folder, which may be a study group's whole repository.
//!
//! A file is `picked` by its path alone, so nothing else is ever opened. The `roll` tells who wrote
//! it: the `owner` among known names, which are the leader's or else the `peers` that all paths show.

mod owner;
mod peers;
mod picking;
mod roll;
#[cfg(test)]
mod tests;
mod words;

use std::io;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::files::{is_solution, is_source_file};
pub use picking::{Pick, composed};
pub use roll::{Certainty, Roll};

/// Folders that tools fill with code that nobody wrote for this problem.
const GENERATED: [&str; 5] = ["node_modules", "target", "venv", "__pycache__", "__MACOSX"];
/// Of fewer files, "most" means nothing.
const FEW: usize = 2;

/// What a folder holds. Each path is from that folder, and each list is sorted.
#[derive(Default)]
pub struct Repository {
    pub picked: Vec<PathBuf>,
    /// The source files that were not picked.
    pub left_out: Vec<PathBuf>,
    pub unreadable: Vec<(PathBuf, io::Error)>,
    /// At any depth.
    folders: Vec<PathBuf>,
}

impl Repository {
    /// With `any_file`, files of unknown languages count too.
    pub fn search(folder: &Path, pick: &Pick, any_file: bool) -> Self {
        let own_name = folder
            .canonicalize()
            .ok()
            .and_then(|path| Some(path.file_name()?.to_owned()));
        let is_all_ours = own_name.is_some_and(|name| pick.takes(name.as_ref()));
        let mut found = Self::default();
        for entry in entries(folder, *pick != Pick::All) {
            let from_folder = |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_owned();
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    found
                        .unreadable
                        .push((from_folder(error.path().unwrap_or(folder)), error.into()));
                    continue;
                }
            };
            let (whole, path) = (entry.path(), from_folder(entry.path()));
            let is_file =
                entry.file_type().is_file() || (entry.path_is_symlink() && whole.is_file());
            if !is_file {
                found.folders.extend(whole.is_dir().then_some(path));
            } else if pick.takes(&path) || (is_all_ours && !picking::names_another_problem(&path)) {
                found
                    .picked
                    .extend(is_solution(whole, any_file).then_some(path));
            } else if is_source_file(&path) {
                found.left_out.push(path);
            }
        }
        found
    }

    /// Whether the paths of most picked files have the number of another problem.
    pub fn seems_to_be_for_other_problems(&self) -> bool {
        let others = self
            .picked
            .iter()
            .filter(|path| picking::names_another_problem(path));
        is_most(others.count(), self.picked.len())
    }
}

pub fn is_most(some: usize, all: usize) -> bool {
    all > FEW && 2 * some > all
}

/// All that people have put below `folder`. With `follows_top`, a link directly in it is followed, as a member's folder may be one.
fn entries(
    folder: &Path,
    follows_top: bool,
) -> impl Iterator<Item = Result<DirEntry, walkdir::Error>> {
    let walk = |from: &Path, deepest| {
        WalkDir::new(from)
            .min_depth(1)
            .max_depth(deepest)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(|entry| {
                let name = entry.file_name().to_string_lossy();
                !(name.starts_with('.') || GENERATED.contains(&&*name))
            })
    };
    walk(folder, 1).flat_map(move |top| {
        let is_folder =
            |top: &&DirEntry| top.file_type().is_dir() || (follows_top && top.path().is_dir());
        let below = top
            .as_ref()
            .ok()
            .filter(is_folder)
            .map(|top| walk(top.path(), usize::MAX));
        [top].into_iter().chain(below.into_iter().flatten())
    })
}
