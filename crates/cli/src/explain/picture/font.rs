//! Words as outlines, from a font that is built in. `scripts/font/subset.py` makes it.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

static FACE: LazyLock<Face> = LazyLock::new(|| {
    Face::parse(include_bytes!("../../../assets/font/popmove-sans.ttf"), 0)
        .expect("the font is valid")
});

pub fn width(text: &str, size: f32) -> f32 {
    text.chars()
        .map(|character| advance(glyph(character)))
        .sum::<f32>()
        * scale(size)
}

/// The baseline starts at the origin. `None` if nothing shows.
pub fn outline(text: &str, size: f32) -> Option<Path> {
    let mut pen = Pen {
        path: PathBuilder::new(),
        left: 0.0,
        scale: scale(size),
    };
    for glyph in text.chars().map(glyph) {
        FACE.outline_glyph(glyph, &mut pen);
        pen.left += advance(glyph);
    }
    pen.path.finish()
}

fn glyph(character: char) -> GlyphId {
    FACE.glyph_index(character).unwrap_or_default()
}

fn advance(glyph: GlyphId) -> f32 {
    FACE.glyph_hor_advance(glyph).unwrap_or(0).into()
}

fn scale(size: f32) -> f32 {
    size / f32::from(FACE.units_per_em())
}

struct Pen {
    path: PathBuilder,
    left: f32,
    scale: f32,
}

impl Pen {
    /// A font's y axis points up.
    fn at(&self, x: f32, y: f32) -> (f32, f32) {
        ((self.left + x) * self.scale, -y * self.scale)
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let ((x1, y1), (x, y)) = (self.at(x1, y1), self.at(x, y));
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let ((x1, y1), (x2, y2), (x, y)) = (self.at(x1, y1), self.at(x2, y2), self.at(x, y));
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

#[test]
fn the_font_has_every_character_of_the_captions() {
    use popmove_cases::{Mistake, Outcome};

    let captions = include_str!("../../text/pictures.rs")
        .chars()
        .filter(|&c| c != '\n');
    let words = crate::text::Lang::ALL.into_iter().flat_map(|lang| {
        let titles = Mistake::ALL
            .iter()
            .map(move |&mistake| lang.explanation(mistake).title.to_owned());
        titles.chain(
            [Outcome::Endless, Outcome::Crashes, Outcome::Unfinished]
                .map(|outcome| lang.outcome(outcome)),
        )
    });
    for character in captions
        .chain(['÷'])
        .chain(words.collect::<String>().chars())
    {
        assert!(
            FACE.glyph_index(character).is_some(),
            "{character}: run scripts/font/subset.py"
        );
    }
}
