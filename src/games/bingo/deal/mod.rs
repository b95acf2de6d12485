//! The dealer: random cards, no two alike.

mod strip;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use rand::Rng;
use rand::seq::index;

use super::card::{Card, FREE};
use super::format::{Ball, Format, Variant};
pub use strip::{TICKET_COLUMNS, ticket_column};

/// The most cards that one player holds: a whole 90-ball strip.
pub const MAX_CARDS: usize = 6;

/// A short word list can run out of arrangements, so after this many clashes a repeat is dealt.
const TRIES: usize = 200;

/// Deals one player's cards, up to [`MAX_CARDS`], unlike each other and any that are `taken`.
///
/// 90-ball tickets come from one strip, so a hand never holds a number twice and six hold them all.
pub fn deal_hand(format: Format, cards: usize, taken: &HashSet<Card>, rng: &mut impl Rng) -> Vec<Card> {
    let cards = cards.min(MAX_CARDS);
    if format.variant() == Variant::Ball90 {
        let tickets = || strip::deal(rng).into_iter().take(cards).collect::<Vec<_>>();
        return first_fresh(tickets, |hand| hand.iter().all(|ticket| !taken.contains(ticket)));
    }
    let mut hand = Vec::with_capacity(cards);
    for _ in 0..cards {
        let card =
            first_fresh(|| deal_card(format, rng), |card| !taken.contains(card) && !hand.contains(card));
        hand.push(card);
    }
    hand
}

/// Deals a hand to each of so many players, with no card repeated among them or among those `taken` already.
pub fn deal_hands_beside(
    mut taken: HashSet<Card>,
    format: Format,
    players: usize,
    cards: usize,
    rng: &mut impl Rng,
) -> Vec<Vec<Card>> {
    let next_hand = |_| {
        let hand = deal_hand(format, cards, &taken, rng);
        taken.extend(hand.iter().cloned());
        hand
    };
    (0..players).map(next_hand).collect()
}

/// Deals one card, without regard to any other.
pub fn deal_card(format: Format, rng: &mut impl Rng) -> Card {
    if format.variant() == Variant::Ball90 {
        let [ticket, ..] = strip::deal(rng);
        return ticket;
    }
    let grid = format.grid();
    let mut squares = vec![FREE; grid.squares()];
    // A word card is one column that runs through every square.
    let (columns, per_column) = match format.balls_per_column() {
        Some(per_column) => (grid.columns(), usize::from(per_column)),
        None => (1, usize::from(format.balls())),
    };
    for column in 0..columns {
        let places =
            (column..grid.squares()).step_by(columns).filter(|square| grid.free() & 1 << square == 0);
        let picks = index::sample(rng, per_column, places.clone().count());
        for (square, pick) in places.zip(picks) {
            squares[square] = (column * per_column + pick + 1) as Ball;
        }
    }
    Card::new(squares)
}

fn first_fresh<T>(mut deal: impl FnMut() -> T, is_fresh: impl Fn(&T) -> bool) -> T {
    (1..TRIES).map(|_| deal()).find(is_fresh).unwrap_or_else(deal)
}
