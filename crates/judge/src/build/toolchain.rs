//! A language's compilers and interpreters: found once, they build any variant of a program.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::time::Duration;

use popmove_process::{self as process, Ending, Limits, Run, Scratch};
use popmove_syntax::Source;

use super::folder::{confine, scratch};
use crate::error::{JudgeError, Result, shortage_in};
use crate::languages::{Language, Method, Stack, Tool};

/// Only against a build that has run wild; Kotlin alone can take a minute on a slow machine.
const BUILD_LIMITS: Limits = Limits {
    time: Duration::from_secs(180),
    memory_bytes: 4 << 30,
    stack_bytes: None,
    output_bytes: 64 << 20,
    kept_bytes: process::USUALLY_KEPT,
    folder: None,
};

pub struct Toolchain {
    pub language: &'static Language,
    /// One for each of the language's.
    tools: Vec<PathBuf>,
    /// A build that was made in advance: its text, its command, and what came of it.
    ready: Mutex<Option<(String, String, Compiled)>>,
}

/// What a build left in its folder.
pub struct Compiled {
    pub scratch: Scratch,
    /// The command that runs it, unless the build failed.
    pub arguments: Option<Vec<OsString>>,
    pub said: String,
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
        Ok(Self {
            language,
            tools,
            ready: Mutex::default(),
        })
    }

    /// Builds what [`Self::compile`] may soon be asked for. If the machine fails it, that call will say so.
    pub fn anticipate(&self, text: String, source: &Source, method: Method) {
        let compiled = self.compile(&text, source, &method).ok();
        *self.ready.lock().expect("no build panics") =
            compiled.map(|compiled| (text, method.build, compiled));
    }

    /// Builds `text`, which is a copy of `source`.
    pub fn compile(&self, text: &str, source: &Source, method: &Method) -> Result<Compiled> {
        if let Some((.., compiled)) = self
            .ready
            .lock()
            .expect("no build panics")
            .take_if(|(ready, build, _)| ready == text && *build == method.build)
        {
            return Ok(compiled);
        }
        let scratch = scratch()?;
        let folder = scratch.path();
        for (name, text) in method
            .files
            .iter()
            .copied()
            .chain([(&method.file_name[..], text)])
        {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, text)?;
        }

        // Relative names spare the compiler a Korean user name in the temporary folder's path.
        let executable = format!("program{}", std::env::consts::EXE_SUFFIX);
        let build = self.expand(&method.build, method, executable.as_ref());
        let limits = Limits {
            kept_bytes: method.complaint_bytes,
            ..BUILD_LIMITS
        };
        let run = run_within(Command::new(&build[0]).args(&build[1..]), folder, limits)
            .map_err(|error| self.broken(error.to_string()))?;
        let said = run.stdout + &run.stderr;
        let executable = folder.join(executable);
        if run.ending != Ending::Finished {
            if let Some(error) = shortage_in(&said, run.ending, source, folder) {
                return Err(error);
            }
        } else if method.stack == Stack::Native {
            process::reserve_stack(&executable, Stack::NATIVE_BYTES)?;
        }
        let arguments =
            (run.ending == Ending::Finished).then(|| self.expand(&method.run, method, &executable));
        Ok(Compiled {
            scratch,
            arguments,
            said: without_remarks_on_flags(&said),
        })
    }

    /// Fails unless the tools can build and run an empty program.
    pub fn check(&self) -> Result<()> {
        let source = self.language.parse(self.language.smallest);
        let Compiled {
            scratch,
            arguments,
            said,
        } = self.compile(source.text(), &source, &(self.language.methods)(&source)[0])?;
        let arguments = arguments.ok_or_else(|| self.broken(said))?;
        let folder = scratch.path().join("run");
        fs::create_dir(&folder)?;
        let run = run_tool(Command::new(&arguments[0]).args(&arguments[1..]), &folder)?;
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

    pub(super) fn expand(
        &self,
        command: &str,
        method: &Method,
        executable: &Path,
    ) -> Vec<OsString> {
        let word = |word: &str| match word {
            "{0}" => self.tools[0].clone().into(),
            "{1}" => self.tools[1].clone().into(),
            "{program}" => executable.into(),
            _ => word.replace("{source}", &method.file_name).into(),
        };
        command.split_whitespace().map(word).collect()
    }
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
    run_within(command, scratch, BUILD_LIMITS)
}

fn run_within(command: &mut Command, scratch: &Path, limits: Limits) -> std::io::Result<Run> {
    process::run(confine(command, scratch).stdin(Stdio::null()), limits)
}

/// GCC lists the flags that are meant for other compilers whenever it has anything else to say.
fn without_remarks_on_flags(said: &str) -> String {
    let is_about_flags = |line: &&str| line.starts_with("cc1") && line.contains("-Wno-");
    said.split_inclusive('\n')
        .filter(|line| !is_about_flags(line))
        .collect()
}

#[cfg(test)]
impl Toolchain {
    /// `None` if the test must be skipped, which in CI is a failure.
    pub(crate) fn for_a_test(language: &'static Language) -> Option<Self> {
        use std::io::Write;

        let toolchain = Self::find(language).ok();
        if toolchain.is_none() {
            let reason = format!("{} is not installed", language.name);
            assert!(std::env::var_os("CI").is_none(), "{reason}");
            // Not `eprintln!`, which the test harness would hide.
            writeln!(std::io::stderr(), "SKIPPED: {reason}").expect("it can be said");
        }
        toolchain
    }
}
