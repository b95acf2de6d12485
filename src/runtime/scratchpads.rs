//! What players have tapped that is not yet a move. It outlasts a game's time in memory, but is never stored.

use std::collections::HashMap;
use std::sync::Mutex;

use super::directory::Directory;
use super::{lock, sweep_if_full};
use crate::domain::{GameId, Scratchpad, UserId};

/// Each with how often it has been changed, which puts the answers to quick taps in order.
#[derive(Default)]
pub struct Scratchpads(Mutex<HashMap<(GameId, UserId), (Scratchpad, u32)>>);

impl Scratchpads {
    pub fn of(&self, game: GameId, user: UserId) -> (Scratchpad, u32) {
        lock(&self.0).get(&(game, user)).cloned().unwrap_or_default()
    }

    pub fn forget_player(&self, user: UserId) {
        lock(&self.0).retain(|&(_, owner), _| owner != user);
    }

    pub fn set(&self, game: GameId, user: UserId, scratchpad: Scratchpad, open_games: &Directory) {
        let mut all = lock(&self.0);
        sweep_if_full(&mut all, |&(game, _), _| open_games.listing(game).is_some());
        let (old, changes) = all.entry((game, user)).or_default();
        (*old, *changes) = (scratchpad, *changes + 1);
    }
}
