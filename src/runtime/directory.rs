//! The index of open games: where each is, when it is next due, and who last turned to it.
//!
//! This is all that an idle game costs in memory. It holds only what has been committed.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Mutex;

use tokio::sync::Notify;

use super::{Caller, Hosted, lock};
use crate::domain::{ChannelId, GameId, Kind, ServerId, Status, Time, UserId};
use crate::store::{GameRef, OpenGame};

pub struct Directory {
    index: Mutex<Index>,
    /// Tells the timer task that its next alarm has come closer.
    pub sooner: Notify,
}

#[derive(Default)]
struct Index {
    hosted: &'static [Hosted],
    games: HashMap<GameId, Listing>,
    live: HashMap<Slot, GameId>,
    shared: BTreeSet<(ServerId, GameId)>,
    alarms: BTreeSet<(Time, GameId)>,
    /// Each game's entries stand together, so that they can be dropped with it.
    attention: BTreeMap<(GameId, UserId, ChannelId), Time>,
    last_attention: i64,
}

struct Listing {
    game: GameRef,
    alarm: Option<Time>,
    /// The game knows of all downtime up to this time.
    informed: Time,
}

/// A place that one live game can occupy.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Slot {
    /// The channel, or the server for a game that roams.
    place: u64,
    kind: Kind,
    owner: Option<UserId>,
}

impl Slot {
    pub fn of(game: GameRef, hosted: &[Hosted]) -> Slot {
        let place = if Hosted::roams(hosted, game.kind) { game.server.0 } else { game.channel.0 };
        Slot { place, kind: game.kind, owner: game.owner }
    }

    pub fn near(caller: &Caller, kind: Kind, shared: bool, hosted: &[Hosted]) -> Slot {
        let place = if Hosted::roams(hosted, kind) { caller.server.0 } else { caller.channel.0 };
        Slot { place, kind, owner: (!shared).then_some(caller.player.id) }
    }
}

impl Directory {
    pub fn new(
        hosted: &'static [Hosted],
        games: Vec<OpenGame>,
        attention: Vec<(GameId, UserId, ChannelId, Time)>,
    ) -> Directory {
        let mut index = Index { hosted, ..Index::default() };
        // A game of an unknown kind is left for the version that wrote it.
        for open in games.into_iter().filter(|open| Hosted::find(hosted, open.game.kind).is_some()) {
            index.list(open.game, open.status, Some(open.due), Time(0));
        }
        for (game, user, channel, at) in attention {
            index.last_attention = index.last_attention.max(at.0);
            index.attention.insert((game, user, channel), at);
        }
        Directory { index: Mutex::new(index), sooner: Notify::new() }
    }

    pub fn get(&self, id: GameId) -> Option<GameRef> {
        lock(&self.index).games.get(&id).map(|listing| listing.game)
    }

    pub fn occupant(&self, slot: Slot) -> Option<GameRef> {
        lock(&self.index).occupant(slot)
    }

    /// The live game of these kinds that the caller last turned to here, or else the shared one.
    pub fn current(&self, caller: &Caller, kinds: &[Kind]) -> Option<GameRef> {
        lock(&self.index).current(caller, kinds.iter().copied())
    }

    /// Notes that the caller turns to a game. Returns a time to store if that changes where their moves go.
    pub fn attend(&self, caller: &Caller, game: GameId, now: Time) -> Option<Time> {
        let mut index = lock(&self.index);
        let key = (game, caller.player.id, caller.channel);
        let is_current = index
            .current(caller, index.hosted.iter().map(|hosted| hosted.kind))
            .is_some_and(|current| current.id == game);
        if is_current && index.attention.contains_key(&key) {
            return None;
        }
        // Strictly rising, so that two turns in one millisecond keep their order.
        index.last_attention = now.0.max(index.last_attention + 1);
        let at = Time(index.last_attention);
        index.attention.insert(key, at);
        Some(at)
    }

    pub fn informed(&self, id: GameId) -> Option<Time> {
        lock(&self.index).games.get(&id).map(|listing| listing.informed)
    }

