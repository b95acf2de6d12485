//! The games. Each folder holds one game's rules, views, strategies and screens.

pub mod bingo;
pub mod bulls;
#[cfg(test)]
pub mod contract;
pub mod digits;
mod lobby;
pub mod memory;
mod refusal;
mod rivals;
mod seating;
mod session;

pub use refusal::Common;
pub use session::{AnySession, PostNumber, Sequel, Session, Signal, Step};

use crate::domain::{Game, Kind, Time};

/// A game of any kind from its stored setup, before its log is replayed.
pub fn restore(kind: Kind, setup: &str, started: Time) -> serde_json::Result<Box<dyn AnySession>> {
    fn open<G: Game>(setup: &str, started: Time) -> serde_json::Result<Box<dyn AnySession>> {
        Ok(Box::new(Session::<G>::new(serde_json::from_str(setup)?, started)))
    }
    match kind {
        Kind::Bulls | Kind::Daily => open::<bulls::Bulls>(setup, started),
        Kind::Memory => open::<memory::Memory>(setup, started),
        Kind::Digits => open::<digits::Digits>(setup, started),
        Kind::Bingo => open::<bingo::Bingo>(setup, started),
    }
}
