//! The right run on its own: its days, and why it ends.

use std::io::{self, Write};

use super::{BOLD, Terminal, View};
use crate::explain::frame::Frame;
use crate::text::{Count, Grouped};

/// Up to this N, counting the unions of days that are left out is quick.
const COUNTED_SIZE: usize = 64;

impl Terminal<'_> {
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let (lang, answer) = (self.lang, self.history.length());
        let view = self.view_within(self.width);
        self.write_legend(view, out)?;

        let shown = match self.days {
            Some(days) => vec![days.first..=days.last.min(answer)],
            None if answer <= self.days_that_fit(view) + 1 => vec![1..=answer],
            None => vec![1..=self.days_that_fit(view) - 1, answer..=answer],
        };
        let mut next = 1;
        for day in shown.into_iter().flatten().chain([answer + 1]) {
            if next < day {
                writeln!(out, "\n{}", self.left_out(next, day - 1))?;
            }
            next = day + 1;
            if self.days.is_some_and(|days| day > days.last) {
                break;
            }
            let frame = Frame::new(self.history, day);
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

    fn left_out(&self, first: u64, last: u64) -> String {
        let mut summary = self.lang.days_left_out(first, last);
        if self.history.problem().grid().size() <= COUNTED_SIZE && last - first < 5_000 {
            let unions = (first..=last).flat_map(|day| self.history.groups(day));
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
        let differences = frame
            .borders()
            .map(|(at, next)| frame.difference(at, next) as u64);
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
