//! What an evening's screens are drawn from.

use std::sync::Arc;

use super::event::Ending;
use super::scoreboard::Scoreboard;
use super::setup::Setup;
use crate::domain::{Seat, Time};
use crate::games::bingo;

/// The evening as one viewer may know it. Taking one costs the same in a room of any size.
#[derive(Debug, Clone, PartialEq)]
pub struct View {
    pub setup: Arc<Setup>,
    pub host: Seat,
    pub phase: Phase,
    /// The time that a night had before it was last moved, while it waits for its new one.
    pub moved_from: Option<Time>,
    pub wants_reminder: bool,
    /// The current round: its number from 0, and what the viewer may know of it.
    pub round: usize,
    pub bingo: bingo::View,
    pub scoreboard: Arc<Scoreboard>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Lobby {
        closes: Time,
    },
    /// A night before its time.
    SignUp,
    /// A night whose time has come while another game has the channel.
    Waiting,
    Playing,
    Over(Ending),
}

/// An announcement that stays in the channel, with the public view of its moment.
#[derive(Debug, Clone, PartialEq)]
pub struct Notice {
    pub news: News,
    pub view: View,
}

#[derive(Debug, Clone, PartialEq)]
pub enum News {
    Reminder {
        seats: Vec<Seat>,
        starting: bool,
    },
    KeptWaiting,
    /// A night did not take place.
    CalledOff,
    Skipped {
        by: Seat,
    },
    Voided {
        round: usize,
        by: Seat,
    },
    TieBroken {
        round: usize,
        stage: usize,
        seat: Seat,
    },
    Round(bingo::News),
}

impl View {
    pub fn has_calls(&self) -> bool {
        self.round > 0 || !self.bingo.called.is_empty()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }
}
