//! A queue for something scarce, such as worker threads or Discord's request allowance. Time with it is shared
//! evenly between servers, and within a server the players take turns.
//!
//! This is start-time fair queueing: each server has an account of the time that it has used, and the lowest
//! goes next. Idle time earns no credit, because no account starts behind the one that was last served.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::Instant;

use super::lock;
use crate::domain::{ServerId, UserId};

/// Whose share something is charged to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Share {
    pub server: ServerId,
    pub player: Option<UserId>,
}

impl Share {
    /// For what the bot does on its own behalf, such as logging in.
    pub const BOT: Share = Share { server: ServerId(0), player: None };
}

/// Clones share the queue.
#[derive(Clone)]
pub struct FairQueue(Arc<Mutex<Queue>>);

/// The use of one place, until it is dropped.
pub struct Turn {
    /// Counted from 0.
    pub place: usize,
    queue: FairQueue,
    began: Instant,
}

impl FairQueue {
    /// Work under way cannot be interrupted. So where there are several places, one server never holds them all,
    /// and one player never holds two.
    pub fn new(places: usize) -> FairQueue {
        FairQueue(Arc::new(Mutex::new(Queue { holders: vec![None; places], ..Queue::default() })))
    }

    pub async fn wait(&self, share: Share) -> Turn {
        let (waiter, turn) = oneshot::channel();
        lock(&self.0).enter(share, waiter);
        self.admit();
        turn.await.expect("the queue outlives those who wait in it")
    }

    fn admit(&self) {
        loop {
            let Some((place, waiter)) = lock(&self.0).next() else { return };
            // If the waiter has gone, the turn is dropped, which admits the next.
            let _ = waiter.send(Turn { place, queue: self.clone(), began: Instant::now() });
        }
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        lock(&self.queue.0).leave(self.place, self.began.elapsed());
        self.queue.admit();
    }
}

type Waiter = oneshot::Sender<Turn>;

#[derive(Default)]
struct Queue {
    holders: Vec<Option<Share>>,
    accounts: HashMap<ServerId, Account>,
    /// What the account that was last served had used.
    floor: Duration,
    /// Counts arrivals and turns, so that of equal accounts the one that has waited longest goes first.
    ticket: u64,
}

#[derive(Default)]
struct Account {
    used: Duration,
    ticket: u64,
    /// In the order in which their turns come.
    players: VecDeque<(Option<UserId>, VecDeque<Waiter>)>,
}

impl Queue {
    fn enter(&mut self, share: Share, waiter: Waiter) {
        let account = self.accounts.entry(share.server).or_default();
        if account.players.is_empty() {
            self.ticket += 1;
            (account.used, account.ticket) = (account.used.max(self.floor), self.ticket);
        }
        match account.players.iter_mut().find(|(player, _)| *player == share.player) {
            Some((_, waiters)) => waiters.push_back(waiter),
            None => account.players.push_back((share.player, [waiter].into())),
        }
    }

    fn next(&mut self) -> Option<(usize, Waiter)> {
        loop {
            let place = self.holders.iter().position(Option::is_none)?;
            let ready = self.accounts.iter().filter_map(|(&server, account)| {
                let may_go = |&(player, _): &(_, _)| self.has_room_for(Share { server, player });
                Some((account.used, account.ticket, server, account.players.iter().position(may_go)?))
            });
            let (used, _, server, index) = ready.min()?;
            let account = self.accounts.get_mut(&server)?;
            let (player, mut waiters) = account.players.remove(index)?;
            let waiter = waiters.pop_front()?;
            if !waiters.is_empty() {
                account.players.push_back((player, waiters));
            }
            if !waiter.is_closed() {
                self.ticket += 1;
                (self.floor, account.ticket) = (self.floor.max(used), self.ticket);
                self.holders[place] = Some(Share { server, player });
                return Some((place, waiter));
            }
        }
    }

    fn has_room_for(&self, share: Share) -> bool {
        let holders = || self.holders.iter().flatten();
        holders().filter(|holder| holder.server == share.server).count() < (self.holders.len() - 1).max(1)
            && holders().all(|holder| holder.player.is_none() || holder.player != share.player)
    }

    fn leave(&mut self, place: usize, used: Duration) {
        let Some(share) = self.holders[place].take() else { return };
        let account = self.accounts.entry(share.server).or_default();
        account.used = account.used.max(self.floor) + used;
        // A debt matters only while somebody waits.
        let is_contended = self.accounts.values().any(|account| !account.players.is_empty());
        self.accounts
            .retain(|_, account| !account.players.is_empty() || (is_contended && account.used > self.floor));
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use futures_util::future::join_all;

    use super::*;

    fn share(server: u64, player: u64) -> Share {
        Share { server: ServerId(server), player: Some(UserId(player)) }
    }

    /// The players in the order in which they are served, when each job takes so many seconds.
    async fn served(jobs: impl IntoIterator<Item = (Share, u64)>) -> Vec<u64> {
        let (queue, order) = (&FairQueue::new(1), &Mutex::new(Vec::new()));
        let run = |(share, seconds): (Share, u64)| async move {
            let _turn = queue.wait(share).await;
            lock(order).extend(share.player.map(|player| player.0));
            tokio::time::sleep(Duration::from_secs(seconds)).await;
        };
        join_all(jobs.into_iter().map(run)).await;
        lock(order).clone()
    }

    #[tokio::test(start_paused = true)]
    async fn servers_alternate_and_so_do_the_players_of_one() {
        let jobs = [[(share(1, 1), 1); 3], [(share(1, 2), 1); 3], [(share(2, 3), 1); 3]];
        assert_eq!(served(jobs.concat()).await, [1, 3, 1, 3, 2, 3, 1, 2, 2]);
    }

    #[tokio::test(start_paused = true)]
    async fn it_is_time_that_is_shared_and_not_turns() {
        let jobs = [vec![(share(1, 1), 3); 2], vec![(share(2, 2), 1); 5]];
        assert_eq!(served(jobs.concat()).await, [1, 2, 2, 2, 1, 2, 2]);
    }

    #[tokio::test]
    async fn one_place_is_kept_for_another_server_and_a_player_holds_one() {
        let queue = FairQueue::new(3);
        let at_once = |share| queue.wait(share).now_or_never();
        let first = at_once(share(1, 1));
        assert!(first.is_some() && at_once(share(2, 1)).is_none());
        let second = at_once(share(1, 2));
        assert!(second.is_some() && at_once(share(1, 3)).is_none());
        assert!(at_once(share(2, 3)).is_some());
    }
}
