//! C, and what C++ shares with it: GCC and Clang, and the dialect of Visual Studio.

use popmove_analysis::operators::Kind::{Declare, Enlarge, Initialise, Leave};
use popmove_analysis::probes::Spelling;
use popmove_syntax::{Edits, Node, Source, Words, dialect};

use super::{
    Adaptation, Crashes, Language, Mending, Method, Probing, Stack, Timing, USUAL, c_tables,
    console, lines_named, tool,
};
use crate::remarks::{ObjectionKind, Warning, WarningKind};

pub const GCC: &str = "GCC / Clang (Windows: https://www.msys2.org, macOS: xcode-select --install, Debian: apt install g++)";

pub const C: Language = Language {
    id: "c",
    name: "C",
    extensions: Words("c"),
    dialect: &dialect::C,
    marks: &["# include <", "# include \""],
    tools: &[tool(&["gcc", "clang", "cc"], GCC)],
    adapt,
    methods,
    smallest: "int main() { return 0; }",
    readers: Words("open fopen freopen ifstream fstream"),
    writers: Words("ofstream"),
    probing: Some(Probing {
        spelling: Spelling {
            prefix: "popmove_",
            switch: None,
            look: c_tables::look,
        },
        equip,
    }),
    timing: Some(Timing {
        prefix: "popmove_",
        equip: |_, method, _| {
            let ours = [
                asset!("timing/", "popmove_timing.h"),
                asset!("timing/", "popmove_timing.c"),
            ];
            link(method, ours, "-O2 -w");
        },
    }),
    mending: Some(Mending {
        bounds_checks: BOUNDS_CHECKS,
        prefix: "popmove_",
        first_doubt: super::harmless::c::first_doubt,
        equip: equip_driver,
        loosen: Some(|_| Edits::default()),
    }),
    crashes: Crashes {
        out_of_memory: &["bad_alloc"],
        is_unchecked: true,
        ..USUAL.crashes
    },
    compiler_warnings: warnings_that_matter,
    ..USUAL
};

/// New compilers refuse what an online judge's only warned about.
const LENIENT: &str = "-Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion \
    -Wno-incompatible-pointer-types -Wno-return-mismatch -Wreturn-type -Wno-error=return-type -Wno-declaration-missing-parameter-type";

/// On ARM a division by zero gives 0, where an online judge's x86 crashes. These need no library.
const TRAP_DIVISION: &str = "-fsanitize=integer-divide-by-zero -fsanitize-undefined-trap-on-error";

/// For arrays, and for the containers of GCC's library and of Clang's. These need no library either.
const BOUNDS_CHECKS: &str = " -fsanitize=bounds -fsanitize-undefined-trap-on-error -D_GLIBCXX_ASSERTIONS \
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";

/// What only Visual Studio's library has, and `visual_studio.h` stands in for.
const VISUAL_STUDIO: Words = Words(
    "scanf_s sscanf_s fscanf_s printf_s fopen_s freopen_s __int64 \
    _tmain conio tchar windows Windows",
);
const VISUAL_STUDIO_HEADERS: Words = Words("stdafx.h pch.h conio.h tchar.h windows.h Windows.h");

fn methods(source: &Source) -> Vec<Method> {
    let flags = ["gnu99", "gnu2x"].map(|standard| format!("-std={standard} {LENIENT}"));
    let mut methods = Vec::from(flags.each_ref().map(|flags| method("main.c", flags)));
    methods.extend(as_visual_studio(source, "main.c", &flags[0]));
    methods
}

