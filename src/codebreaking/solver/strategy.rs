//! The names of the strategies, and of the pools that they draw guesses from.

use serde::{Deserialize, Serialize};

/// A way to choose the next guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strategy {
    /// Any code that still fits.
    Random,
    /// The smallest code that still fits.
    First,
    /// The fewest codes left in the worst case.
    Minimax,
    /// The fewest codes left on average.
    Size,
    /// The most information.
    Entropy,
    /// The most different replies.
    Parts,
    /// The fewest guesses on average, found by search.
    Optimal,
}

impl Strategy {
    pub const ALL: [Self; 7] =
        [Self::Random, Self::First, Self::Minimax, Self::Size, Self::Entropy, Self::Parts, Self::Optimal];

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::First => "first",
            Self::Minimax => "minimax",
            Self::Size => "size",
            Self::Entropy => "entropy",
            Self::Parts => "parts",
            Self::Optimal => "optimal",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|strategy| strategy.name().eq_ignore_ascii_case(name))
    }
}

/// Which guesses a strategy may make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pool {
    /// Every legal code, including probes that cannot win.
    All,
    /// Only the codes that still fit.
    Candidates,
}

impl Pool {
    pub const ALL: [Self; 2] = [Self::All, Self::Candidates];

    pub fn name(self) -> &'static str {
        match self {
            Self::All => "all",
            Self::Candidates => "candidates",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|pool| pool.name().eq_ignore_ascii_case(name))
    }
}
