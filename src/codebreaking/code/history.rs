//! Reading the guesses and replies of a game that is played elsewhere.

use super::parse::words;
use super::reply::{Counts, Written};
use super::{COLOURS, Clue, Code, CodeError, ReplyError, Rules};

/// As in `1 black peg and 2 white pegs`.
const LONGEST_REPLY: usize = 7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    pub clues: Vec<Clue>,
    pub notation: Notation,
}

/// How a history writes its codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    FromZero,
    /// With six colours, a history that holds a 6.
    FromOne,
    /// It holds neither a 0 nor a 6, and is read from zero. To one who counts from 1, a 0 then stands for 6.
    Either,
    Colours,
}

/// What is wrong with a history. `index` counts its clues from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HistoryError {
    #[error("guess {}: {error}", index + 1)]
    Code { index: usize, error: CodeError },
    #[error("reply {}: {error}", index + 1)]
    Reply { index: usize, error: ReplyError },
    #[error("guess {} has no reply: write it like {guess}=1A1B", index + 1)]
    MissingReply { index: usize, guess: String },
}

impl Notation {
    pub fn write(self, code: Code) -> String {
        let symbol = |symbol: u8| match self {
            Self::FromZero | Self::Either => char::from(b'0' + symbol),
            Self::FromOne => char::from(b'1' + symbol),
            Self::Colours => COLOURS[usize::from(symbol)].initial,
        };
        code.symbols().map(symbol).collect()
    }
}

impl Rules {
    /// Reads guesses and their replies, such as `0123 1A1B, 4567 0A2B`, `1492 1B 2C` or `RRGB (1, 2)`.
    pub fn parse_history(self, text: &str) -> Result<History, HistoryError> {
        let words = words(text);
        let (mut rows, mut rest) = (Vec::new(), &words[..]);
        while !rest.is_empty() {
            let index = rows.len();
            let (guess, after) = self.split_guess(rest, index);
            let reply = self.split_reply(after, index);
            rows.push((guess, reply.map(|(reply, _)| reply), after.is_empty()));
            rest = reply.map_or(&[], |(_, after)| after);
        }
        let symbols: String = rows.iter().map(|(guess, ..)| self.with_initials(&guess.concat())).collect();
        let notation = self.notation(&symbols);
        let shows = |counts| {
            rows.iter()
                .any(|(_, reply, _)| matches!(reply, Some(Written::Whole { b, .. }) if *b == Some(counts)))
        };
        let b = if shows(Counts::Bulls) && !shows(Counts::Cows) { Counts::Bulls } else { Counts::Cows };

        let mut clues = Vec::new();
        for (index, (guess, reply, is_last)) in rows.into_iter().enumerate() {
            let guess = self.parse_code_from((notation == Notation::FromOne).into(), &guess.join(" "));
            let guess = guess.map_err(|error| HistoryError::Code { index, error })?;
            if is_last {
                return Err(HistoryError::MissingReply { index, guess: notation.write(guess) });
            }
            let reply = reply.ok_or(ReplyError::Unreadable).and_then(|reply| self.possible(reply.reply(b)));
            clues.push(Clue { guess, reply: reply.map_err(|error| HistoryError::Reply { index, error })? });
        }
        Ok(History { clues, notation })
    }

    fn notation(self, symbols: &str) -> Notation {
        let past_the_last = char::from_digit(self.symbols().into(), 10);
        match past_the_last.filter(|_| !symbols.contains('0')) {
            _ if self.fits_colours()
                && !symbols.is_empty()
                && !symbols.contains(|it: char| it.is_ascii_digit()) =>
            {
                Notation::Colours
            }
            Some(digit) if symbols.contains(digit) => Notation::FromOne,
            Some(_) if !symbols.is_empty() => Notation::Either,
            _ => Notation::FromZero,
        }
    }

    /// The words of the guess numbered `index`, and those after it. Rows may be numbered, as in `Guess 2: 4567`.
    fn split_guess(self, words: &[String], index: usize) -> (&[String], &[String]) {
        let is_lead = words.len() > 1 && ["GUESS", "TURN", "ROW"].contains(&words[0].as_str());
        let words = &words[usize::from(is_lead)..];
        let is_numbered = words[0].trim_start_matches('#') == (index + 1).to_string()
            && !self.code_words(words).1
            && self.code_words(&words[1..]).1;
        let words = &words[usize::from(is_numbered)..];
        words.split_at(self.code_words(words).0)
    }

    /// How many words a code takes up, as in `0 1 2 3` or `red red blue green`, and whether they fill it.
    fn code_words(self, words: &[String]) -> (usize, bool) {
        let (mut taken, mut places) = (0, 0);
        for word in words {
            let more = self.with_initials(word).chars().count();
            let is_reply =
                word.starts_with(|it: char| it.is_ascii_digit()) && word.ends_with(char::is_alphabetic);
            if taken > 0 && (is_reply || places + more > usize::from(self.length())) {
                break;
            }
            (taken, places) = (taken + 1, places + more);
        }
        (taken, places == usize::from(self.length()))
    }

    /// The longest reply that the end or a whole guess follows, or else the longest of all.
    fn split_reply(self, words: &[String], index: usize) -> Option<(Written, &[String])> {
        let splits = (1..=words.len().min(LONGEST_REPLY)).rev().map(|length| words.split_at(length));
        let replies = splits.filter_map(|(reply, rest)| {
            Some((Written::counted(reply).or_else(|| Written::pegs(reply))?, rest))
        });
        let is_followed_well = |rest: &[String]| {
            rest.is_empty() || {
                let (guess, after) = self.split_guess(rest, index + 1);
                !after.is_empty()
                    && (0..=1).any(|first| self.parse_code_from(first, &guess.join(" ")).is_ok())
            }
        };
        let fits = |reply: Written| {
            [Counts::Bulls, Counts::Cows].into_iter().any(|b| self.can_reply(reply.reply(b)))
        };
        // In `0123 1A 45 2B` the fault is the short guess, not a reply of 1A45B.
        replies.min_by_key(|&(reply, rest)| (!fits(reply), !is_followed_well(rest)))
    }
}
