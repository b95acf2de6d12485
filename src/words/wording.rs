//! What the bot and the command line both say about a file.
//!
//! In each, `quote` makes the file's own text safe for where it will be shown.

use super::{LeftOut, ListError, MAX_BYTES, MAX_CHARACTERS, MAX_ENTRIES, WordList};
use crate::domain::{Lang, Phrase, markup, phrase, t};

impl ListError {
    pub fn phrase(&self, quote: impl Fn(&str) -> String) -> Phrase {
        match *self {
            Self::TooLarge => phrase!("wordlist-too-large", limit = MAX_BYTES / 1024),
            Self::NotText => phrase!("wordlist-not-text"),
            Self::BrokenJson { line } => phrase!("wordlist-json-broken", line = line),
            Self::NoListInJson => phrase!("wordlist-json-no-list"),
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
    /// Says what was left out.
    pub fn notes(&self, lang: Lang, quote: impl Fn(&str) -> String) -> Vec<String> {
        let examples = |texts: &[String]| {
            let shown = texts.iter().take(4).map(|text| quote(&markup::clip(text, 40)));
            lang.list(shown.chain((texts.len() > 4).then(|| "…".to_owned())))
        };
        let LeftOut { headings, repeats, other } = &self.left_out;
        let kinds =
            [("wordlist-headings", headings), ("wordlist-other", other), ("wordlist-repeats", repeats)];
        let kinds = kinds.into_iter().filter(|(_, texts)| !texts.is_empty());
        kinds.map(|(key, texts)| t!(lang, key, count = texts.len(), examples = examples(texts))).collect()
    }
}
