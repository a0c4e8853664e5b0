//! The languages: one file each, holding all that is particular to it.

/// A file of `assets`, to lie beside a copy: its name and its text.
macro_rules! asset {
    ($folder:literal, $name:literal) => {
        (
            $name,
            include_str!(concat!("../../assets/", $folder, $name)),
        )
    };
}

mod adaptation;
mod c;
mod c_tables;
mod console;
mod cpp;
mod crashes;
mod go;
mod harmless;
mod java;
mod java_outline;
mod javascript;
mod jvm_drivers;
mod kotlin;
mod method;
mod pace;
mod python;
mod rust;

use std::path::Path;
use std::time::Duration;

use popmove_core::problem::limits::{CONTEST_MEGABYTES, CONTEST_SECONDS};

use popmove_analysis::probes::Spelling;
use popmove_syntax::dialect::{self, Dialect};
use popmove_syntax::{Edits, Source, Token, Words};

use crate::remarks::{Advice, Warning};
pub use adaptation::Adaptation;
pub(crate) use crashes::{Crashes, lines_named};
pub use method::{Method, Stack};
pub use pace::Pace;

pub use python::PYTHON;

/// Where the marks of two fit, the earlier language wins.
pub const LANGUAGES: &[&Language] = &[
    &cpp::CPP,
    &c::C,
    &kotlin::KOTLIN,
    &java::JAVA,
    &rust::RUST,
    &go::GO,
    &javascript::JAVASCRIPT,
    &PYTHON,
];

/// For `--command`, with the most generous limits.
pub const CUSTOM: Language = Language {
    id: "command",
    name: "--command",
    seconds: PYTHON.seconds,
    megabytes: PYTHON.megabytes,
    pace: PYTHON.pace,
    ..USUAL
};

/// A *phrase* here is a run of tokens with spaces between them, so no comment or string holds one.
pub struct Language {
    pub id: &'static str,
    pub name: &'static str,
    pub seconds: u64,
    pub megabytes: u64,
    /// The usual one first. A Markdown fence may name the language by any of them, or by its id.
    pub(crate) extensions: Words,
    pub(crate) dialect: &'static Dialect,
    /// Phrases that give the language away when the extension is wrong.
    pub(crate) marks: &'static [&'static str],
    /// Phrases of which a whole program has one, and a fragment seldom.
    pub(crate) entries: &'static [&'static str],

    /// The one that builds comes last.
    pub(crate) tools: &'static [Tool],
    /// What the copy needs in order to be built and run here.
    pub(crate) adapt: fn(&Source) -> Adaptation,
    /// Makes a program that asks which system it is on hear of an online judge's.
    pub(crate) pretend_linux: fn(&Source) -> Edits,
    /// The ways to build and run a source, in the order in which to try them.
    pub(crate) methods: fn(&Source) -> Vec<Method>,
    /// A program that builds and runs wherever the tools work.
    pub(crate) smallest: &'static str,
    pub(crate) pace: Pace,

    /// Functions and types whose first argument is a file to read, unless a mode says otherwise.
    pub(crate) readers: Words,
    /// Likewise, a file to write.
    pub(crate) writers: Words,
    /// Those of the readers that join all their arguments into one path.
    pub(crate) joiners: Words,

    /// `None` if its runs cannot be followed.
    pub(crate) probing: Option<Probing>,
    /// `None` if its lines cannot be timed.
    pub(crate) timing: Option<Timing>,
    /// `None` if it cannot be mended.
    pub(crate) mending: Option<Mending>,
    pub(crate) crashes: Crashes,
    /// What matters among the things that the compiler said of a program that it built.
    pub(crate) compiler_warnings: fn(said: &str, file_name: &str, &Source) -> Vec<Warning>,
    /// What to try when nothing but the heaviest inputs is too slow.
    pub(crate) when_slow: &'static [Advice],
}

/// How to put probes into a copy.
#[derive(Clone, Copy)]
pub(crate) struct Probing {
    pub spelling: Spelling,
    /// Makes the probes known to the copy.
    pub equip: fn(&Source, &mut Method, &mut Edits),
}

/// The same for a timed copy.
#[derive(Clone, Copy)]
pub(crate) struct Timing {
    pub prefix: &'static str,
    pub equip: fn(&Source, &mut Method, &mut Edits),
}

/// How to try many changes of a source quickly.
#[derive(Clone, Copy)]
pub(crate) struct Mending {
    /// What stands before the name of each probe.
    pub prefix: &'static str,
    /// The first name that is not plainly [`harmless`].
    pub first_doubt: fn(&Source) -> Option<Token>,
    /// Turns a method into one that starts the driver of `assets/repair`.
    pub equip: fn(&mut Method),
    /// What to add to a build, so that an index outside its array is a crash.
    pub bounds_checks: &'static str,
    /// For a compiled language, what a copy needs before a schema can be made of it. An
    /// interpreter is handed each candidate's text instead.
    pub loosen: Option<fn(&Source) -> Edits>,
}

#[derive(Debug)]
pub struct Tool {
    /// Any of these will do.
    pub names: &'static [&'static str],
    /// What to install.
    pub package: &'static str,
    /// Arguments that make a launcher print the path of the real program, which starts sooner.
    pub(crate) real_path: Option<&'static [&'static str]>,
    /// Whether to prefer the one beside the language's last tool, which is of the same version.
    pub(crate) is_companion: bool,
}

