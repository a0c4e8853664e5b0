//! Tells from a path whose file it is.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use super::Repository;
use super::picking::{NUMBER, Pick, composed};

/// Words for a date, a site or a topic. A folder with one of them is nobody's own.
const HEADINGS: &str = "week weeks day days season round session 주 주차 일차 회차 차 기 년 월 일 스터디 study \
    january february march september october november december \
    boj bj baekjoon 백준 programmers 프로그래머스 swea codetree 코드트리 samsung 삼성 \
    bronze silver gold platinum 브론즈 실버 골드 src java python cpp problems solutions 문제 문제풀이 풀이 \
    algorithm algorithms 알고리즘 bfs dfs graph 그래프 simulation 시뮬레이션 implementation 구현";
/// Folders beside the members' that hold what the README shows.
const MATERIALS: &str = "img imgs image images assets docs 이미지";
/// Other words that stand beside a member's name in the name of a file.
const TAGS: &str = "main solution sol solve solved problem fail failed wrong retry final 성공 실패 미완성 최종 번 \
    인구 이동 population movement populationmovement g4 g5 gold4 gold5";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    /// The folders directly in the repository are the members.
    ByMember,
    /// They are weeks or problems, and a member's name stands further down.
    ByRound,
}

pub struct Roll {
    pub layout: Layout,
    /// Each member's picked files. The name is empty for those whose writer cannot be told.
    pub members: BTreeMap<String, Vec<PathBuf>>,
}

impl Repository {
    pub fn roll(&self) -> Roll {
        let shared = self.shared_folders();
        let names: Vec<String> = self
            .picked
            .iter()
            .map(|path| name_in(path, shared))
            .collect();
        let mut members = BTreeMap::<String, Vec<PathBuf>>::new();
        if self.is_by_round(&names) {
            for (name, path) in names.into_iter().zip(&self.picked) {
                members.entry(name).or_default().push(path.clone());
            }
            return Roll {
                layout: Layout::ByRound,
                members,
            };
        }
        // Of a folder that cannot be read, nobody can say that it holds nothing.
        let is_readable = |folder: &&PathBuf| {
            self.unreadable
                .iter()
                .all(|(place, _)| !place.starts_with(folder))
        };
        members.extend(
            self.folders
                .iter()
                .filter(is_readable)
                .filter(|folder| !is_listed(MATERIALS, &folder.to_string_lossy()))
                .map(|folder| (folder.to_string_lossy().into(), Vec::new())),
        );
        for path in &self.picked {
            members
                .entry(top_folder(path).unwrap_or_default())
                .or_default()
                .push(path.clone());
        }
        Roll {
            layout: Layout::ByMember,
            members,
        }
    }

    /// How many folders, from the top, all picked files have in common. Those tell no two members apart.
    fn shared_folders(&self) -> usize {
        let [first, .., last] = &self.picked[..] else {
            return 0;
        };
        first
            .iter()
            .zip(last)
            .take_while(|(one, other)| one == other)
            .count()
    }

    /// `names` are those that the picked files have if it is.
    fn is_by_round(&self, names: &[String]) -> bool {
        let headings = self
            .folders
            .iter()
            .filter(|folder| is_heading(&folder.to_string_lossy()))
            .count();
        if self.picked.is_empty() {
            return 2 * headings > self.folders.len();
        }
        let is_under_a_heading = |path: &PathBuf| {
            top_folder(path).map_or(2 * headings >= self.folders.len(), |top| is_heading(&top))
        };
        // A heading may be a word that is not listed. The same names then come back under other headings.
        let comes_back = |name: &&String| {
            let is_elsewhere = |path: &&PathBuf| top_folder(path) != top_folder(&self.picked[0]);
            !name.is_empty()
                && self
                    .left_out
                    .iter()
                    .filter(is_elsewhere)
                    .filter(|path| composed(&path.to_string_lossy()).contains(*name))
                    .count()
                    >= 3
        };
        self.picked.iter().all(is_under_a_heading)
            || (self.shared_folders() > 0
                && names
                    .iter()
                    .filter(comes_back)
                    .collect::<HashSet<_>>()
                    .len()
                    >= 3)
    }
}

fn top_folder(path: &Path) -> Option<String> {
    Some(path.parent()?.iter().next()?.to_string_lossy().into())
}

fn is_listed(list: &str, word: &str) -> bool {
    list.split(' ')
        .any(|listed| listed.eq_ignore_ascii_case(word))
}

/// Whether a folder is for a date, a site, a topic or this problem.
fn is_heading(folder: &str) -> bool {
    let folder = composed(folder);
    let words: Vec<&str> = folder
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
        .collect();
    let is_dated = folder.bytes().take_while(u8::is_ascii_digit).count() >= 4;
    // `kim-java` and `20231234_김민수` are people.
    let listed = words
        .iter()
        .filter(|word| is_listed(HEADINGS, word))
        .count();
    2 * listed > words.len()
        || words.is_empty()
        || (listed > 0
            && (is_dated || folder.contains(|c: char| c.is_ascii_digit()) && folder.contains(' ')))
        || Pick::ThisProblem.takes(folder.as_ref())
}

/// The first folder that is no heading, after the `shared` ones, or else what is left of the file's name.
fn name_in(path: &Path, shared: usize) -> String {
    let folders = path
        .parent()
        .into_iter()
        .flatten()
        .skip(shared)
        .map(|folder| folder.to_string_lossy());
    if let Some(own) = folders.into_iter().find(|folder| !is_heading(folder)) {
        return composed(&own);
    }
    let stem = composed(&path.file_stem().unwrap_or_default().to_string_lossy())
        .replace(NUMBER, " ")
        .replace("인구이동", " ");
    let is_of_a_name = |word: &&str| {
        word.chars().count() > 1
            && word.contains(char::is_alphabetic)
            && !is_listed(HEADINGS, word)
            && !is_listed(TAGS, word)
    };
    let words = stem
        .split(|c: char| !c.is_alphanumeric() && c != '-')
        .map(|word| word.trim_matches('-'));
    words.filter(is_of_a_name).collect::<Vec<_>>().join(" ")
}
