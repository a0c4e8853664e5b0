//! Linux and macOS: a tree is a process group.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};

use libc::pid_t;

#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(target_os = "macos"), path = "linux.rs")]
mod kernel;

pub use kernel::{adopt_strays, kill_strays};

/// Children report real paths, and macOS reaches its temporary folder through a link.
pub fn temporary_folder() -> io::Result<PathBuf> {
    std::env::temp_dir().canonicalize()
}

pub struct Tree {
    leader: pid_t,
}

impl Tree {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        let child = command.process_group(0).spawn()?;
        let leader = child.id().cast_signed();
        Ok((child, Self { leader }))
    }

    /// The resident bytes of all its processes.
    pub fn memory(&self) -> u64 {
        kernel::tree_memory(self.leader)
    }

    pub fn kill(&self) {
        // The leader is not reaped yet, so its number cannot have passed to a stranger.
        kill(-self.leader);
        kill(self.leader);
    }
}

fn kill(target: pid_t) {
    // SAFETY: the call takes no pointer.
    unsafe { libc::kill(target, libc::SIGKILL) };
}

/// Repeats a call that a signal interrupts.
fn retry(mut call: impl FnMut() -> i32) -> io::Result<()> {
    while call() == -1 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(())
}

/// Returns once the child has exited, without reaping it.
pub fn await_exit(child: &mut Child) {
    let mut info = std::mem::MaybeUninit::zeroed();
    let options = libc::WEXITED | libc::WNOWAIT;
    // SAFETY: `info` is writable and of the type that the call fills in.
    let _ = retry(|| unsafe { libc::waitid(libc::P_PID, child.id(), info.as_mut_ptr(), options) });
}

pub fn reap(child: Child) -> io::Result<(ExitStatus, u64)> {
    wait(child.id().cast_signed())
}

fn wait(process: pid_t) -> io::Result<(ExitStatus, u64)> {
    // SAFETY: `rusage` is plain integers, for which zero is valid.
    let (mut status, mut usage) = (0, unsafe { std::mem::zeroed::<libc::rusage>() });
    // SAFETY: both pointers are writable during the call.
    retry(|| unsafe { libc::wait4(process, &mut status, 0, &mut usage) })?;
    Ok((
        ExitStatus::from_raw(status),
        kernel::peak_bytes(usage.ru_maxrss as u64),
    ))
}

/// The name of the signal that ended a child, or its exit code.
pub fn describe_exit(status: ExitStatus) -> String {
    match (status.code(), status.signal()) {
        (Some(code), _) => code.to_string(),
        (_, Some(libc::SIGSEGV)) => "SIGSEGV".into(),
        (_, Some(libc::SIGABRT)) => "SIGABRT".into(),
        (_, Some(libc::SIGFPE)) => "SIGFPE".into(),
        _ => status.to_string(),
    }
}
