//! One way to build and run a source.

use popmove_core::problem::limits::CONTEST_MEGABYTES;
use popmove_process::{largest_stack, memory_allowance};

use crate::remarks::Objection;

/// In a command, `{0}` and `{1}` are the language's tools, `{source}` is the copy of the learner's
/// file, and `{program}` is the executable to make. Building happens in the scratch folder, and
/// running in a folder inside it.
#[derive(Clone)]
pub struct Method {
    /// What to call the copy.
    pub file_name: String,
    /// For an interpreter, this checks the syntax.
    pub build: String,
    pub run: String,
    /// Starts a driver that runs it again and again, if no run can leave anything to the next.
    pub warm: Option<String>,
    /// What must lie beside the copy: each name with its text.
    pub files: Vec<(&'static str, &'static str)>,
    /// A flag for the first tool that makes it start sooner but run slower, for light inputs.
    pub quick_start: Option<&'static str>,
    pub stack: Stack,
    /// How much to keep of each end of what the compiler says.
    pub complaint_bytes: usize,
    /// What an online judge would say to a source that builds only this way.
    pub objections: Vec<Objection>,
}

impl Method {
    pub fn new(file_name: &str, build: &str, run: &str) -> Self {
        Self {
            file_name: file_name.into(),
            build: build.into(),
            run: run.into(),
            warm: None,
            files: Vec::new(),
            quick_start: None,
            stack: Stack::Shared,
            complaint_bytes: popmove_process::USUALLY_KEPT,
            objections: Vec::new(),
        }
    }

    /// How many cores its build keeps busy. One on the JVM takes two.
    pub fn busy_cores(&self) -> usize {
        1 + usize::from(self.warm.is_some())
    }
}

/// Where a program's stack comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Stack {
    /// From the system, for its only thread.
    Native,
    /// From the system, which gives as much to each of its runtime's threads.
    Shared,
    /// From its runtime.
    Own,
}

impl Stack {
    /// The memory limit, less what a program needs besides. Endless recursion is then a crash, and
    /// does not race with that limit.
    pub const NATIVE_BYTES: u64 = (CONTEST_MEGABYTES - 8) << 20;
    /// A runtime starts up to about this many threads.
    const THREADS: u64 = 32;

    /// The most that each thread may have under a limit that the user's shell sets on memory.
    pub fn allowance() -> u64 {
        memory_allowance().map_or(u64::MAX, |bytes| (bytes / Self::THREADS).max(8 << 20))
    }

    /// What the threads of a [`Stack::Shared`] program get.
    pub fn for_threads() -> u64 {
        Self::NATIVE_BYTES
            .min(Self::allowance())
            .min(largest_stack())
    }

    pub fn bytes(self) -> Option<u64> {
        match self {
            Self::Native => Some(Self::NATIVE_BYTES),
            Self::Shared => Some(Self::for_threads()),
            Self::Own => None,
        }
    }
}
