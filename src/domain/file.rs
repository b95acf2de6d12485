//! From the bytes of a file that somebody brings to its text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The text in a file, whatever its encoding, with `\n` for every line ending. `None` if it is not text.
pub fn text_of(bytes: &[u8]) -> Option<String> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    detector.feed(bytes, true);
    let (text, _, is_damaged) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    (!is_damaged && !text.contains('\0'))
        .then(|| text.replace("\r\n", "\n").replace(['\r', '\u{2028}', '\u{2029}'], "\n"))
}
