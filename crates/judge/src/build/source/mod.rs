//! A learner's file as it really is, and the copy of it that can be built and run.

mod java;
mod lexer;
mod named_file;
mod python;

use std::ops::Range;

use encoding_rs::{EUC_KR, Encoding, UTF_8};

use crate::languages::{Language, Naming};
use crate::report::{Objection, ObjectionKind};
use lexer::Code;
pub use named_file::INPUT_FILE;

/// Replaces these bytes of the source.
type Edit = (Range<usize>, String);

/// The copy to build. It keeps every line where it was, so messages point at the right ones.
pub struct Prepared {
    pub text: String,
    pub file_name: String,
    /// The class to start, on the JVM.
    pub main_class: String,
    /// For the interpreter.
    pub flags: Vec<&'static str>,
    /// Names that the copy spells differently: ours, then the learner's.
    pub renamed: Vec<(String, String)>,
    pub objections: Vec<Objection>,
    /// Where the program opens a named file, unless it does so only away from the judge.
    pub opens_file_at: Option<usize>,
    /// The words of each string, with its line.
    pub strings: Vec<(usize, String)>,
}

/// Text with LF line ends, or `None` for a binary file.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let encoding = match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding,
        None if str::from_utf8(bytes).is_ok() => UTF_8,
        None => EUC_KR,
    };
    let text = encoding
        .decode(bytes)
        .0
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    (!text.contains('\0')).then_some(text)
}

pub fn prepare(text: &str, language: &Language) -> Prepared {
    let code = Code::new(text, language.line_comment);
    let strings = code
        .strings
        .iter()
        .map(|span| (code.line(span.start), text[span.clone()].into()));
    let mut prepared = Prepared {
        text: text.into(),
        file_name: format!("main.{}", language.extensions[0]),
        main_class: String::new(),
        flags: Vec::new(),
        renamed: Vec::new(),
        objections: Vec::new(),
        opens_file_at: None,
        strings: strings.collect(),
    };
    let mut edits = named_file::redirect(&code, &mut prepared);
    match language.naming {
        Naming::Any => {}
        Naming::Python => edits.extend(python::adapt(&code, &mut prepared)),
        Naming::JavaScript => {
            let is_module = code.masked.lines().any(|line| line.starts_with("import "));
            prepared.file_name = if is_module { "main.mjs" } else { "main.cjs" }.into();
        }
        Naming::Java => edits.extend(java::adapt(&code, &mut prepared)),
        Naming::Kotlin => prepared
            .objections
            .extend(java::package(&code).map(|(objection, _)| objection)),
    }

    edits.sort_by_key(|(span, _)| (span.start, usize::MAX - span.end));
    let (mut copy, mut done) = (String::new(), 0);
    for (span, replacement) in edits {
        // An edit inside an earlier one has nothing left to change.
        if span.start >= done {
            copy += &text[done..span.start];
            copy += &replacement;
            copy.extend(text[span.clone()].matches('\n'));
            done = span.end;
        }
    }
    prepared.text = copy + &text[done..];
    prepared
}

fn objection(kind: ObjectionKind, code: &Code, at: usize) -> Objection {
    Objection {
        kind,
        line: Some(code.line(at)),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::languages::LANGUAGES;

    pub fn prepared(id: &str, text: &str) -> Prepared {
        prepare(
            text,
            LANGUAGES.iter().find(|language| language.id == id).unwrap(),
        )
    }

    #[test]
    fn python_is_not_told_of_another_encoding() {
        assert_eq!(
            prepared("python", "# coding: cp949\n").text,
            "# was: cp949\n"
        );
    }

    #[test]
    fn java_finds_a_nested_main_and_spells_korean_in_ascii() {
        let java = "package 가.b;\n/* class X */ class A {}\npublic class 나 { static class In {\n\
                    public static void main(String[] a) { new 나(); } } }";
        let prepared = prepared("java", java);
        assert_eq!(prepared.file_name, "_b098.java");
        assert_eq!(prepared.main_class, "_ac00.b._b098$In");
        let lines: Vec<_> = prepared
            .objections
            .iter()
            .map(|objection| objection.line)
            .collect();
        assert_eq!(lines, [Some(1), Some(3)]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(16_234), failure_persistence: None, ..ProptestConfig::with_cases(500) })]

        #[test]
        fn any_source_keeps_its_lines(
            text in r#"(open\(|class |package |void main\(|public |[가a.;,(){}'"`#\\\n ]|//|/\*|\*/|x\.txt){0,30}"#
        ) {
            for language in LANGUAGES {
                prop_assert_eq!(prepare(&text, language).text.matches('\n').count(), text.matches('\n').count());
            }
        }
    }
}
