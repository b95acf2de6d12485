//! What a hint says, worked out from what has been turned up.

use rand::Rng;

use super::Strategy;
use super::plan::Goal;
use super::position::CardKind;
use super::table::{Card, Table};

/// A flip and its prospects, when best play follows it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Advice {
    pub card: Card,
    pub kind: CardKind,
    /// The chance that this turn ends in a match.
    pub match_chance: f64,
    /// The information that the flip reveals.
    pub bits: f64,
    /// In the goal's own unit.
    pub worth: f64,
}

impl Advice {
    /// What `strategy` would flip, unless the table is clear.
    pub fn of(strategy: Strategy, table: &Table, goal: Goal, rng: &mut impl Rng) -> Option<Self> {
        Self::on(strategy.choose(table, goal, rng)?, table, goal)
    }

    /// The prospects of turning up `card`, or `None` if it cannot be turned up.
    pub fn on(card: Card, table: &Table, goal: Goal) -> Option<Self> {
        let (kind, position) = (table.kind(card)?, table.position());
        Some(Self {
            card,
            kind,
            match_chance: goal.match_chance(position, kind),
            bits: position.bits(kind),
            worth: goal.worth(position, kind),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::memory::table::Face;

    fn advice(pairs: usize, shown: &[(u8, u8)], card: u8) -> [f64; 3] {
        let mut table = Table::new(pairs);
        for &(card, face) in shown {
            table.show(Card(card), Face(face));
        }
        let advice = Advice::on(Card(card), &table, Goal::FewestTurns).unwrap();
        [advice.match_chance, advice.bits, -advice.worth].map(|figure| (figure * 1e4).round() / 1e4)
    }

    #[test]
    fn the_opening_flip_matches_once_in_fifteen_and_shows_three_bits() {
        assert_eq!(advice(8, &[], 0), [0.0667, 3.0, 12.393]);
    }

    #[test]
    fn a_known_partner_is_certain_and_shows_nothing() {
        assert_eq!(advice(2, &[(0, 0), (1, 1), (2, 0)], 0), [1.0, 0.0, 2.0]);
    }

    #[test]
    fn an_unseen_card_is_sure_to_match_when_every_face_has_been_seen() {
        assert_eq!(advice(2, &[(0, 0), (1, 1)], 2), [1.0, 1.0, 2.0]);
        assert_eq!(advice(2, &[(0, 0), (1, 1)], 0), [0.5, 0.0, 2.5]);
    }
}
