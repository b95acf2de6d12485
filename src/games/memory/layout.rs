//! Where the cards lie, and what each place is called: a row's letter and a column's number.

use unicode_normalization::UnicodeNormalization;

use super::table::Card;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Layout {
    cards: usize,
    pub columns: usize,
}

impl Layout {
    /// Four columns fit a phone, so there are five only where four would leave no row for the controls.
    pub fn of(pairs: usize) -> Self {
        let columns = match pairs {
            ..=3 => pairs,
            4..=8 => 4,
            _ => 5,
        };
        Self { cards: 2 * pairs, columns }
    }

    pub fn name(self, card: Card) -> String {
        let columns = self.columns as u8;
        format!("{}{}", char::from(b'A' + card.0 / columns), card.0 % columns + 1)
    }

    pub fn last(self) -> Card {
        Card(self.cards as u8 - 1)
    }

    /// Reads `B3`, `b 3`, `3-B` or `Ｂ３`.
    pub fn parse(self, text: &str) -> Option<Card> {
        let symbols: Vec<char> = text.nfkc().filter(|symbol| symbol.is_alphanumeric()).collect();
        let (&[row, column @ '1'..='9'] | &[column @ '1'..='9', row]) = &symbols[..] else { return None };
        let name = format!("{}{column}", row.to_ascii_uppercase());
        (0..=self.last().0).map(Card).find(|&card| self.name(card) == name)
    }
}

/// The two cards in `A2 A3` or `a2a3`.
pub fn two_names(text: &str) -> Option<(String, String)> {
    let symbols: Vec<char> = text.nfkc().filter(|symbol| symbol.is_alphanumeric()).collect();
    let ([first, second], []) = symbols.as_chunks::<2>() else { return None };
    let is_a_name = |name: &[char; 2]| name.iter().filter(|symbol| symbol.is_ascii_digit()).count() == 1;
    (is_a_name(first) && is_a_name(second)).then(|| (String::from_iter(first), String::from_iter(second)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_as_people_type_them() {
        for text in ["B3", "b3", " b 3 ", "B-3", "3b", "Ｂ３"] {
            assert_eq!(Layout::of(8).parse(text), Some(Card(6)), "{text}");
        }
        for text in ["", "B", "B0", "B5", "E1", "B33", "33", "猫3", "A1 B2"] {
            assert_eq!(Layout::of(8).parse(text), None, "{text}");
        }
        assert_eq!(Layout::of(12).parse("E4"), Some(Card(23)));
        assert_eq!(Layout::of(12).parse("E5"), None);
    }
}
