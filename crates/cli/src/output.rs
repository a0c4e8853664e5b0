//! A file that a command writes: whole or not at all, and never over somebody's own work.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::failure::{Failure, tell};
use super::input::name_of;
use crate::explain::is_unedited;
use crate::text::Lang;
use popmove_process::Scratch;

/// More links in a row than this lead in a circle.
const MOST_LINKS: usize = 40;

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
            target: target_of(path),
            lang,
        };
        if path.is_dir() {
            return Err(file.failure(&io::ErrorKind::IsADirectory.into()));
        }
        if path.is_file()
            && !force
            && !File::open(path)
                .map(BufReader::new)
                .and_then(is_unedited)
                .map_err(|error| file.failure(&error))?
        {
            return Err(Failure::Usage(lang.not_our_file(&name_of(path))));
        }
        if !file.is_device() {
            file.staging().map_err(|error| file.failure(&error))?;
        }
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
        let written = if self.is_device() {
            write_to(self.path)
        } else {
            self.staging().and_then(|staging| {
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

    /// A device or a pipe cannot be replaced, and has nothing to lose.
    fn is_device(&self) -> bool {
        self.path.exists() && !self.path.is_file()
    }

    fn staging(&self) -> io::Result<Scratch> {
        // A link that leads in a circle has no target to write.
        if self.target.is_symlink() {
            fs::metadata(&self.target)?;
        }
        staging_in(self.folder())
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

/// A hidden folder on the same disk, from which a finished file is renamed into place.
pub fn staging_in(folder: &Path) -> io::Result<Scratch> {
    guard();
    Scratch::new(folder, ".popmove")
}

/// Makes Ctrl-C clean up. The line end keeps the prompt from following a progress bar.
pub fn guard() {
    popmove_process::guard(|| tell(""));
}

/// Follows links, even to a file that is not there yet.
pub fn target_of(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MOST_LINKS).last().unwrap_or_default()
}
