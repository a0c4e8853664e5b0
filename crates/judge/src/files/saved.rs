//! A file's text, and the way in which its editor saved it.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use popmove_core::decode;
use similar::{ChangeTag, TextDiff};

#[derive(Clone)]
pub struct Saved {
    /// With its own line endings.
    pub text: String,
    encoding: &'static Encoding,
    has_byte_order_mark: bool,
}

impl Saved {
    pub fn of(bytes: &[u8]) -> Self {
        let (text, encoding) = decode(bytes);
        Self {
            text: text.into(),
            encoding,
            has_byte_order_mark: Encoding::for_bom(bytes).is_some(),
        }
    }

    /// For a program that was taken out of a post or a notebook, and so has no file of its own.
    pub fn plain(text: &str) -> Self {
        Self {
            text: text.into(),
            encoding: UTF_8,
            has_byte_order_mark: false,
        }
    }

    pub fn with_line_feeds(&self) -> String {
        self.text.replace("\r\n", "\n").replace('\r', "\n")
    }

    /// `changed`, whose lines end in LF, as the same editor would save it.
    pub fn changed_to(&self, changed: &str) -> Self {
        let unchanged = TextDiff::from_lines(&self.text, &self.text);
        let lines: Vec<&str> = unchanged
            .iter_all_changes()
            .map(|line| line.value())
            .collect();
        let first = lines.first().copied().unwrap_or_default();
        let ending =
            Some(&first[first.trim_end_matches(['\r', '\n']).len()..]).filter(|it| !it.is_empty());
        let original = self.with_line_feeds();
        let diff = TextDiff::from_lines(&original[..], changed);
        let kept = diff
            .iter_all_changes()
            .filter(|line| line.tag() != ChangeTag::Delete);
        let text = kept.map(|line| match line.old_index() {
            Some(place) => lines[place].into(),
            None => line.value().replace('\n', ending.unwrap_or("\n")),
        });
        Self {
            text: text.collect(),
            ..*self
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        let text = format!(
            "{}{}",
            if self.has_byte_order_mark {
                "\u{feff}"
            } else {
                ""
            },
            self.text
        );
        // The Encoding Standard has no encoder for UTF-16.
        match self.encoding {
            encoding if encoding == UTF_16LE => {
                text.encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            encoding if encoding == UTF_16BE => {
                text.encode_utf16().flat_map(u16::to_be_bytes).collect()
            }
            encoding => encoding.encode(&text).0.into(),
        }
    }
}

#[test]
fn a_changed_copy_is_saved_as_the_original_was() {
    let savers: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| encoding_rs::EUC_KR.encode(text).0.into(),
        |text| {
            format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect()
        },
    ];
    for save in savers {
        let saved = Saved::of(&save("# 방문 표시\r\na\nb\r\nc"));
        assert_eq!(
            saved.changed_to("# 방문 표시\na\nnew\nc").bytes(),
            save("# 방문 표시\r\na\nnew\r\nc")
        );
    }
}
