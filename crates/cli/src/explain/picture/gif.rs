//! A film as GIF. Each frame holds only the pixels that changed.

use std::collections::HashMap;
use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, EncodingError, Extension, Frame, Repeat};

use super::Sheet;
use super::raster::{self, Pixels};
use super::scene::Colour;
use crate::explain::SIGNATURE;

const MOST_BYTES: usize = 19_000_000;
const MOST_DAYS: usize = 100;
/// The most countries over all days drawn, which bounds the time and the memory.
const MOST_COUNTRIES: usize = 4_000_000;
const UNCHANGED: u8 = u8::MAX;

pub fn write(sheet: &Sheet, out: &mut dyn Write) -> io::Result<()> {
    let mut days = MOST_DAYS.min(MOST_COUNTRIES / sheet.history.problem().grid().size().pow(2));
    loop {
        let bytes = encode(sheet, days).map_err(io::Error::other)?;
        if bytes.len() <= MOST_BYTES {
            return out.write_all(&bytes);
        }
        days /= 2;
    }
}

fn encode(sheet: &Sheet, most_days: usize) -> Result<Vec<u8>, EncodingError> {
    let (mut encoder, mut before) = (None, Vec::new());
    for (scene, delay) in sheet.film(most_days) {
        let pixels = raster::draw(&scene, 250_000.0);
        let encoder = match &mut encoder {
            Some(encoder) => encoder,
            None => encoder.insert(begin(&pixels)?),
        };
        encoder.write_frame(&Frame {
            delay,
            ..changes(&pixels, &before)
        })?;
        before = pixels.colours;
    }
    encoder.expect("every run has a frame").into_inner()
}

fn begin(pixels: &Pixels) -> Result<Encoder<Vec<u8>>, EncodingError> {
    let mut encoder = Encoder::new(Vec::new(), pixels.width, pixels.height, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    encoder.write_raw_extension(Extension::Comment.into(), &[SIGNATURE.as_bytes()])?;
    Ok(encoder)
}

/// The commonest colours stay exact; the rest, which are smoothed edges, take the nearest.
fn changes(pixels: &Pixels, before: &[Colour]) -> Frame<'static> {
    let is_changed = |at: usize| before.get(at) != Some(&pixels.colours[at]);
    let changed: Vec<Option<Colour>> = (0..pixels.colours.len())
        .map(|at| is_changed(at).then_some(pixels.colours[at]))
        .collect();
    // Most pixels are like the one before, which saves looking them up.
    let stretches = || changed.chunk_by(|one, other| one == other);
    let mut counts: HashMap<Colour, usize> = HashMap::new();
    for stretch in stretches() {
        if let Some(colour) = stretch[0] {
            *counts.entry(colour).or_default() += stretch.len();
        }
    }
    let mut palette: Vec<Colour> = counts.keys().copied().collect();
    palette.sort_by_key(|colour| (usize::MAX - counts[colour], *colour));
    palette.truncate(UNCHANGED.into());

    let nearest = |colour: Colour| {
        let distance = |other: &Colour| {
            (0..3)
                .map(|at| u32::from(colour[at].abs_diff(other[at])).pow(2))
                .sum::<u32>()
        };
        palette
            .iter()
            .zip(0..UNCHANGED)
            .min_by_key(|(other, _)| distance(other))
            .map_or(0, |(_, index)| index)
    };
    let index_of: HashMap<Colour, u8> = counts
        .keys()
        .map(|&colour| (colour, nearest(colour)))
        .collect();
    let mut indexes = Vec::new();
    for stretch in stretches() {
        let index = stretch[0].map_or(UNCHANGED, |colour| index_of[&colour]);
        indexes.resize(indexes.len() + stretch.len(), index);
    }
    palette.resize(256, Colour::default());
    let frame = Frame::from_palette_pixels(
        pixels.width,
        pixels.height,
        indexes,
        palette.as_flattened(),
        Some(UNCHANGED),
    );
    Frame {
        dispose: DisposalMethod::Keep,
        ..frame
    }
}
