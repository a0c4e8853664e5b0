//! A right program with a few changes, and what the judge should say of it.

use std::fs;

use libtest_mimic::{Completion, Trial};
use serde_json::{Value, json};

use crate::program::{judged, popmove};
use crate::{is_under, test, tool};

pub const PYTHON: &str = include_str!("../../crates/cli/assets/solutions/solution.py");
pub const PLAIN_PYTHON: &str = include_str!("../../crates/cli/assets/solutions/plain.py");
pub const JAVA: &str = include_str!("../../crates/cli/assets/solutions/Main.java");
pub const CPP: &str = include_str!("../../crates/cli/assets/solutions/solution.cpp");
pub const RECURSIVE_CPP: &str = include_str!("../programs/plain/recursive.cpp");
pub const C: &str = include_str!("../programs/plain/plain.c");
pub const JAVASCRIPT: &str = include_str!("../programs/plain/plain.js");

pub struct Changed {
    /// The file's name, and the test's.
    name: &'static str,
    text: String,
    siblings: Vec<(&'static str, &'static str)>,
    /// Places in the JSON, each with its value.
    expected: Vec<(String, Value)>,
    words: Vec<&'static str>,
    hot_words: Option<&'static str>,
    reason_to_skip: Option<String>,
}

/// It is expected to be accepted with no remark, until more is said.
pub fn changed(name: &'static str, base: &str) -> Changed {
    let expected = [
        ("/verdict", json!("accepted")),
        ("/before_submitting", json!([])),
        ("/warnings", json!([])),
    ];
    Changed {
        name,
        text: base.into(),
        siblings: Vec::new(),
        expected: expected.map(|(place, value)| (place.into(), value)).into(),
        words: Vec::new(),
        hot_words: None,
        reason_to_skip: None,
    }
}

impl Changed {
    pub fn with(mut self, old: &str, new: &str) -> Self {
        assert!(self.text.contains(old), "{}: {old}", self.name);
        self.text = self.text.replacen(old, new, 1);
        self
    }

    pub fn between(mut self, before: &str, after: &str) -> Self {
        self.text = format!("{before}{}{after}", self.text);
        self
    }

    pub fn beside(mut self, name: &'static str, text: &'static str) -> Self {
        self.siblings.push((name, text));
        self
    }

    /// For what these compilers cannot be expected to take.
    pub fn not_under(mut self, toolchains: &[&str]) -> Self {
        self.reason_to_skip = toolchains
            .iter()
            .find(|name| is_under(name))
            .map(|name| format!("skipped: it does not hold under the `{name}` toolchain"));
        self
    }

    pub fn gets(mut self, place: &str, value: impl Into<Value>) -> Self {
        self.expected
            .retain(|(known, _)| !place.starts_with(known.as_str()));
        self.expected.push((place.into(), value.into()));
        self
    }

    /// Its first cause, at the line that has `code`.
    pub fn cause(self, id: &str, code: &str) -> Self {
        let line = self.line_of(code);
        self.gets("/causes/0/id", id).gets("/causes/0/line", line)
    }

    /// Its first hot line, at the line that has `code`, with `words` in its message. On a quick
    /// machine only the heaviest inputs may be too much for it, so any verdict will do.
    pub fn hot_line(mut self, code: &str, words: &'static str) -> Self {
        self.hot_words = Some(words);
        self.expected.clear();
        let line = self.line_of(code);
        self.gets("/hot_lines/0/line", line)
    }

    pub fn verdict(self, id: &str) -> Self {
        self.gets("/verdict", id)
    }

    /// For an endless loop that piles something up. The machine decides which limit it meets first.
    pub fn runs_out(mut self) -> Self {
        self.expected.retain(|(place, _)| place != "/verdict");
        self.gets("/rejected", true)
            .gets("/own_run/kind", "never-ends")
    }

    pub fn objections(self, ids: &[&str]) -> Self {
        self.gets("/before_submitting", ids)
    }

    /// The first warning, on the first line that holds `code`, or on none if that is empty.
    pub fn warning(self, id: &str, code: &str) -> Self {
        let line = self.line_of(code);
        self.gets("/warnings/0/id", id)
            .gets("/warnings/0/line", line)
    }

    /// Its own run, at the first line that holds `code`.
    pub fn own_run(self, kind: &str, code: &str) -> Self {
        let line = self.line_of(code);
        self.gets("/own_run/kind", kind).gets("/own_run/line", line)
    }

    /// Words in the first 24 lines of the English report.
    pub fn says(mut self, words: &'static str) -> Self {
        self.words.push(words);
        self
    }

    pub fn expected_names(&self) -> impl Iterator<Item = &Value> {
        self.expected
            .iter()
            .filter(|(place, _)| place.ends_with("mistake"))
            .map(|(_, value)| value)
    }

    fn line_of(&self, code: &str) -> Option<usize> {
        (!code.is_empty()).then(|| {
            1 + self
                .text
                .lines()
                .position(|line| line.contains(code))
                .expect(code)
        })
    }

    pub fn into_test(self) -> Trial {
        let language = language_of(self.name);
        let name = format!("{language}::changed/{}", self.name);
        match self.reason_to_skip {
            Some(reason) => Trial::ignorable_test(name, || Ok(Completion::ignored_with(reason))),
            None => test(name, &[tool(language)], move || self.judge()),
        }
    }

    fn judge(self) {
        let scratch = tempfile::tempdir().unwrap();
        for (name, text) in self.siblings.iter().chain([&(self.name, &self.text[..])]) {
            fs::write(scratch.path().join(name), text).unwrap();
        }
        let (code, lines) = judged(popmove(&["judge", self.name]).current_dir(scratch.path()));
        assert_eq!(lines.len(), 1, "it ended with {code}");
        for (place, value) in &self.expected {
            // A cause past the last counts as null.
            let absent = place.starts_with("/causes/").then_some(&Value::Null);
            assert_eq!(
                lines[0].pointer(place).or(absent),
                Some(value),
                "{place} in {}",
                lines[0]
            );
        }
        if let Some(words) = self.hot_words {
            let message = lines[0]["hot_lines"][0]["message"].as_str().unwrap();
            assert!(message.contains(words), "{message}");
        }
        if !self.words.is_empty() {
            let report = String::from_utf8(
                popmove(&["judge", self.name])
                    .current_dir(scratch.path())
                    .output()
                    .unwrap()
                    .stdout,
            )
            .unwrap();
            let first_screen = report.lines().take(24).collect::<Vec<_>>().join("\n");
            assert!(
                self.words.iter().all(|words| first_screen.contains(words)),
                "{report}"
            );
        }
        assert_eq!(
            fs::read_dir(scratch.path()).unwrap().count(),
            self.siblings.len() + 1
        );
    }
}

pub fn language_of(file: &str) -> &'static str {
    match file.rsplit('.').next().unwrap() {
        "js" | "mjs" => "javascript",
        "java" => "java",
        "c" => "c",
        "cpp" => "cpp",
        _ => "python",
    }
}
