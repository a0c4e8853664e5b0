//! What macOS tells through `libproc`.

use std::time::Duration;

use libc::pid_t;

use crate::meter::Usage;

const MOST_PROCESSES: usize = 256;

pub fn usage(leader: pid_t) -> Usage {
    let mut group: [pid_t; MOST_PROCESSES] = [0; _];
    // SAFETY: the buffer is writable and its size in bytes is passed with it.
    unsafe {
        libc::proc_listpgrppids(
            leader,
            group.as_mut_ptr().cast(),
            size_of_val(&group) as i32,
        )
    };
    let mut usage = Usage {
        is_asleep: true,
        ..Usage::default()
    };
    for info in group
        .into_iter()
        .take_while(|&process| process != 0)
        .map(info)
    {
        usage.time += duration(info.ptinfo.pti_total_user + info.ptinfo.pti_total_system);
        usage.bytes += info.ptinfo.pti_resident_size;
        usage.is_asleep &= info.ptinfo.pti_numrunning == 0 && info.pbsd.pbi_status != libc::SSTOP;
    }
    usage
}

fn info(process: pid_t) -> libc::proc_taskallinfo {
    // SAFETY: the structure is plain integers, and its size is passed with the pointer. If the call
    // fails, it stays zero.
    unsafe {
        let mut info: libc::proc_taskallinfo = std::mem::zeroed();
        let size = size_of_val(&info) as i32;
        libc::proc_pidinfo(
            process,
            libc::PROC_PIDTASKALLINFO,
            0,
            (&raw mut info).cast(),
            size,
        );
        info
    }
}

/// The kernel's unit of time is a nanosecond on Intel, and 125/3 of one on Apple silicon.
fn duration(ticks: u64) -> Duration {
    unsafe extern "C" {
        fn mach_timebase_info(fraction: *mut [u32; 2]) -> i32;
    }
    let mut fraction = [1, 1];
    // SAFETY: the call fills in two 32-bit numbers.
    unsafe { mach_timebase_info(&mut fraction) };
    Duration::from_nanos(ticks * u64::from(fraction[0]) / u64::from(fraction[1]))
}

/// macOS has no such setting, and relies on the watchdog alone.
pub fn die_with_parent() {}

/// Unlike Linux, macOS counts `ru_maxrss` in bytes.
pub fn peak_bytes(max_rss: u64) -> u64 {
    max_rss
}

/// macOS cannot adopt orphans, so a process that leaves its group is out of reach.
pub fn adopt_strays() {}

pub fn kill_strays() {}
