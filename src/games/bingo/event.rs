//! What happens in a game of bingo. These are stored, so their names and fields must stay as they are.

use serde::{Deserialize, Serialize};

use super::card::Card;
use super::draw::Draw;
use super::format::Ball;
use super::setup::{Pace, Setup};
use super::table::Holder;
use crate::domain::Seat;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Joined {
        seat: Seat,
    },
    Left {
        seat: Seat,
    },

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
        setup: Setup,
    },
    /// A night's time has come, but the channel has a bingo game already.
    KeptWaiting {
        first_time: bool,
    },

    /// An empty table for a round, counted from 0.
    TableLaid {
        round: usize,
    },
    Dealt {
        hands: Vec<(Holder, Vec<Card>)>,
    },
    /// Event bingo has no draw.
    RoundOpened {
        draw: Option<Draw>,
    },
    Called {
        ball: Ball,
        by: Option<Seat>,
    },
    /// An event was taken back, and with it the wins that relied on it.
    Uncalled {
        ball: Ball,
        withdrawn: Vec<Holder>,
    },
    Marked {
        seat: Seat,
        ball: Ball,
        marked: bool,
    },
    CaughtUp {
        seat: Seat,
    },
    Claimed {
        holders: Vec<Holder>,
    },
    ClaimedFalsely {
        seat: Seat,
    },
    StageClosed,
    StageOpened,
    RoundClosed,
    Ended {
        ending: Ending,
    },

    Paused {
        cause: Pause,
    },
    Resumed,
    PaceSet {
        pace: Pace,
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

    /// The newest post is in the channel, so its timer starts.
    Delivered,
    /// The bot came back, so the timers start again.
    Renewed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pause {
    ByHost,
    CannotPost,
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
