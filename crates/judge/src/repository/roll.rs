//! Tells whose each file is, and never makes a member up.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::peers::{self, name_of};
use super::picking::{composed, squeezed};
use super::{Repository, owner, words};

/// A repository of so few source files can show no more than its layout.
const SMALL: usize = 40;
/// A member who keeps all their work together has at most so many folders.
const HOMES: usize = 3;
/// A slip in a name is not made more often.
const MOST_SLIPS: usize = 6;
/// If more than one file in so many has no member's name, somebody may be missing. A name is rare if the commonest is so many times as common.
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

    fn by_evidence(&self, peers: Vec<String>, files: &[&PathBuf]) -> Roll {
        let (mut names, mut is_whole) = (BTreeSet::from_iter(peers.iter().cloned()), true);
        for folder in peers::neighbours(&peers, &self.folders) {
            let (name, held) = (
                name_of(folder),
                Vec::from_iter(files.iter().filter(|it| it.starts_with(folder))),
            );
            let is_at_the_top = folder.iter().count() == 1;
            let is_theirs =
                |path: &&&PathBuf| owner::of(path, &peers).is_some_and(|it| !name.contains(it));
            if held.iter().any(is_theirs) || (held.is_empty() && !is_at_the_top) {
                continue;
            }
            let has_submitted = held.iter().any(|it| self.picked.contains(it));
            let is_named_alike =
                words::looks_korean(&name) && peers.iter().any(|it| words::looks_korean(it));
            let is_plain = is_at_the_top && files.len() <= SMALL;
            match has_submitted || is_plain || is_named_alike || peers::takes_part(folder, files) {
                true => drop(names.insert(name)),
                false => is_whole = false,
            }
        }
        let (names, are_all_sure) = self.without_strays(names.into_iter().collect(), files);
        let is_nameless = |path: &PathBuf| {
            owner::of(path, &names).is_none()
                && top_folder(path).is_none_or(|it| !words::is_material(&it))
        };
        is_whole &= are_all_sure
            && !self
                .picked
                .iter()
                .any(|it| it.iter().count() > 1 && is_nameless(it))
            && ONE_IN * files.iter().filter(|it| is_nameless(it)).count() <= files.len().max(SMALL);
        let mut roll = self.roll_of(&names);
        if !is_whole {
            roll.members.retain(|_, files| !files.is_empty());
            roll.certainty = Certainty::Unsure(names);
        }
        roll
    }

    /// A rare name may be a typing slip or a nickname. Gives the others, and whether none of those left out may be a member.
    fn without_strays(&self, names: Vec<String>, files: &[&PathBuf]) -> (Vec<String>, bool) {
        let owners = Vec::from_iter(files.iter().filter_map(|it| owner::of(it, &names)));
        let count = |name: &String| owners.iter().filter(|it| **it == name).count();
        let most = names.iter().map(count).max().unwrap_or(0);
        let (rare, mut sure): (Vec<String>, Vec<String>) = names
            .iter()
            .cloned()
            .partition(|it| ONE_IN * count(it) < most);
        let homes = |name: &String| {
            self.folders
                .iter()
                .filter(|it| name_of(it) == *name)
                .count()
        };
        // Where each member has a folder for all their work, a folder shows a member.
        let have_homes = sure.iter().all(|it| (1..=HOMES).contains(&homes(it)));
        let (common, mut are_all_sure) = (sure.clone(), true);
        let is_one_with_a_note = |name: &String| {
            let others = Vec::from_iter(common.iter().filter(|it| *it != name).cloned());
            !have_homes
                && name.contains(|it: char| !it.is_alphanumeric())
                && owner::of(name.as_ref(), &others).is_some()
        };
        sure.retain(|it| !is_one_with_a_note(it));
        for name in rare.into_iter().filter(|it| !is_one_with_a_note(it)) {
            let (is_like_another, is_korean) = (
                common.iter().any(|it| are_alike(it, &name)),
                words::looks_korean(&name),
            );
            if (have_homes && homes(&name) > 0) || (is_korean && !is_like_another) {
                sure.push(name);
            } else if is_korean || !is_like_another || count(&name) > MOST_SLIPS {
                are_all_sure = false;
            }
        }
        sure.sort();
        (sure, are_all_sure)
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
            // One word beside a title is as often a note as a name, unless a round holds it.
            let is_in_a_round = |path: &PathBuf| {
                top_folder(path).is_some_and(|it| it.contains(|it: char| it.is_ascii_digit()))
            };
            let are_names = names.len() > 1
                || names.iter().any(|it| words::looks_korean(it))
                || self.picked.iter().all(is_in_a_round);
            if self.picked.is_empty() || (is_small && are_names) {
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
            let is_sure = (is_small && (headings == 0 || submitters.len() > headings))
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

/// Whether one name holds the other, or they differ in one letter.
fn are_alike(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(squeezed);
    let differences = one
        .chars()
        .zip(other.chars())
        .filter(|(one, other)| one != other)
        .count();
    one.contains(&other)
        || other.contains(&one)
        || (one.chars().count() == other.chars().count() && differences == 1)
}

fn top_folder(path: &Path) -> Option<String> {
    Some(composed(&path.parent()?.iter().next()?.to_string_lossy()))
}
