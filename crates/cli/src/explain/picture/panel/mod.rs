//! Draws one day: a heading, the grid, and a key below it.

mod heat;
mod tiles;

use super::scene::{Area, FAINT_INK, INK, Scene};
use crate::explain::frame::Frame;
use crate::text::{Count, Grouped, Lang};
use popmove_core::Country;

const HEADING: f32 = 36.0;
const KEY_LINE: f32 = 22.0;
const MOST_KEY_LINES: usize = 4;
/// Smaller cells get a heat map.
const NUMBERS_FROM: f32 = 30.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Unions,
    Averages,
}

/// What all panels of one picture share.
pub struct Panel {
    lang: Lang,
    cell: f32,
    side: f32,
    key_lines: usize,
    /// The population at the dark end of the heat map.
    most: u8,
}

impl Panel {
    pub fn new(size: usize, most_unions: usize, most: u8, lang: Lang) -> Self {
        let cell = match size {
            ..=4 => 240 / size.max(2),
            5..=8 => 48,
            // Two panels stand side by side on a blog.
            _ => (600 / size).clamp(2, 38),
        };
        let (cell, side) = (cell as f32, (cell * size).max(240) as f32);
        let mut panel = Self {
            lang,
            cell,
            side,
            key_lines: 1,
            most: most.max(1),
        };
        if panel.has_numbers() {
            panel.key_lines = most_unions
                .div_ceil(panel.key_columns())
                .clamp(1, MOST_KEY_LINES);
        }
        panel
    }

    pub fn has_numbers(&self) -> bool {
        self.cell >= NUMBERS_FROM
    }

    pub fn width(&self) -> f32 {
        self.side
    }

    pub fn height(&self) -> f32 {
        HEADING + self.side + 10.0 + KEY_LINE * self.key_lines as f32
    }

    pub fn draw(&self, scene: &mut Scene, x: f32, y: f32, frame: &Frame, phase: Phase) {
        let (lang, day) = (self.lang, Grouped(frame.day));
        let (title, note) = match (frame.unions.len(), phase) {
            (0, _) => (
                lang.picture_end(),
                lang.picture_answer(Count::days(frame.day - 1)),
            ),
            (unions, Phase::Unions) => (
                lang.picture_day(day),
                lang.picture_unions(Count::unions(unions)),
            ),
            (_, Phase::Averages) => (lang.picture_day(day), lang.picture_averages()),
        };
        let end = scene.write(x + 2.0, y + 22.0, 20.0, &title, INK);
        scene.write(end + 10.0, y + 22.0, 14.0, &note, FAINT_INK);

        let cell = |at: Country| {
            let (left, top) = (at.column as f32 * self.cell, at.row as f32 * self.cell);
            Area::new(x + left, y + HEADING + top, self.cell, self.cell)
        };
        let key_top = y + HEADING + self.side + 10.0;
        if self.has_numbers() {
            self.draw_tiles(scene, frame, phase, cell);
            self.draw_divisions(scene, x + 2.0, key_top, frame);
        } else {
            self.draw_heat(scene, frame, cell);
            self.draw_scale(scene, x, key_top);
        }
    }
}
