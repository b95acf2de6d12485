//! Reads a list of words or events from whatever a person saved or pasted.
//!
//! Bytes become text (`decode`), text becomes one cell a row (`column`), cells lose their bullets
//! (`markers`), and what is left is tidied, checked and merged here.

mod column;
mod decode;
mod markers;

#[cfg(test)]
mod tests;
mod wording;

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

pub const MAX_BYTES: usize = 256 * 1024;
pub const MAX_ENTRIES: usize = 1000;
pub const MAX_CHARACTERS: usize = 100;

/// The entries of a file, and what was left out, for the preview to report.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WordList {
    /// Distinct, in the file's order and as first spelled; each is one line with no control characters.
    pub entries: Vec<String>,
    /// The entries that repeated an earlier one.
    pub repeats: Vec<String>,
    /// The rows at the top that were taken for a title or a column's name.
    pub headings: Vec<String>,
}

/// Why a file is not a word list. Lines count from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ListError {
    /// Over [`MAX_BYTES`].
    TooLarge,
    /// A workbook, a document or a picture.
    NotText,
    /// Neither Unicode nor believable as Windows-1252.
    UnknownEncoding { line: usize },
    /// More than one column could be the list; `first` and `second` are neighbours on `line`.
    SeveralColumns { line: usize, first: String, second: String },
    /// Over [`MAX_CHARACTERS`].
    EntryTooLong { line: usize, characters: usize },
    /// Over [`MAX_ENTRIES`], after repeats are merged.
    TooManyEntries { count: usize },
    /// No entry is left once headings and bullets are gone.
    Empty,
}

/// A possible entry, and the line on which it starts.
struct Cell {
    line: usize,
    text: String,
}

/// Reads one entry a line, or a spreadsheet's column. Entries that differ only in case or spacing are merged.
pub fn read(bytes: &[u8]) -> Result<WordList, ListError> {
    if bytes.len() > MAX_BYTES {
        return Err(ListError::TooLarge);
    }
    let (mut headings, mut cells) = column::find(&decode::text(bytes)?)?;
    headings.extend(markers::strip(&mut cells));

    let mut list = WordList { entries: Vec::new(), repeats: Vec::new(), headings };
    let mut seen = HashSet::new();
    for Cell { line, text } in cells {
        let characters = text.chars().count();
        if characters > MAX_CHARACTERS {
            return Err(ListError::EntryTooLong { line, characters });
        }
        if seen.insert(key(&text)) { &mut list.entries } else { &mut list.repeats }.push(text);
    }
    match list.entries.len() {
        0 => Err(ListError::Empty),
        count if count > MAX_ENTRIES => Err(ListError::TooManyEntries { count }),
        _ => Ok(list),
    }
}

/// A form for comparing entries or names, which ignores case, spacing and the style of quotation marks.
pub fn key(text: &str) -> String {
    let plain_quote = |letter| match letter {
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        other => other,
    };
    let plain: String = text.nfkc().filter(|&letter| letter != '\u{fe0f}').map(plain_quote).collect();
    // Through upper case, so that `ß` matches `SS`.
    tidy(&plain).to_uppercase().to_lowercase()
}

/// One line with single spaces, composed accents, and nothing that is invisible or changes the text's direction.
pub fn tidy(text: &str) -> String {
    let is_hidden = |letter: char| {
        (letter.is_control() && !letter.is_whitespace())
            || matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
    };
    let visible: String = text.chars().filter(|&letter| !is_hidden(letter)).nfc().collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}
