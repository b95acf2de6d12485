//! What a card must cover to win: any one of a list of ways, each a set of squares.

mod catalogue;
mod mask;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::format::{Cells, Format, Variant};
use catalogue::CATALOGUE;

/// Stored with its ways, so that a change to the catalogue never alters a game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pattern {
    name: String,
    ways: Vec<Cells>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum PatternError {
    /// No pattern has this name.
    Unknown { text: String },
    /// A known pattern that this card has no room for, such as `x` on a 90-ball ticket.
    NotOnThisCard { name: &'static str },
    /// Only rows count on a 90-ball ticket.
    MaskOnTicket,
    /// The mask is not `side` rows of `side` squares.
    MaskSize { side: usize },
    /// The mask holds a symbol that is neither a mark nor a gap.
    MaskSymbol { symbol: char },
    /// The mask needs no square, or only the free one.
    MaskEmpty,
}

impl Pattern {
    pub const DEFAULT: &str = "line";

    /// Reads a name in any spelling (`corners`, `Four Corners`) or a drawn mask (`X.X/.X./X.X`).
    pub fn parse(text: &str, format: Format) -> Result<Self, PatternError> {
        // Also undoes a phone's habit of turning three dots into an ellipsis.
        let text = text.nfkc().collect::<String>().trim().to_lowercase();
        if text.contains('/') {
            return match format.variant() {
                Variant::Ball90 => Err(PatternError::MaskOnTicket),
                _ => mask::parse(&text, format.grid()),
            };
        }
        let entry = CATALOGUE.iter().find(|entry| entry.is_called(&text));
        let entry = entry.ok_or(PatternError::Unknown { text })?;
        entry.on(format).ok_or(PatternError::NotOnThisCard { name: entry.name })
    }

    /// Every named pattern that a format can play, the most usual first.
    pub fn all(format: Format) -> impl Iterator<Item = Self> {
        CATALOGUE.iter().filter_map(move |entry| entry.on(format))
    }

    /// The named patterns that somebody who has typed this much may mean.
    pub fn matching(typed: &str, format: Format) -> impl Iterator<Item = Self> {
        CATALOGUE.iter().filter(move |entry| entry.mentions(typed)).filter_map(move |entry| entry.on(format))
    }

    /// Text that [`Self::parse`] reads back: the catalogue's name, or the mask.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn is_drawn(&self) -> bool {
        self.name.contains('/')
    }

    /// Never empty. A way may hold the free square, which every card covers from the start.
    pub fn ways(&self) -> &[Cells] {
        &self.ways
    }

    pub fn is_complete(&self, covered: Cells) -> bool {
        self.ways.iter().any(|way| way & !covered == 0)
    }

    /// The way with the fewest squares still open.
    pub fn closest_way(&self, covered: Cells) -> Cells {
        self.ways.iter().copied().min_by_key(|way| (way & !covered).count_ones()).unwrap_or_default()
    }

    /// How many more squares the closest way needs.
    pub fn to_go(&self, covered: Cells) -> u32 {
        (self.closest_way(covered) & !covered).count_ones()
    }
}
