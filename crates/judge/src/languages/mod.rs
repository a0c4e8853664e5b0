//! The languages, as one table.
//!
//! In a command, `{0}` and `{1}` are the language's tools, `{source}` is the copy of the learner's
//! file, `{program}` is the executable to make, `{class}` is the JVM's main class, and `{flags}` are
//! those that the source calls for. Building happens in the scratch folder, and running in a folder
//! inside it.

use std::path::Path;

use popmove_core::problem::limits::{CONTEST_MEGABYTES, CONTEST_SECONDS};

pub struct Language {
    pub id: &'static str,
    pub name: &'static str,
    /// The usual one first.
    pub extensions: &'static [&'static str],
    /// Text that gives the language away when the extension is wrong.
    markers: &'static [&'static str],
    pub line_comment: &'static str,
    pub naming: Naming,
    /// The one that builds comes last.
    pub tools: &'static [Tool],
    /// For an interpreter, this checks the syntax.
    pub build: &'static str,
    pub run: &'static str,
    /// A flag for the first tool that makes it start sooner but run slower, for tiny inputs.
    pub quick_start: Option<&'static str>,
    /// A program that builds wherever the tools work.
    pub smallest: &'static str,
    pub seconds: u64,
    pub megabytes: u64,
}

/// What a language demands of the copy.
pub enum Naming {
    Any,
    Python,
    JavaScript,
    Java,
    Kotlin,
}

#[derive(Debug)]
pub struct Tool {
    /// Any of these will do.
    pub names: &'static [&'static str],
    /// Whether to ask this Python where it really is: a launcher would slow every run.
    pub is_python: bool,
    /// What to install.
    pub package: &'static str,
}

const fn tool(names: &'static [&'static str], package: &'static str) -> Tool {
    Tool {
        names,
        is_python: false,
        package,
    }
}

const JDK: &str = "JDK (https://adoptium.net)";
const GCC: &str = "GCC / Clang (Windows: https://www.msys2.org, macOS: xcode-select --install, Debian: apt install g++)";
const PYTHON_NAMES: &[&str] = if cfg!(windows) {
    &["py", "python", "python3"]
} else {
    &["python3", "python"]
};

const PYTHON: Language = Language {
    id: "python",
    name: "Python",
    extensions: &["py", "py3", "pyw"],
    markers: &["input()", "import sys", "from collections", "sys.stdin"],
    line_comment: "#",
    naming: Naming::Python,
    tools: &[Tool {
        names: PYTHON_NAMES,
        is_python: true,
        package: "Python 3 (https://www.python.org/downloads)",
    }],
    build: "{0} -S -W ignore -m py_compile {source}",
    run: "{0} {flags} -W ignore ../{source}",
    quick_start: None,
    smallest: "",
    seconds: 8,
    megabytes: 1056,
};

/// Takes Python's place under `--pypy`.
pub const PYPY: Language = Language {
    id: "pypy",
    name: "PyPy",
    tools: &[Tool {
        names: &["pypy3", "pypy"],
        is_python: true,
        package: "PyPy 3 (https://pypy.org)",
    }],
    megabytes: 1152,
    ..PYTHON
};

/// What most compiled languages share.
const C: Language = Language {
    id: "c",
    name: "C",
    extensions: &["c"],
    markers: &["#include"],
    line_comment: "//",
    naming: Naming::Any,
    tools: &[tool(&["gcc", "clang", "cc"], GCC)],
    // New compilers refuse what the judge's only warned about.
    build: "{0} -O2 -std=gnu99 -DONLINE_JUDGE -DBOJ -w -Wno-error=implicit-function-declaration \
            -Wno-error=implicit-int -Wno-error=int-conversion -Wno-error=incompatible-pointer-types \
            {source} -o {program} -lm",
    run: "{program}",
    quick_start: None,
    smallest: "int main() { return 0; }",
    seconds: CONTEST_SECONDS,
    megabytes: CONTEST_MEGABYTES,
};

