//! What a program must not do if changed copies of it are to be run.
//!
//! A change can lead a program to code that its author never ran, or hand that code another path.

use popmove_syntax::{Call, Grammar, Source};

use crate::build::{Redirection, leads_out};
use crate::languages::Language;
use crate::report::Hazard::{self, *};

/// Phrases that mean one thing wherever they stand, unless the source gives a word its own meaning.
const PHRASES: &[(Hazard, &[&str])] = &[
    (
        DeletesFiles,
        &[
            "shutil",
            "os . remove",
            "os . replace",
            "import remove",
            "import replace",
            "removedirs",
            "renames",
            "remove_all",
            ". delete ( )",
            ": : delete )",
            "Files . delete",
            "Files . move",
            "deleteIfExists",
            "deleteOnExit",
            "renameTo",
            "unlinkSync",
            "rmSync",
            "rmdirSync",
            "renameSync",
            "truncateSync",
        ],
    ),
    (
        StartsProcesses,
        &[
            "subprocess",
            "multiprocessing",
            "ProcessPoolExecutor",
            "ProcessBuilder",
            "startfile",
            "webbrowser",
            "posix_spawn",
        ],
    ),
    (
        OpensSockets,
        &[
            "socket",
            "Socket",
            "ServerSocket",
            "DatagramSocket",
            "SocketChannel",
            "urllib",
            "import http",
            "from http",
            "import requests",
            "HttpClient",
            "new URL",
            "WebSocket",
        ],
    ),
    (
        HidesCode,
        &[
            "__import__",
            "importlib",
            "ctypes",
            "dlopen",
            "syscall",
            "__asm__",
            "forName",
            "os as",
            "new Function",
        ],
    ),
];

/// Functions, whatever owns them.
const CALLS: &[(Hazard, &[&str])] = &[
    (
        DeletesFiles,
        &[
            "unlink",
            "_unlink",
            "unlinkat",
            "rename",
            "rmdir",
            "rm",
            "truncate",
            "DeleteFile",
            "DeleteFileA",
            "MoveFile",
        ],
    ),
    (
        StartsProcesses,
        &[
            "system",
            "popen",
            "_popen",
            "fork",
            "vfork",
            "spawn",
            "spawnl",
            "spawnv",
            "execl",
            "execlp",
            "execv",
            "execve",
            "execvp",
            "CreateProcess",
            "ShellExecute",
            "WinExec",
        ],
    ),
    (OpensSockets, &["fetch", "open_connection"]),
];

/// The modules of Node.js.
const MODULES: &[(Hazard, &[&str])] = &[
    (StartsProcesses, &["child_process", "cluster"]),
    (
        OpensSockets,
        &["net", "tls", "dgram", "http", "https", "http2"],
    ),
    (HidesCode, &["vm"]),
];

/// Calls that write a file without opening it first.
const WRITERS: &[&str] = &[
    "write_text",
    "write_bytes",
    "savetxt",
    "Files . write",
    "writeString",
    "newBufferedWriter",
    "RandomAccessFile",
    "O_WRONLY",
];

/// The first hazard in the source, and its line.
pub fn first(source: &Source, language: &Language) -> Option<(Hazard, usize)> {
    let listed = |table: &[(Hazard, &[&str])], word: &str| {
        table
            .iter()
            .find(|(_, words)| words.contains(&word))
            .map(|(hazard, _)| *hazard)
    };
    let phrases = PHRASES.iter().flat_map(|&(hazard, phrases)| {
        let foreign = phrases.iter().filter(|phrase| !source.defines(phrase));
        foreign
            .flat_map(|phrase| source.find(phrase))
            .map(move |span| (hazard, span.start))
    });
    let calls = source.calls().into_iter().filter_map(|call| {
        let hazard = listed(CALLS, call.name).or_else(|| of_ambiguous(&call, source))?;
        let is_own = source.defines(call.name)
            && !matches!(
                call.owner,
                Some("os" | "fs" | "std" | "filesystem" | "getRuntime")
            );
        (!is_own).then_some((hazard, call.span.start))
    });
    let modules = source
        .strings()
        .filter(|_| source.grammar() == Some(Grammar::JavaScript));
    let modules = modules.filter_map(|(span, name)| {
        Some((
            listed(MODULES, name.trim_start_matches("node:"))?,
            span.start,
        ))
    });
    let names_a_path = source.strings().any(|(_, text)| leads_out(text));
    let writers = WRITERS
        .iter()
        .flat_map(|phrase| source.find(phrase))
        .filter(|_| names_a_path);
    let found = phrases
        .chain(calls)
        .chain(modules)
        .chain(writers.map(|span| (WritesOutside, span.start)));
    let opened = Redirection::of(source, language)
        .writes_outside
        .map(|line| (WritesOutside, line));
    found
        .map(|(hazard, at)| (hazard, source.line(at)))
        .chain(opened)
        .min_by_key(|(_, line)| *line)
}

