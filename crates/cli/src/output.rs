//! A file that a command writes: whole or not at all, and never over somebody's own work.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use super::failure::{Failure, tell};
use super::input::name_of;
use crate::text::Lang;

pub struct OutputFile<'a> {
    path: &'a Path,
    /// Where `path` leads, if it is a link.
    target: PathBuf,
    lang: Lang,
}

impl<'a> OutputFile<'a> {
    /// Refuses at once what would fail after the work is done.
    pub fn new(path: &'a Path, force: bool, lang: Lang) -> Result<Self, Failure> {
        let file = Self {
            path,
            target: fs::canonicalize(path).unwrap_or(path.into()),
            lang,
        };
        if path.is_dir() {
            return Err(file.failure(&io::ErrorKind::IsADirectory.into()));
        }
        if path.is_file()
            && !force
            && !is_replaceable(path).map_err(|error| file.failure(&error))?
        {
            return Err(Failure::Usage(lang.not_our_file(&name_of(path))));
        }
        fs::metadata(file.folder()).map_err(|error| file.failure(&error))?;
        Ok(file)
    }

    pub fn write(
        &self,
        content: impl FnOnce(&mut (dyn Write + 'static)) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let write_to = |path: &Path| {
            let mut out = BufWriter::new(File::create(path)?);
            content(&mut out)?;
            out.flush()
        };
        // A device or a pipe cannot be replaced, and has nothing to lose.
        let written = if self.path.exists() && !self.path.is_file() {
            write_to(self.path)
        } else {
            tempfile::Builder::new()
                .prefix(".popmove")
                .tempdir_in(self.folder())
                .and_then(|staging| {
                    let staged = staging.path().join("output");
                    write_to(&staged)?;
                    fs::rename(staged, &self.target)
                })
        };
        written.map_err(|error| self.failure(&error))
    }

    pub fn announce(&self) {
        tell(&self.lang.wrote(&name_of(self.path)));
    }

    fn folder(&self) -> &Path {
        self.target
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."))
    }

    fn failure(&self, error: &io::Error) -> Failure {
        Failure::Usage(self.lang.cannot_write(&name_of(self.path), error))
    }
}

/// Replacing its own earlier output, or an empty file, is what a user expects.
fn is_replaceable(path: &Path) -> io::Result<bool> {
    let mut start = Vec::new();
    File::open(path)?.take(1024).read_to_end(&mut start)?;
    Ok(start.is_empty() || crate::explain::has_made(&String::from_utf8_lossy(&start)))
}
