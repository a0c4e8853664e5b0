//! The judge against real compilers: its options, and the machines that it may meet.

#[cfg(target_os = "linux")]
mod machine;
mod options;
#[path = "../cli/program.rs"]
#[expect(dead_code, reason = "shared with the other tests")]
mod program;
#[cfg(target_os = "linux")]
mod strays;
#[path = "../cli/tools.rs"]
mod tools;
