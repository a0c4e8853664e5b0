//! A learner's program, built in a scratch folder, and the other copies that are built like it.

mod running;

use std::fs;
use std::path::{MAIN_SEPARATOR, Path};
use std::sync::{Mutex, OnceLock};

use popmove_process::Run;
use popmove_syntax::{Edits, Node, Source};

use super::folder::scratch;
use super::toolchain::Compiled;
use super::warm::Warm;
use super::{NamedFile, Toolchain, Variant, custom};
use crate::Result;
use crate::languages::{Language, Method};
use crate::remarks::{Objection, Warning};
use crate::run::{Symptom, Trial};
pub use running::MOST_OUTPUT_MEGABYTES;

/// A program, or the compiler's message.
pub type Built<'a> = std::result::Result<Program<'a>, String>;

pub struct Program<'a> {
    pub language: &'static Language,
    pub variant: Variant<'a>,
    /// What the compiler warned of.
    pub warnings: Vec<Warning>,
    /// `None` under `--command`.
    toolchain: Option<&'a Toolchain>,
    method: Method,
    /// Ends before the folder that it works in is removed.
    warm: Mutex<Warm>,
    compiled: Compiled,
    /// The file in which its answer was found, once it has not printed one.
    answer_file: OnceLock<NamedFile>,
    /// Whether its run's folder is its home folder too, as a changed copy's is.
    has_own_home: bool,
    needs_real_home: OnceLock<bool>,
}

impl<'a> Program<'a> {
    fn new(
        language: &'static Language,
        variant: Variant<'a>,
        method: Method,
        compiled: Compiled,
    ) -> Self {
        Self {
            language,
            variant,
            warnings: Vec::new(),
            toolchain: None,
            method,
            warm: Mutex::default(),
            compiled,
            answer_file: OnceLock::new(),
            has_own_home: false,
            needs_real_home: OnceLock::new(),
        }
    }

