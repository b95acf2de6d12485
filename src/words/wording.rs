//! What the bot and the command line both say about a file.
//!
//! In each, `quote` makes the file's own text safe for where it will be shown.

use super::{ListError, MAX_BYTES, MAX_CHARACTERS, MAX_ENTRIES, WordList};
use crate::domain::{Lang, Phrase, markup, phrase, t};

impl ListError {
    pub fn phrase(&self, quote: impl Fn(&str) -> String) -> Phrase {
        match *self {
            Self::TooLarge => phrase!("wordlist-too-large", limit = MAX_BYTES / 1024),
            Self::NotText => phrase!("wordlist-not-text"),
            Self::UnknownEncoding { line } => phrase!("wordlist-encoding", line = line),
            Self::SeveralColumns { line, ref first, ref second } => {
                phrase!("wordlist-columns", line = line, first = quote(first), second = quote(second))
            }
            Self::EntryTooLong { line, characters } => {
                phrase!("wordlist-entry-too-long", line = line, count = characters, limit = MAX_CHARACTERS)
            }
            Self::TooManyEntries { count } => {
                phrase!("wordlist-too-many", count = count, limit = MAX_ENTRIES)
            }
            Self::Empty => phrase!("wordlist-empty"),
        }
    }
}

impl WordList {
    /// Says which rows were left out: headings and repeats.
    pub fn notes(&self, lang: Lang, quote: impl Fn(&str) -> String) -> Vec<String> {
        let examples = |texts: &[String]| {
            let shown = texts.iter().take(4).map(|text| quote(&markup::clip(text, 40)));
            lang.list(shown.chain((texts.len() > 4).then(|| "…".to_owned())))
        };
        let mut notes = Vec::new();
        if !self.headings.is_empty() {
            notes.push(t!(lang, "wordlist-headings", headings = examples(&self.headings)));
        }
        if !self.repeats.is_empty() {
            let repeats = examples(&self.repeats);
            notes.push(t!(lang, "wordlist-repeats", count = self.repeats.len(), repeats = repeats));
        }
        notes
    }
}