/// For the names that lists, algorithms and patterns have too.
fn of_ambiguous(call: &Call, source: &Source) -> Option<Hazard> {
    let is_free = matches!(call.owner, None | Some("std" | "filesystem" | "fs"));
    let has_text = call
        .arguments
        .iter()
        .any(|argument| source.strings_in(argument).next().is_some());
    match call.name {
        "remove"
            if is_free && call.arguments.len() == 1 && source.grammar() != Some(Grammar::Java) =>
        {
            Some(DeletesFiles)
        }
        "exec" if source.grammar() == Some(Grammar::Java) => Some(StartsProcesses),
        "exec" if is_free && !source.text()[call.span.clone()].contains(".exec") => Some(HidesCode),
        "eval" if has_text => Some(HidesCode),
        _ => None,
    }
}

#[test]
fn what_could_do_harm_is_told_from_what_only_sounds_so() {
    for (id, text, hazard) in [
        ("py", "import os\nos.remove('a')", Some((DeletesFiles, 2))),
        ("py", "from os import *\nremove(a)", Some((DeletesFiles, 2))),
        ("py", "Path(a).unlink()", Some((DeletesFiles, 1))),
        ("py", "import subprocess", Some((StartsProcesses, 1))),
        (
            "py",
            "def system(): pass\nos.system(a)",
            Some((StartsProcesses, 2)),
        ),
        ("py", "from socket import *", Some((OpensSockets, 1))),
        ("py", "exec(a)", Some((HidesCode, 1))),
        (
            "py",
            "a = 1\nopen('../log.txt', 'w')",
            Some((WritesOutside, 2)),
        ),
        (
            "py",
            "def f(p): open(p, 'w')\nf('/tmp/a')",
            Some((WritesOutside, 1)),
        ),
        (
            "py",
            "Path('/tmp/a').write_text(b)",
            Some((WritesOutside, 1)),
        ),
        (
            "py",
            "open('/a/in.txt'); open('log.txt', 'w'); a.remove(b)  # os.remove(c)",
            None,
        ),
        (
            "py",
            "def rename(a): socket = 'system()'\nrename(eval(input()))",
            None,
        ),
        (
            "c",
            "int main() { system(\"pause\"); }",
            Some((StartsProcesses, 1)),
        ),
        ("c", "int main() { remove(a); }", Some((DeletesFiles, 1))),
        (
            "cpp",
            r#"int main() { ofstream o("C:\\a.txt"); }"#,
            Some((WritesOutside, 1)),
        ),
        (
            "cpp",
            "int main() { remove(a.begin(), a.end(), 0); delete p; }",
            None,
        ),
        (
            "java",
            "class A { void f() { new File(a).delete(); } }",
            Some((DeletesFiles, 1)),
        ),
        (
            "java",
            "class A { void f() { Runtime.getRuntime().exec(a); } }",
            Some((StartsProcesses, 1)),
        ),
        (
            "java",
            r#"class A { void f() { q.remove(); s.delete(0, 1); new PrintWriter(System.out).print("\n"); } }"#,
            None,
        ),
        (
            "js",
            "require('node:child_process')",
            Some((StartsProcesses, 1)),
        ),
        (
            "js",
            "require('fs').readFileSync('/dev/stdin'); set.delete(a); /a/.exec(b)",
            None,
        ),
    ] {
        let language = Language::called(id).unwrap();
        assert_eq!(first(&language.parse(text), language), hazard, "{text}");
    }
}
