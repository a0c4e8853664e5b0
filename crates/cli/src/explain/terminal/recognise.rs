//! Tells a run's text from one with somebody's notes in it. Text has no room for a checksum, so
//! every line must be one that could have been written here.

use std::collections::HashSet;

use popmove_cases::{Mistake, Outcome};

use popmove_core::search::Search;

use super::legends;
use crate::explain::frame::LETTERS;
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
    let (known, endings) = (
        shapes(&[phrases(lang), of_a_search(lang)].concat()),
        shapes(&endings(lang)),
    );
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
    // A queue is of any length.
    shape
        .into_iter()
        .collect::<String>()
        .replace(" (0)", "")
        .replace(": +0", ":")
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
    let is_of_a_search = shape.chars().all(|c| "[]<>*#0 ".contains(c));
    is_compact
        || is_full
        || is_of_a_search
        || ["A: 0 ÷ 0 = 0", "A [0][0]: 0 ÷ 0 = 0", "0 ÷ 0 = 0", "0/0"].contains(&&shape[..])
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

fn of_a_search(lang: Lang) -> Vec<String> {
    let (at, sum) = ("(0,0)", "|0 - 0| = 0");
    let mut phrases = vec![
        lang.label_legend(),
        lang.steps_left_out(1, Grouped(1)),
        lang.window_from(at),
        lang.search_queue() + ":",
        lang.search_stack() + ":",
        lang.search_sums(1, 1),
        lang.step_start(at),
        lang.step_called(),
        lang.step_queued(),
        lang.step_take(at),
        lang.step_added(1),
        lang.step_skip(at),
        lang.step_visited(),
        lang.step_open(at),
        lang.step_closed(at),
        lang.step_below(sum),
        lang.step_above(sum),
        lang.step_within(sum),
        lang.step_return(at, 1),
        lang.step_no_neighbour(),
        lang.step_alone(at),
        lang.step_unchanged(),
        lang.step_later(),
        lang.picture_closed(),
        lang.step_not_counted(),
        lang.step_finish(),
    ];
    phrases.extend([1, 2].map(|days| lang.step_counted(Count::days(days))));
    phrases.extend(LETTERS.iter().flat_map(|&letter| {
        [
            lang.step_note(letter.into()),
            lang.step_write(letter.into()),
        ]
    }));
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
        .chain(
            Search::METHODS
                .iter()
                .map(|method| lang.day_searched(Grouped(1), method.id())),
        )
        .collect()
}
