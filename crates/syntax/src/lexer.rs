//! Tells code from comments and strings where there is no tree to ask.

use crate::Span;

/// The parts of a text that are not code.
#[derive(Default)]
pub struct Masks {
    pub comments: Vec<Span>,
    /// The inside of each string.
    pub strings: Vec<Span>,
}

impl Masks {
    /// Adds those in `span` of `text`.
    pub fn scan(&mut self, text: &str, span: Span, line_comment: &str) {
        let mut at = span.start;
        while let Some(character) = text[at..span.end].chars().next() {
            let rest = &text[at..span.end];
            let comment = if rest.starts_with(line_comment) {
                Some(rest.find('\n').unwrap_or(rest.len()))
            } else {
                let is_block = line_comment == "//" && rest.starts_with("/*");
                is_block.then(|| rest[2..].find("*/").map_or(rest.len(), |end| end + 4))
            };
            if let Some(length) = comment {
                self.comments.push(at..at + length);
                at += length;
            } else if let Some((quote, length)) = string(rest) {
                let start = at + quote.len();
                self.strings.push(start..start + length);
                at = start + length + quote.len();
            } else {
                at += character.len_utf8();
            }
        }
    }

    /// Every name, keyword and number outside the masks, and every other character on its own.
    pub fn tokens(&self, text: &str) -> Vec<Span> {
        let mut masks: Vec<&Span> = self.comments.iter().chain(&self.strings).collect();
        masks.sort_by_key(|mask| mask.start);
        let (mut tokens, mut at, end) = (Vec::new(), 0, text.len()..text.len());
        for mask in masks.into_iter().chain([&end]) {
            while let Some(first) = text
                .get(at..mask.start)
                .and_then(|rest| rest.chars().next())
            {
                let rest = &text[at..mask.start];
                let length = rest
                    .find(|c| !is_word(c))
                    .unwrap_or(rest.len())
                    .max(first.len_utf8());
                tokens.extend((!first.is_whitespace()).then_some(at..at + length));
                at += length;
            }
            at = at.max(mask.end);
        }
        tokens
    }
}

pub fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || character == '$'
}

/// The quote that `text` starts with and the length up to its partner. A quote without one, such
/// as a Rust lifetime's, starts no string.
pub fn string(text: &str) -> Option<(&'static str, usize)> {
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
