//! A checksum inside a page or a picture, which tells whether somebody has edited it since.

use super::Format;

const LABEL: &str = "popmove checksum ";
const DIGITS: usize = 8;

/// `file` with a comment, as late as its format allows, that holds its checksum.
pub fn sealed(mut file: Vec<u8>, format: Format) -> Vec<u8> {
    let at = file.len().saturating_sub(ending(format).len());
    let comment = comment(
        &format!("{LABEL}{:0DIGITS$x}", crc32fast::hash(&file)),
        format,
    );
    file.splice(at..at, comment);
    file
}

/// Whether `file` is just as [`sealed`] left it. One from before there were checksums can only be
/// seen to end as it should.
pub fn is_intact(file: &[u8], format: Format) -> bool {
    let Some(body) = file.strip_suffix(ending(format)) else {
        return false;
    };
    if !file
        .windows(LABEL.len())
        .any(|text| text == LABEL.as_bytes())
    {
        return true;
    }
    let length = comment(&" ".repeat(LABEL.len() + DIGITS), format).len();
    let unsealed = [&body[..body.len().saturating_sub(length)], ending(format)].concat();
    sealed(unsealed, format) == file
}

/// How a sealed Markdown file starts.
pub const MARKDOWN: &str = "<!-- popmove checksum ";

pub fn sealed_markdown(text: &str) -> String {
    format!(
        "{MARKDOWN}{:0DIGITS$x} -->\n{text}",
        crc32fast::hash(text.as_bytes())
    )
}

pub fn is_intact_markdown(file: &str) -> bool {
    file.split_once('\n')
        .is_some_and(|(_, text)| sealed_markdown(text) == file)
}

fn ending(format: Format) -> &'static [u8] {
    match format {
        Format::Html => b"</html>\n",
        Format::Svg => b"</svg>\n",
        Format::Png => b"\0\0\0\0IEND\xAE\x42\x60\x82",
        Format::Gif => b";",
        Format::Text | Format::Json => b"",
    }
}

fn comment(text: &str, format: Format) -> Vec<u8> {
    match format {
        Format::Html | Format::Svg => format!("<!-- {text} -->\n").into(),
        Format::Png => {
            let chunk = format!("tEXtComment\0{text}").into_bytes();
            let (length, check) = (chunk.len() as u32 - 4, crc32fast::hash(&chunk));
            [&length.to_be_bytes()[..], &chunk, &check.to_be_bytes()].concat()
        }
        Format::Gif => [&[0x21, 0xFE, text.len() as u8], text.as_bytes(), &[0]].concat(),
        // These have no comments.
        Format::Text | Format::Json => Vec::new(),
    }
}
