//! Links the program at a fixed address on Linux.
//!
//! Otherwise the loader patches some 12,000 pointers at every start, which takes about as long as
//! solving a contest input. The libraries, the heap and the stack are still placed at random.

use std::env;

fn main() {
    let target = |key: &str| env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    if target("OS") == "linux"
        && target("ENV") == "gnu"
        && !target("FEATURE").contains("crt-static")
    {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
