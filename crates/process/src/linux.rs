//! What Linux tells through `/proc`.

use std::fs;
use std::sync::OnceLock;

use libc::pid_t;

pub fn tree_memory(leader: pid_t) -> u64 {
    let below: u64 = children(&leader.to_string())
        .into_iter()
        .map(tree_memory)
        .sum();
    below + own_peak(&leader.to_string())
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
    #[cfg(target_os = "linux")]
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

fn children(process: &str) -> Vec<pid_t> {
    let threads = fs::read_dir(format!("/proc/{process}/task"))
        .into_iter()
        .flatten()
        .flatten();
    let lists =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok());
    let numbers = lists.collect::<String>();
    numbers
        .split_whitespace()
        .filter_map(|number| number.parse().ok())
        .collect()
}
