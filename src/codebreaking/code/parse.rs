//! Reading codes, replies and histories as people type them.

use unicode_normalization::UnicodeNormalization;

use super::{COLOURS, Clue, Code, MAX_LENGTH, Reply, Rules};

impl Rules {
    /// Reads a code in digits or, with eight symbols or fewer, in colours: names, initials or emoji.
    pub fn parse_code(self, text: &str) -> Result<Code, CodeError> {
        let typed = self.with_initials(text).replace(is_separator, "");
        let symbols = typed.chars().map(|c| self.symbol(c)).collect::<Result<Vec<u8>, _>>()?;
        let (found, length) = (symbols.len(), self.length());
        if found < usize::from(length) {
            return Err(CodeError::TooShort { found, length });
        }
        if found > usize::from(length) {
            return Err(CodeError::TooLong { found, length });
        }
        let times = |symbol| symbols.iter().filter(|&&other| other == symbol).count();
        match symbols.iter().find(|&&symbol| !self.repeats() && times(symbol) > 1) {
            Some(&symbol) => Err(CodeError::Repeated { symbol, times: times(symbol) }),
            None => Ok(Code::from_symbols(symbols)),
        }
    }

    /// Reads a reply such as `1A2B`, `2b`, `1 2` or `12`, and refuses one that no two codes can give.
    pub fn parse_reply(self, text: &str) -> Result<Reply, ReplyError> {
        let reply = read_reply(text).ok_or(ReplyError::Unreadable)?;
        if self.can_reply(reply) { Ok(reply) } else { Err(ReplyError::Impossible { reply }) }
    }

    /// Reads guesses and their replies, such as `0123 1A1B, 4567 0A2B` or `0123=1A1B 4567=0A2B`.
    pub fn parse_history(self, text: &str) -> Result<Vec<Clue>, HistoryError> {
        let text = self.with_initials(text);
        let mut words = text.split(is_separator).filter(|word| !word.is_empty()).peekable();
        let mut clues = Vec::new();
        while let Some(first) = words.next() {
            let index = clues.len();
            // A code may be spelled out, as in `0 1 2 3`, so it runs on while the next word fits into it.
            let mut code = first.to_owned();
            while let Some(word) = words.next_if(|word| {
                let is_reply = word.ends_with(['A', 'B']) && read_reply(word).is_some();
                !is_reply && code.chars().chain(word.chars()).count() <= usize::from(self.length())
            }) {
                code.push_str(word);
            }
            let guess = self.parse_code(&code).map_err(|error| HistoryError::Code { index, error })?;
            let mut reply = words.next().ok_or(HistoryError::MissingReply { index, guess })?.to_owned();
            if let Some(rest) = words.next_if(|word| self.continues_reply(&reply, word)) {
                reply = format!("{reply} {rest}");
            }
            let reply = self.parse_reply(&reply).map_err(|error| HistoryError::Reply { index, error })?;
            clues.push(Clue { guess, reply });
        }
        Ok(clues)
    }

    /// Whether `word` is the second half of a reply such as `1 2` or `1A 2B`, and not the next guess.
    fn continues_reply(self, reply: &str, word: &str) -> bool {
        let is_lone_digit = reply.len() == 1;
        let is_other_half = word.ends_with(['A', 'B']) && read_reply(&format!("{reply}{word}")).is_some();
        is_lone_digit || is_other_half && reply.ends_with(['A', 'B']) && self.parse_code(word).is_err()
    }

    /// Plain text in which each colour's name has become its initial.
    fn with_initials(self, text: &str) -> String {
        let colours = COLOURS.iter().filter(|_| self.fits_colours());
        let names =
            colours.flat_map(|colour| colour.names.iter().map(|name| (name, colour.initial.to_string())));
        names.fold(plain(text).filter(|&c| c != '色').collect(), |text, (name, initial)| {
            text.replace(name, &initial)
        })
    }

    /// Whether every symbol has a colour.
    pub fn fits_colours(self) -> bool {
        usize::from(self.symbols()) <= COLOURS.len()
    }

