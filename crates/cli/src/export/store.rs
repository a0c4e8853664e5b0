//! Writes a set of files whole or not at all, and never over an existing one.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::Entry;
use crate::output::staging_in;

#[derive(Debug)]
pub enum StoreError {
    Exists(PathBuf),
    Io(io::Error),
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

pub fn is_zip(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// Everything is written to a hidden folder on the same disk first, and then renamed into place.
pub fn store(entries: &[Entry], path: &Path) -> Result<(), StoreError> {
    popmove_process::uninterrupted(|| stage_and_move(entries, path))
}

fn stage_and_move(entries: &[Entry], path: &Path) -> Result<(), StoreError> {
    let path = std::path::absolute(path)?;
    let into_existing = path.is_dir() && !is_zip(&path);
    let folder = if into_existing {
        &path
    } else {
        path.parent().unwrap_or(&path)
    };
    fs::create_dir_all(folder)?;
    let staging = staging_in(folder)?;
    let staged = staging.path().join("export");
    if is_zip(&path) {
        write_zip(entries, &staged)?;
    } else {
        write_folder(entries, &staged)?;
    }

    let mut moves = vec![(staged.clone(), path.clone())];
    if into_existing {
        let pair = |entry: fs::DirEntry| (entry.path(), path.join(entry.file_name()));
        moves = fs::read_dir(&staged)?
            .map(|entry| entry.map(pair))
            .collect::<Result<_, _>>()?;
        moves.sort();
    }
    if let Some((_, taken)) = moves.iter().find(|(_, to)| to.symlink_metadata().is_ok()) {
        return Err(StoreError::Exists(taken.clone()));
    }
    for (done, (from, to)) in moves.iter().enumerate() {
        if let Err(error) = fs::rename(from, to) {
            for (from, to) in &moves[..done] {
                let _ = fs::rename(to, from);
            }
            return Err(error.into());
        }
    }
    Ok(())
}

fn write_folder(entries: &[Entry], folder: &Path) -> io::Result<()> {
    for Entry { name, text } in entries {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, text)?;
    }
    Ok(())
}

fn write_zip(entries: &[Entry], path: &Path) -> io::Result<()> {
    // In memory, since a writer that fails on a full disk complains of it once more when dropped.
    let mut zip = ZipWriter::new(io::Cursor::new(Vec::new()));
    for Entry { name, text } in entries {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(text.as_bytes())?;
    }
    let mut file = File::create(path)?;
    file.write_all(zip.finish()?.get_ref())?;
    file.sync_all()
}
