//! A grid too large for its numbers, as a heat map with a scale.

use super::Panel;
use crate::explain::frame::Frame;
use crate::explain::picture::scene::{Area, Colour, FAINT_INK, PAPER, Scene, blend};
use popmove_core::Country;

const HEAT: [Colour; 3] = [[247, 251, 255], [125, 180, 220], [8, 48, 107]];
const OUTLINE: Colour = [230, 110, 0];

impl Panel {
    /// Darker for more people, with a line round each union where there is room for one.
    pub(super) fn draw_heat(
        &self,
        scene: &mut Scene,
        frame: &Frame,
        population: impl Fn(Country) -> f64,
        cell: impl Fn(Country) -> Area,
    ) {
        for at in frame.countries() {
            scene.fill(
                cell(at),
                0.0,
                heat(population(at) as f32 / f32::from(self.most)),
            );
        }
        let members = frame
            .countries()
            .filter(|&at| self.has_outlines() && frame.union_at(at).is_some());
        for at in members {
            let (Area { x, y, .. }, Country { row, column }, cell) =
                (cell(at), at, self.tiles.cell);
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

    pub(super) fn draw_scale(&self, scene: &mut Scene, x: f32, y: f32) {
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
        self.tiles.cell >= 6.0
    }
}

fn heat(share: f32) -> Colour {
    match 2.0 * share {
        share @ ..1.0 => blend(HEAT[0], HEAT[1], share),
        share => blend(HEAT[1], HEAT[2], share - 1.0),
    }
}
