//! Turns bytes into text, for inputs and for source files alike.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The text, and the encoding that a browser would choose for it on a Korean site.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A byte order mark overrules the guess.
    let (text, encoding, _) = detector
        .guess(Some(b"kr"), Utf8Detection::Allow)
        .decode(bytes);
    (text, encoding)
}

#[test]
fn every_promised_encoding_is_read_and_returned() {
    use encoding_rs::{EUC_KR, UTF_8, UTF_16BE, UTF_16LE};
    for text in [
        "// 답",
        "print(day) # 똠방각하",
        "50\u{3000}30",
        "예제 입력 1",
        "# 방문",
        "１ ２",
    ] {
        let marked = format!("\u{feff}{text}");
        let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
        let saved: [(Vec<u8>, _); 5] = [
            (text.into(), UTF_8),
            (marked.clone().into(), UTF_8),
            (utf16(u16::to_le_bytes), UTF_16LE),
            (utf16(u16::to_be_bytes), UTF_16BE),
            (EUC_KR.encode(text).0.into(), EUC_KR),
        ];
        for (bytes, encoding) in saved {
            assert_eq!(decode(&bytes), (text.into(), encoding));
        }
    }
}
