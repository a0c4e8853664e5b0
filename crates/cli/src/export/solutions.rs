//! The reference solutions. Their comments stand in both languages, tagged `en:` and `ko:`.

use crate::text::Lang;

#[derive(Clone, Copy)]
pub struct Solution {
    pub id: &'static str,
    pub file_name: &'static str,
    source: &'static str,
}

macro_rules! solution {
    ($id:literal, $file:literal) => {
        Solution {
            id: $id,
            file_name: $file,
            source: include_str!(concat!("../../assets/solutions/", $file)),
        }
    };
}

impl Solution {
    pub const CPP: Self = solution!("cpp", "solution.cpp");
    /// As a learner could have written it, and too slow for CPython on the heaviest input.
    pub const PLAIN_PYTHON: Self = solution!("python", "plain.py");
    pub const ALL: &[Self] = &[
        solution!("python", "solution.py"),
        solution!("java", "Main.java"),
        Self::CPP,
        solution!("rust", "solution.rs"),
    ];

    /// With the comments of one language.
    pub fn source(self, lang: Lang) -> String {
        let tag = |lang: Lang| format!(" {}: ", lang.id());
        let is_foreign = |line: &str| {
            Lang::ALL
                .iter()
                .any(|&other| other != lang && line.contains(&tag(other)))
        };
        let lines = self.source.lines().filter(|line| !is_foreign(line));
        lines
            .map(|line| line.replace(&tag(lang), " ") + "\n")
            .collect()
    }
}
