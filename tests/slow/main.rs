//! The tests that take long: every fixture program, and the checks by outside tools.
//!
//! A test's name starts with its language. `TOOLCHAIN` names the compilers that are on the PATH, if
//! they are not the system's own; `scripts/toolchains.sh` sets it.

mod causes;
mod changed;
mod fixtures;
mod habits;
mod hot_lines;
mod outside;
#[path = "../cli/program.rs"]
#[expect(dead_code, reason = "shared with the other tests")]
mod program;
mod slips;
#[path = "../cli/tools.rs"]
#[expect(dead_code, reason = "shared with the other tests")]
mod tools;

use libtest_mimic::{Arguments, Completion, Trial};

fn main() {
    let tests = [
        outside::tests(),
        fixtures::tests(),
        habits::tests(),
        slips::tests(),
        causes::tests(),
        hot_lines::tests(),
    ]
    .into_iter()
    .flatten();
    libtest_mimic::run(&Arguments::from_args(), tests.collect()).exit();
}

/// A test that needs outside `programs`.
fn test(
    name: impl Into<String>,
    programs: &[&'static str],
    body: impl FnOnce() + Send + 'static,
) -> Trial {
    let programs = programs.to_vec();
    Trial::ignorable_test(name, move || match tools::reason_to_skip(&programs) {
        Some(reason) => Ok(Completion::ignored_with(format!("skipped: {reason}"))),
        None => {
            body();
            Ok(Completion::Completed)
        }
    })
}

/// What builds a language.
fn tool(language: &str) -> &'static str {
    match language {
        "java" => "javac",
        "c" => "gcc",
        "cpp" => "g++",
        "javascript" => "node",
        "kotlin" => "kotlinc",
        "rust" => "rustc",
        "go" => "go",
        _ => tools::PYTHON,
    }
}

/// Apple's `gcc` is Clang, and that of Windows is usually the newest.
fn is_under(toolchain: &str) -> bool {
    match std::env::var("TOOLCHAIN") {
        Ok(named) => named == toolchain,
        Err(_) => matches!(
            (toolchain, std::env::consts::OS),
            ("system", _) | ("clang", "macos") | ("gcc", "windows")
        ),
    }
}
