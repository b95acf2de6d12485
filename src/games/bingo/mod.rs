//! Bingo: a roster of players and a programme of rounds.
//!
//! `/bingo start` plays a programme of one round. A night is the same game with more rounds, a title and a
//! start time.

pub mod card;
pub mod chances;
mod commands;
pub mod deal;
pub mod draw;
mod event;
pub mod format;
mod moves;
mod night;
pub mod odds;
pub mod pattern;
pub mod programme;
mod requests;
mod results;
mod rules;
pub mod screens;
mod setup;
mod table;
mod tables;
mod view;

pub use commands::descriptor;
pub use event::{Event, Pause};
pub use moves::{Move, Order, Refusal};
pub use rules::Bingo;
pub use setup::{Claims, Marking, Night, Pace, Setup};
pub use view::{Phase, View};

/// Property tests that try the same cases on every run.
#[cfg(test)]
fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(75), failure_persistence: None, ..Config::default() }
}
