//! Starts, limits, measures and kills a child. All code that depends on the system is here.
//!
//! This is no sandbox: a child can do whatever its user can.

mod capture;
mod cleanup;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[expect(
    unsafe_code,
    reason = "the standard library cannot measure or kill a process tree"
)]
mod system;

use std::io;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use capture::Capture;
pub use cleanup::{Scratch, guard};
pub use system::describe_exit;

/// The limits are checked this often, and more often at first so that short runs are measured.
const POLL: Duration = Duration::from_millis(10);

#[derive(Clone, Copy)]
pub struct Limits {
    /// Wall time.
    pub time: Duration,
    /// Resident memory of the whole tree. Limiting the address space would stop a JVM starting.
    pub memory_bytes: u64,
    /// On either stream.
    pub output_bytes: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    #[default]
    Finished,
    Crashed(ExitStatus),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
}

#[derive(Clone, Debug, Default)]
pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    pub time: Duration,
    pub peak_bytes: u64,
}

/// When this returns, the child and all that it started are dead.
pub fn run(command: &mut Command, limits: Limits) -> io::Result<Run> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let (mut child, tree) = cleanup::spawn(command)?;
    let start = Instant::now();
    let stdout = Capture::start(
        child.stdout.take().expect("it is piped"),
        limits.output_bytes,
    );
    let stderr = Capture::start(
        child.stderr.take().expect("it is piped"),
        limits.output_bytes,
    );

    let mut peak_bytes = 0;
    let breach = |time, peak_bytes| {
        if stdout.count().max(stderr.count()) > limits.output_bytes {
            Some(Ending::TooMuchOutput)
        } else if peak_bytes > limits.memory_bytes {
            Some(Ending::OutOfMemory)
        } else {
            (time > limits.time).then_some(Ending::OutOfTime)
        }
    };
    let time = thread::scope(|scope| {
        let (exit, exited) = mpsc::channel();
        let child = &mut child;
        scope.spawn(move || {
            system::await_exit(child);
            exit.send(start.elapsed())
        });
        let time = loop {
            match exited.recv_timeout((start.elapsed() / 4).clamp(POLL / 40, POLL)) {
                Err(RecvTimeoutError::Timeout) => peak_bytes = peak_bytes.max(tree.memory()),
                ended => break ended.unwrap_or_else(|_| start.elapsed()),
            }
            if breach(start.elapsed(), peak_bytes).is_some() {
                break start.elapsed();
            }
        };
        tree.kill();
        time
    });

    let (status, last_peak) = cleanup::reap(child, &tree)?;
    let peak_bytes = peak_bytes.max(last_peak);
    stdout.drain();
    stderr.drain();
    let exit = if status.success() {
        Ending::Finished
    } else {
        Ending::Crashed(status)
    };
    Ok(Run {
        ending: breach(time, peak_bytes).unwrap_or(exit),
        stdout: stdout.output(),
        stderr: stderr.output(),
        time,
        peak_bytes,
    })
}
