//! A strip as SVG. Letters are outlines, each defined once, so no font is needed.

use std::collections::HashMap;
use std::io::{self, Write};

use tiny_skia::{Path, PathSegment, Point};

use super::scene::{Area, PAPER, Scene, Shape, hex};
use super::{Sheet, font};
use crate::explain::SIGNATURE;

pub fn write(sheet: &Sheet, out: &mut dyn Write) -> io::Result<()> {
    let Scene {
        width,
        height,
        shapes,
    } = sheet.strip();
    writeln!(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         viewBox=\"0 0 {width} {height}\" width=\"{width}\" height=\"{height}\" \
         style=\"max-width:100%;height:auto\" role=\"img\">\n<!-- {SIGNATURE} -->\n<title>{}</title>\n\
         <style>.s{{shape-rendering:crispEdges}}</style>\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"{}\"/>",
        sheet.lang.problem_title(),
        hex(PAPER),
    )?;
    let mut defined = HashMap::new();
    for shape in &shapes {
        match shape {
            Shape::Box {
                area:
                    Area {
                        x,
                        y,
                        width,
                        height,
                    },
                radius,
                colour,
            } => {
                // Smoothing leaves hairlines between a heat map's squares, but thin lines need it.
                let corners = match *radius == 0.0 && width == height {
                    true => "class=\"s\"".into(),
                    false => format!("rx=\"{radius}\""),
                };
                let place = format!("x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"");
                writeln!(out, "<rect {place} {corners} fill=\"{}\"/>", hex(*colour))?;
            }
            Shape::Ring {
                area,
                radius,
                width,
                colour,
            } => {
                let place = format!(
                    "x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\"",
                    area.x, area.y, area.width, area.height
                );
                writeln!(
                    out,
                    "<rect {place} rx=\"{radius}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{width}\"/>",
                    hex(*colour)
                )?;
            }
            Shape::Words {
                x,
                y,
                size,
                text,
                colour,
            } => {
                let (mut letters, mut left) = (String::new(), 0.0);
                for letter in text.chars() {
                    let (next, spelt) = (defined.len(), letter.to_string());
                    let id = *defined.entry((letter, size.to_bits())).or_insert(next);
                    if id == next {
                        let outline = font::outline(&spelt, *size).map(|path| commands(&path));
                        writeln!(
                            out,
                            "<defs><path id=\"t{id}\" d=\"{}\"/></defs>",
                            outline.unwrap_or_default()
                        )?;
                    }
                    letters += &format!("<use xlink:href=\"#t{id}\" x=\"{left:.1}\"/>");
                    left += font::width(&spelt, *size);
                }
                writeln!(
                    out,
                    "<g transform=\"translate({x:.1} {y:.1})\" fill=\"{}\">{letters}</g>",
                    hex(*colour)
                )?;
            }
        }
    }
    writeln!(out, "</svg>")
}

fn commands(path: &Path) -> String {
    let point = |Point { x, y }| format!("{x:.2} {y:.2}");
    let command = |segment| match segment {
        PathSegment::MoveTo(to) => format!("M{}", point(to)),
        PathSegment::LineTo(to) => format!("L{}", point(to)),
        PathSegment::QuadTo(control, to) => format!("Q{} {}", point(control), point(to)),
        PathSegment::CubicTo(one, two, to) => {
            format!("C{} {} {}", point(one), point(two), point(to))
        }
        PathSegment::Close => "Z".into(),
    };
    path.segments().map(command).collect()
}
