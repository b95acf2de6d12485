//! What one player's games say when they are taken in order: streaks, best games and the spread of scores.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::Verdict;
use crate::domain::Time;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Played {
    pub began: Time,
    pub score: i32,
    pub completed: bool,
    pub verdict: Option<Verdict>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: u32,
    pub longest: u32,
}

impl Streak {
    /// The runs of successes, oldest first.
    pub fn of(successes: impl IntoIterator<Item = bool>) -> Streak {
        successes.into_iter().fold(Streak::default(), Streak::then)
    }

    /// The runs of daily codes solved on consecutive dates, from each attempt's date and success, oldest
    /// first. A run lives through `today` until that day's attempt fails.
    pub fn of_days(attempts: &[(Date, bool)], today: Date) -> Streak {
        let leaves_gap = |earlier: Date, later: Date| earlier.tomorrow().is_ok_and(|next| next < later);
        let mut streak = Streak::default();
        // Later dates were played while the clock was ahead.
        let attempts = &attempts[..attempts.partition_point(|&(date, _)| date <= today)];
        for (index, &(date, solved)) in attempts.iter().enumerate() {
            streak = streak.then(solved);
            if leaves_gap(date, attempts.get(index + 1).map_or(today, |&(next, _)| next)) {
                streak = streak.then(false);
            }
        }
        streak
    }

    fn then(self, success: bool) -> Streak {
        let current = if success { self.current + 1 } else { 0 };
        Streak { current, longest: self.longest.max(current) }
    }
}

/// The completed games with the lowest scores, and among equals the earliest.
pub fn best_games(games: &[Played], count: usize) -> Vec<Played> {
    let mut best: Vec<Played> = games.iter().copied().filter(|game| game.completed).collect();
    best.sort_unstable_by_key(|game| (game.score, game.began));
    best.truncate(count);
    best
}

/// Each score's share of the games, from each score's count.
pub fn shares(counts: impl IntoIterator<Item = (i32, f64)>) -> Vec<(i32, f64)> {
    let mut sums = BTreeMap::<i32, f64>::new();
    counts.into_iter().for_each(|(score, count)| *sums.entry(score).or_default() += count);
    let total: f64 = sums.values().sum();
    sums.into_iter().map(|(score, count)| (score, count / total)).collect()
}
