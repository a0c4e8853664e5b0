//! C++.

use popmove_syntax::{Grammar, Source};

use super::c::{C, GCC, as_visual_studio, method};
use super::{Language, tool};
use crate::build::Method;

pub const CPP: Language = Language {
    id: "cpp",
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    grammar: Some(Grammar::Cpp),
    marks: &[
        "using namespace",
        "std : :",
        "< iostream >",
        "< vector >",
        "< queue >",
        "< cstdio >",
        "< bits / stdc",
    ],
    tools: &[tool(&["g++", "clang++", "c++"], GCC)],
    methods,
    ..C
};

/// Clang refuses these, where GCC only warns.
const LENIENT: &str =
    "-Wno-register -Wno-c++11-narrowing -Wno-narrowing -Wno-reserved-user-defined-literal";
/// An online judge's standard comes first, since each later one takes more names for itself.
const DIALECTS: &[&str] = &[
    "-std=gnu++17",
    "-std=gnu++2b",
    // libc++ brings in `std::visit` and the like unasked, which clash with a learner's globals.
    "-std=gnu++17 -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES -include usual.h",
    "-std=gnu++14 -fpermissive -include usual.h",
    "-std=gnu++2a -include usual.h -include algorithm",
];
/// What one library or another includes unasked, so that programs come to lean on it.
const USUAL_HEADERS: &str = "#include <climits>\n#include <cstdint>\n#include <cstdio>\n#include <cstdlib>\n#include <cstring>\n";

fn methods(source: &Source) -> Vec<Method> {
    let flags = |dialect: &str| format!("{dialect} {LENIENT}");
    let mut methods: Vec<Method> = DIALECTS
        .iter()
        .map(|dialect| method("main.cpp", &flags(dialect)))
        .collect();
    // Visual Studio's own default is C++14.
    for (place, dialect) in [
        (1, DIALECTS[0]),
        (DIALECTS.len() + 1, DIALECTS[3]),
        (DIALECTS.len() + 2, DIALECTS[4]),
    ] {
        if let Some(method) = as_visual_studio(source, "main.cpp", &flags(dialect)) {
            methods.insert(place, method);
        }
    }
    for method in &mut methods {
        // The first is for compilers that lack it.
        method.files.extend([
            ("bits/stdc++.h", include_str!("../../assets/stdc++.h")),
            ("usual.h", USUAL_HEADERS),
        ]);
    }
    methods
}