const JAVA: Language = Language {
    id: "java",
    name: "Java",
    extensions: &["java"],
    markers: &["static void main", "import java."],
    naming: Naming::Java,
    smallest: "class Main {}",
    tools: &[tool(&["java"], JDK), tool(&["javac"], JDK)],
    build: "{1} -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 \
            -encoding UTF-8 -nowarn -proc:none -XDstringConcat=inline -cp . -d . {source}",
    run: "{0} -Xss512m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 \
          -Dstderr.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 -cp .. {class}",
    quick_start: Some("-XX:TieredStopAtLevel=1"),
    seconds: 5,
    megabytes: 1040,
    ..C
};

/// Where markers overlap, the earlier language wins.
pub const LANGUAGES: &[Language] = &[
    Language {
        id: "cpp",
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        markers: &[
            "using namespace",
            "<iostream>",
            "<vector>",
            "<queue>",
            "<cstdio>",
            "stdc++.h",
        ],
        tools: &[tool(&["g++", "clang++", "c++"], GCC)],
        // The scratch folder has a bits/stdc++.h for compilers that lack one.
        build: "{0} -O2 -std=gnu++17 -DONLINE_JUDGE -DBOJ -w -idirafter . {source} -o {program} -lm",
        ..C
    },
    C,
    Language {
        id: "kotlin",
        name: "Kotlin",
        extensions: &["kt"],
        markers: &["fun main"],
        naming: Naming::Kotlin,
        smallest: "fun main() {}",
        tools: &[
            tool(&["java"], JDK),
            tool(
                &["kotlinc"],
                "Kotlin (https://kotlinlang.org/docs/command-line.html)",
            ),
        ],
        build: "{1} -J-XX:TieredStopAtLevel=1 -nowarn {source} -include-runtime -d main.jar",
        run: "{0} -Xss512m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 -jar ../main.jar",
        ..JAVA
    },
    JAVA,
    Language {
        id: "rust",
        name: "Rust",
        extensions: &["rs"],
        markers: &["fn main"],
        smallest: "fn main() {}",
        tools: &[tool(&["rustc"], "Rust (https://rustup.rs)")],
        build: "{0} --edition 2021 -O -A warnings {source} -o {program}",
        megabytes: 528,
        ..C
    },
    Language {
        id: "go",
        name: "Go",
        extensions: &["go"],
        markers: &["func main"],
        smallest: "package main; func main() {}",
        tools: &[tool(&["go"], "Go (https://go.dev/dl)")],
        build: "{0} build -o {program} {source}",
        seconds: 4,
        megabytes: 1024,
        ..C
    },
    Language {
        id: "javascript",
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        markers: &["require(", "console.log"],
        naming: Naming::JavaScript,
        smallest: "",
        tools: &[tool(&["node", "nodejs"], "Node.js (https://nodejs.org)")],
        build: "{0} --check {source}",
        // Windows fixes a program's stack, and Node.js can fail at once if it is told of more.
        run: if cfg!(windows) {
            "{0} ../{source}"
        } else {
            "{0} --stack-size=65536 ../{source}"
        },
        seconds: 8,
        megabytes: 1024,
        ..C
    },
    PYTHON,
];

/// For `--command`, with the most generous limits.
pub const CUSTOM: Language = Language {
    id: "command",
    name: "--command",
    tools: &[],
    ..PYTHON
};

impl Language {
    pub fn of_extension(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES
            .iter()
            .find(|language| language.extensions.contains(&extension.as_str()))
    }

    /// The extension decides, unless the text plainly says otherwise.
    pub fn detect(path: &Path, text: &str) -> Option<&'static Self> {
        let is_marked =
            |language: &&Self| language.markers.iter().any(|marker| text.contains(marker));
        let by_text = LANGUAGES.iter().find(is_marked);
        match (Self::of_extension(path), by_text) {
            // Every C++ file has C's marker, and nearly every C file is also C++.
            (Some(named), Some(marked)) if named.id == "c" && marked.id == "cpp" => by_text,
            (Some(named), Some(marked)) if named.id == "cpp" && marked.id == "c" => Some(named),
            (named, _) => named.filter(is_marked).or(by_text).or(named),
        }
    }
}
