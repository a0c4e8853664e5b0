//! A learner's program, built in a scratch folder and ready to answer.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::{custom, toolchain};
use crate::JudgeError;
use crate::build::source::{INPUT_FILE, Prepared};
use crate::languages::Language;
use crate::run::exam::Answerer;
use popmove_core::Problem;
use popmove_process::{self as process, Ending, Limits, Run, Scratch};

pub const MOST_OUTPUT_MEGABYTES: u64 = 64;
/// Up to this N, a run is all start-up.
const TINY_SIZE: usize = 6;
const STANDARD_HEADERS: &str = include_str!("../../assets/stdc++.h");

pub struct Program {
    scratch: Scratch,
    language: &'static Language,
    arguments: Vec<OsString>,
    quick_start: Option<&'static str>,
    /// What messages call things in the scratch folder, and what the learner calls them.
    renamed: Vec<(String, String)>,
}

impl Program {
    /// The inner error is the compiler's message.
    pub fn build(
        file: &Path,
        source: &Prepared,
        language: &'static Language,
    ) -> Result<Result<Self, String>, JudgeError> {
        let mut program = Self::new(file, &source.file_name, language)?;
        program.renamed.extend(source.renamed.iter().cloned());
        let folder = program.scratch.path().to_owned();
        let tools = language
            .tools
            .iter()
            .map(|tool| toolchain::find(tool, &folder));
        let tools: Vec<PathBuf> = tools.collect::<Result<_, _>>()?;
        fs::write(folder.join(&source.file_name), &source.text)?;
        fs::create_dir(folder.join("bits"))?;
        fs::write(folder.join("bits/stdc++.h"), STANDARD_HEADERS)?;

        let executable = format!("program{}", std::env::consts::EXE_SUFFIX);
        let expand = |template: &str, executable: &Path| -> Vec<OsString> {
            let word = |word: &str| match word {
                "{0}" => tools[0].clone().into(),
                "{1}" => tools[1].clone().into(),
                "{program}" => executable.into(),
                "{class}" => source.main_class.clone().into(),
                _ => word.replace("{source}", &source.file_name).into(),
            };
            let template = template.replace("{flags}", &source.flags.join(" "));
            template.split_whitespace().map(word).collect()
        };
        // Relative names spare the compiler a Korean user name in the temporary folder's path.
        let build = || {
            toolchain::run_tool(
                &mut command(&expand(language.build, executable.as_ref()), None),
                &folder,
            )
        };
        let works = |build: &io::Result<Run>| {
            build
                .as_ref()
                .is_ok_and(|run| run.ending == Ending::Finished)
        };
        let attempt = build();
        if !works(&attempt) {
            // A compiler that is a stub, or lacks its linker, is not the learner's fault.
            fs::write(folder.join(&source.file_name), language.smallest)?;
            let empty = build();
            if let Some(compiler) = language.tools.last().filter(|_| !works(&empty)) {
                let said =
                    empty.map_or_else(|error| error.to_string(), |run| run.stderr + &run.stdout);
                return Err(JudgeError::BrokenTool(compiler, said));
            }
            let Run { stdout, stderr, .. } = attempt?;
            return Ok(Err(program.in_learners_terms(stdout + &stderr)));
        }
        program.arguments = expand(language.run, &folder.join(executable));
        program.quick_start = language.quick_start;
        Ok(Ok(program))
    }

    /// Runs an unchanged copy of `file` with the user's own command.
    pub fn custom(
        file: &Path,
        command: &str,
        language: &'static Language,
    ) -> Result<Self, JudgeError> {
        let name = file.file_name().unwrap_or_default();
        let mut program = Self::new(file, &name.to_string_lossy(), language)?;
        let copy = program.scratch.path().join(name);
        fs::copy(file, &copy)?;
        program.arguments = custom::arguments(command, file, &copy)?;
        Ok(program)
    }

    fn new(file: &Path, copy: &str, language: &'static Language) -> io::Result<Self> {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        Ok(Self {
            scratch: Scratch::new()?,
            language,
            arguments: Vec::new(),
            quick_start: None,
            renamed: vec![(copy.into(), name.into())],
        })
    }

    /// As an online judge would run it: with nothing but standard input.
    pub fn answer_without_file(&self, problem: &Problem, patience: Duration) -> io::Result<Run> {
        self.run(problem, "stdin", patience)
    }

    fn run(&self, problem: &Problem, input_name: &str, time: Duration) -> io::Result<Run> {
        let folder = tempfile::Builder::new()
            .prefix("run")
            .tempdir_in(self.scratch.path())?;
        let input = folder.path().join(input_name);
        fs::write(&input, problem.to_string())?;
        let limits = Limits {
            time,
            memory_bytes: self.language.megabytes << 20,
            output_bytes: MOST_OUTPUT_MEGABYTES << 20,
        };
        let is_tiny = problem.grid().size() <= TINY_SIZE;
        let mut command = command(&self.arguments, self.quick_start.filter(|_| is_tiny));
        toolchain::settle(&mut command, folder.path()).stdin(File::open(input)?);
        let mut run = process::run(&mut command, limits)?;
        let own_folder = format!("{}{}", folder.path().display(), std::path::MAIN_SEPARATOR);
        run.stderr = self.in_learners_terms(run.stderr.replace(&own_folder, ""));
        Ok(run)
    }

    fn in_learners_terms(&self, message: String) -> String {
        let scratch = format!(
            "{}{}",
            self.scratch.path().display(),
            std::path::MAIN_SEPARATOR
        );
        let copy = &self.renamed[0].0;
        let message = message
            .replace(&scratch, "")
            .replace(&format!("../{copy}"), copy);
        self.renamed
            .iter()
            .fold(message, |message, (ours, theirs)| {
                message.replace(ours, theirs)
            })
    }
}

impl Answerer for Program {
    fn answer(&self, problem: &Problem, patience: Duration) -> io::Result<Run> {
        self.run(problem, INPUT_FILE, patience)
    }

    fn time_limit(&self) -> Duration {
        Duration::from_secs(self.language.seconds)
    }
}

fn command(arguments: &[OsString], flag: Option<&str>) -> Command {
    let mut command = Command::new(&arguments[0]);
    command.args(flag).args(&arguments[1..]);
    command
}
