//! A run as text. The colours are ANSI codes, which the caller's stream strips where need be.

use std::io::{self, Write};

use anstyle::Style;
use textwrap::core::display_width;

pub use super::board::View;
use super::board::union_style;
use super::frame::{Frame, Frames, number};
use super::{Comparison, Days};
use crate::text::{Count, Grouped, Lang};
use crate::{Country, Problem, solve};

const BOLD: Style = Style::new().bold();
const GUTTER: usize = 4;
const MOST_UNIONS_LISTED: usize = 12;
/// Up to this N, counting the unions of days that are left out is quick.
const COUNTED_SIZE: usize = 64;

pub struct Terminal<'a> {
    pub problem: &'a Problem,
    pub lang: Lang,
    pub width: usize,
    /// `None` for the fullest that fits.
    pub view: Option<View>,
    /// `None` for a selection of about `lines` lines.
    pub days: Option<Days>,
    pub lines: usize,
}

impl Terminal<'_> {
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let (lang, answer) = (self.lang, solve(self.problem.clone()));
        let view = self.view_within(self.width);
        self.write_legend(view, out)?;

        let shown = match self.days {
            Some(days) => vec![days.first..=days.last.min(answer)],
            None if answer <= self.days_that_fit(view) + 1 => vec![1..=answer],
            None => vec![1..=self.days_that_fit(view) - 1, answer..=answer],
        };
        let (mut frames, mut next) = (Frames::new(self.problem), 1);
        for day in shown.into_iter().flatten().chain([answer + 1]) {
            if next < day {
                writeln!(out, "\n{}", self.left_out(&mut frames, next, day - 1))?;
            }
            next = day + 1;
            if self.days.is_some_and(|days| day > days.last) {
                break;
            }
            let frame = frames.day(day);
            let heading = lang.day_heading(Grouped(day), frame.unions.len());
            writeln!(out, "\n{BOLD}{heading}{BOLD:#}")?;
            // Without its populations, a grid with no unions says nothing.
            let view = view.filter(|&view| view == View::Full || day <= answer);
            for line in self.day(&frame, view, &[], self.width) {
                writeln!(out, "{line}")?;
            }
            if day > answer {
                self.write_why_it_ends(&frame, out)?;
            }
        }
        writeln!(out, "\n{BOLD}{}{BOLD:#}", lang.answer(Count::days(answer)))
    }

    pub fn write_beside(&self, comparison: &Comparison, out: &mut dyn Write) -> io::Result<()> {
        let (lang, answer) = (self.lang, solve(self.problem.clone()));
        let half = self.width.saturating_sub(GUTTER) / 2;
        // One above the other is better than no grid at all.
        let width = if View::fitting(self.problem.grid().size(), half).is_some() {
            half
        } else {
            self.width
        };
        let view = self.view_within(width);
        self.write_legend(view, out)?;
        let (id, explanation) = (
            comparison.mistake.id(),
            lang.explanation(comparison.mistake),
        );
        writeln!(out, "{id}: {}", explanation.what)?;

        let known = comparison.days.len() as u64;
        let end = if comparison.is_cut {
            known
        } else {
            known.max(answer) + 1
        };
        let days = self.days.unwrap_or_else(|| {
            let fit = self.days_that_fit(view).min(4);
            let first = (comparison.first_difference.unwrap_or(1) + 2)
                .saturating_sub(fit)
                .max(1);
            Days {
                first,
                last: first + fit - 1,
            }
        });
        let (mut frames, last) = (Frames::new(self.problem), days.last.min(end));
        if days.first > 1 {
            writeln!(out, "\n{}", lang.days_left_out(1, days.first - 1))?;
        }
        for day in days.first..=last {
            let (right, mistaken) = (frames.day(day), comparison.frame(self.problem, day));
            let is_first = comparison.first_difference == Some(day);
            let differences = if is_first {
                comparison.differences(self.problem, &right)
            } else {
                Vec::new()
            };
            let marked: Vec<Country> = differences.iter().map(|&(at, ..)| at).collect();
            let note = if is_first {
                format!("  <-- {}", lang.first_difference())
            } else {
                String::new()
            };
            writeln!(
                out,
                "\n{BOLD}{}{note}{BOLD:#}",
                lang.day_number(Grouped(day))
            )?;

            let side = |title: String, frame: &Frame, count: u64| {
                let ending = frame.unions.is_empty().then(|| lang.nobody_moves());
                let lines = [title]
                    .into_iter()
                    .chain(self.day(frame, view, &marked, width))
                    .chain(ending);
                lines.chain([lang.count_so_far(count)]).collect::<Vec<_>>()
            };
            let count = comparison
                .days
                .iter()
                .take(day as usize)
                .next_back()
                .map_or(0, |day| day.count);
            let sides = [
                side(lang.right_run(), &right, day.min(answer)),
                side(id.into(), &mistaken, count),
            ];
            write_columns(sides, self.width, out)?;
            if let Some(&(at, right, mistaken)) = differences.first() {
                writeln!(
                    out,
                    "* {}",
                    lang.country_differs(&place(at), &number(right), &number(mistaken))
                )?;
            }
        }
        if last < end {
            writeln!(out, "\n{}", lang.days_left_out(last + 1, end))?;
        }
        if comparison.first_difference.is_none() && !comparison.is_cut {
            writeln!(out, "\n{}", lang.no_difference(id))?;
        }
        let ending = lang.right_and_mistaken(answer, &lang.outcome(comparison.outcome));
        writeln!(out, "\n{BOLD}{ending}{BOLD:#}")
    }

    fn view_within(&self, width: usize) -> Option<View> {
        self.view
            .or(View::fitting(self.problem.grid().size(), width))
    }

    fn days_that_fit(&self, view: Option<View>) -> u64 {
        let size = self.problem.grid().size();
        let grid = view.map_or(0, |view| {
            if view == View::Full {
                2 * size + 1
            } else {
                size
            }
        });
        (self.lines / (grid + 3 + size.min(MOST_UNIONS_LISTED))).max(2) as u64
    }

    fn write_legend(&self, view: Option<View>, out: &mut dyn Write) -> io::Result<()> {
        let (size, band, lang) = (self.problem.grid().size(), self.problem.band(), self.lang);
        writeln!(out, "N = {size}, L = {}, R = {}", band.low(), band.high())?;
        let [full, compact, none] = legends(lang);
        let legend = match view {
            Some(View::Full) => full,
            Some(View::Compact) => compact,
            None => none,
        };
        writeln!(out, "{legend}\n{}", lang.rounding_legend())
    }

    /// The grid, then the unions.
    fn day(
        &self,
        frame: &Frame,
        view: Option<View>,
        marked: &[Country],
        width: usize,
    ) -> Vec<String> {
        let mut lines = view.map_or(Vec::new(), |view| view.draw(frame, marked, width));
        let most = if view == Some(View::Full) {
            usize::MAX
        } else {
            MOST_UNIONS_LISTED
        };
        for (index, union) in frame.unions.iter().enumerate().take(most) {
            let (style, letter) = (union_style(frame, index), frame.letter(index));
            let is_ambiguous = frame.repeats_letters() || view != Some(View::Full);
            let first = if is_ambiguous {
                format!(" {}", place(union.members[0]))
            } else {
                String::new()
            };
            lines.push(format!(
                "{style}{letter}{style:#}{first}: {}",
                frame.division(index)
            ));
        }
        let more = frame.unions.len().saturating_sub(most);
        lines.extend((more > 0).then(|| self.lang.more_unions(Count::unions(more))));
        lines
    }

    fn left_out(&self, frames: &mut Frames, first: u64, last: u64) -> String {
        let mut summary = self.lang.days_left_out(first, last);
        if self.problem.grid().size() <= COUNTED_SIZE && last - first < 5_000 {
            let unions = (first..=last).flat_map(|day| frames.day(day).unions);
            let (count, largest) = unions.fold((0_u64, 0), |(count, largest), union| {
                (count + 1, union.members.len().max(largest))
            });
            summary += &format!(
                "\n{}",
                self.lang.left_out_unions(Count::unions(count), largest)
            );
        }
        summary
    }

    fn write_why_it_ends(&self, frame: &Frame, out: &mut dyn Write) -> io::Result<()> {
        let grid = self.problem.grid();
        let borders = grid.countries().flat_map(|at| {
            grid.neighbours(at)
                .filter(move |&next| at < next)
                .map(move |next| (at, next))
        });
        let differences =
            borders.map(|(at, next)| (frame.population(at) - frame.population(next)).abs() as u64);
        let (small, large): (Vec<u64>, Vec<u64>) =
            differences.partition(|&gap| gap < frame.band.low());
        if let Some(&most) = small.iter().max() {
            let borders = Count::borders(small.len());
            let reason = match most {
                0 => self.lang.all_equal(borders),
                _ => self.lang.too_small(borders, most, frame.band.low()),
            };
            writeln!(out, "{reason}")?;
        }
        if let Some(&least) = large.iter().min() {
            writeln!(
                out,
                "{}",
                self.lang
                    .too_large(Count::borders(large.len()), least, frame.band.high())
            )?;
        }
        if frame.size == 1 {
            writeln!(out, "{}", self.lang.no_borders())?;
        }
        Ok(())
    }
}

/// The second line of the text is one of these.
pub fn legends(lang: Lang) -> [String; 3] {
    [
        lang.full_legend(),
        lang.compact_legend(),
        lang.no_grid_legend(),
    ]
}

/// As a program would index it, from 0.
fn place(Country { row, column }: Country) -> String {
    format!("[{row}][{column}]")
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
