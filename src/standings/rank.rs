//! The order of a leaderboard.

use std::collections::BTreeMap;

use super::{Tally, Who};

pub const GAMES_FOR_RANK: u32 = 5;
/// The games at an ordinary level that are mixed into every person's mean.
pub const ORDINARY_GAMES: u32 = 20;

/// What a leaderboard ranks by.
#[derive(Debug, Clone, PartialEq)]
pub enum Scale {
    /// The lowest mean: a person's [`shrunk_mean`], and a strategy's over all secrets.
    Mean { ordinary: f64, long_run: Vec<(&'static str, f64)> },
    /// The most wins beyond those expected.
    Surplus,
    /// The highest [cautious rating](super::Rating::cautious).
    Rating,
    /// The lowest score in a single game.
    Score,
}

/// One row.
#[derive(Debug, Clone, PartialEq)]
pub struct Standing {
    pub who: Who,
    /// From 1, and shared by equals. `None` while provisional.
    pub place: Option<usize>,
    /// What the row is ranked by.
    pub figure: f64,
    /// The games still needed for a place.
    pub missing: u32,
    pub tally: Tally,
}

/// The rows from the best down, and then the provisional ones. An entrant's tallies are added together.
pub fn rank(scale: &Scale, tallies: impl IntoIterator<Item = (Who, Tally)>) -> Vec<Standing> {
    let mut entrants = BTreeMap::<Who, Tally>::new();
    if let Scale::Mean { long_run, .. } = scale {
        entrants.extend(long_run.iter().map(|&(name, _)| (Who::Strategy(name.into()), Tally::default())));
    }
    for (who, tally) in tallies {
        entrants.entry(who).and_modify(|sum| *sum = *sum + tally).or_insert(tally);
    }
    let mut rows: Vec<Standing> =
        entrants.into_iter().filter_map(|(who, tally)| scale.measure(who, tally)).collect();

    let sign = if matches!(scale, Scale::Surplus | Scale::Rating) { -1.0 } else { 1.0 };
    // Rounded, so that the order in which fractions were added cannot part equals.
    let merit = |row: &Standing| (row.missing > 0, (sign * row.figure * 1e9).round() as i64);
    rows.sort_by_cached_key(merit);
    let mut ahead = 0;
    for equals in rows.chunk_by_mut(|a, b| merit(a) == merit(b)) {
        equals.iter_mut().for_each(|row| row.place = (row.missing == 0).then_some(ahead + 1));
        ahead += equals.len();
    }
    rows
}

/// The mean as if `ORDINARY_GAMES` more had been played, each scoring `ordinary`. A lucky handful barely
/// moves it, and a long record outweighs it.
pub fn shrunk_mean(tally: &Tally, ordinary: f64) -> f64 {
    (tally.total + f64::from(ORDINARY_GAMES) * ordinary) / f64::from(tally.games + ORDINARY_GAMES)
}

impl Scale {
    fn measure(&self, who: Who, tally: Tally) -> Option<Standing> {
        let short_of_rank = |games| GAMES_FOR_RANK.saturating_sub(games);
        let (figure, missing) = match (self, &who) {
            (_, Who::Unnamed) => return None,
            (Scale::Mean { long_run, .. }, Who::Strategy(name)) => {
                (long_run.iter().find(|(known, _)| known == name)?.1, 0)
            }
            (Scale::Mean { ordinary, .. }, _) => (shrunk_mean(&tally, *ordinary), short_of_rank(tally.games)),
            (Scale::Surplus, _) => (tally.total - tally.expected, short_of_rank(tally.games)),
            (Scale::Rating, _) => {
                let rating = tally.rating.unwrap_or_default();
                (rating.cautious(), short_of_rank(rating.duels))
            }
            (Scale::Score, _) => (tally.total, 0),
        };
        Some(Standing { who, place: None, figure, missing, tally })
    }
}
