//! Times a process from spawn to exit, and reads its peak memory.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Instant;

pub struct Solver {
    program: PathBuf,
    arguments: &'static [&'static str],
}

#[derive(Clone, Copy)]
pub struct Sample {
    pub days: u64,
    pub seconds: f64,
    pub peak_bytes: f64,
}

impl Solver {
    pub fn new(program: impl Into<PathBuf>, arguments: &'static [&'static str]) -> Self {
        let program = program.into();
        Self { program, arguments }
    }

    fn run(&self, input: &Path) -> Sample {
        let mut command = Command::new(&self.program);
        let input = File::open(input).expect("the input exists");
        command
            .args(self.arguments)
            .stdin(input)
            .stdout(Stdio::piped());
        // Cargo's library path would slow down the start of every dynamically linked program.
        command.env_remove("LD_LIBRARY_PATH");

        let start = Instant::now();
        let mut child = command.spawn().expect("the solver starts");
        let mut stdout = child.stdout.take().expect("it is piped");
        let peak_bytes = wait(child);
        let seconds = start.elapsed().as_secs_f64();

        let mut answer = String::new();
        stdout.read_to_string(&mut answer).expect("it is text");
        Sample {
            days: answer.trim().parse().expect("the solver prints a number"),
            seconds,
            peak_bytes,
        }
    }
}

/// Runs the solvers in turns, so that a busy moment hurts all alike, and keeps each one's best.
pub fn in_turns<const N: usize>(solvers: [&Solver; N], input: &Path, rounds: usize) -> [Sample; N] {
    let mut best = solvers.map(|solver| solver.run(input));
    let days = best[0].days;
    assert!(
        best.iter().all(|sample| sample.days == days),
        "the answers differ on {input:?}"
    );
    for _ in 1..rounds {
        for (solver, best) in solvers.iter().zip(&mut best) {
            let sample = solver.run(input);
            assert_eq!(sample.days, days, "the answer changed on {input:?}");
            best.seconds = best.seconds.min(sample.seconds);
        }
    }
    best
}

/// Returns the peak resident memory.
#[cfg(unix)]
#[expect(unsafe_code, reason = "only wait4 tells one child's peak memory")]
fn wait(child: Child) -> f64 {
    // SAFETY: `rusage` is plain integers, and both pointers are valid during the call.
    let (status, usage) = unsafe {
        let (mut status, mut usage) = (-1, std::mem::zeroed::<libc::rusage>());
        libc::wait4(child.id().cast_signed(), &mut status, 0, &mut usage);
        (status, usage)
    };
    assert_eq!(status, 0, "the solver failed");
    usage.ru_maxrss as f64
        * if cfg!(target_os = "macos") {
            1.0
        } else {
            1024.0
        }
}

#[cfg(not(unix))]
fn wait(mut child: Child) -> f64 {
    assert!(child.wait().expect("the solver ends").success());
    f64::NAN
}
