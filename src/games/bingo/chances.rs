//! A hand's chances in the middle of a round, from its cards and the calls alone.

use rand::Rng;
use rand::seq::SliceRandom;

use super::card::Card;
use super::format::{Ball, Format};
use super::pattern::Pattern;

/// Enough to put a chance within about one point in a hundred.
const TRIALS: usize = 10_000;

#[derive(Debug, Clone, PartialEq)]
pub struct Chances {
    /// The balls that would each complete a card.
    pub outs: Vec<Ball>,
    pub balls_left: usize,
    /// How many more calls the hand needed in each simulated draw, fewest first.
    waits: Vec<usize>,
}

impl Chances {
    pub fn of(
        cards: &[Card],
        pattern: &Pattern,
        format: Format,
        called: &[Ball],
        rng: &mut impl Rng,
    ) -> Self {
        let mut left: Vec<Ball> = (1..=format.balls()).filter(|ball| !called.contains(ball)).collect();
        // By ball: how many more calls until it is out.
        let mut turn = vec![0; usize::from(format.balls()) + 1];
        let wins = |ball: &Ball| {
            let is_out = |held| held == *ball || called.contains(&held);
            cards.iter().any(|card| pattern.is_complete(card.covered(is_out)))
        };
        let outs = left.iter().copied().filter(wins).collect();
        let trial = |_| {
            left.shuffle(rng);
            for (place, &ball) in left.iter().enumerate() {
                turn[usize::from(ball)] = place + 1;
            }
            first_bingo(cards, pattern, &turn, left.len())
        };
        let mut waits: Vec<usize> = (0..TRIALS).map(trial).collect();
        waits.sort_unstable();
        Self { outs, balls_left: left.len(), waits }
    }

    /// Exact.
    pub fn on_next_call(&self) -> f64 {
        self.outs.len() as f64 / self.balls_left.max(1) as f64
    }

    /// Simulated.
    pub fn within(&self, calls: usize) -> f64 {
        self.waits.partition_point(|&wait| wait <= calls) as f64 / TRIALS as f64
    }

    /// The number of further calls that is enough in half of all draws.
    pub fn median_wait(&self) -> usize {
        self.waits[TRIALS / 2]
    }
}

/// The first call on which any card is complete, given each ball's `turn` and that all are out by `last`.
pub fn first_bingo(cards: &[Card], pattern: &Pattern, turn: &[usize], last: usize) -> usize {
    cards.iter().fold(last, |best, card| {
        let complete_by =
            |call: usize| pattern.is_complete(card.covered(|ball| turn[usize::from(ball)] <= call));
        // Most cards cannot beat the best so far, which one test shows.
        if best == 0 || !complete_by(best - 1) {
            return best;
        }
        let (mut too_soon, mut enough) = (0, best - 1);
        while too_soon < enough {
            let middle = too_soon.midpoint(enough);
            if complete_by(middle) { enough = middle } else { too_soon = middle + 1 }
        }
        enough
    })
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::games::bingo::deal::deal_card;

    #[test]
    fn a_fresh_card_has_the_known_chances_of_a_line() {
        let (rng, format) = (&mut StdRng::seed_from_u64(1), Format::BALL_75);
        let cards = [deal_card(format, rng)];
        let chances = Chances::of(&cards, &Pattern::parse("line", format).unwrap(), format, &[], rng);
        assert_eq!((chances.on_next_call(), chances.median_wait()), (0.0, 42));
        assert!((chances.within(30) - 0.143_539_5).abs() < 0.015);
        assert!((chances.within(50) - 0.814_391_9).abs() < 0.015);
    }

    #[test]
    fn outs_are_counted_once_over_all_cards() {
        let format = Format::BALL_30;
        let cards =
            [Card::new([1, 11, 21, 2, 12, 22, 3, 13, 23]), Card::new([2, 11, 21, 1, 12, 24, 4, 14, 25])];
        let line = Pattern::parse("line", format).unwrap();
        let chances = Chances::of(&cards, &line, format, &[1, 2, 11, 12], &mut StdRng::seed_from_u64(1));
        assert_eq!(chances.outs, [21, 22, 24]);
        assert_eq!(chances.on_next_call(), 3.0 / 26.0);
    }
}
