//! A grid with room for its numbers, and the key that works out each average.

use super::{KEY_LINE, Panel, Phase};
use crate::explain::frame::{COLOURS, Frame, number};
use crate::explain::picture::scene::{Area, Colour, FAINT_INK, INK, PAPER, Scene, blend};
use popmove_core::Country;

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
const KEY_COLUMN: f32 = 150.0;

impl Panel {
    /// A tile for each country, and a bridge across each open border.
    pub(super) fn draw_tiles(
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

    pub(super) fn draw_divisions(&self, scene: &mut Scene, x: f32, y: f32, frame: &Frame) {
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

    pub(super) fn key_columns(&self) -> usize {
        (self.side / KEY_COLUMN) as usize
    }
}

/// Light enough for dark numbers to stand on.
fn tint(frame: &Frame, union: usize) -> Colour {
    blend(PAPER, UNION_COLOURS[frame.colour(union)], 0.6)
}
