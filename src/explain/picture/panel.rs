//! Draws one day: a heading, the grid, and a key below it.

use super::scene::{Area, Colour, FAINT_INK, INK, PAPER, Scene, blend};
use crate::Country;
use crate::explain::frame::{COLOURS, Frame, number};
use crate::text::{Count, Grouped, Lang};

/// Okabe and Ito's colours, which colour-blind readers can tell apart.
const UNION_COLOURS: [Colour; COLOURS] = [
    [86, 180, 233],
    [230, 159, 0],
    [0, 158, 115],
    [204, 121, 167],
    [240, 228, 66],
    [213, 94, 0],
];
const LONE: Colour = [237, 240, 244];
const HEAT: [Colour; 3] = [[247, 251, 255], [125, 180, 220], [8, 48, 107]];
const OUTLINE: Colour = [230, 110, 0];

const HEADING: f32 = 36.0;
const KEY_LINE: f32 = 22.0;
const KEY_COLUMN: f32 = 150.0;
const MOST_KEY_LINES: usize = 4;
/// Smaller cells get a heat map.
const NUMBERS_FROM: f32 = 28.0;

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
            9..=16 => 38,
            17..=20 => 34,
            _ => (600 / size).max(2),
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

    /// A tile for each country, and a bridge across each open border.
    fn draw_tiles(
        &self,
        scene: &mut Scene,
        frame: &Frame,
        phase: Phase,
        cell: impl Fn(Country) -> Area,
    ) {
        let (gap, bridge) = ((self.cell * 0.09).round(), (self.cell * 0.15).round());
        let tile = self.cell - 2.0 * gap;
        for at in frame.countries() {
            let (Area { x, y, .. }, union) = (cell(at), frame.union_at(at));
            let colour = union.map_or(LONE, |union| tint(frame, union));
            let (middle, edge) = (self.cell / 2.0 - bridge, self.cell - gap - 1.0);
            if frame.is_open(at, Country::new(at.row, at.column + 1)) {
                scene.fill(
                    Area::new(x + edge, y + middle, 2.0 * gap + 2.0, 2.0 * bridge),
                    0.0,
                    colour,
                );
            }
            if frame.is_open(at, Country::new(at.row + 1, at.column)) {
                scene.fill(
                    Area::new(x + middle, y + edge, 2.0 * bridge, 2.0 * gap + 2.0),
                    0.0,
                    colour,
                );
            }
            let area = Area::new(x + gap, y + gap, tile, tile);
            scene.fill(area, (tile * 0.16).round(), colour);
            let moved = union
                .filter(|_| phase == Phase::Averages)
                .map(|union| frame.unions[union].average);
            let people = number(moved.unwrap_or(frame.population(at)));
            let ink = if union.is_some() || frame.unions.is_empty() {
                INK
            } else {
                FAINT_INK
            };
            scene.write_centred(area, (tile * 0.4).clamp(12.0, 30.0).round(), &people, ink);
            if let Some(union) = union {
                let size = (tile * 0.2).clamp(7.0, 14.0).round();
                let letter = frame.letter(union).to_string();
                scene.write(
                    area.x + size * 0.35,
                    area.y + size * 1.1,
                    size,
                    &letter,
                    blend(colour, INK, 0.75),
                );
            }
        }
    }

    fn draw_divisions(&self, scene: &mut Scene, x: f32, y: f32, frame: &Frame) {
        if frame.unions.is_empty() {
            scene.write(x, y + 14.0, 14.0, &self.lang.picture_closed(), FAINT_INK);
        }
        let (columns, count) = (self.key_columns(), frame.unions.len());
        let room = columns * self.key_lines;
        for union in 0..count.min(room) {
            let (x, y) = (
                x + (union % columns) as f32 * KEY_COLUMN,
                y + (union / columns) as f32 * KEY_LINE,
            );
            if union + 1 == room && count > room {
                scene.write(
                    x,
                    y + 14.0,
                    14.0,
                    &self.lang.picture_more(count - union),
                    FAINT_INK,
                );
                break;
            }
            let badge = Area::new(x, y, 18.0, 18.0);
            scene.fill(badge, 4.0, tint(frame, union));
            scene.write_centred(badge, 12.0, &frame.letter(union).to_string(), INK);
            scene.write(x + 25.0, y + 14.0, 14.0, &frame.division(union), INK);
        }
    }

    /// Darker for more people, with a line round each union where there is room for one.
    fn draw_heat(&self, scene: &mut Scene, frame: &Frame, cell: impl Fn(Country) -> Area) {
        for at in frame.countries() {
            scene.fill(
                cell(at),
                0.0,
                heat(frame.population(at) as f32 / f32::from(self.most)),
            );
        }
        let members = frame
            .countries()
            .filter(|&at| self.has_outlines() && frame.union_at(at).is_some());
        for at in members {
            let (Area { x, y, .. }, Country { row, column }, cell) = (cell(at), at, self.cell);
            for (next, line) in [
                (
                    Country::new(row.wrapping_sub(1), column),
                    Area::new(x, y, cell, 1.0),
                ),
                (
                    Country::new(row + 1, column),
                    Area::new(x, y + cell - 1.0, cell, 1.0),
                ),
                (
                    Country::new(row, column.wrapping_sub(1)),
                    Area::new(x, y, 1.0, cell),
                ),
                (
                    Country::new(row, column + 1),
                    Area::new(x + cell - 1.0, y, 1.0, cell),
                ),
            ] {
                if frame.union_at(next) != frame.union_at(at) {
                    scene.fill(line, 0.0, OUTLINE);
                }
            }
        }
    }

    fn draw_scale(&self, scene: &mut Scene, x: f32, y: f32) {
        const STEPS: u8 = 20;
        let label = format!("{}  0", self.lang.picture_population());
        let x = scene
            .write(x + 2.0, y + 14.0, 14.0, &label, FAINT_INK)
            .round()
            + 6.0;
        for step in 0..=STEPS {
            let area = Area::new(x + 5.0 * f32::from(step), y + 3.0, 5.0, 12.0);
            scene.fill(area, 0.0, heat(f32::from(step) / f32::from(STEPS)));
        }
        let x = scene
            .write(x + 111.0, y + 14.0, 14.0, &self.most.to_string(), FAINT_INK)
            .round()
            + 24.0;
        if self.has_outlines() {
            scene.fill(Area::new(x, y + 3.0, 12.0, 12.0), 0.0, OUTLINE);
            scene.fill(Area::new(x + 1.0, y + 4.0, 10.0, 10.0), 0.0, PAPER);
            scene.write(
                x + 18.0,
                y + 14.0,
                14.0,
                &self.lang.picture_union(),
                FAINT_INK,
            );
        }
    }

    fn has_outlines(&self) -> bool {
        self.cell >= 6.0
    }

    fn key_columns(&self) -> usize {
        (self.side / KEY_COLUMN) as usize
    }
}

/// Light enough for dark numbers to stand on.
fn tint(frame: &Frame, union: usize) -> Colour {
    blend(PAPER, UNION_COLOURS[frame.colour(union)], 0.6)
}

fn heat(share: f32) -> Colour {
    match 2.0 * share {
        share @ ..1.0 => blend(HEAT[0], HEAT[1], share),
        share => blend(HEAT[1], HEAT[2], share - 1.0),
    }
}
