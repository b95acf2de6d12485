//! What happens in an evening. These are stored, so their names and fields must stay as they are.

use serde::{Deserialize, Serialize};

use super::setup::Changes;
use crate::domain::Seat;
use crate::games::bingo;

/// Rounds and stages are counted from 0.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    ReminderSet {
        seat: Seat,
        wanted: bool,
    },
    /// Those who ask too late for the reminder get one as the night is `starting`.
    Reminded {
        seats: Vec<Seat>,
        starting: bool,
    },
    /// A night was edited before it began.
    Revised {
        setup: Changes,
    },
    /// A night's time has come, but another game has the channel.
    KeptWaiting {
        first_time: bool,
    },
    /// A round takes the place of the one before, with the same players.
    #[serde(rename = "table_laid")]
    NextRound {
        round: usize,
    },
    HandedOver {
        to: Seat,
    },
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
    Ended {
        ending: Ending,
    },
    /// Something happened in the current round.
    #[serde(untagged)]
    Round(bingo::Event),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// The programme was played through.
    Played,
    /// A host ended it, or its channel went.
    Stopped,
    /// A night was called off, with its repeats.
    Cancelled,
    /// A night has taken its channel.
    Displaced,
    /// Nobody touched it for too long.
    Expired,
    /// Nobody came, or everybody left.
    Empty,
    /// A night whose time passed while the bot was down.
    Missed,
    /// A night that waited for the channel in vain.
    CrowdedOut,
}