pub fn method(file_name: &str, flags: &str) -> Method {
    // MinGW's own libraries may not be the first on the PATH, as under Git Bash.
    let link = match std::env::consts::OS {
        "windows" => "-static".into(),
        "macos" => format!("-Wl,-stack_size,{:#x}", Stack::NATIVE_BYTES),
        _ if popmove_process::largest_stack() < Stack::NATIVE_BYTES => {
            format!(
                "-DSTACK_BYTES={} -pthread -Wl,--wrap=main own_stack.c",
                Stack::NATIVE_BYTES
            )
        }
        _ => String::new(),
    };
    // An Intel build of popmove may be running on Apple silicon.
    let trap = match cfg!(any(target_os = "macos", not(target_arch = "x86_64"))) {
        true => TRAP_DIVISION,
        false => "",
    };
    let build = format!(
        "{{0}} -O2 {flags} -DONLINE_JUDGE -DBOJ -Wuninitialized -Warray-bounds -Wno-unused-result -idirafter . -idirafter lacking {trap} {{source}} {link} -o {{program}} -lm"
    );
    Method {
        files: vec![
            asset!("", "own_stack.c"),
            ("lacking/malloc.h", include_str!("../../assets/malloc.h")),
        ],
        stack: Stack::Native,
        ..Method::new(file_name, &build, "{program}")
    }
}

/// For a source that names something of Visual Studio's.
pub fn as_visual_studio(source: &Source, file_name: &str, flags: &str) -> Option<Method> {
    let name = source.tokens().find(|token| VISUAL_STUDIO.has(token.text));
    let header = || source.line_of_string(|text| VISUAL_STUDIO_HEADERS.has(text));
    let line = name.map(|it| source.line(it.start)).or_else(header)?;
    let mut method = method(file_name, &format!("{flags} -include visual_studio.h"));
    let empty = VISUAL_STUDIO_HEADERS.iter().map(|name| (name, ""));
    method
        .files
        .extend(empty.chain([asset!("", "visual_studio.h")]));
    method.objections = vec![ObjectionKind::VisualStudioOnly.at(line)];
    Some(method)
}

/// Visual Studio takes `void main`, and exits with 0 after it.
fn adapt(source: &Source) -> Adaptation {
    let mut adaptation = Adaptation::default();
    for span in source.find("void main") {
        adaptation.object(ObjectionKind::VisualStudioOnly, source.line(span.start));
        let (edits, void) = (&mut adaptation.edits, span.start..span.start + "void".len());
        edits.replace(void, "int");
        for bare in source
            .all("return_statement")
            .filter(|it| it.children().is_empty())
        {
            if bare.function().is_some_and(|it| it.is_called("main")) {
                edits.replace(bare.span(), "return 0;");
            }
        }
    }
    // MinGW has these functions and headers too, so there the build does not show them up.
    let is_own = |name: &str| source.has_macro(name) || source.defines(name);
    let is_foreign = |node: &Node| match (
        node.as_call(),
        node.only("preproc_include").and_then(|it| it.field("path")),
    ) {
        (Some(it), _) => it.name.ends_with("_s") && VISUAL_STUDIO.has(it.name) && !is_own(it.name),
        (_, Some(path)) => VISUAL_STUDIO_HEADERS.has(path.text().trim_matches(['<', '>', '"'])),
        _ => false,
    };
    let is_sure = |node: &Node| {
        node.ancestors()
            .all(|it| !it.kind().starts_with("preproc_"))
    };
    if let Some(foreign) = source.nodes().filter(is_foreign).find(is_sure) {
        adaptation.object(ObjectionKind::VisualStudioOnly, foreign.line());
    }
    console::take_out_of_c(source, &mut adaptation);
    adaptation
}

const PROBES: (&str, &str) = asset!("probes/", "popmove_probes.h");

pub fn equip(_: &Source, method: &mut Method, _: &mut Edits) {
    // The run is short and the build is what takes time.
    link(
        method,
        [PROBES, asset!("probes/", "popmove_probes.c")],
        "-O1",
    );
}

fn equip_driver(method: &mut Method) {
    link(
        method,
        [PROBES, asset!("repair/", "popmove_fix.c")],
        "-O0 -w",
    );
}

/// Ours comes first, so that it starts before the learner's globals are made.
fn link(method: &mut Method, [header, ours]: [(&'static str, &'static str); 2], flags: &str) {
    method.files.extend([header, ours]);
    let sources = format!("-include {} {} {{source}}", header.0, ours.0);
    let build = method.build.replace("-O2", flags);
    method.build = build.replace("{source}", &sources);
}

