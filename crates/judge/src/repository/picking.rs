//! Tells from a path which problem a file is for.

use std::ops::RangeInclusive;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

pub const NUMBER: &str = "16234";
/// As [`squeezed`] leaves them. The English one is often cut short, and the last two are Codetree's.
const TITLES: [&str; 4] = ["인구이동", "populationmove", "토스트계란틀", "toasteggmold"];
const PROBLEM_NUMBERS: RangeInclusive<u32> = 1_000..=39_999;
const YEARS: RangeInclusive<u32> = 2_015..=2_035;

/// Which of a folder's files to judge.
#[derive(PartialEq)]
pub enum Pick {
    All,
    ThisProblem,
    /// Those whose path holds this text, however it is spaced.
    Matching(String),
}

impl Pick {
    /// `None` if `text` is nothing but spacing.
    pub fn matching(text: &str) -> Option<Self> {
        Some(squeezed(text))
            .filter(|text| !text.is_empty())
            .map(Self::Matching)
    }

    pub(super) fn takes(&self, path: &Path) -> bool {
        let path = path.to_string_lossy();
        let holds = |text: &str| match text.bytes().all(|byte| byte.is_ascii_digit()) {
            true => numbers(&path)
                .any(|number| number.trim_start_matches('0') == text.trim_start_matches('0')),
            false => squeezed(&path).contains(text),
        };
        match self {
            Self::All => true,
            Self::ThisProblem => holds(NUMBER) || TITLES.into_iter().any(holds),
            Self::Matching(text) => holds(text),
        }
    }
}

pub fn names_another_problem(path: &Path) -> bool {
    !Pick::ThisProblem.takes(path) && problem_number(path).is_some()
}

/// The last in the path. A member's own name may end in digits too, as in `kim1234`, but a site's is no name.
pub fn problem_number(path: &Path) -> Option<u32> {
    const SITES: [&str; 10] = [
        "", "b", "bj", "boj", "baekjoon", "main", "no", "p", "q", "백준",
    ];
    let of_word = |word: &str| {
        let digits = word.trim_start_matches(|c: char| !c.is_ascii_digit());
        let (prefix, number) = (&word[..word.len() - digits.len()], numbers(digits).next()?);
        let number = number
            .parse()
            .ok()
            .filter(|_| SITES.contains(&prefix) && !number.starts_with('0'))?;
        (PROBLEM_NUMBERS.contains(&number) && !YEARS.contains(&number)).then_some(number)
    };
    let text = composed(&path.to_string_lossy()).to_lowercase();
    text.rsplit(|c: char| !c.is_alphanumeric())
        .find_map(of_word)
}

/// With whole syllables where macOS has their letters, and plain spaces where BaekjoonHub has U+2005.
pub fn composed(text: &str) -> String {
    text.nfkc().collect()
}

/// In lower case, and without what people put between words.
pub fn squeezed(text: &str) -> String {
    composed(text)
        .to_lowercase()
        .replace('\\', "/")
        .replace(|c: char| c.is_whitespace() || "_-\u{200b}".contains(c), "")
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit())
        .filter(|number| !number.is_empty())
}
