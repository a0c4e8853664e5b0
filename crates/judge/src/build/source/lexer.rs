//! Tells code from comments and strings, in just enough detail for all the languages at once.

use std::ops::Range;

pub struct Code<'a> {
    pub text: &'a str,
    /// As long as `text`, with comments and the insides of strings turned into spaces.
    pub masked: String,
    /// The inside of each string.
    pub strings: Vec<Range<usize>>,
}

impl<'a> Code<'a> {
    pub fn new(text: &'a str, line_comment: &str) -> Self {
        let (mut masked, mut strings) = (String::new(), Vec::new());
        while let Some(character) = text[masked.len()..].chars().next() {
            let rest = &text[masked.len()..];
            if rest.starts_with(line_comment) {
                masked += &" ".repeat(rest.find('\n').unwrap_or(rest.len()));
            } else if line_comment == "//" && rest.starts_with("/*") {
                masked += &" ".repeat(rest[2..].find("*/").map_or(rest.len(), |end| end + 4));
            } else if let Some((quote, length)) = string(rest) {
                let start = masked.len() + quote.len();
                strings.push(start..start + length);
                masked += &format!("{quote}{}{quote}", " ".repeat(length));
            } else {
                masked.push(character);
            }
        }
        Self {
            text,
            masked,
            strings,
        }
    }

    /// Counts from 1.
    pub fn line(&self, offset: usize) -> usize {
        memchr::memchr_iter(b'\n', &self.text.as_bytes()[..offset]).count() + 1
    }

    /// Every name, keyword and number, and every other character on its own, with its offset.
    pub fn tokens(&self) -> Vec<(usize, &str)> {
        let (mut tokens, mut at) = (Vec::new(), 0);
        while let Some(first) = self.masked[at..].chars().next() {
            let rest = &self.masked[at..];
            let word = rest.find(|c| !is_word(c)).unwrap_or(rest.len());
            let length = word.max(first.len_utf8());
            if !first.is_whitespace() {
                tokens.push((at, &rest[..length]));
            }
            at += length;
        }
        tokens
    }
}

pub fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || character == '$'
}

/// The quote that `text` starts with and the length up to its partner. A quote without one, such
/// as a Rust lifetime's, starts no string.
fn string(text: &str) -> Option<(&'static str, usize)> {
    let quotes = ["\"\"\"", "'''", "`", "\"", "'"];
    let quote = quotes.into_iter().find(|quote| text.starts_with(quote))?;
    let inside = &text[quote.len()..];
    let mut characters = inside.char_indices();
    while let Some((at, character)) = characters.next() {
        match character {
            _ if inside[at..].starts_with(quote) => return Some((quote, at)),
            '\\' => drop(characters.next()),
            '\n' if matches!(quote, "\"" | "'") => break,
            _ => {}
        }
    }
    None
}
