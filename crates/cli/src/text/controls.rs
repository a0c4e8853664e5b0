//! Keeps other people's text from steering a terminal.

/// Replaces each control character with a visible one, line ends included.
pub fn escape_controls(text: &str) -> String {
    text.chars().map(visible).collect()
}

/// The same, but line ends stay.
pub fn escape_controls_by_line(text: &str) -> String {
    text.lines()
        .map(escape_controls)
        .collect::<Vec<_>>()
        .join("\n")
}

fn visible(character: char) -> char {
    const CONTROL_PICTURES: u32 = 0x2400;
    match character {
        '\t' => ' ',
        '\0'..' ' => char::from_u32(CONTROL_PICTURES + u32::from(character)).unwrap_or('?'),
        // The rest are C1 controls, line separators, and marks that reorder text.
        '\u{7F}'..='\u{9F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => '\u{FFFD}',
        _ => character,
    }
}

#[test]
fn escapes_become_pictures() {
    assert_eq!(escape_controls("가\x1b[2J\r\n\u{9b}\u{202e}"), "가␛[2J␍␊��");
}
