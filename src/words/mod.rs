//! Reads a list of words or events from whatever a person saved or pasted.
//!
//! `json` finds the entries in JSON. Any other text loses its Markdown (`markdown`), is split into rows (`table`),
//! gives up the cells that hold the list (`column`), and those lose their bullets (`markers`).

mod column;
mod json;
mod markdown;
mod markers;
mod table;
#[cfg(test)]
mod tests;
mod wording;

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

use crate::domain::text_of;

/// How PDF and rich text begin. They can consist of text, but it is not the text that a reader sees.
const DOCUMENTS: [&str; 2] = ["%PDF-", "{\\rtf"];

pub const MAX_BYTES: usize = 256 * 1024;
pub const MAX_ENTRIES: usize = 1000;
pub const MAX_CHARACTERS: usize = 100;

/// The entries of a file, and what was left out, for the preview to report.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WordList {
    /// Distinct, in the file's order and as first spelled; each is one line with no control characters.
    pub entries: Vec<String>,
    pub left_out: LeftOut,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct LeftOut {
    /// Titles, the headings of sections, and the names of columns.
    pub headings: Vec<String>,
    /// The entries that repeated an earlier one.
    pub repeats: Vec<String>,
    /// A total, a free square, a note, another column's cells, or a JSON object with no name.
    pub other: Vec<String>,
}

/// Why a file is not a word list. Lines count from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ListError {
    /// Over [`MAX_BYTES`].
    TooLarge,
    /// A workbook, a document or a picture.
    NotText,
    /// It looks like JSON, but is not.
    BrokenJson { line: usize },
    /// It is JSON, with no array of strings or of named objects.
    NoListInJson,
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

/// Entries that differ only in case or spacing are merged.
pub fn read(bytes: &[u8]) -> Result<WordList, ListError> {
    if bytes.len() > MAX_BYTES {
        return Err(ListError::TooLarge);
    }
    let is_document = |text: &String| DOCUMENTS.iter().any(|start| text.starts_with(start));
    let text = text_of(bytes).filter(|text| !is_document(text)).ok_or(ListError::NotText)?;
    // A list copied out of a chat message comes with its code fence.
    let lines = text.lines().map(|line| if line.trim_start().starts_with("```") { "" } else { line });
    let text = lines.collect::<Vec<_>>().join("\n");

    let mut left_out = LeftOut::default();
    let entries = if json::is_json(&text) {
        json::entries(&text, &mut left_out)?
    } else {
        let mut cells = column::find(&markdown::strip(text, &mut left_out), &mut left_out)?;
        markers::strip(&mut cells, &mut left_out);
        cells.into_iter().map(|cell| check_length(cell.text, |_| cell.line)).collect::<Result<_, _>>()?
    };

    let (mut list, mut seen) = (WordList { entries: Vec::new(), left_out }, HashSet::new());
    for entry in entries {
        if seen.insert(key(&entry)) { &mut list.entries } else { &mut list.left_out.repeats }.push(entry);
    }
    match list.entries.len() {
        0 => Err(ListError::Empty),
        count if count > MAX_ENTRIES => Err(ListError::TooManyEntries { count }),
        _ => Ok(list),
    }
}

fn check_length(entry: String, find_line: impl FnOnce(&str) -> usize) -> Result<String, ListError> {
    match entry.chars().count() {
        ..=MAX_CHARACTERS => Ok(entry),
        characters => Err(ListError::EntryTooLong { line: find_line(&entry), characters }),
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
