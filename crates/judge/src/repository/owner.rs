//! Which of some known names a path has.

use std::path::Path;

use super::picking::composed;

/// A shorter name stands inside too many words by chance.
const LEAST_INSIDE: usize = 4;

/// A whole folder's name wins, then a name that is a word of its own, then one inside a word. Of two names
/// of which one holds the other, the longer counts. `None` if that leaves none, or several.
pub fn of<'a>(path: &Path, names: &'a [String]) -> Option<&'a String> {
    let folded = |text: &str| composed(text).to_lowercase();
    let folders = Vec::from_iter(
        path.parent()
            .into_iter()
            .flatten()
            .map(|it| folded(&it.to_string_lossy())),
    );
    let stem = composed(&path.with_extension("").to_string_lossy());
    let letters = stem.chars().zip(stem.chars().skip(1).chain([' ']));
    let parted = letters.flat_map(|(it, next)| {
        let gap = (it.is_lowercase() && next.is_uppercase()).then_some(' ');
        [it].into_iter().chain(gap)
    });
    // A capital may begin a new word, or lie inside a name.
    let text = folded(&format!("{stem}/{}", String::from_iter(parted)));
    let is_a_word = |name: &str| {
        let is_letter = |it: char| it.is_ascii_alphabetic();
        let joins = |(at, _): (usize, &str)| {
            (name.starts_with(is_letter) && text[..at].ends_with(is_letter))
                || (name.ends_with(is_letter) && text[at + name.len()..].starts_with(is_letter))
        };
        !text.match_indices(name).all(joins)
    };
    let tests: [&dyn Fn(&str) -> bool; 3] = [
        &|name| folders.iter().any(|it| it == name),
        &is_a_word,
        &|name| name.len() >= LEAST_INSIDE && text.contains(name),
    ];
    let all = Vec::from_iter(names.iter().map(|it| (folded(it), it)));
    let fitting = |fits: &dyn Fn(&str) -> bool| Vec::from_iter(all.iter().filter(|it| fits(&it.0)));
    let found = tests.into_iter().map(fitting).find(|it| !it.is_empty())?;
    let is_within_another = |name: &str| found.iter().any(|it| it.0 != name && it.0.contains(name));
    match Vec::from_iter(found.iter().filter(|it| !is_within_another(&it.0)))[..] {
        [(_, name)] => Some(name),
        _ => None,
    }
}
