//! What Linux tells through `/proc`.

use std::fs;
use std::ops::Range;
use std::sync::OnceLock;
use std::time::Duration;

use libc::pid_t;

use crate::meter::Usage;

/// `/proc` counts time in hundredths of a second, whatever the kernel's own tick.
const TICK: Duration = Duration::from_millis(10);

pub fn usage(leader: pid_t) -> Usage {
    // An orphan of the tree has become our own child, but keeps its group.
    let is_orphan = |&child: &pid_t| {
        child != leader && field(&stat(&child.to_string()), GROUP) == leader as u64
    };
    let mut waiting: Vec<pid_t> = adopted().filter(is_orphan).chain([leader]).collect();
    let mut usage = Usage {
        is_asleep: true,
        ..Usage::default()
    };
    while let Some(process) = waiting.pop().map(|process| process.to_string()) {
        let stat = stat(&process);
        usage.time += TICK * TIMES.map(|place| field(&stat, place)).sum::<u64>() as u32;
        usage.bytes += own_peak(&process);
        // A zombie has ended, and it is for its parent to go on.
        let rests = |thread: String| self::stat(&thread).starts_with(['S', 'Z']);
        usage.is_asleep = usage.is_asleep && threads(&process).all(rests);
        waiting.extend(children(&process));
    }
    usage
}

/// Places in [`stat`]: the process group, and the user and system times of a process and of the
/// children that it has waited for.
const GROUP: usize = 2;
const TIMES: Range<usize> = 11..15;

/// The fields after the name, which may itself hold spaces. The first is the state.
fn stat(process: &str) -> String {
    let stat = fs::read(format!("/proc/{process}/stat")).unwrap_or_default();
    String::from_utf8_lossy(&stat)
        .rsplit(") ")
        .next()
        .unwrap_or_default()
        .into()
}

fn field(stat: &str, place: usize) -> u64 {
    stat.split(' ')
        .nth(place)
        .and_then(|field| field.parse().ok())
        .unwrap_or(0)
}

/// Covers the moment between starting a child and telling the watchdog of it.
pub fn die_with_parent() {
    // SAFETY: this option takes no pointer.
    unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong) };
}

/// A child's `ru_maxrss` starts from its parent's peak, so it counts only above that.
pub fn peak_bytes(max_rss: u64) -> u64 {
    Some(max_rss * 1024)
        .filter(|&bytes| bytes > own_peak("self"))
        .unwrap_or(0)
}

/// Children that a shell left to this process, such as the `tee` of `> >(tee log)`.
static INHERITED: OnceLock<Vec<pid_t>> = OnceLock::new();

/// Makes orphans our children, even those that have left their process group.
pub fn adopt_strays() {
    INHERITED.get_or_init(|| children("self"));

    // SAFETY: this option takes no pointer.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
    }
}

/// Kills every adopted child, and the children that each leaves to us.
pub fn kill_strays() {
    let Some(inherited) = INHERITED.get() else {
        return;
    };
    while let Some(stray) = children("self")
        .into_iter()
        .find(|child| !inherited.contains(child))
    {
        super::kill(stray);
        if super::wait(stray).is_err() {
            break;
        }
    }
}

fn own_peak(process: &str) -> u64 {
    let status = fs::read(format!("/proc/{process}/status")).unwrap_or_default();
    let status = String::from_utf8_lossy(&status);
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kilobytes = line.and_then(|line| line.split_whitespace().next()?.parse().ok());
    kilobytes.unwrap_or(0_u64) * 1024
}

/// Orphans are handed to the first thread.
fn adopted() -> impl Iterator<Item = pid_t> {
    let us = std::process::id();
    children_of_thread(&format!("{us}/task/{us}")).into_iter()
}

/// Each as its path below `/proc`.
fn threads(process: &str) -> impl Iterator<Item = String> {
    let entries = fs::read_dir(format!("/proc/{process}/task"))
        .into_iter()
        .flatten()
        .flatten();
    entries.map(move |thread| format!("{process}/task/{}", thread.file_name().display()))
}

fn children(process: &str) -> Vec<pid_t> {
    threads(process)
        .flat_map(|thread| children_of_thread(&thread))
        .collect()
}

fn children_of_thread(thread: &str) -> Vec<pid_t> {
    let list = fs::read_to_string(format!("/proc/{thread}/children")).unwrap_or_default();
    list.split_whitespace()
        .filter_map(|number| number.parse().ok())
        .collect()
}
