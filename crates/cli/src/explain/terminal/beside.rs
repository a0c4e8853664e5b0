//! The right run beside a mistaken one, around the day on which they part.

use std::io::{self, Write};
use std::iter::once;

use textwrap::core::display_width;

use super::{BOLD, Terminal, View, place};
use crate::explain::frame::{Frame, Frames, number};
use crate::explain::{Comparison, Days};
use crate::text::Grouped;
use popmove_cases::Outcome;
use popmove_core::{Country, solve};

const GUTTER: usize = 4;
const MOST_DAYS_UNASKED: u64 = 4;

impl Terminal<'_> {
    pub fn write_beside(&self, comparison: &Comparison, out: &mut dyn Write) -> io::Result<()> {
        let (lang, answer) = (self.lang, solve(self.problem.clone()));
        let (id, view) = (comparison.mistake.id(), self.view_within(self.side_width()));
        self.write_legend(view, out)?;
        writeln!(out, "{id}: {}", lang.explanation(comparison.mistake).what)?;

        let known = comparison.days.len() as u64;
        let end = if comparison.is_cut {
            known
        } else {
            known.max(answer) + 1
        };
        let Days { first, last } = self.days.unwrap_or_else(|| {
            let fit = self.days_that_fit(view).min(MOST_DAYS_UNASKED);
            let last = (comparison.first_difference.unwrap_or(1) + 1).max(fit);
            Days {
                first: last + 1 - fit,
                last,
            }
        });
        if first > 1 {
            writeln!(out, "\n{}", lang.days_left_out(1, first - 1))?;
        }
        let mut frames = Frames::new(self.problem);
        for day in first..=last.min(end) {
            self.write_both(&frames.day(day), day.min(answer), comparison, out)?;
        }
        if last < end {
            writeln!(out, "\n{}", lang.days_left_out(last + 1, end))?;
        }
        if comparison.first_difference.is_none() && !comparison.is_cut {
            writeln!(out, "\n{}", lang.no_difference(id))?;
        } else if comparison.outcome == Outcome::Days(answer)
            && comparison.first_difference.is_some()
        {
            writeln!(out, "\n{}", lang.same_by_luck(id))?;
        }
        let ending = lang.right_and_mistaken(answer, &lang.outcome(comparison.outcome));
        writeln!(out, "\n{BOLD}{ending}{BOLD:#}")
    }

    /// One day of each run. `count` is the right run's answer so far.
    fn write_both(
        &self,
        right: &Frame,
        count: u64,
        comparison: &Comparison,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let (lang, day, width) = (self.lang, right.day, self.side_width());
        let (mut heading, mut differences) = (lang.day_number(Grouped(day)), Vec::new());
        if comparison.first_difference == Some(day) {
            heading += &format!("  <-- {}", lang.first_difference());
            differences = comparison.differences(self.problem, right);
        }
        writeln!(out, "\n{BOLD}{heading}{BOLD:#}")?;

        let marked: Vec<Country> = differences.iter().map(|&(at, ..)| at).collect();
        let side = |title: String, frame: &Frame, count: u64| -> Vec<String> {
            once(title)
                .chain(self.day(frame, self.view_within(width), &marked, width))
                .chain(frame.unions.is_empty().then(|| lang.nobody_moves()))
                .chain([lang.count_so_far(count)])
                .collect()
        };
        let mistaken = comparison.frame(self.problem, day);
        let sides = [
            side(lang.right_run(), right, count),
            side(
                comparison.mistake.id().into(),
                &mistaken,
                comparison.count(day),
            ),
        ];
        write_columns(sides, self.width, out)?;
        if let Some(&(at, right, mistaken)) = differences.first() {
            let note = lang.country_differs(&place(at), &number(right), &number(mistaken));
            writeln!(out, "* {note}")?;
        }
        Ok(())
    }

    /// Half the width if a grid fits in it. One above the other is better than no grid at all.
    fn side_width(&self) -> usize {
        let half = self.width.saturating_sub(GUTTER) / 2;
        View::fitting(self.problem.grid().size(), half).map_or(self.width, |_| half)
    }
}

/// Side by side if they fit, else one above the other.
fn write_columns(
    [left, right]: [Vec<String>; 2],
    width: usize,
    out: &mut dyn Write,
) -> io::Result<()> {
    let widest = |lines: &[String]| {
        lines
            .iter()
            .map(|line| display_width(line))
            .max()
            .unwrap_or(0)
    };
    let column = widest(&left).max(20) + GUTTER;
    if column + widest(&right) > width {
        return writeln!(out, "{}\n\n{}", left.join("\n"), right.join("\n"));
    }
    for row in 0..left.len().max(right.len()) {
        let [left, right] = [&left, &right].map(|lines| lines.get(row).map_or("", String::as_str));
        let line = format!("{left}{}{right}", " ".repeat(column - display_width(left)));
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
