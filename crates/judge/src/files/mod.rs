//! Finds solutions in a folder, and reads one.

mod document;
mod saved;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use popmove_core::Problem;
use popmove_syntax::Source;
use walkdir::{DirEntry, WalkDir};

use crate::languages::Language;
use crate::{JudgeError, Result};
pub(crate) use saved::Saved;

pub const MOST_SOURCE_MEGABYTES: u64 = 1;
/// A notebook also holds its outputs, which may be pictures.
const MOST_NOTEBOOK_MEGABYTES: u64 = 32;
/// Folders that tools fill with code that nobody wrote for this problem.
const GENERATED: [&str; 5] = ["node_modules", "target", "venv", "__pycache__", "__MACOSX"];
/// A member who wrote in one of these must not drop out of a group's table without a word.
const OTHER_LANGUAGES: &[&str] = &[
    "cs", "dart", "hs", "lua", "php", "rb", "scala", "swift", "ts",
];

pub(crate) fn open(path: &Path) -> Result<File> {
    File::open(path).map_err(JudgeError::Unreadable)
}

pub(crate) fn read(path: &Path) -> Result<(&'static Language, Source)> {
    program_in(path, &load(path)?)
}

pub(crate) fn load(path: &Path) -> Result<Saved> {
    let most = if has_extension(path, &["ipynb"]) {
        MOST_NOTEBOOK_MEGABYTES
    } else {
        MOST_SOURCE_MEGABYTES
    } << 20;
    let mut bytes = Vec::new();
    open(path)?
        .take(most + 1)
        .read_to_end(&mut bytes)
        .map_err(JudgeError::Unreadable)?;
    if bytes.len() as u64 > most {
        return Err(JudgeError::TooLarge);
    }
    Ok(Saved::of(&bytes))
}

pub(crate) fn program_in(path: &Path, saved: &Saved) -> Result<(&'static Language, Source)> {
    let text = saved.with_line_feeds();
    let named = Language::of_extension(path);
    if text.contains('\0') || has_extension(path, OTHER_LANGUAGES) {
        Err(JudgeError::UnknownLanguage)
    } else if has_extension(path, &["ipynb"]) {
        document::in_notebook(&text)
    } else if has_extension(path, &["md", "markdown"]) {
        document::in_markdown(&text)
    } else {
        Language::detect(named, &text).ok_or_else(|| match text.parse::<Problem>() {
            Ok(_) => JudgeError::IsAnInput,
            Err(_) => JudgeError::UnknownLanguage,
        })
    }
}

/// By its extension, in a language that the judge may or may not know.
pub fn is_source_file(path: &Path) -> bool {
    Language::of_extension(path).is_some() || has_extension(path, OTHER_LANGUAGES)
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let own = path.extension().unwrap_or_default();
    extensions
        .iter()
        .any(|extension| own.eq_ignore_ascii_case(extension))
}

/// Every solution below `folder`, sorted, and every place there that cannot be read. With
/// `any_file`, files of unknown languages count too.
pub fn solutions_in(folder: &Path, any_file: bool) -> (Vec<PathBuf>, Vec<(PathBuf, io::Error)>) {
    let is_written_by_hand = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || GENERATED.contains(&&*name))
    };
    let is_solution = |path: &Path| {
        // Notes quote code too, so only a plain text file is judged by what it holds.
        let is_text = path.extension().is_none() || has_extension(path, &["txt"]);
        path.is_file() && (any_file || is_source_file(path) || (is_text && read(path).is_ok()))
    };
    let (mut solutions, mut unreadable) = (Vec::new(), Vec::new());
    for entry in WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_written_by_hand)
    {
        match entry {
            Ok(entry) => solutions.extend(is_solution(entry.path()).then(|| entry.into_path())),
            Err(error) => unreadable.push((error.path().unwrap_or(folder).into(), error.into())),
        }
    }
    (solutions, unreadable)
}
