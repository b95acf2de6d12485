//! The rules of bingo. The ball order is private to this module.
//!
//! - `players` and `host` decide moves, and `clock` what happens by itself; `flow` holds the steps that they
//!   share, such as closing a stage.
//! - `apply` folds events into the state.
//! - `show` derives views and posts from it.

mod apply;
mod clock;
mod flow;
mod host;
mod players;
mod show;
#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::convert::Infallible;
use std::sync::Arc;

use rand::rngs::StdRng;

use super::draw::Draw;
use super::event::{Ending, Event, Pause};
use super::format::Variant;
use super::moves::{Move, Order, Refusal};
use super::results::RoundRecord;

use super::setup::{Pace, Setup};
use super::table::{Claim, Holder, Table};
use super::view::{Notice, Phase, View};
use crate::domain::{Game, Input, Kind, Outcome, Post, Seat, Status, Time};

pub const KIND: Kind = Kind::new("bingo");

pub struct Bingo {
    setup: Arc<Setup>,
    host: Seat,
    pace: Pace,
    pause: Option<Pause>,
    ending: Option<Ending>,
    /// Those who are in, for this round and every later one.
    players: BTreeSet<Seat>,
    sign_up: SignUp,

    round: usize,
    table: Table,
    draw: Option<Draw>,
    /// This stage's true claims in order, and the same holders for look-up.
    claims: Vec<Claim>,
    claimants: HashSet<Holder>,
    false_claims: HashMap<Seat, FalseClaims>,
    records: Vec<Arc<RoundRecord>>,

    /// When the phase's timer started. `None` while its post is on the way, so an outage holds the draw.
    timer: Option<Time>,
    last_active: Time,
    last_call_by_hand: Option<(Seat, Time)>,
}

/// A night before it begins.
struct SignUp {
    announced: Time,
    moved_from: Option<Time>,
    /// Those who asked for a reminder and have not had it.
    to_remind: BTreeSet<Seat>,
    reminder_sent: bool,
    last_kept_waiting: Option<Time>,
}

/// A player's false claims in a row with no call between them.
struct FalseClaims {
    count: u8,
    calls: usize,
    last: Time,
}

type Decision = Result<Vec<Event>, Refusal>;

impl Game for Bingo {
    type Setup = Setup;
    type Event = Event;
    type Move = Move;
    type Refusal = Refusal;
    type View = View;
    // House bots have nothing to think about: they claim when their card is complete.
    type Turn = Infallible;
    type Notice = Notice;

    fn new(setup: Setup, at: Time) -> Self {
        Self {
            host: Seat::STARTER,
            pace: setup.pace,
            pause: None,
            ending: None,
            players: BTreeSet::new(),
            sign_up: SignUp {
                announced: at,
                moved_from: None,
                to_remind: BTreeSet::new(),
                reminder_sent: false,
                last_kept_waiting: None,
            },
            round: 0,
            table: Table::new(setup.plan(0).clone()),
            draw: None,
            claims: Vec::new(),
            claimants: HashSet::new(),
            false_claims: HashMap::new(),
            records: Vec::new(),
            timer: Some(at),
            last_active: at,
            last_call_by_hand: None,
            setup: Arc::new(setup),
        }
    }

    fn kind(&self) -> Kind {
        KIND
    }

    fn is_shared(&self) -> bool {
        true
    }

    fn status(&self) -> Status {
        match self.phase() {
            Phase::SignUp | Phase::Waiting => Status::Scheduled,
            Phase::Over(_) => Status::Over,
            _ => Status::Live,
        }
    }

    fn decide(&self, input: Input<Move>, now: Time, rng: &mut StdRng) -> Decision {
        Ok(match input {
            Input::Move(actor, Move::Host(order)) => self.obey(actor, order, now, rng)?,
            Input::Move(..) if self.ending.is_some() => return Err(Refusal::Over),
            Input::Move(actor, Move::Join) => self.join(actor.seat, rng)?,
            Input::Move(actor, Move::Leave) => self.leave(actor.seat)?,
            Input::Move(actor, Move::ToggleReminder) => self.toggle_reminder(actor.seat)?,
            Input::Move(actor, Move::Mark(ball)) => self.mark(actor.seat, ball)?,
            Input::Move(actor, Move::CatchUp) => self.catch_up(actor.seat)?,
            Input::Move(actor, Move::Claim) => self.claim(actor.seat, now, rng)?,
            _ if self.ending.is_some() => Vec::new(),
            Input::Machine(_) => Vec::new(),
            Input::Due => self.on_due(now, rng),
            Input::Blocked => self.on_blocked(now, rng),
            Input::Displaced => self.end(Ending::Displaced),
            Input::Posted => self.on_posted(rng),
            Input::PostFailed => self.on_post_failed(),
            Input::Restarted if self.status() == Status::Scheduled => Vec::new(),
            Input::Restarted => vec![Event::Renewed],
            Input::Departed(seat) => self.leave(seat).unwrap_or_default(),
            Input::Closed => self.end(Ending::Stopped),
        })
    }

    fn is_urgent(choice: &Move) -> bool {
        matches!(choice, Move::Claim | Move::Leave | Move::Host(Order::End | Order::Cancel))
    }

    fn gives_way(&self) -> bool {
        !self.setup.by_moderator && self.setup.night.is_none()
    }

    fn apply(&mut self, event: &Event, at: Time) {
        self.fold(event, at);
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        self.view_for(viewer)
    }

    fn deadline(&self) -> Option<Time> {
        self.ending.is_none().then(|| self.timer_ends().unwrap_or_else(|| self.expires()))
    }

    fn posts(&self, event: &Event) -> Vec<Post<Notice>> {
        self.posts_for(event)
    }

    fn changes_board(&self, event: &Event) -> bool {
        self.is_worth_an_edit(event)
    }

    fn sequel(&self, at: Time) -> Option<(Setup, Seat)> {
        Some((self.setup.following(at)?, Seat::STARTER))
    }

    fn scores(&self, event: &Event) -> Option<u32> {
        match *event {
            Event::RoundClosed => Some(self.round as u32),
            Event::Voided { round, .. } => Some(round as u32),
            _ => None,
        }
    }

    fn results(&self, round: u32) -> Vec<Outcome> {
        self.records.get(round as usize).map(|record| record.outcomes()).unwrap_or_default()
    }
}

impl Bingo {
    fn phase(&self) -> Phase {
        match self.ending {
            Some(ending) => Phase::Over(ending),
            None if self.has_begun() => self.phase_of_round(),
            None if self.setup.night.is_none() => Phase::Lobby,
            None if self.sign_up.last_kept_waiting.is_some() => Phase::Waiting,
            None => Phase::SignUp,
        }
    }

    fn phase_of_round(&self) -> Phase {
        match self.table.called().len() {
            _ if self.is_events() => Phase::Calling,
            _ if !self.claims.is_empty() => Phase::Window,
            0 if self.round > 0 => Phase::Break,
            calls if calls == usize::from(self.table.plan().format().balls()) => Phase::LastChance,
            _ => Phase::Calling,
        }
    }

    fn has_begun(&self) -> bool {
        !self.records.is_empty()
    }

    fn is_events(&self) -> bool {
        self.table.plan().format().variant() == Variant::Events
    }
}
