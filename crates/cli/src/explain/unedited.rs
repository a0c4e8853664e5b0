//! Recognises popmove's own output, as long as nobody has added to it or changed it.

use std::io::{self, BufRead, Read};

use super::{Format, SIGNATURE, json, seal, terminal};

/// The start of a file tells its format.
const START: usize = 1024;
/// No page or picture is this long.
const MOST_BYTES: u64 = 256 << 20;

pub fn is_unedited(mut file: impl BufRead) -> io::Result<bool> {
    let mut bytes = Vec::new();
    file.by_ref().take(START as u64).read_to_end(&mut bytes)?;
    let format = match &bytes[..] {
        [] => return Ok(true),
        start if start.starts_with(seal::MARKDOWN.as_bytes()) => {
            file.take(MOST_BYTES).read_to_end(&mut bytes)?;
            return Ok(str::from_utf8(&bytes).is_ok_and(seal::is_intact_markdown));
        }
        [b'{', ..] => Format::Json,
        [b'N', ..] => Format::Text,
        _ if !bytes
            .windows(SIGNATURE.len())
            .any(|text| text == SIGNATURE.as_bytes()) =>
        {
            return Ok(false);
        }
        [0x89, ..] => Format::Png,
        [b'G', ..] => Format::Gif,
        [b'<', b'!', ..] => Format::Html,
        _ => Format::Svg,
    };
    // A line that cannot be read is nothing that popmove writes.
    let lines = |file| {
        bytes
            .chain(file)
            .lines()
            .map(|line| line.unwrap_or("?".into()))
    };
    Ok(match format {
        Format::Json => lines(file).all(|line| json::is_line(&line)),
        Format::Text => terminal::is_output(lines(file)),
        _ => {
            file.take(MOST_BYTES).read_to_end(&mut bytes)?;
            seal::is_intact(&bytes, format)
        }
    })
}
