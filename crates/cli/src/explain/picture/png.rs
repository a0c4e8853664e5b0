//! A strip as PNG.

use std::io::{self, Write};

use png::{ColorType, Encoder};

use super::{Sheet, raster};
use crate::explain::SIGNATURE;

pub fn write(sheet: &Sheet, out: &mut dyn Write) -> io::Result<()> {
    let pixels = raster::draw(&sheet.strip(), 3_000_000.0);
    let mut encoder = Encoder::new(out, pixels.width.into(), pixels.height.into());
    encoder.set_color(ColorType::Rgb);
    encoder.add_text_chunk("Comment".into(), SIGNATURE.into())?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.colours.as_flattened())?;
    Ok(writer.finish()?)
}