const fn tool(names: &'static [&'static str], package: &'static str) -> Tool {
    Tool {
        names,
        package,
        real_path: None,
        is_companion: false,
    }
}

/// What a language's own file does not say.
const USUAL: Language = Language {
    id: "",
    name: "",
    seconds: CONTEST_SECONDS,
    megabytes: CONTEST_MEGABYTES,
    extensions: Words(""),
    dialect: &dialect::PLAIN,
    marks: &[],
    entries: &["main ("],
    tools: &[],
    adapt: |_| Adaptation::default(),
    pretend_linux: |_| Edits::default(),
    methods: |_| Vec::new(),
    smallest: "",
    pace: Pace {
        start: Duration::from_millis(4),
        per_country_day: Duration::from_nanos(40),
    },
    readers: Words(""),
    writers: Words(""),
    joiners: Words(""),
    probing: None,
    timing: None,
    mending: None,
    crashes: Crashes {
        innermost_last: false,
        stack_overflow: &[],
        names_any_overflow: false,
        out_of_memory: &[],
        in_a_thread: &[],
        is_unchecked: false,
    },
    compiler_warnings: |_, _, _| Vec::new(),
    when_slow: &[Advice::StartFromMoved],
};

impl Language {
    pub fn of_extension(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        Self::called(&extension).filter(|it| it.extensions.has(&extension))
    }

    /// By its id or an extension.
    pub(crate) fn called(name: &str) -> Option<&'static Self> {
        let (name, mut all) = (name.to_lowercase(), LANGUAGES.iter().copied());
        all.find(|language| language.id == name || language.extensions.has(&name))
    }

    /// PyPy in Python's place, if that `is_wanted`.
    pub(crate) fn or_pypy(&'static self, is_wanted: bool) -> &'static Self {
        Some(&python::PYPY)
            .filter(|_| is_wanted && self.id == PYTHON.id)
            .unwrap_or(self)
    }

    /// The first name that is not plainly [`harmless`], with its line. What is only for a console
    /// is in no copy, and so does not count.
    pub(crate) fn first_doubt(&self, source: &Source) -> Option<(String, usize)> {
        let copy = (self.adapt)(source)
            .edits
            .apply(source)
            .map(|it| self.parse(&it.text));
        let source = copy.as_ref().unwrap_or(source);
        let name = (self.mending?.first_doubt)(source)?;
        Some((name.text.into(), source.line(name.start)))
    }

    pub fn can_be_mended(&self) -> bool {
        self.mending.is_some()
    }

    pub(crate) fn parse(&self, text: &str) -> Source {
        Source::new(text.into(), self.dialect)
    }

    /// The language that is `named` holds, unless the code is plainly in another.
    pub(crate) fn detect(
        named: Option<&'static Self>,
        text: &str,
    ) -> Option<(&'static Self, Source)> {
        let reading = |language: &'static Self| (language, language.parse(text));
        let is_marked =
            |language: &Self, source: &Source| language.marks.iter().any(|mark| source.has(mark));
        let others = LANGUAGES.iter().copied().map(reading);
        let others = others.filter(|(language, source)| is_marked(language, source));
        // A grammar that fails speaks against its language, and one that is lacking does not.
        let fit = |(_, source): &(&Self, Source)| (!source.is_parsed(), source.root().is_some());
        let Some((language, source)) = named.map(reading) else {
            return others.min_by_key(fit);
        };
        // Every C++ file has C's marks, and nearly every C file is also C++.
        if language.id == c::C.id && is_marked(&cpp::CPP, &source) {
            return Some(reading(&cpp::CPP));
        }
        if source.is_parsed() || is_marked(language, &source) {
            return Some((language, source));
        }
        // A mark that the named language takes for a comment counts only if all the rest fits too.
        let plain =
            others.filter(|(other, theirs)| theirs.is_parsed() || is_marked(other, &source));
        Some(plain.min_by_key(fit).unwrap_or((language, source)))
    }
}

#[test]
fn the_code_overrules_an_extension_only_when_it_is_plainly_in_another_language() {
    for (extension, text, id) in [
        ("py", "#include the start cell\nprint(0)", "python"),
        ("py", "#include <start>\n# fun main(\nprint(0", "python"),
        ("py", "#include <stdio.h>\nint main() { return 0; }", "c"),
        (
            "java",
            "int input() { return 0; }\nvoid main() { input(); }",
            "java",
        ),
        ("java", "n = int(input())\nprint(n)", "python"),
        ("c", "#include <vector>\nint main() {}", "cpp"),
        (
            "c",
            "#include <stdio.h>\n// not using namespace std\nint main() {}",
            "c",
        ),
        ("cpp", "#include <stdio.h>\nint main() {}", "cpp"),
        ("js", "// import sys\nlet s = 'input()';", "javascript"),
        ("kt", "fun main() { input() }", "kotlin"),
        ("txt", "import sys # public static void main(", "python"),
        ("txt", "package main\nfunc main() {}", "go"),
        (
            "txt",
            "use std::io;\nfn main() { for _ in 0..1 {} }",
            "rust",
        ),
        ("txt", "just some notes", ""),
    ] {
        let detected = Language::detect(Language::called(extension), text);
        assert_eq!(
            detected.map_or("", |(language, _)| language.id),
            id,
            "{text}"
        );
    }
}
