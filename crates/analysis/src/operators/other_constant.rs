//! The other truth, or a number that is near, usual or much larger.

use popmove_core::problem::limits::CONTEST_DAYS;

use super::sentinel::WALL;
use super::{Changes, Survey};

pub fn propose(survey: &Survey, out: &mut Changes) {
    let days = CONTEST_DAYS.cast_signed();
    for &node in &survey.nodes {
        if let Some(truth) = node.as_truth() {
            let other = if node.text() == node.kind() {
                (!truth).to_string()
            } else {
                survey.style.truth(!truth).into()
            };
            out.put(0, node, other);
        }
        let is_whole = node
            .parent()
            .is_none_or(|outer| outer.as_integer().is_none());
        let Some(value) = node
            .as_integer()
            .filter(|it| is_whole && it.abs() < 1 << 40)
        else {
            continue;
        };
        let mut numbers = vec![
            (value + 1, 2),
            (value - 1, 2),
            (0, 4),
            (1, 5),
            (-1, 7),
            (-value, 7),
        ];
        if value >= 2 {
            numbers.extend([(days + 1, 3), (days, 6), (4, 4)]);
        }
        numbers.extend((value < 0).then_some((WALL, 5)));
        if value >= 5 {
            numbers.extend([(value * 10, 8), (value * 1_000, 12)]);
        }
        let follows_a_sign = survey.source.text()[..node.span().start]
            .trim_end()
            .ends_with(['+', '-']);
        for (number, extra) in numbers
            .into_iter()
            .filter(|it| it.0 >= 0 || !follows_a_sign)
        {
            out.put(extra, node, number.to_string());
        }
    }
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    super::assert_proposes(
        propose,
        &PYTHON,
        "for day in range(1000): moved = True",
        "range(2001)",
    );
    super::assert_proposes(propose, &PYTHON, "moved = True", "moved = False");
}
