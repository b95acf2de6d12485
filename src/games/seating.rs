//! Who may join, seat an AI or begin, in a race and in a game of Memory.

use super::Common;
use crate::domain::{Actor, Seat};

/// Who is in a game, as far as its lobby cares.
pub struct Seating {
    pub lobby: LobbyState,
    /// In order of arrival. The first is the host: the starter, or after they have left, whoever came next.
    pub people: Vec<Seat>,
    pub machines: usize,
    pub seats: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LobbyState {
    /// The game has no lobby.
    None,
    Open,
    Closed,
}

impl Seating {
    pub fn check_join(&self, seat: Seat) -> Result<(), Common> {
        if self.lobby != LobbyState::None && self.people.contains(&seat) {
            return Err(Common::AlreadyJoined);
        }
        self.check_open().and(self.check_room())
    }

    /// For seating an AI.
    pub fn check_invite(&self, actor: Actor) -> Result<(), Common> {
        self.check_dismiss(actor).and(self.check_room())
    }

    pub fn check_dismiss(&self, actor: Actor) -> Result<(), Common> {
        self.check_open().and(self.check_host(actor))
    }

    pub fn check_begin(&self, actor: Actor) -> Result<(), Common> {
        self.check_open().and(self.check_host(actor))?;
        if self.taken() < 2 { Err(Common::TooFew) } else { Ok(()) }
    }

    pub fn check_host(&self, actor: Actor) -> Result<(), Common> {
        if actor.moderator || self.people.first() == Some(&actor.seat) {
            Ok(())
        } else {
            Err(Common::NotHost)
        }
    }

    fn check_open(&self) -> Result<(), Common> {
        match self.lobby {
            LobbyState::None => Err(Common::NoLobby),
            LobbyState::Open => Ok(()),
            LobbyState::Closed => Err(Common::AlreadyBegun),
        }
    }

    fn check_room(&self) -> Result<(), Common> {
        if self.taken() < self.seats { Ok(()) } else { Err(Common::LobbyFull { seats: self.seats }) }
    }

    fn taken(&self) -> usize {
        self.people.len() + self.machines
    }
}
