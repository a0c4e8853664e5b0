//! Tells whose each file is, and never makes a member up.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::peers::{self, name_of};
use super::picking::composed;
use super::{Repository, owner, words};

/// A repository of so few source files can show no more than its layout.
const SMALL: usize = 40;
/// Beside a group's folders, one with so many source files is one more member's.
const BUSY: usize = 3;
/// If more than one file in so many has no member's name, somebody may be missing.
const ONE_IN: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub enum Certainty {
    /// These are the members.
    Whole,
    /// These are members, but only those who have a file for this problem are known.
    OfSubmitters,
    /// With the names that are likeliest, for the leader to correct.
    Unsure(Vec<String>),
}

pub struct Roll {
    pub certainty: Certainty,
    /// Each member's picked files. The name is empty for those whose writer cannot be told.
    pub members: BTreeMap<String, Vec<PathBuf>>,
}

impl Repository {
    /// For the `names` that the leader has given.
    pub fn roll_of(&self, names: &[String]) -> Roll {
        let owner = |path: &Path| owner::of(path, names).cloned();
        self.filed(Certainty::Whole, names.iter().cloned(), owner)
    }

    pub fn roll(&self) -> Roll {
        let files = Vec::from_iter(self.picked.iter().chain(&self.left_out));
        match peers::of(&files) {
            group if group.is_empty() => self.by_layout(files.len() <= SMALL),
            group => self.by_evidence(group, &files),
        }
    }

    fn filed(
        &self,
        certainty: Certainty,
        names: impl IntoIterator<Item = String>,
        owner: impl Fn(&Path) -> Option<String>,
    ) -> Roll {
        let mut members = BTreeMap::from_iter(names.into_iter().map(|name| (name, Vec::new())));
        for path in &self.picked {
            members
                .entry(owner(path).unwrap_or_default())
                .or_default()
                .push(path.clone());
        }
        Roll { certainty, members }
    }

    fn by_evidence(&self, mut group: Vec<String>, files: &[&PathBuf]) -> Roll {
        let (mut sure, mut doubtful) = (BTreeSet::new(), BTreeSet::new());
        for folder in peers::neighbours(&group, &self.folders) {
            let (name, held) = (
                name_of(folder),
                files.iter().filter(|it| it.starts_with(folder)).count(),
            );
            let has_submitted = self.picked.iter().any(|it| it.starts_with(folder));
            let is_plain = folder.iter().count() == 1 && files.len() <= SMALL;
            if owner::of(&folder.join("_"), &group).is_some() && folder.iter().count() > 1 {
                continue;
            } else if held >= BUSY || has_submitted || is_plain || words::looks_korean(&name) {
                sure.insert(name);
            } else if held > 0 || folder.iter().count() == 1 {
                doubtful.insert(name);
            }
        }
        group.extend(sure);
        group.sort();
        let mut roll = self.roll_of(&group);
        let is_materials = |path: &Path| {
            path.parent()
                .into_iter()
                .flatten()
                .next()
                .is_some_and(|it| words::is_material(&it.to_string_lossy()))
        };
        let is_nameless =
            |path: &&&PathBuf| owner::of(path, &group).is_none() && !is_materials(path);
        let is_whole = doubtful.iter().all(|it| group.contains(it))
            && !self
                .picked
                .iter()
                .any(|it| it.iter().count() > 1 && is_nameless(&&it))
            && ONE_IN * files.iter().filter(is_nameless).count() <= files.len().max(SMALL);
        if !is_whole {
            roll.certainty = Certainty::Unsure(group);
        }
        roll
    }

    /// Where the members share too few problems to be known by that.
    fn by_layout(&self, is_small: bool) -> Roll {
        let top = Vec::from_iter(self.folders.iter().filter(|it| it.iter().count() == 1));
        let headings = top
            .iter()
            .filter(|it| words::is_heading(&name_of(it)))
            .count();
        let person = |path: &Path| top_folder(path).filter(|it| words::may_be_a_person(it));
        let submitters = BTreeSet::from_iter(self.picked.iter().filter_map(|it| person(it)));
        let is_by_round = match self.picked.is_empty() {
            true => 2 * headings > top.len(),
            false => {
                submitters.is_empty()
                    && (2 * headings >= top.len()
                        || self
                            .picked
                            .iter()
                            .any(|it| top_folder(it).is_some_and(|it| words::is_heading(&it))))
            }
        };
        let (guess, is_sure) = if is_by_round {
            let names = BTreeSet::from_iter(self.picked.iter().filter_map(|it| self.name_in(it)));
            if self.picked.is_empty()
                || (is_small && (names.len() > 1 || names.iter().any(|it| words::looks_korean(it))))
            {
                return self.filed(Certainty::OfSubmitters, [], |it| self.name_in(it));
            }
            (names, false)
        } else {
            // Of a folder that cannot be read, nobody can say that it holds nothing.
            let is_readable = |folder: &&&PathBuf| {
                self.unreadable
                    .iter()
                    .all(|(place, _)| !place.starts_with(folder))
            };
            let people = top
                .iter()
                .filter(is_readable)
                .filter_map(|it| person(&it.join("_")));
            let is_sure = (headings == 0 && is_small)
                || (submitters.len() > 1
                    && 4 * headings < top.len()
                    && 4 * submitters.len() >= top.len());
            (BTreeSet::from_iter(people), is_sure)
        };
        match is_sure {
            true => self.filed(Certainty::Whole, guess, person),
            false => self.filed(Certainty::Unsure(guess.into_iter().collect()), [], |_| None),
        }
    }

    /// The first folder that may be a person's, below those that all picked files have in common; or else what is left of the file's name.
    fn name_in(&self, path: &Path) -> Option<String> {
        let shared = match &self.picked[..] {
            [first, .., last] => first
                .iter()
                .zip(last)
                .take_while(|(one, other)| one == other)
                .count(),
            _ => 0,
        };
        let mut folders = path
            .parent()?
            .iter()
            .skip(shared)
            .map(|it| composed(&it.to_string_lossy()));
        let in_stem = || Some(words::in_stem(&path.file_stem()?.to_string_lossy()).join(" "));
        folders
            .find(|it| words::may_be_a_person(it))
            .or_else(in_stem)
            .filter(|it| !it.is_empty())
    }
}

fn top_folder(path: &Path) -> Option<String> {
    Some(composed(&path.parent()?.iter().next()?.to_string_lossy()))
}
