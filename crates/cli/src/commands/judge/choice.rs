//! Which files to judge, and whose they are.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::flags::Request;
use crate::failure::tell;
use crate::input::Input;
use crate::text::name_of;
use crate::{Failure, Status};
use popmove_judge::repository::{Certainty, Pick, Repository};

pub struct Choice {
    /// Each once, however many paths lead to it.
    pub files: Vec<PathBuf>,
    /// Empty without `--by-member`.
    pub members: Vec<Member>,
    pub certainty: Certainty,
    /// How many source files were not picked.
    pub left_out: usize,
    /// Whether it has been said that the files seem to be for other problems.
    pub has_warned: bool,
    /// A folder that cannot be used is reported, and does not stop the rest.
    pub status: Status,
    /// The place in `files` of each real path.
    places: HashMap<PathBuf, usize>,
}

pub struct Member {
    /// Empty for the files whose writer cannot be told.
    pub name: String,
    /// Each as a path from the repository, with its place in [`Choice::files`].
    pub files: Vec<(PathBuf, usize)>,
}

impl Choice {
    pub fn of(request: &Request) -> Self {
        let mut choice = Self {
            files: Vec::new(),
            members: Vec::new(),
            certainty: Certainty::Whole,
            left_out: 0,
            has_warned: false,
            status: Status::Done,
            places: HashMap::new(),
        };
        for path in request.paths("PATH") {
            if path.is_dir() || request.by_member {
                choice.search(path, request);
            } else {
                choice.add(path.into());
            }
        }
        choice
    }

    fn add(&mut self, file: PathBuf) -> usize {
        let real = file.canonicalize().unwrap_or_else(|_| file.clone());
        *self.places.entry(real).or_insert_with(|| {
            self.files.push(file);
            self.files.len() - 1
        })
    }

    fn search(&mut self, folder: &Path, request: &Request) {
        let (lang, found) = (
            request.lang,
            Repository::search(folder, &request.pick, request.command().is_some()),
        );
        self.left_out += found.left_out.len();
        for (place, error) in &found.unreadable {
            let place = if place.as_os_str().is_empty() {
                folder.into()
            } else {
                folder.join(place)
            };
            self.status = Input::new(Some(&place))
                .unreadable(error, lang)
                .report(lang);
        }
        if request.by_member {
            let roll = request
                .members
                .as_ref()
                .map_or_else(|| found.roll(), |it| found.roll_of(it));
            self.certainty = roll.certainty;
            for (name, paths) in roll.members {
                let mut files: Vec<(PathBuf, usize)> = Vec::new();
                for path in paths {
                    let place = self.add(folder.join(&path));
                    files.extend(
                        files
                            .iter()
                            .all(|(_, known)| *known != place)
                            .then_some((path, place)),
                    );
                }
                self.members.push(Member { name, files });
            }
            self.members.sort_by_key(|it| it.name.is_empty());
        } else {
            found
                .picked
                .iter()
                .for_each(|path| _ = self.add(folder.join(path)));
        }
        if found.picked.is_empty() && found.unreadable.is_empty() && self.members.is_empty() {
            let name = name_of(folder);
            self.status = Failure::Usage(if found.left_out.is_empty() {
                lang.no_solutions(&name)
            } else {
                lang.none_picked(&name, found.left_out.len())
            })
            .report(lang);
        } else if request.pick == Pick::All && found.seems_to_be_for_other_problems() {
            tell(&lang.other_problems());
            self.has_warned = true;
        }
    }
}
