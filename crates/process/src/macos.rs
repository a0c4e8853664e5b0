//! What macOS tells through `libproc`.

use libc::pid_t;

const MOST_PROCESSES: usize = 256;

pub fn tree_memory(leader: pid_t) -> u64 {
    let mut group: [pid_t; MOST_PROCESSES] = [0; _];
    // SAFETY: the buffer is writable and its size in bytes is passed with it.
    unsafe {
        libc::proc_listpgrppids(
            leader,
            group.as_mut_ptr().cast(),
            size_of_val(&group) as i32,
        )
    };
    group
        .into_iter()
        .take_while(|&process| process != 0)
        .map(resident)
        .sum()
}

fn resident(process: pid_t) -> u64 {
    // SAFETY: `proc_taskinfo` is plain integers, and its size is passed with the pointer. If the
    // call fails, it stays zero.
    unsafe {
        let mut info: libc::proc_taskinfo = std::mem::zeroed();
        let size = size_of_val(&info) as i32;
        libc::proc_pidinfo(
            process,
            libc::PROC_PIDTASKINFO,
            0,
            (&raw mut info).cast(),
            size,
        );
        info.pti_resident_size
    }
}

/// Unlike Linux, macOS counts `ru_maxrss` in bytes.
pub fn peak_bytes(max_rss: u64) -> u64 {
    max_rss
}

/// macOS cannot adopt orphans, so a process that leaves its group is out of reach.
pub fn adopt_strays() {}

pub fn kill_strays() {}
