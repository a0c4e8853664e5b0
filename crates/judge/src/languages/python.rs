//! Python, with CPython or with PyPy.

use std::time::Duration;

use popmove_analysis::probes::Spelling;
use popmove_syntax::{Edits, Node, Source, Words, dialect};

use super::{
    Adaptation, Crashes, Language, Mending, Method, Pace, Probing, Timing, Tool, USUAL, console,
    tool,
};
use crate::remarks::Advice;

/// Asking also passes over Python 2, and the stub with which Windows offers to install Python.
const REAL_PATH: &[&str] = &[
    "-S",
    "-c",
    "import sys; assert sys.version_info[0] > 2; print(sys.executable)",
];
const NAMES: &[&str] = if cfg!(windows) {
    &["py", "python", "python3"]
} else {
    &["python3", "python"]
};

pub const PYTHON: Language = Language {
    id: "python",
    name: "Python",
    seconds: 8,
    megabytes: 1056,
    extensions: Words("py py3 pyw"),
    dialect: &dialect::PYTHON,
    marks: &["input ( )", "import sys", "from collections", "sys . stdin"],
    entries: &["input (", "stdin", "open ("],
    tools: &[Tool {
        real_path: Some(REAL_PATH),
        ..tool(NAMES, "Python 3 (https://www.python.org/downloads)")
    }],
    adapt,
    pretend_linux,
    methods,
    pace: Pace {
        start: Duration::from_millis(15),
        per_country_day: Duration::from_micros(2),
    },
    readers: Words("open Path loadtxt"),
    writers: Words("FileHandler"),
    joiners: Words("Path"),
    probing: Some(Probing {
        spelling: Spelling {
            prefix: "popmove_probes.",
            switch: Some("popmove_on"),
            look: |table, _, site| {
                Some(format!(
                    "popmove_probes.look({site}, lambda: {})",
                    table.name.text()
                ))
            },
        },
        equip: |source, method, edits| {
            import(
                asset!("probes/", "popmove_probes.py"),
                source,
                method,
                edits,
            )
        },
    }),
    timing: Some(Timing {
        prefix: "popmove_timing.",
        equip: |source, method, edits| {
            import(
                asset!("timing/", "popmove_timing.py"),
                source,
                method,
                edits,
            )
        },
    }),
    mending: Some(Mending {
        bounds_checks: "",
        prefix: "popmove_fix.",
        first_doubt: super::harmless::python::first_doubt,
        loosen: None,
        equip: |method| {
            method.files.push((
                "driver.py",
                include_str!("../../assets/repair/popmove_fix.py"),
            ));
            method.run = method.run.replace("{source}", "driver.py");
        },
    }),
    crashes: Crashes {
        innermost_last: true,
        stack_overflow: &["RecursionError"],
        out_of_memory: &["MemoryError"],
        in_a_thread: &["Exception in thread ", "Exception ignored in thread "],
        ..USUAL.crashes
    },
    when_slow: &[
        Advice::UsualInCpython,
        Advice::StartFromMoved,
        Advice::TryPypy,
    ],
    ..USUAL
};

/// Takes Python's place under `--pypy`.
pub const PYPY: Language = Language {
    id: "pypy",
    name: "PyPy",
    megabytes: 1152,
    tools: &[Tool {
        real_path: Some(REAL_PATH),
        ..tool(&["pypy3", "pypy"], "PyPy 3 (https://pypy.org)")
    }],
    pace: Pace {
        start: Duration::from_millis(50),
        per_country_day: Duration::from_nanos(500),
    },
    when_slow: USUAL.when_slow,
    ..PYTHON
};

/// The standard modules that solutions import.
const USUAL_MODULES: Words = Words(
    "__future__ array bisect collections copy functools heapq io itertools math operator os \
    pprint queue sys threading time typing",
);

fn methods(source: &Source) -> Vec<Method> {
    // Looking through the installed packages can be four fifths of Python's start-up.
    let site = if may_need_site(source) { "" } else { "-S" };
    let check = "{0} -S -W ignore -m py_compile {source}";
    vec![Method::new(
        "main.py",
        check,
        &format!("{{0}} {site} -W ignore ../{{source}}"),
    )]
}

/// The `site` module finds the installed packages, and defines `exit` and `quit`.
fn may_need_site(source: &Source) -> bool {
    let modules = source.nodes().flat_map(|node| match node.kind() {
        "import_statement" => node.fields("name"),
        "import_from_statement" => node.fields("module_name"),
        _ => Vec::new(),
    });
    let is_usual = |module: Node| {
        module
            .names()
            .next()
            .is_some_and(|name| USUAL_MODULES.has(name.text()))
    };
    let is_built_in = |name: Node| {
        let is_member = name
            .parent()
            .and_then(Node::as_member)
            .is_some_and(|(_, member)| member == name);
        !is_member && ["exit", "quit", "eval", "exec", "__import__"].contains(&name.text())
    };
    !source.is_parsed()
        || !modules.into_iter().all(is_usual)
        || source
            .root()
            .into_iter()
            .flat_map(Node::names)
            .any(is_built_in)
}

/// The copy is UTF-8, so a comment on its first two lines must not tell Python otherwise.
fn adapt(source: &Source) -> Adaptation {
    let mut adaptation = Adaptation::default();
    for (span, text) in source.comments() {
        if source.line(span.start) <= 2 && text.contains("coding") {
            adaptation.edits.replace(span, "#");
        }
    }
    console::take_out_of_python(source, &mut adaptation);
    adaptation
}

fn import(
    ours: (&'static str, &'static str),
    source: &Source,
    method: &mut Method,
    edits: &mut Edits,
) {
    let import = format!("import {}", ours.0.trim_end_matches(".py"));
    method.files.push(ours);
    match source.all("future_import_statement").last() {
        Some(first) => edits.wrap(first.span(), "", format!("; {import}")),
        None => edits.insert(0, import + "\n"),
    }
}

fn pretend_linux(source: &Source) -> Edits {
    let mut edits = Edits::default();
    for comparison in source.all("comparison_operator") {
        for side in comparison.children() {
            match side.text() {
                "sys.platform" => edits.replace(side.span(), "'linux'"),
                "platform.system()" => edits.replace(side.span(), "'Linux'"),
                "os.name" => edits.replace(side.span(), "'posix'"),
                _ => {}
            }
        }
    }
    edits
}

#[test]
fn site_is_left_out_only_where_it_is_plainly_not_needed() {
    let needs = |text| may_need_site(&PYTHON.parse(text));
    assert!(!needs(
        "import sys, os.path as p # numpy\nfrom collections import deque\nsys.exit('quit')"
    ));
    for text in [
        "exit(0)",
        "import sys, numpy",
        "from numpy import a",
        "if a: import b",
        "__import__('a')",
        "(",
    ] {
        assert!(needs(text), "{text}");
    }
}

#[test]
fn python_is_not_told_of_another_encoding() {
    let source = PYTHON.parse("# coding: cp949\ns = '# coding: x'");
    assert_eq!(
        adapt(&source).edits.apply(&source).unwrap().text,
        "#\ns = '# coding: x'"
    );
}
