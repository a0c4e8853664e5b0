//! Finds solutions in a folder, and reads one.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::JudgeError;
use crate::build::source;
use crate::languages::Language;
use popmove_core::Problem;

pub const MOST_SOURCE_MEGABYTES: u64 = 1;
/// Folders that tools fill with code that nobody wrote for this problem.
const GENERATED: [&str; 5] = ["node_modules", "target", "venv", "__pycache__", "__MACOSX"];

/// A member who wrote in one of these must not drop out of a group's table without a word.
const OTHER_LANGUAGES: [&str; 9] = [
    "cs", "dart", "hs", "lua", "php", "rb", "scala", "swift", "ts",
];

pub(super) fn open(path: &Path) -> Result<File, JudgeError> {
    File::open(path).map_err(JudgeError::Unreadable)
}

pub(super) fn read(path: &Path) -> Result<(&'static Language, String), JudgeError> {
    let (most, mut bytes) = (MOST_SOURCE_MEGABYTES << 20, Vec::new());
    open(path)?
        .take(most + 1)
        .read_to_end(&mut bytes)
        .map_err(JudgeError::Unreadable)?;
    if bytes.len() as u64 > most {
        return Err(JudgeError::TooLarge);
    }
    let text = source::decode(&bytes).ok_or(JudgeError::UnknownLanguage)?;
    match Language::detect(path, &text).filter(|_| !is_other_language(path)) {
        Some(language) => Ok((language, text)),
        None if text.parse::<Problem>().is_ok() => Err(JudgeError::IsAnInput),
        None => Err(JudgeError::UnknownLanguage),
    }
}

/// By its extension, in a language that the judge may or may not know.
pub fn is_source_file(path: &Path) -> bool {
    Language::of_extension(path).is_some() || is_other_language(path)
}

fn is_other_language(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    OTHER_LANGUAGES
        .iter()
        .any(|other| extension.eq_ignore_ascii_case(other))
}

/// Every solution below `folder`, sorted. With `any_file`, files of unknown languages count too.
pub fn solutions_in(folder: &Path, any_file: bool) -> io::Result<Vec<PathBuf>> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    let mut solutions = Vec::new();
    for entry in entries {
        let (path, name) = (
            entry.path(),
            entry.file_name().to_string_lossy().into_owned(),
        );
        if name.starts_with('.') || GENERATED.contains(&name.as_str()) {
            continue;
        }
        // Notes quote code too, so only a plain text file is judged by what it holds.
        let is_text = || {
            path.extension()
                .is_none_or(|extension| extension.eq_ignore_ascii_case("txt"))
        };
        let is_solution =
            || any_file || is_source_file(&path) || (is_text() && read(&path).is_ok());
        // This does not follow links, which could lead in a circle.
        if entry.file_type()?.is_dir() {
            solutions.extend(solutions_in(&path, any_file)?);
        } else if path.is_file() && is_solution() {
            solutions.push(path);
        }
    }
    Ok(solutions)
}
