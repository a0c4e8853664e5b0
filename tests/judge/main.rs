//! The judge against real compilers: its options, and the machines that it may meet.

mod endless;
mod explain;
// Its scripts need GNU tools and Linux's limits.
#[cfg(target_os = "linux")]
mod machine;
mod options;
#[cfg(unix)]
mod outputs;
mod own_cases;
#[path = "../cli/program.rs"]
#[expect(dead_code, reason = "shared with the other tests")]
mod program;
mod repository;
mod shared_jvm;
#[path = "../cli/sources.rs"]
mod sources;
// It looks for processes in `/proc`.
#[cfg(target_os = "linux")]
mod strays;
#[path = "../cli/tools.rs"]
mod tools;
