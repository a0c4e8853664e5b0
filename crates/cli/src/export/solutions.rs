//! The reference solutions. Their comments stand in both languages, tagged `en:` and `ko:`.

use crate::text::Lang;
use popmove_core::Method;

#[derive(Clone, Copy)]
pub struct Solution {
    pub id: &'static str,
    pub file_name: &'static str,
    source: &'static str,
}

macro_rules! solution {
    ($id:literal, $file:expr) => {
        Solution {
            id: $id,
            file_name: $file,
            source: include_str!(concat!("../../assets/solutions/", $file)),
        }
    };
}

macro_rules! methods {
    ($stem:literal, $class:literal) => {
        [
            solution!("python", concat!("methods/", $stem, ".py")),
            solution!("java", concat!("methods/", $class, ".java")),
            solution!("cpp", concat!("methods/", $stem, ".cpp")),
        ]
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

    /// The tutorial's searches, each in three languages.
    const OF_METHODS: [(Method, [Self; 3]); 3] = [
        (Method::BfsLabels, methods!("bfs_labels", "BfsLabels")),
        (Method::Dfs, methods!("dfs", "Dfs")),
        (Method::Bfs, methods!("bfs", "Bfs")),
    ];

    /// The one in the same language that searches by `method`, if there is one.
    pub fn by_method(self, method: Method) -> Option<Self> {
        let (_, all) = Self::OF_METHODS.into_iter().find(|it| it.0 == method)?;
        all.into_iter().find(|it| it.id == self.id)
    }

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