    /// Records how a game stands after a commit.
    pub fn list(&self, game: GameRef, status: Status, alarm: Option<Time>, informed: Time) {
        let mut index = lock(&self.index);
        let next = index.alarms.first().map(|&(time, _)| time);
        index.list(game, status, alarm, informed);
        if alarm.is_some_and(|alarm| next.is_none_or(|next| alarm < next)) {
            self.sooner.notify_one();
        }
    }

    /// Sets a listed game's alarm and changes nothing else, for a retry after a fault.
    pub fn snooze(&self, id: GameId, until: Time) {
        lock(&self.index).set_alarm(id, Some(until));
        self.sooner.notify_one();
    }

    pub fn remove(&self, game: GameRef) {
        let mut index = lock(&self.index);
        index.list(game, Status::Over, None, Time(0));
        index.games.remove(&game.id);
        index.shared.remove(&(game.server, game.id));
        let of_game = (game.id, UserId(0), ChannelId(0))..=(game.id, UserId(u64::MAX), ChannelId(u64::MAX));
        index.attention.extract_if(of_game, |_, _| true).for_each(drop);
    }

    pub fn forget_player(&self, user: UserId) {
        lock(&self.index).attention.retain(|&(_, player, _), _| player != user);
    }

    pub fn next_alarm(&self) -> Option<Time> {
        lock(&self.index).alarms.first().map(|&(time, _)| time)
    }

    /// Takes the earliest alarm if it has come. The game's channel sets the next.
    pub fn take_due(&self, now: Time) -> Option<GameRef> {
        let mut index = lock(&self.index);
        let &(_, id) = index.alarms.first().filter(|&&(time, _)| time <= now)?;
        index.set_alarm(id, None);
        Some(index.games[&id].game)
    }

    pub fn shared_in(&self, server: ServerId) -> Vec<GameRef> {
        let index = lock(&self.index);
        let ids = index.shared.range((server, GameId(0))..=(server, GameId(u64::MAX)));
        ids.map(|(_, id)| index.games[id].game).collect()
    }

    /// Looks through all open games, so it is for rare events such as a deleted channel.
    pub fn matching(&self, wanted: impl Fn(&GameRef) -> bool) -> Vec<GameRef> {
        lock(&self.index).games.values().map(|listing| listing.game).filter(wanted).collect()
    }

    pub fn live_count(&self) -> usize {
        lock(&self.index).live.len()
    }
}

impl Index {
    fn list(&mut self, game: GameRef, status: Status, alarm: Option<Time>, informed: Time) {
        self.games.entry(game.id).or_insert(Listing { game, alarm: None, informed }).informed = informed;
        self.set_alarm(game.id, alarm);
        self.shared.extend(game.owner.is_none().then_some((game.server, game.id)));
        let slot = Slot::of(game, self.hosted);
        if status == Status::Live {
            self.live.insert(slot, game.id);
        } else if self.live.get(&slot) == Some(&game.id) {
            self.live.remove(&slot);
        }
    }

    fn set_alarm(&mut self, id: GameId, alarm: Option<Time>) {
        let Some(listing) = self.games.get_mut(&id) else { return };
        if let Some(old) = std::mem::replace(&mut listing.alarm, alarm) {
            self.alarms.remove(&(old, id));
        }
        self.alarms.extend(alarm.map(|time| (time, id)));
    }

    fn occupant(&self, slot: Slot) -> Option<GameRef> {
        Some(self.games.get(self.live.get(&slot)?)?.game)
    }

    fn current(&self, caller: &Caller, kinds: impl Iterator<Item = Kind>) -> Option<GameRef> {
        let slots =
            kinds.flat_map(|kind| [true, false].map(|shared| Slot::near(caller, kind, shared, self.hosted)));
        slots.filter_map(|slot| self.occupant(slot)).max_by_key(|game| {
            (self.attention.get(&(game.id, caller.player.id, caller.channel)), game.owner.is_none(), game.id)
        })
    }
}
