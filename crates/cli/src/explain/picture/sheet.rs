//! Chooses the days to draw and arranges their panels, side by side or one after another.

use super::panel::{Panel, Phase};
use super::scene::{FAINT_INK, Scene};
use crate::explain::Days;
use crate::explain::frame::Frame;
use crate::text::{Grouped, Lang};
use popmove_core::history::History;

const MARGIN: f32 = 24.0;
const GUTTER: f32 = 32.0;
const FOOTER_LINE: f32 = 20.0;
/// A strip wraps at about a blog's width.
const WIDEST: f32 = 1240.0;
/// Up to this many days, an animation has time to show each day's averages being written.
const UNHURRIED: usize = 20;

pub struct Sheet<'a> {
    pub history: &'a History,
    pub days: Days,
    pub lang: Lang,
}

/// The days that a picture shows.
struct Selection {
    frames: Vec<Frame>,
    panel: Panel,
    footer: Vec<String>,
}

impl Sheet<'_> {
    pub(super) fn strip(&self) -> Scene {
        let most = match self.history.problem().grid().size() {
            ..=8 => 12,
            9..=100 => 6,
            _ => 4,
        };
        let selection = self.select(most);
        let panels: Vec<_> = selection
            .frames
            .iter()
            .map(|frame| (frame, Phase::Unions))
            .collect();
        selection.scene(&panels)
    }

    /// Shows each of at most `most` days to `show`, with the hundredths of a second to hold it.
    pub(super) fn animate<E>(
        &self,
        most: u64,
        mut show: impl FnMut(Scene, u16) -> Result<(), E>,
    ) -> Result<(), E> {
        let selection = self.select(most);
        let count = selection.frames.len();
        let mut steps = Vec::new();
        for frame in &selection.frames {
            steps.push((frame, Phase::Unions, (1_800 / count as u16).clamp(12, 130)));
            if count <= UNHURRIED && selection.panel.has_numbers() && !frame.unions.is_empty() {
                steps.push((frame, Phase::Averages, 90));
            }
        }
        let last = steps.len() - 1;
        steps[last].2 = 400;
        steps
            .into_iter()
            .try_for_each(|(frame, phase, hold)| show(selection.scene(&[(frame, phase)]), hold))
    }

    fn select(&self, most: u64) -> Selection {
        let (grid, band) = (self.history.problem().grid(), self.history.problem().band());
        // The day after the last shows the grid at rest.
        let end = self.history.length() + 1;
        let days = self.days.sample(end, most);
        let frames: Vec<Frame> = days
            .iter()
            .map(|&day| Frame::new(self.history, day))
            .collect();

        let mut footer = vec![format!(
            "N = {}, L = {}, R = {}",
            grid.size(),
            band.low(),
            band.high()
        )];
        let asked = self.days.last.min(end - 1) + 1 - self.days.first;
        let shown = days.iter().filter(|&&day| day < end).count();
        if (shown as u64) < asked {
            footer.push(self.lang.picture_sampled(shown, Grouped(asked)));
        }
        let most_unions = frames
            .iter()
            .map(|frame| frame.unions.len())
            .max()
            .unwrap_or(0);
        let most_people = grid.rows().flatten().copied().max().unwrap_or(0);
        let panel = Panel::new(grid.size(), most_unions, most_people, self.lang);
        footer
            .extend((panel.has_numbers() && most_unions > 0).then(|| self.lang.picture_rounding()));
        Selection {
            frames,
            panel,
            footer,
        }
    }
}

impl Selection {
    fn scene(&self, panels: &[(&Frame, Phase)]) -> Scene {
        let (width, height) = (
            self.panel.width() + GUTTER,
            self.panel.height() + GUTTER / 2.0,
        );
        let rows = panels
            .len()
            .div_ceil((((WIDEST + GUTTER) / width) as usize).max(1));
        let columns = panels.len().div_ceil(rows);
        let bottom = MARGIN + rows as f32 * height;
        let mut scene = Scene {
            width: 2.0 * MARGIN + columns as f32 * width - GUTTER,
            height: bottom + self.footer.len() as f32 * FOOTER_LINE + MARGIN / 2.0,
            shapes: Vec::new(),
        };
        for (index, &(frame, phase)) in panels.iter().enumerate() {
            let (x, y) = (
                (index % columns) as f32 * width,
                (index / columns) as f32 * height,
            );
            self.panel
                .draw(&mut scene, MARGIN + x, MARGIN + y, frame, phase);
        }
        for (line, text) in self.footer.iter().enumerate() {
            scene.write(
                MARGIN + 2.0,
                bottom + 8.0 + line as f32 * FOOTER_LINE,
                13.0,
                text,
                FAINT_INK,
            );
        }
        scene
    }
}
