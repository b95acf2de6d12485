//! `/leaderboard` and `/stats`.

mod chart;
pub mod columns;
mod leaderboard;
mod page;
mod stats;
pub mod table;
#[cfg(test)]
mod tests;

pub(super) use leaderboard::leaderboard;
pub(super) use stats::stats;