    fn symbol(self, character: char) -> Result<u8, CodeError> {
        let colour = || {
            let found = COLOURS.iter().position(|c| c.initial == character || c.emoji.starts_with(character));
            found.filter(|_| self.fits_colours()).map(|index| index as u8)
        };
        match character.to_digit(10).map(|digit| digit as u8).or_else(colour) {
            Some(symbol) if symbol < self.symbols() => Ok(symbol),
            Some(symbol) if !character.is_ascii_digit() => {
                Err(CodeError::OtherColour { emoji: COLOURS[usize::from(symbol)].emoji })
            }
            Some(symbol) => Err(CodeError::OutOfRange { symbol, highest: self.symbols() - 1 }),
            None => Err(CodeError::NotASymbol { character }),
        }
    }
}

/// Why some text is not a legal code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("too short: a code has {length} symbols, not {found}")]
    TooShort { found: usize, length: u8 },
    #[error("too long: a code has {length} symbols, not {found}")]
    TooLong { found: usize, length: u8 },
    #[error("{character:?} is not a symbol of this game")]
    NotASymbol { character: char },
    #[error("{symbol} is not in this game, whose symbols are 0 to {highest}")]
    OutOfRange { symbol: u8, highest: u8 },
    #[error("{emoji} is not a colour of this game")]
    OtherColour { emoji: &'static str },
    #[error("{symbol} appears {times} times, and these rules allow no repeats")]
    Repeated { symbol: u8, times: usize },
}

/// Why some text is not a reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplyError {
    #[error("a reply is written like 1A2B")]
    Unreadable,
    #[error("no guess can score {reply} under these rules")]
    Impossible { reply: Reply },
}

/// What is wrong with a history. `index` counts its clues from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HistoryError {
    #[error("guess {}: {error}", index + 1)]
    Code { index: usize, error: CodeError },
    #[error("reply {}: {error}", index + 1)]
    Reply { index: usize, error: ReplyError },
    #[error("guess {} has no reply: write it like {guess}=1A1B", index + 1)]
    MissingReply { index: usize, guess: Code },
}

/// Reads the stored form, which is digits alone.
impl TryFrom<String> for Code {
    type Error = CodeError;

    fn try_from(text: String) -> Result<Self, CodeError> {
        let digit = |character: char| character.to_digit(10).ok_or(CodeError::NotASymbol { character });
        let digits = text.chars().map(digit).collect::<Result<Vec<u32>, _>>()?;
        match digits.len() {
            found @ ..2 => Err(CodeError::TooShort { found, length: 2 }),
            2..=MAX_LENGTH => Ok(Self::from_symbols(digits.into_iter().map(|digit| digit as u8))),
            found => Err(CodeError::TooLong { found, length: MAX_LENGTH as u8 }),
        }
    }
}

impl TryFrom<String> for Reply {
    type Error = ReplyError;

    fn try_from(text: String) -> Result<Self, ReplyError> {
        read_reply(&text).ok_or(ReplyError::Unreadable)
    }
}

fn read_reply(text: &str) -> Option<Reply> {
    // Each number, with the letter that follows it.
    let mut fields: Vec<(String, Option<char>)> = Vec::new();
    let mut in_number = false;
    for character in plain(text) {
        match (character, fields.last_mut()) {
            ('0'..='9', Some((digits, _))) if in_number => digits.push(character),
            ('0'..='9', _) => fields.push((character.into(), None)),
            ('A' | 'B', Some((_, letter @ None))) => *letter = Some(character),
            _ if is_separator(character) => {}
            _ => return None,
        }
        in_number = character.is_ascii_digit();
    }
    let (bulls, cows) = match fields.as_slice() {
        [(bulls, Some('A'))] => (bulls.as_str(), "0"),
        [(cows, Some('B'))] => ("0", cows.as_str()),
        [(both, None)] if both.len() == 2 => both.split_at(1),
        [(bulls, None), (cows, None)]
        | [(bulls, Some('A')), (cows, Some('B') | None)]
        | [(cows, Some('B')), (bulls, Some('A'))] => (bulls.as_str(), cows.as_str()),
        _ => return None,
    };
    Some(Reply { bulls: bulls.parse().ok()?, cows: cows.parse().ok()? })
}

/// Upper case and normal width, without the invisible marks that phones add to emoji and pasted text.
fn plain(text: &str) -> impl Iterator<Item = char> {
    let is_invisible =
        |c| matches!(c, '\u{200B}'..='\u{200F}' | '\u{20E3}' | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}');
    text.nfkc().filter(move |&c| !is_invisible(c)).map(|c| c.to_ascii_uppercase())
}

fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            ',' | '、' | ';' | ':' | '=' | '/' | '>' | '→' | '-' | '\u{2010}'..='\u{2015}' | '−' | 'ー'
        )
}
