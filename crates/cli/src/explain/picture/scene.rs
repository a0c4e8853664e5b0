//! A picture as a list of shapes, in pixels from the top left.

pub type Colour = [u8; 3];

pub const PAPER: Colour = [255, 255, 255];
pub const INK: Colour = [28, 35, 48];
pub const FAINT_INK: Colour = [96, 106, 122];
/// For what is wrong.
pub const MARK: Colour = [192, 38, 45];

#[derive(Clone, Copy)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    /// By `margin` on every side.
    pub fn grown(self, margin: f32) -> Self {
        Self::new(
            self.x - margin,
            self.y - margin,
            self.width + 2.0 * margin,
            self.height + 2.0 * margin,
        )
    }
}

pub enum Shape {
    Box {
        area: Area,
        radius: f32,
        colour: Colour,
    },
    /// A line of this width along the edge of a box.
    Ring {
        area: Area,
        radius: f32,
        width: f32,
        colour: Colour,
    },
    /// `x` and `y` are the left end of the baseline.
    Words {
        x: f32,
        y: f32,
        size: f32,
        text: String,
        colour: Colour,
    },
}

/// Later shapes cover earlier ones, and all lie on [`PAPER`].
#[derive(Default)]
pub struct Scene {
    pub width: f32,
    pub height: f32,
    pub shapes: Vec<Shape>,
}

impl Scene {
    pub fn fill(&mut self, area: Area, radius: f32, colour: Colour) {
        self.shapes.push(Shape::Box {
            area,
            radius,
            colour,
        });
    }

    pub fn ring(&mut self, area: Area, radius: f32, width: f32, colour: Colour) {
        self.shapes.push(Shape::Ring {
            area,
            radius,
            width,
            colour,
        });
    }

    /// Returns where the text ends.
    pub fn write(&mut self, x: f32, y: f32, size: f32, text: &str, colour: Colour) -> f32 {
        self.shapes.push(Shape::Words {
            x,
            y,
            size,
            text: text.into(),
            colour,
        });
        x + super::font::width(text, size)
    }

    pub fn write_centred(&mut self, area: Area, size: f32, text: &str, colour: Colour) {
        let x = area.x + (area.width - super::font::width(text, size)) / 2.0;
        self.write(
            x,
            area.y + area.height / 2.0 + 0.36 * size,
            size,
            text,
            colour,
        );
    }
}

/// The colour `share` of the way from one to the other.
pub fn blend(from: Colour, to: Colour, share: f32) -> Colour {
    std::array::from_fn(|at| {
        (f32::from(from[at]) * (1.0 - share) + f32::from(to[at]) * share).round() as u8
    })
}

pub fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
