//! Best play with perfect recall, by dynamic programming over [`Position`]s.
//!
//! Each goal has a table of what the end of a turn is worth. One search, through the two flips of a turn,
//! both fills those tables and chooses a move from them.

mod crowd;
mod duel;
pub mod solo;
#[cfg(test)]
mod tests;

use super::position::{CardKind, End, Next, Position};

/// What the player to move is playing for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Alone. A worth is minus the expected turns left, the current one included.
    FewestTurns,
    /// Against one opponent. A worth is the chance of winning, with a draw as half a win.
    Win { lead: i32, opponent_passed: bool },
    /// Against several. A worth is the expected number of further pairs.
    MostPairs { seats: usize },
}

impl Goal {
    /// The best flip and its worth, or `None` when the table is clear.
    pub fn best(self, position: Position) -> Option<(CardKind, f64)> {
        best(position, &|end| self.after(end)).map(|(kind, worth)| (kind, worth[0]))
    }

    /// The worth of a flip that is followed by best play.
    pub fn worth(self, position: Position, kind: CardKind) -> f64 {
        worth(position, kind, &|end| self.after(end))[0]
    }

    /// The worth of a turn that has ended, to the player who made it.
    pub fn worth_of_end(self, end: End) -> f64 {
        self.after(end)[0]
    }

    /// The chance that the turn ends in a match, if this flip is followed by best play.
    pub fn match_chance(self, position: Position, kind: CardKind) -> f64 {
        let of = |next| match next {
            Next::End(end) => f64::from(matches!(end, End::Match(_))),
            Next::SecondFlip(position) => {
                self.best(position).map_or(0.0, |(kind, _)| self.match_chance(position, kind))
            }
        };
        position.outcomes(kind).into_iter().map(|(chance, next)| chance * of(next)).sum()
    }

    fn after(self, end: End) -> Worth<2> {
        let [worth, tie_break] = match self {
            Self::FewestTurns => [-solo::turns_after(end), 0.0],
            Self::Win { lead, opponent_passed } => duel::after(end, lead, opponent_passed),
            Self::MostPairs { seats } => [crowd::pairs_after(end, seats), 0.0],
        };
        // Passing is dull for everybody, so it loses every tie.
        [worth, if matches!(end, End::Pass(_)) { NEVER } else { tie_break }]
    }
}

/// Expected values, of which the mover maximises the first. Each later one breaks ties.
type Worth<const N: usize> = [f64; N];

/// Below any real worth.
const NEVER: f64 = -1e6;

/// Worths that differ by less are equal but for rounding.
pub const TIE: f64 = 1e-9;

fn best<const N: usize>(
    position: Position,
    after: &impl Fn(End) -> Worth<N>,
) -> Option<(CardKind, Worth<N>)> {
    let flips = position.kinds().map(|kind| (kind, worth(position, kind, after)));
    flips.reduce(|best, other| if beats(&other.1, &best.1) { other } else { best })
}

fn worth<const N: usize>(position: Position, kind: CardKind, after: &impl Fn(End) -> Worth<N>) -> Worth<N> {
    position.outcomes(kind).into_iter().fold([0.0; N], |sum, (chance, next)| {
        let worth = match next {
            Next::End(end) => after(end),
            Next::SecondFlip(position) => best(position, after).expect("cards come in pairs").1,
        };
        std::array::from_fn(|i| sum[i] + chance * worth[i])
    })
}

fn beats(a: &[f64], b: &[f64]) -> bool {
    a.iter().zip(b).find(|(a, b)| (*a - *b).abs() > TIE).is_some_and(|(a, b)| a > b)
}