/// In C a missing `return` does no harm unless the function's value is used.
fn warnings_that_matter(said: &str, file_name: &str, source: &Source) -> Vec<Warning> {
    let is_used = |line: usize| {
        let functions = source.nodes().filter_map(Node::as_function);
        let name = functions
            .filter(|it| it.node.line() <= line)
            .last()
            .and_then(|it| it.name);
        let uses =
            |it: Node, name: Node| it.calls(name.text()) && !it.is_in("expression_statement");
        name.is_some_and(|name| source.nodes().any(|node| uses(node, name)))
    };
    let mut warnings = compiler_warnings(said, file_name, source);
    warnings.retain(|it| it.kind != WarningKind::MissingReturn || it.line.is_some_and(is_used));
    warnings
}

/// A warning ends with its flag. If it arose inside a header, the note after it has the place.
pub fn compiler_warnings(said: &str, file_name: &str, _: &Source) -> Vec<Warning> {
    let remarks: Vec<&str> = said.lines().filter(|line| !line.starts_with(' ')).collect();
    let warning = |(at, remark): (usize, &&str)| {
        let flag = remark.strip_suffix(']')?.rsplit_once("[-W")?.1;
        let (kind, cures): (_, &[_]) = match flag.trim_end_matches('=') {
            flag if flag.ends_with("uninitialized") => (WarningKind::Uninitialised, &[Initialise]),
            "return-type" if !remark.contains("defaults to") => {
                (WarningKind::MissingReturn, &[Declare, Leave])
            }
            "array-bounds" | "aggressive-loop-optimizations" => {
                (WarningKind::OutOfBounds, &[Enlarge])
            }
            _ => return None,
        };
        let notes = remarks[at + 1..]
            .iter()
            .take_while(|it| !it.contains("warning: "));
        let is_the_place =
            |it: &&&str| kind == WarningKind::Uninitialised && it.contains("declared here");
        let mut places = notes.filter(is_the_place).chain([remark]);
        let line = places.find_map(|place| lines_named(place, file_name).next())?;
        Some(kind.at(line).cured_by(cures))
    };
    remarks.iter().enumerate().filter_map(warning).collect()
}

#[test]
fn void_main_returns_zero_and_is_objected_to() {
    let source = C.parse("void f() { return; } // void main\nvoid main() { return; }");
    let adaptation = adapt(&source);
    assert!(
        adaptation
            .edits
            .apply(&source)
            .unwrap()
            .text
            .ends_with("{ return; } // void main\nint main() { return 0; }")
    );
    assert_eq!(adaptation.objections[0].line, Some(2));
    assert!(
        adapt(&C.parse("#define scanf_s scanf\nint main() { scanf_s(\"\"); }"))
            .objections
            .is_empty()
    );
}

#[test]
fn a_division_by_zero_crashes_on_arm_too() {
    use std::io::Write;
    use std::process::Command;

    let (compiler, emulator) = ("aarch64-linux-gnu-gcc", "qemu-aarch64");
    if let Some(missing) = [compiler, emulator]
        .iter()
        .find(|it| which::which(it).is_err())
    {
        assert!(
            std::env::var_os("CI").is_none(),
            "CI must install {missing}"
        );
        // Not `eprintln!`, which the test harness would hide.
        return writeln!(std::io::stderr(), "SKIPPED: {missing} is not installed").unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    let ends_well = |command: &str| {
        let mut words = command.split_whitespace();
        let mut command = Command::new(words.next().unwrap());
        command
            .args(words)
            .current_dir(&folder)
            .output()
            .unwrap()
            .status
            .success()
    };
    for sign in ["/", "%"] {
        let text = format!("int main(int count) {{ return 7 {sign} (count - 1) > 7; }}");
        std::fs::write(folder.path().join("a.c"), text).unwrap();
        for (flags, survives) in [("", true), (TRAP_DIVISION, false)] {
            assert!(ends_well(&format!("{compiler} -O0 -static {flags} a.c")));
            assert_eq!(
                ends_well(&format!("{emulator} a.out")),
                survives,
                "{sign} {flags}"
            );
        }
    }
}