    /// Tries each of the language's methods. If none works, the complaint is the first one's.
    pub(super) fn build(toolchain: &'a Toolchain, variant: &Variant<'a>) -> Result<Built<'a>> {
        let mut complaint = None;
        for method in (toolchain.language.methods)(variant.source) {
            match Self::build_by(toolchain, variant.clone(), method)? {
                Ok(program) => return Ok(Ok(program)),
                Err(message) => drop(complaint.get_or_insert(message)),
            }
        }
        // A compiler that is a stub, or lacks its linker, is not the learner's fault.
        toolchain.check()?;
        Ok(Err(complaint.unwrap_or_default()))
    }

    fn build_by(tools: &'a Toolchain, variant: Variant<'a>, method: Method) -> Result<Built<'a>> {
        let (language, source) = (tools.language, variant.source);
        let Some(copy) = variant.adaptation.edits.apply(source) else {
            return Ok(Err(String::new()));
        };
        let compiled = tools.compile(&copy.text, source, &method)?;
        let mut warnings = (language.compiler_warnings)(&compiled.said, &method.file_name, source);
        for warning in &mut warnings {
            warning.line = warning.line.and_then(|line| copy.original_line(line));
        }
        let mut program = Self::new(language, variant, method, compiled);
        (program.toolchain, program.warnings) = (Some(tools), warnings);
        Ok(match program.compiled.arguments.is_empty() {
            true => Err(program.in_learners_terms(&program.compiled.said)),
            false => Ok(program),
        })
    }

    /// An unchanged copy of `file`, run with the user's own command. `source` is empty.
    pub fn custom(
        file: &Path,
        command: &str,
        language: &'static Language,
        source: &'a Source,
    ) -> Result<Self> {
        let (scratch, name) = (scratch()?, file.file_name().unwrap_or_default());
        let copy = scratch.path().join(name);
        fs::copy(file, &copy)?;
        let (arguments, said) = (custom::arguments(command, file, &copy)?, String::new());
        let variant = Variant::unchanged(source, file);
        let method = Method::new(&variant.file_name, "", "");
        Ok(Self::new(
            language,
            variant,
            method,
            Compiled {
                scratch,
                arguments,
                said,
            },
        ))
    }

    pub fn source(&self) -> &'a Source {
        self.variant.source
    }

    pub fn toolchain(&self) -> Option<&'a Toolchain> {
        self.toolchain
    }

    pub fn method(&self) -> &Method {
        &self.method
    }

    /// The same program without these statements. `None` if that does not build.
    pub fn without(&self, statements: &[Node]) -> Result<Option<Self>> {
        let mut edits = Edits::default();
        for statement in statements {
            edits.replace(statement.span(), self.language.dialect.nothing);
        }
        Ok(self.rebuilt(&edits, self.method.clone())?.ok())
    }

    /// The same program with more edits, built by `method`.
    pub fn rebuilt(&self, edits: &Edits, method: Method) -> Result<Built<'a>> {
        let mut variant = self.variant.clone();
        variant.adaptation.edits = variant.adaptation.edits.and(edits);
        let build = |toolchain| Self::build_by(toolchain, variant, method);
        let mut built = self.toolchain.map_or(Ok(Err(String::new())), build)?;
        built
            .iter_mut()
            .for_each(|it| it.has_own_home = self.has_own_home);
        Ok(built)
    }

    /// Another variant, built in the same way but for more `flags`. `None` if that does not build.
    pub fn mended<'b>(&'b self, variant: Variant<'b>, flags: &str) -> Result<Option<Program<'b>>> {
        let mut method = self.method.clone();
        method.build += flags;
        let build = |toolchain| Program::build_by(toolchain, variant, method);
        let built = self.toolchain.map(build).transpose()?.and_then(Built::ok);
        Ok(built.map(|program| program.changed_from(self)))
    }

    /// Builds what [`Self::mended`] may soon be asked for.
    pub fn anticipate_mended(&self, variant: &Variant, flags: &str) {
        let mut method = self.method.clone();
        method.build += flags;
        let copy = variant.adaptation.edits.apply(variant.source);
        if let Some((toolchain, copy)) = self.toolchain.zip(copy) {
            toolchain.anticipate(copy.text, variant.source, method);
        }
    }

    /// Builds `text` as it is, to run in this program's place. A complaint is the compiler's own.
    pub fn stand_in(&self, text: &str, method: Method) -> Result<Built<'a>> {
        let toolchain = self.toolchain.expect("only a parsed source is changed");
        let compiled = toolchain.compile(text, self.source(), &method)?;
        if compiled.arguments.is_empty() {
            return Ok(Err(compiled.said));
        }
        let program = Self::new(self.language, self.variant.clone(), method, compiled);
        Ok(Ok(program.changed_from(self)))
    }

    fn changed_from(mut self, original: &Program) -> Self {
        self.has_own_home = !original.needs_real_home();
        self
    }

    /// If all `trials` have crashed, fails unless an empty program can be run here.
    pub fn check_tools<'b>(&self, mut trials: impl Iterator<Item = &'b Trial>) -> Result<()> {
        let is_in_doubt = trials.all(|trial| matches!(trial.symptom(), Symptom::Crash(_)));
        let toolchain = self.toolchain.filter(|_| is_in_doubt);
        toolchain.map_or(Ok(()), Toolchain::check)
    }

    /// What an online judge would say to its source.
    pub fn objections(&self) -> Vec<Objection> {
        [
            &self.variant.adaptation.objections[..],
            &self.method.objections,
        ]
        .concat()
    }

    /// The innermost of its lines that a crash's message names.
    pub fn crash_line(&self, run: &Run) -> Option<usize> {
        (self.language.crashes).line_in(&run.stderr, &self.variant.file_name)
    }

    pub fn answer_file(&self) -> Option<&NamedFile> {
        self.answer_file.get()
    }

    /// Without the scratch folder, and with the learner's own names.
    fn in_learners_terms(&self, message: &str) -> String {
        let scratch = format!("{}{MAIN_SEPARATOR}", self.compiled.scratch.path().display());
        let copy = &self.method.file_name;
        let mut message = message
            .replace(&format!("file://{scratch}"), "")
            .replace(&scratch, "")
            .replace(&format!("../{copy}"), copy)
            .replace(copy, &self.variant.file_name);
        for (ours, theirs) in &self.variant.adaptation.renamed {
            message = message.replace(ours, theirs);
        }
        message
    }
}
