//! When the first bingo comes, among cards that share one draw.

mod exact;

mod simulate;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

use super::deal::MAX_CARDS;
use super::format::Format;
use super::pattern::Pattern;
pub use simulate::Simulation;

/// A full round in which everyone holds a full hand.
pub const MOST_CARDS: u32 = 10_000 * MAX_CARDS as u32;

/// A room of cards, dealt independently, all playing for one pattern.
#[derive(Debug, Clone)]
pub struct Room {
    pub format: Format,
    pub pattern: Pattern,
    /// At least one.
    pub cards: u32,
}

/// The distribution of the call that brings the first bingo.
#[derive(Debug, Clone, PartialEq)]
pub struct Odds {
    /// The chance of a bingo within so many calls, from none to every ball.
    pub cdf: Vec<f64>,
    /// None when the odds are exact.
    pub sample: Option<Sample>,
}

/// How far simulated odds can be trusted.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Sample {
    pub games: u64,
    /// Of the mean, in calls.
    pub standard_error: f64,
}

impl Room {
    /// Exact odds where there is a formula, and otherwise a simulation of about a second.
    ///
    /// Setting `stop` ends it with the games played so far, or with none if those are too few.
    pub fn odds(&self, seed: u64, stop: &AtomicBool) -> Option<Odds> {
        self.exact_odds().or_else(|| Simulation::quick(self, seed).run(stop, |_| {}))
    }
}

impl Odds {
    pub fn mean(&self) -> f64 {
        self.cdf.iter().map(|done| 1.0 - done).sum()
    }

    /// The fewest calls within which at least this share of games has a bingo.
    pub fn quantile(&self, share: f64) -> usize {
        // A chance of exactly a half must not miss the median by a rounding error.
        self.cdf.partition_point(|&done| done < share - 1e-12)
    }

    /// The chance that the first bingo comes on this very call.
    pub fn on_call(&self, call: usize) -> f64 {
        self.cdf[call] - call.checked_sub(1).map_or(0.0, |before| self.cdf[before])
    }
}
