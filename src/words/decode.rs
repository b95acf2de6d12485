//! From a file's bytes to text whose lines end in `\n`.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::ListError;

/// How zipped Office files, older Office files, PDF and rich text begin. The last two can pass for text.
const DOCUMENTS: [&[u8]; 4] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf"];

pub fn text(bytes: &[u8]) -> Result<String, ListError> {
    if DOCUMENTS.iter().any(|start| bytes.starts_with(start)) {
        return Err(ListError::NotText);
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, malformed) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{2028}', '\u{2029}'], "\n");
    if text.trim_end_matches('\0').contains('\0') {
        return Err(ListError::NotText);
    }
    let is_garbled = |line: &str| {
        (malformed && line.contains(char::REPLACEMENT_CHARACTER))
            || (encoding == WINDOWS_1252 && !is_western(line))
    };
    match text.lines().position(is_garbled) {
        Some(index) => Err(ListError::UnknownEncoding { line: index + 1 }),
        None => Ok(text),
    }
}

/// The encoding of a file that has no byte order mark.
fn guess(bytes: &[u8]) -> &'static Encoding {
    // In UTF-16 every line break, space and Latin letter has a zero byte, always on the same side.
    let (pairs, _) = bytes.as_chunks::<2>();
    let zeros = |side: usize| pairs.iter().filter(|pair| pair[side] == 0 && pair[1 - side] != 0).count();
    let (first, second) = (zeros(0), zeros(1));
    if second > 4 * first + pairs.len() / 16 + 1 {
        return UTF_16LE;
    }
    if first > 4 * second + pairs.len() / 16 + 1 {
        return UTF_16BE;
    }
    // Accented UTF-8 hardly ever arises by chance, so a file that has a line of it is UTF-8, if damaged.
    let is_utf8 = |bytes: &[u8]| str::from_utf8(bytes).is_ok();
    let mut lines = bytes.split(|&byte| byte == b'\n');
    if is_utf8(bytes) || lines.any(|line| !line.is_ascii() && is_utf8(line)) { UTF_8 } else { WINDOWS_1252 }
}

/// Any bytes decode as Windows-1252, but Cyrillic, Greek or Japanese come out as long runs of accents.
fn is_western(line: &str) -> bool {
    let letters: Vec<char> = line.chars().collect();
    let is_accent =
        |letter: &char| !letter.is_ascii() && !letter.is_whitespace() && !"«»“”„‘’…–—".contains(*letter);
    // Each kana in Shift JIS begins with one of these two.
    line.matches(['‚', 'ƒ']).count() < 2
        && !matches!(&letters[..], four @ [_, _, _, _] if four.iter().all(is_accent))
        && !letters.windows(5).any(|run| run.iter().all(is_accent))
        && !letters.iter().any(|letter| ('\u{80}'..='\u{9f}').contains(letter))
}
