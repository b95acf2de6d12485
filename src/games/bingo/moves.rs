//! What players and hosts can ask for, and why it may be refused.

use super::format::Ball;
use super::setup::{Pace, Setup};
use crate::domain::{Phrase, Time, markup, phrase};

#[derive(Debug, Clone, PartialEq)]
pub enum Move {
    Join,
    Leave,
    /// Marks a number on the player's cards, or unmarks it.
    Mark(Ball),
    CatchUp,
    Claim,
    Host(HostMove),
}

/// A host's move. Whoever opened the round checks the right to make it.
#[derive(Debug, Clone, PartialEq)]
pub enum HostMove {
    Pause,
    Resume,
    SetPace(Pace),
    /// Draws a ball; in event bingo, closes the stage. A button says how many calls its board had `seen`.
    Next {
        seen: Option<usize>,
    },
    Call(Ball),
    Uncall(Ball),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Refusal {
    Over,
    NotBegun,
    AlreadyBegun,
    NotJoined,
    Full,
    MarksAreAutomatic,
    NotOnCard {
        ball: Ball,
    },
    NothingCalled,
    AlreadyClaimed,
    /// The card has the pattern, but had it before it arrived.
    SitsOut,
    CoolingDown {
        until: Time,
        to_go: u32,
    },
    WindowOpen,
    JustCalled,
    AllCalled,
    EventsAreNotDrawn,
    NotEvents,
    NoSuchEvent,
    AlreadyCalled,
    NotCalled,
}

impl From<HostMove> for Move {
    fn from(order: HostMove) -> Self {
        Self::Host(order)
    }
}

impl From<Refusal> for Phrase {
    fn from(refusal: Refusal) -> Phrase {
        match refusal {
            Refusal::Over => phrase!("refuse-over"),
            Refusal::NotBegun => phrase!("bingo-refuse-not-begun"),
            Refusal::AlreadyBegun => phrase!("bingo-refuse-already-begun"),
            Refusal::NotJoined => phrase!("bingo-refuse-not-joined"),
            Refusal::Full => phrase!("bingo-refuse-full", most = Setup::MAX_PLAYERS),
            Refusal::MarksAreAutomatic => phrase!("bingo-refuse-marks-automatic"),
            Refusal::NotOnCard { ball } => phrase!("bingo-refuse-not-on-card", number = ball),
            Refusal::NothingCalled => phrase!("bingo-refuse-nothing-called"),
            Refusal::AlreadyClaimed => phrase!("bingo-refuse-already-claimed"),
            Refusal::SitsOut => phrase!("bingo-refuse-sits-out"),
            Refusal::CoolingDown { until, to_go } => {
                phrase!("bingo-refuse-cooling-down", count = to_go, when = markup::countdown(until))
            }
            Refusal::WindowOpen => phrase!("bingo-refuse-window-open"),
            Refusal::JustCalled => phrase!("bingo-refuse-just-called"),
            Refusal::AllCalled => phrase!("bingo-refuse-all-called"),
            Refusal::EventsAreNotDrawn => phrase!("bingo-refuse-events-not-drawn"),
            Refusal::NotEvents => phrase!("bingo-refuse-not-events"),
            Refusal::NoSuchEvent => phrase!("bingo-refuse-no-such-event"),
            Refusal::AlreadyCalled => phrase!("bingo-refuse-already-called"),
            Refusal::NotCalled => phrase!("bingo-refuse-not-called"),
        }
    }
}
