//! A language's compilers and interpreters: found once, they build any variant of a program.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use popmove_process::{self as process, Ending, Limits, Run, Scratch};

use super::{Feed, Method, Program, Stack, Variant};
use crate::error::{JudgeError, Result, shortage_in};
use crate::languages::{Language, Tool};

/// Only against a build that has run wild; Kotlin alone can take a minute on a slow machine.
const BUILD_LIMITS: Limits = Limits {
    time: Duration::from_secs(180),
    memory_bytes: 4 << 30,
    stack_bytes: None,
    output_bytes: 64 << 20,
    folder: None,
};

/// A program, or the compiler's message.
pub type Built<'a> = std::result::Result<Program<'a>, String>;

pub struct Toolchain {
    pub language: &'static Language,
    /// One for each of the language's.
    tools: Vec<PathBuf>,
}

impl Toolchain {
    pub fn find(language: &'static Language) -> Result<Self> {
        let (scratch, mut tools) = (scratch()?, Vec::new());
        for tool in language.tools.iter().rev() {
            let compiler = tools
                .last()
                .and_then(|path: &PathBuf| path.canonicalize().ok());
            let companion = compiler
                .filter(|_| tool.is_companion)
                .and_then(|compiler| which::which_in(tool.names[0], compiler.parent(), ".").ok());
            tools.insert(
                0,
                companion.map_or_else(|| locate(tool, scratch.path()), Ok)?,
            );
        }
        Ok(Self { language, tools })
    }

    /// Tries each of the language's methods. If none works, the complaint is the first one's.
    pub fn build<'a>(&'a self, variant: Variant<'a>) -> Result<Built<'a>> {
        let mut complaint = None;
        for method in (self.language.methods)(variant.source) {
            match self.build_by(variant.clone(), method)? {
                Ok(program) => return Ok(Ok(program)),
                Err(message) => drop(complaint.get_or_insert(message)),
            }
        }
        // A compiler that is a stub, or lacks its linker, is not the learner's fault.
        self.check()?;
        Ok(Err(complaint.unwrap_or_default()))
    }

    pub(super) fn build_by<'a>(
        &'a self,
        variant: Variant<'a>,
        method: Method,
    ) -> Result<Built<'a>> {
        let Some(copy) = variant.adaptation.edits.apply(variant.source) else {
            return Ok(Err(String::new()));
        };
        let scratch = scratch()?;
        let folder = scratch.path();
        for (name, text) in method
            .files
            .iter()
            .copied()
            .chain([(&method.file_name[..], &copy.text[..])])
        {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, text)?;
        }

        // Relative names spare the compiler a Korean user name in the temporary folder's path.
        let executable = format!("program{}", std::env::consts::EXE_SUFFIX);
        let build = self.expand(&method.build, &method, executable.as_ref());
        let run = run_tool(Command::new(&build[0]).args(&build[1..]), folder)
            .map_err(|error| self.broken(error.to_string()))?;
        let said = run.stdout + &run.stderr;
        let executable = folder.join(executable);
        if run.ending != Ending::Finished {
            if let Some(error) = shortage_in(&said, run.ending, variant.source, folder) {
                return Err(error);
            }
        } else if method.stack == Stack::Native {
            process::reserve_stack(&executable, Stack::NATIVE_BYTES)?;
        }
        let arguments = self.expand(&method.run, &method, &executable);
        let program = Program::built(self, scratch, arguments, variant, method, &said, &copy);
        Ok(match run.ending {
            Ending::Finished => Ok(program),
            _ => Err(program.in_learners_terms(&without_remarks_on_flags(&said))),
        })
    }

    /// Fails unless the tools can build and run an empty program.
    pub fn check(&self) -> Result<()> {
        let source = self.language.parse(self.language.smallest);
        let variant = Variant {
            source: &source,
            file_name: String::new(),
            adaptation: Default::default(),
            files: Vec::new(),
            has_crlf_files: false,
        };
        let method = (self.language.methods)(&source).swap_remove(0);
        let program = self
            .build_by(variant, method)?
            .map_err(|said| self.broken(said))?;
        let run = program.run_with(Feed::of(String::new()), BUILD_LIMITS.time)?;
        match run.ending {
            Ending::Finished => Ok(()),
            _ => Err(self.broken(run.stderr + &run.stdout)),
        }
    }

    fn broken(&self, said: String) -> JudgeError {
        JudgeError::BrokenTool(
            self.language.tools.last().expect("a language has a tool"),
            said,
        )
    }

    fn expand(&self, command: &str, method: &Method, executable: &Path) -> Vec<OsString> {
        let word = |word: &str| match word {
            "{0}" => self.tools[0].clone().into(),
            "{1}" => self.tools[1].clone().into(),
            "{program}" => executable.into(),
            _ => word.replace("{source}", &method.file_name).into(),
        };
        command.split_whitespace().map(word).collect()
    }
}

pub(super) fn scratch() -> Result<Scratch> {
    Ok(Scratch::new(&process::temporary_folder(), "popmove-")?)
}

fn locate(tool: &'static Tool, scratch: &Path) -> Result<PathBuf> {
    let real = |launcher: PathBuf| {
        let Some(question) = tool.real_path else {
            return Some(launcher);
        };
        let run = run_tool(Command::new(launcher).args(question), scratch).ok()?;
        Some(PathBuf::from(run.stdout.trim())).filter(|path| path.is_file())
    };
    let candidates = tool.names.iter().filter_map(|name| which::which(name).ok());
    let mut candidates = candidates.filter_map(|path| std::path::absolute(path).ok());
    candidates
        .find_map(real)
        .ok_or(JudgeError::MissingTool(tool))
}

fn run_tool(command: &mut Command, scratch: &Path) -> std::io::Result<Run> {
    process::run(confine(command, scratch).stdin(Stdio::null()), BUILD_LIMITS)
}

/// GCC lists the flags that are meant for other compilers whenever it has anything else to say.
fn without_remarks_on_flags(said: &str) -> String {
    let is_about_flags = |line: &&str| line.starts_with("cc1") && line.contains("-Wno-");
    said.split_inclusive('\n')
        .filter(|line| !is_about_flags(line))
        .collect()
}

/// Makes a child work in `folder`, speak plain UTF-8 whatever the console's code page, and behave
/// alike on every run.
pub(super) fn confine<'a>(command: &'a mut Command, folder: &Path) -> &'a mut Command {
    let temporary: &[&str] = if cfg!(windows) {
        &["TMP", "TEMP"]
    } else {
        &["TMPDIR"]
    };
    command
        .current_dir(folder)
        .envs(temporary.iter().map(|name| (name, folder)))
        .envs([
            ("PYTHONUTF8", "1"),
            ("PYTHONHASHSEED", "0"),
            ("NO_COLOR", "1"),
            ("LANGUAGE", "en"),
        ])
        .env_remove("PYTHONIOENCODING")
        .env_remove("FORCE_COLOR")
        .env_remove("RUST_BACKTRACE")
        // Node.js would read all these certificates on every start.
        .env_remove("NODE_EXTRA_CA_CERTS")
}
