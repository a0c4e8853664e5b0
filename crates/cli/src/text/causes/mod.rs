//! Why a run goes wrong: what the program did, in its own names and values, and what to change.

mod days;
mod running;
mod search;
mod union;

use super::particles::{as_object, as_result};
use super::{Grouped, Lang, escape_controls, number};
use popmove_core::{Country, Problem};
use popmove_judge::Cause;

/// Code is cut to this in a sentence.
const LONGEST_CODE: usize = 48;
/// A larger input is not spelt out in a sentence.
const LARGEST_SPELT: usize = 4;

phrases! {
    cause_heading(title: &str) { en: "Cause: {title}", ko: "원인: {title}" }
    further_causes_heading() { en: "After that", ko: "그다음에 고칠 곳" }
    cause_not_found() { en: "The cause was not found.", ko: "원인은 찾지 못했습니다." }
    missing_here() { en: "something is missing here", ko: "이 근처에 빠진 코드가 있습니다" }
    shows_here() { en: "it shows here", ko: "여기서 드러납니다" }
}

/// A cause in words.
pub struct Told {
    pub title: String,
    /// What the program did.
    pub fact: String,
    /// What to change.
    pub cure: String,
}

/// The details of a cause, ready for a sentence.
#[derive(Clone, Copy)]
struct Details<'a> {
    line: usize,
    other_line: usize,
    is_missing: bool,
    /// Its countries, in order.
    cells: [&'a str; 4],
    /// With backticks round it.
    code: &'a str,
    /// What the code read, in brackets, or nothing.
    values: &'a str,
    /// The outcome of a clause. In Korean it ends in a consonant.
    truth: &'a str,
    got: &'a str,
    right: &'a str,
    /// The same number with its Korean particles.
    of_got: &'a str,
    to_got: &'a str,
}

impl Lang {
    /// `shown` is the input that the reader has before them, if there is one.
    pub fn cause<'a>(self, cause: &Cause, shown: impl Into<Option<&'a Problem>>) -> Told {
        let cells = [0, 1, 2, 3].map(|it| {
            cause
                .spots
                .get(it)
                .map_or(String::new(), |[row, column]| format!("({row},{column})"))
        });
        let (got, truth) = (number(cause.got), self.truth(cause.got != 0.0));
        let details = Details {
            line: cause.line,
            other_line: cause.other_line.unwrap_or(cause.line),
            is_missing: cause.is_missing,
            cells: cells.each_ref().map(String::as_str),
            code: &code(&cause.code),
            values: &self.values(cause),
            truth: &truth,
            got: &got,
            right: &number(cause.right),
            of_got: &as_object(&got),
            to_got: &as_result(&got),
        };
        let tables = [search::tell, union::tell, days::tell, running::tell];
        let told = tables
            .iter()
            .find_map(|tell| tell(self, cause.kind, details));
        let [title, fact, cure] = told.expect("a test sees that every kind has its words");
        let fact = self.occasion(cause, shown.into()) + &fact;
        let (first, rest) = fact.split_at(fact.ceil_char_boundary(1));
        Told {
            title,
            fact: first.to_uppercase() + rest,
            cure,
        }
    }

    /// For a list, or a page.
    pub fn cause_in_full<'a>(self, cause: &Cause, shown: impl Into<Option<&'a Problem>>) -> String {
        let Told { title, fact, cure } = self.cause(cause, shown);
        format!("{}. {fact} {cure}", self.placed(&title, Some(cause.line)))
    }

    /// The input, if it is another, and the day.
    fn occasion(self, cause: &Cause, shown: Option<&Problem>) -> String {
        let day = cause
            .day
            .map(Grouped)
            .map(|day| say!(self, en: "on day {day}, ", ko: "{day}일째, "));
        let input = cause.problem.as_ref().filter(|it| Some(*it) != shown).map(|other| {
            let (size, rows) = (other.grid().size(), other.to_string().trim().replace('\n', " / "));
            match size {
                ..=LARGEST_SPELT => say!(self, en: "with the input \"{rows}\", ", ko: "다른 입력 \"{rows}\"에서는 "),
                _ => say!(self, en: "with another input of {size}×{size}, ", ko: "다른 {size}×{size} 입력에서 "),
            }
        });
        input.into_iter().chain(day).collect()
    }

    fn values(self, cause: &Cause) -> String {
        let value = |(name, value): &(String, f64)| format!("{} = {}", code(name), number(*value));
        let all = Vec::from_iter(cause.values.iter().map(value)).join(", ");
        match self {
            _ if all.is_empty() => all,
            Self::En => format!(" ({all})"),
            Self::Ko => format!("({all})"),
        }
    }

    fn truth(self, holds: bool) -> String {
        match holds {
            true => say!(self, en: "true", ko: "참"),
            false => say!(self, en: "false", ko: "거짓"),
        }
    }
}

/// The row and the column, from 0.
pub fn cell(Country { row, column }: Country) -> String {
    format!("({row},{column})")
}

fn code(text: &str) -> String {
    let text = escape_controls(&Vec::from_iter(text.split_whitespace()).join(" "));
    match text.char_indices().nth(LONGEST_CODE) {
        Some((end, _)) => format!("`{}...`", &text[..end]),
        None => format!("`{text}`"),
    }
}

#[test]
fn every_kind_has_its_words_and_a_learners_code_stays_text() {
    use popmove_judge::CauseKind;
    let shown: Problem = "1 1 1 5".parse().unwrap();
    for (&kind, is_missing) in CauseKind::ALL
        .iter()
        .flat_map(|it| [(it, false), (it, true)])
    {
        let cause = Cause {
            kind,
            line: 7,
            span: 0..1,
            is_missing,
            problem: Some("2 1 1  1 2  3 4".parse().unwrap()),
            day: Some(1_500),
            spots: vec![[0, 1]; 4],
            step: None,
            code: "a\u{1b}[2J\n  b".into(),
            values: vec![("x\u{7}".into(), 0.5)],
            other_line: None,
            got: 2.0,
            right: 3.0,
        };
        for lang in Lang::ALL {
            let text = lang.cause_in_full(&cause, &shown);
            assert!(
                !text.contains(char::is_control) && text.contains("1,500"),
                "{text}"
            );
            assert!(text.contains("\"2 1 1 / 1 2 / 3 4\""), "{text}");
            assert_eq!(text.contains("번째"), lang == Lang::Ko, "{text}");
        }
    }
}
