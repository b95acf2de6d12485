//! Codes, replies, and the rules that score one code against another.

mod history;
mod parse;
mod reply;
mod rules;
#[cfg(test)]
mod tests;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use history::{History, HistoryError, Notation};
pub use parse::CodeError;
pub use reply::ReplyError;
pub use rules::{Preset, Rules, RulesError, Scoring};

/// The most places in a code.
pub const MAX_LENGTH: usize = 8;
/// The most symbols in a game: the ten digits.
pub const MAX_SYMBOLS: usize = 10;
/// The most codes under one set of rules.
pub const MAX_CODES: u32 = 1_000_000;

/// A guess or a secret.
///
/// Each place takes four bits, leftmost first, and unused places hold `0xF`.
/// Codes of one length therefore sort as their digits do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Code(u32);

impl Code {
    /// No code sorts before this one.
    pub(super) const LOWEST: Self = Self(0);
    /// The code with no places, from which others are built.
    pub(super) const EMPTY: Self = Self(u32::MAX);

    /// The symbols from left to right.
    pub fn symbols(self) -> impl Iterator<Item = u8> {
        (0..self.length()).map(move |place| self.at(place))
    }

    /// The symbol at a place, counted from 0 on the left.
    pub fn at(self, place: usize) -> u8 {
        (self.0 >> (28 - 4 * place) & 0xF) as u8
    }

    /// The number of places.
    pub fn length(self) -> usize {
        // No digit is `0xF`, so each whole group of four trailing ones is an unused place.
        MAX_LENGTH - self.0.trailing_ones() as usize / 4
    }

    /// The caller supplies at most [`MAX_LENGTH`] digits.
    pub(super) fn from_symbols(symbols: impl IntoIterator<Item = u8>) -> Self {
        symbols.into_iter().enumerate().fold(Self::EMPTY, |code, (place, symbol)| code.with(place, symbol))
    }

    /// The packed form.
    pub(super) fn bits(self) -> u32 {
        self.0
    }

    /// The symbols that occur, one bit each.
    pub(super) fn symbol_set(self) -> u16 {
        self.symbols().fold(0, |set, symbol| set | 1 << symbol)
    }

    /// This code with `symbol` at `place`.
    pub(super) fn with(self, place: usize, symbol: u8) -> Self {
        let shift = 28 - 4 * place;
        Self(self.0 & !(0xF << shift) | u32::from(symbol) << shift)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from(*self))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.symbols().map(|symbol| char::from(b'0' + symbol)).collect()
    }
}

/// The answer to a guess, written like `1A2B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Reply {
    /// A: right symbols in the right place.
    pub bulls: u8,
    /// B: right symbols in the wrong place.
    pub cows: u8,
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from(*self))
    }
}

impl From<Reply> for String {
    fn from(reply: Reply) -> Self {
        format!("{}A{}B", reply.bulls, reply.cows)
    }
}

/// A guess and the reply that it got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Clue {
    pub guess: Code,
    pub reply: Reply,
}

/// How a digit appears in a colour game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour {
    pub initial: char,
    pub emoji: &'static str,
    /// In English and Chinese. Typed text is put in upper case before it is compared with them.
    names: &'static [&'static str],
}

/// The colours of the digits 0 to 7. Black is K, as in printing.
pub const COLOURS: [Colour; 8] = [
    Colour { initial: 'R', emoji: "🔴", names: &["RED", "红", "紅"] },
    Colour { initial: 'O', emoji: "🟠", names: &["ORANGE", "橙", "橘"] },
    Colour { initial: 'Y', emoji: "🟡", names: &["YELLOW", "黄", "黃"] },
    Colour { initial: 'G', emoji: "🟢", names: &["GREEN", "绿", "綠"] },
    Colour { initial: 'B', emoji: "🔵", names: &["BLUE", "蓝", "藍"] },
    Colour { initial: 'P', emoji: "🟣", names: &["PURPLE", "紫"] },
    Colour { initial: 'W', emoji: "⚪", names: &["WHITE", "白"] },
    Colour { initial: 'K', emoji: "⚫", names: &["BLACK", "黑"] },
];
