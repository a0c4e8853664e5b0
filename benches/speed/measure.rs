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
        let (has_succeeded, peak_bytes) = wait(child);
        assert!(has_succeeded, "the solver failed");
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

/// Returns whether it succeeded, and the peak resident memory of its largest process.
#[cfg(unix)]
#[expect(unsafe_code, reason = "only wait4 tells one child's peak memory")]
pub fn wait(child: Child) -> (bool, f64) {
    // SAFETY: `rusage` is plain integers, and both pointers are valid during the call.
    let (status, usage) = unsafe {
        let (mut status, mut usage) = (-1, std::mem::zeroed::<libc::rusage>());
        libc::wait4(child.id().cast_signed(), &mut status, 0, &mut usage);
        (status, usage)
    };
    (
        status == 0,
        usage.ru_maxrss as f64
            * if cfg!(target_os = "macos") {
                1.0
            } else {
                1024.0
            },
    )
}

#[cfg(not(unix))]
pub fn wait(mut child: Child) -> (bool, f64) {
    (child.wait().expect("it ends").success(), f64::NAN)
}
