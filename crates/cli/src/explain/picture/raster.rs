//! Turns a scene into pixels.

use tiny_skia::{FillRule, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform};

use super::font;
use super::scene::{Area, Colour, PAPER, Scene, Shape};

pub struct Pixels {
    pub width: u16,
    pub height: u16,
    pub colours: Vec<Colour>,
}

/// A scene of up to `doubled_up_to` pixels is drawn twice as large, to stay sharp on a phone.
pub fn draw(scene: &Scene, doubled_up_to: f32) -> Pixels {
    let scale = if scene.width * scene.height <= doubled_up_to {
        2.0
    } else {
        1.0
    };
    let (width, height) = ((scene.width * scale) as u16, (scene.height * scale) as u16);
    let mut pixmap = Pixmap::new(width.into(), height.into()).expect("a scene has a size");
    let scaled = Transform::from_scale(scale, scale);
    let paper = Shape::Box {
        area: Area::new(0.0, 0.0, scene.width, scene.height),
        radius: 0.0,
        colour: PAPER,
    };
    for shape in [&paper].into_iter().chain(&scene.shapes) {
        let (path, transform, colour) = match shape {
            Shape::Box {
                area,
                radius: 0.0,
                colour,
            } => {
                if let Some(rect) = Rect::from_xywh(area.x, area.y, area.width, area.height)
                    .and_then(|rect| rect.transform(scaled))
                {
                    pixmap.fill_rect(rect, &paint(*colour, false), Transform::identity(), None);
                }
                continue;
            }
            Shape::Box {
                area,
                radius,
                colour,
            } => (rounded(*area, *radius), scaled, colour),
            Shape::Ring {
                area,
                radius,
                width,
                colour,
            } => {
                let stroke = Stroke {
                    width: *width,
                    ..Stroke::default()
                };
                (
                    rounded(*area, *radius).and_then(|path| path.stroke(&stroke, scale)),
                    scaled,
                    colour,
                )
            }
            Shape::Words {
                x,
                y,
                size,
                text,
                colour,
            } => (
                font::outline(text, *size),
                scaled.pre_translate(x.round(), y.round()),
                colour,
            ),
        };
        if let Some(path) = path {
            pixmap.fill_path(
                &path,
                &paint(*colour, true),
                FillRule::Winding,
                transform,
                None,
            );
        }
    }
    let colours = pixmap
        .pixels()
        .iter()
        .map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]);
    Pixels {
        width,
        height,
        colours: colours.collect(),
    }
}

fn paint([red, green, blue]: Colour, anti_alias: bool) -> Paint<'static> {
    let mut paint = Paint {
        anti_alias,
        ..Paint::default()
    };
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn rounded(
    Area {
        x,
        y,
        width,
        height,
    }: Area,
    radius: f32,
) -> Option<Path> {
    let (right, bottom, mut path) = (x + width, y + height, PathBuilder::new());
    path.move_to(x, y + radius);
    path.quad_to(x, y, x + radius, y);
    path.line_to(right - radius, y);
    path.quad_to(right, y, right, y + radius);
    path.line_to(right, bottom - radius);
    path.quad_to(right, bottom, right - radius, bottom);
    path.line_to(x + radius, bottom);
    path.quad_to(x, bottom, x, bottom - radius);
    path.close();
    path.finish()
}
