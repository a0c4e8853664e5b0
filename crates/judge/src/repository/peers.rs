//! Finds a group's people in all its paths.
//!
//! People solve the same problems, and each file is one person's. Topics and weeks share no problems,
//! and the words of a title stand in one path together. So two names are *peers* if they share
//! several problems and hardly a path, and the group is the peers that account for the most files.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::picking::{composed, problem_number, squeezed};
use super::words;

/// Peers share at least so many problems, and one in so many of those that the less busy has solved.
const LEAST_SHARED: usize = 2;
const ONE_IN: usize = 5;
/// Only so many of the commonest names are held against one another.
const MOST_NAMES: usize = 300;

/// The files that have one name in their path, and the problems that those are for.
#[derive(Default)]
struct Mentions {
    files: HashSet<usize>,
    problems: HashSet<String>,
}

/// Empty unless they account for half of the source `files`.
pub fn of(files: &[&PathBuf]) -> Vec<String> {
    let mut all = BTreeMap::<String, Mentions>::new();
    for (place, path) in files.iter().enumerate() {
        let parts = parts(path);
        for name in BTreeSet::from_iter(
            parts
                .iter()
                .flatten()
                .filter(|it| words::may_be_a_person(it)),
        ) {
            let mentions = all.entry(name.clone()).or_default();
            mentions.files.insert(place);
            mentions.problems.extend(problem(path, &parts, name));
        }
    }
    let mut names = Vec::from_iter(all.iter().filter(|it| it.1.problems.len() >= LEAST_SHARED));
    names.sort_by_key(|it| Reverse(it.1.problems.len()));
    names.truncate(MOST_NAMES);

    let group_round = |first: usize| {
        let (mut group, mut theirs) = (vec![names[first].0.clone()], Mentions::default());
        theirs.add(names[first].1);
        // A member may share problems only with one who is less busy.
        for (name, mentions) in names.iter().chain(&names) {
            if theirs.is_a_peer_of(mentions) {
                theirs.add(mentions);
                group.push((*name).clone());
            }
        }
        (group.len() > 1).then_some((group, theirs.files.len()))
    };
    let groups = (0..names.len().min(10)).filter_map(group_round);
    let best = groups
        .rev()
        .max_by_key(|it| it.1)
        .filter(|it| 2 * it.1 >= files.len());
    best.map(|it| it.0).unwrap_or_default()
}

impl Mentions {
    fn add(&mut self, other: &Self) {
        self.files.extend(&other.files);
        self.problems.extend(other.problems.iter().cloned());
    }

    fn is_a_peer_of(&self, other: &Self) -> bool {
        let shared = self.problems.intersection(&other.problems).count();
        let together = self.files.intersection(&other.files).count();
        shared >= LEAST_SHARED
            && ONE_IN * shared >= self.problems.len().min(other.problems.len())
            && 20 * together <= other.files.len()
    }
}

/// Each folder's name as one word, and then the words of the file's name.
fn parts(path: &Path) -> Vec<Vec<String>> {
    let folders = path.parent().into_iter().flatten();
    let folders = folders.map(|it| vec![composed(&it.to_string_lossy())]);
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    folders.chain([words::in_stem(&stem)]).collect()
}

/// Which problem a file is for, if `name` is its writer's: its number, or else the last part of the path that says more.
fn problem(path: &Path, parts: &[Vec<String>], name: &str) -> Option<String> {
    let without_name = |part: &Vec<String>| {
        squeezed(&String::from_iter(
            part.iter().filter(|it| *it != name).cloned(),
        ))
    };
    let title = || {
        parts
            .iter()
            .rev()
            .map(without_name)
            .find(|it| !it.is_empty())
    };
    problem_number(path).map(|it| it.to_string()).or_else(title)
}

/// Whether a `folder` holds a problem that somebody else has solved too.
pub fn takes_part(folder: &Path, files: &[&PathBuf]) -> bool {
    let name = name_of(folder);
    let problems = |is_inside: bool| -> HashSet<String> {
        let files = files
            .iter()
            .filter(|it| it.starts_with(folder) == is_inside);
        files
            .filter_map(|it| problem(it, &parts(it), &name))
            .collect()
    };
    !problems(true).is_disjoint(&problems(false))
}

/// The folders that lie beside those of the `group`, wherever those are most of what a folder holds.
pub fn neighbours<'a>(group: &[String], folders: &'a [PathBuf]) -> Vec<&'a PathBuf> {
    let mut by_parent = HashMap::<_, Vec<&PathBuf>>::new();
    for folder in folders
        .iter()
        .filter(|it| words::may_be_a_person(&name_of(it)))
    {
        by_parent.entry(folder.parent()).or_default().push(folder);
    }
    let others = |all: Vec<&'a PathBuf>| {
        let (known, others): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|it| group.contains(&name_of(it)));
        (known.len() > 1 && 2 * known.len() >= others.len()).then_some(others)
    };
    by_parent
        .into_values()
        .filter_map(others)
        .flatten()
        .collect()
}

pub fn name_of(folder: &Path) -> String {
    composed(&folder.file_name().unwrap_or_default().to_string_lossy())
}
