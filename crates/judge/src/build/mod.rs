//! Makes a learner's source into a program that answers.

mod custom;
mod method;
mod named_file;
mod program;
mod toolchain;

use std::path::Path;

use popmove_syntax::{Edits, Source};

use crate::Result;
use crate::report::{Objection, ObjectionKind};
pub use method::{Method, Stack};
pub use named_file::NamedFile;
use named_file::Redirection;
pub use program::{Feed, MOST_OUTPUT_MEGABYTES, Program};
pub use toolchain::{Built, Toolchain};

/// What a language needs of the copy, and what an online judge would say to the original.
#[derive(Clone, Default)]
pub struct Adaptation {
    pub edits: Edits,
    /// Names that the copy spells differently: ours, then the learner's.
    pub renamed: Vec<(String, String)>,
    pub objections: Vec<Objection>,
}

impl Adaptation {
    pub fn object(&mut self, kind: ObjectionKind, line: usize) {
        self.objections.push(Objection {
            kind,
            line: Some(line),
        });
    }
}

/// One copy of a learner's source, and the files that it is given.
#[derive(Clone)]
pub struct Variant<'a> {
    pub source: &'a Source,
    /// What the learner calls it.
    pub file_name: String,
    pub adaptation: Adaptation,
    pub files: Vec<NamedFile>,
    /// Whether lines end in CRLF in those files, as they did on the learner's machine.
    pub has_crlf_files: bool,
}

/// The copies to try. Our edits must never be why a program fails, so each has fewer of them.
pub struct Variants<'a> {
    toolchain: &'a Toolchain,
    waiting: std::vec::IntoIter<Variant<'a>>,
    /// How many of those still keep the program's writing inside its own folder.
    safe: usize,
}

impl<'a> Variants<'a> {
    pub fn of(file: &Path, source: &'a Source, toolchain: &'a Toolchain) -> Self {
        let language = toolchain.language;
        let Redirection {
            files,
            inputs,
            guards,
        } = Redirection::of(source, language);
        let inputs = inputs.and(&(language.pretend_linux)(source));
        let adaptation = (language.adapt)(source);
        let variant = |edits: &Edits, has_crlf_files| Variant {
            source,
            file_name: file
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into(),
            adaptation: Adaptation {
                edits: adaptation.edits.and(edits),
                ..adaptation.clone()
            },
            files: files.clone(),
            has_crlf_files,
        };
        let expects_crlf = files.iter().any(|file| file.is_given)
            && source.strings().any(|(_, text)| text == r"\r\n");
        let mut variants = vec![variant(&inputs.and(&guards), expects_crlf)];
        if expects_crlf || !inputs.is_empty() {
            variants.push(variant(&guards, false));
        }
        if !guards.is_empty() {
            variants.push(variant(&Edits::default(), false));
        }
        let safe = variants.len() - usize::from(!guards.is_empty());
        Self {
            toolchain,
            waiting: variants.into_iter(),
            safe,
        }
    }

    /// The first that builds. If none does, the complaint is about the one nearest to the original.
    pub fn first(&mut self) -> Result<Built<'a>> {
        let mut built = Err(String::new());
        while built.is_err()
            && let Some(variant) = self.waiting.next()
        {
            self.safe = self.safe.saturating_sub(1);
            built = self.toolchain.build(variant)?;
        }
        Ok(built)
    }

    /// The program as it was written, but for the edits that keep it from writing over the
    /// learner's own files. `None` if that is the one already tried.
    pub fn unedited(mut self) -> Result<Option<Program<'a>>> {
        match self.waiting.next().filter(|_| self.safe > 0) {
            Some(variant) => Ok(self.toolchain.build(variant)?.ok()),
            None => Ok(None),
        }
    }
}

/// The lines of `file_name` that a compiler's or a crash's message points at, in its order.
pub fn lines_named<'a>(message: &'a str, file_name: &'a str) -> impl Iterator<Item = usize> + 'a {
    message.match_indices(file_name).filter_map(|(at, name)| {
        let is_whole_name = !message[..at].ends_with(char::is_alphanumeric);
        let rest = &message[at + name.len()..];
        let rest = rest
            .strip_prefix(':')
            .or(rest.strip_prefix("\", line "))
            .filter(|_| is_whole_name)?;
        rest.split(|c: char| !c.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    })
}
