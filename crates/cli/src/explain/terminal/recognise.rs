//! Tells a run's text from one with somebody's notes in it. Text has no room for a checksum, so
//! every line must be one that could have been written here.

use std::collections::HashSet;

use popmove_cases::{Mistake, Outcome};

use super::legends;
use crate::text::{Count, Grouped, Lang};

pub fn is_output(mut lines: impl Iterator<Item = String>) -> bool {
    let (Some(header), Some(legend)) = (lines.next(), lines.next()) else {
        return false;
    };
    let size = header
        .split([' ', ','])
        .nth(2)
        .and_then(|size| size.parse().ok());
    let lang = Lang::ALL
        .into_iter()
        .find(|&lang| legends(lang).contains(&legend));
    let (Some(size), Some(lang), true) =
        (size, lang, shape(&header) == shape("N = 1, L = 1, R = 1"))
    else {
        return false;
    };
    let (known, endings) = (shapes(&phrases(lang)), shapes(&endings(lang)));
    let is_ours = |part: &str| known.contains(&shape(part)) || is_drawing(part, size);
    let mut has_ended = false;
    lines.all(|line| {
        // Two runs stand side by side, a gap apart.
        let is_known = !has_ended && (is_ours(&line) || line.split("    ").all(is_ours));
        let is_ending = !has_ended && endings.contains(&shape(&line));
        has_ended |= is_ending;
        is_known || is_ending
    }) && has_ended
}

/// `text` with each number as one 0, and without the spaces round it.
fn shape(text: &str) -> String {
    let digit_as_zero = |c: char| if c.is_ascii_digit() { '0' } else { c };
    let mut shape: Vec<char> = text
        .trim()
        .chars()
        .filter(|c| !",.".contains(*c))
        .map(digit_as_zero)
        .collect();
    shape.dedup_by(|one, other| (*one, *other) == ('0', '0'));
    shape.into_iter().collect()
}

fn shapes(phrases: &[String]) -> HashSet<String> {
    phrases.iter().map(|phrase| shape(phrase)).collect()
}

/// A line of a grid, or a union's division.
fn is_drawing(text: &str, size: usize) -> bool {
    let letter_as_a = |c: char| if c.is_ascii_alphabetic() { 'A' } else { c };
    let shape: String = shape(text).chars().map(letter_as_a).collect();
    let cells = text.chars().filter(|&c| c != ' ');
    let is_compact = cells.clone().count() == size
        && cells
            .clone()
            .all(|c| c.is_ascii_alphabetic() || ".*".contains(c));
    let is_full = shape.chars().all(|c| "+-|*0A ".contains(c))
        && shape
            .split([' ', '|', '+', '-', '*'])
            .all(|cell| ["", "0", "0A"].contains(&cell));
    is_compact || is_full || ["A: 0 ÷ 0 = 0", "A [0][0]: 0 ÷ 0 = 0"].contains(&&shape[..])
}

fn phrases(lang: Lang) -> Vec<String> {
    let day = lang.day_number(Grouped(1));
    let mut phrases = vec![
        lang.rounding_legend(),
        lang.no_borders(),
        lang.right_run(),
        lang.nobody_moves(),
        lang.count_so_far(1),
        format!("{day}  <-- {}", lang.first_difference()),
        day,
    ];
    // English has a wording for none, one and several.
    for n in 0..3 {
        let (borders, unions) = (Count::borders(n), Count::unions(n));
        phrases.extend([
            lang.day_heading(Grouped(1), n),
            lang.days_left_out(1, n as u64),
            lang.more_unions(unions),
            lang.left_out_unions(unions, 1),
            lang.too_small(borders, 1, 1),
            lang.too_large(borders, 1, 1),
            lang.all_equal(borders),
            format!("* {}", lang.country_differs("[0][0]", "1", &n.to_string())),
        ]);
    }
    for &mistake in Mistake::ALL {
        let (id, what) = (mistake.id(), lang.explanation(mistake).what);
        phrases.extend([
            id.into(),
            format!("{id}: {what}"),
            lang.no_difference(id),
            lang.same_by_luck(id),
        ]);
    }
    phrases
}

/// The last line is one of these.
fn endings(lang: Lang) -> Vec<String> {
    let outcomes = [Outcome::Days(1), Outcome::Endless, Outcome::Unfinished];
    let compared = outcomes.map(|outcome| lang.right_and_mistaken(1, &lang.outcome(outcome)));
    [1, 2]
        .map(|days| lang.answer(Count::days(days)))
        .into_iter()
        .chain(compared)
        .collect()
}
