//! Finds the numbers and the words on a line.

use std::ops::Range;

use super::Fault;

const MOST_DIGITS: usize = 100;

/// The characters between two separators.
pub(super) struct Token<'a> {
    pub text: &'a str,
    pub span: Range<usize>,
}

pub(super) fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> {
    let pieces = line.split(separates).filter(|text| !text.is_empty());
    pieces.map(move |text| {
        let start = text.as_ptr().addr() - line.as_ptr().addr();
        let span = start..start + text.len();
        Token { text, span }
    })
}

fn separates(character: char) -> bool {
    match character {
        ',' | ';' | '，' => true,
        '[' | ']' | '{' | '}' | '(' | ')' => true,
        '"' | '\'' | '“' | '”' | '‘' | '’' | '`' => true,
        // Zero-width spaces and direction marks, the byte order mark, and DOS's end of file.
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{1A}' => true,
        _ => character.is_whitespace(),
    }
}

impl Token<'_> {
    /// The token's value; `u64::MAX` stands for all that is larger too.
    pub fn number(&self) -> Result<u64, Fault> {
        let mut value = 0_u64;
        for character in self.text.chars() {
            let digit = digit(character).ok_or_else(|| self.fault())?;
            value = value.saturating_mul(10).saturating_add(digit);
        }
        if self.text.len() > MOST_DIGITS {
            return Err(Fault::NumberTooLong);
        }
        Ok(value)
    }

    /// Whether the token has no letters to make it a word: `5`, `-5` and `5.0` have none.
    pub fn is_numeric(&self) -> bool {
        self.number() != Err(Fault::Word)
    }

    /// Markdown's other code fence; the usual one is made of separators.
    pub fn is_fence(&self) -> bool {
        self.text.len() >= 3 && self.text.bytes().all(|byte| byte == b'~')
    }

    fn fault(&self) -> Fault {
        let unsigned = self.text.strip_prefix(['-', '−']);
        let digits = unsigned.unwrap_or(self.text);
        let starts_like_number = digits.starts_with(|c: char| c.is_ascii_digit() || c == '.');
        if !starts_like_number || digits.parse::<f64>().is_err() {
            Fault::Word
        } else if unsigned.is_some() {
            Fault::Negative
        } else {
            Fault::Decimal
        }
    }
}

/// Korean input methods can type full-width digits.
fn digit(character: char) -> Option<u64> {
    match character {
        '0'..='9' => Some(u64::from(character) - u64::from('0')),
        '０'..='９' => Some(u64::from(character) - u64::from('０')),
        _ => None,
    }
}
