//! The task that owns one channel's games: take all the mail, apply it, commit once, and only then answer.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use rand::rngs::StdRng;
use tokio::sync::{Notify, oneshot};

use super::activity::Busy;
use super::directory::Slot;
use super::loaded::LoadedGame;
use super::mailbox::{Answer, Mail, Moment, Target, Task};
use super::{Failure, METRICS, Runtime};
use crate::domain::{ChannelId, GameId, Input, Lang, Screen, Status, Time, phrase, t};
use crate::store::{GameRef, StoreError};

/// How long a game stays in memory with nothing to do.
const LINGER: Duration = Duration::from_secs(10);
/// How soon a game's timers are tried again after the database has failed.
const RETRY_AFTER_FAULT: Duration = Duration::from_secs(2);
/// The same after a bug, which is likely to strike again.
const RETRY_AFTER_PANIC: Duration = Duration::from_secs(60);

pub async fn run(runtime: Runtime, id: ChannelId, bell: Arc<Notify>) {
    let mut channel = Channel {
        rng: runtime.rng(),
        swept: runtime.now(),
        runtime,
        games: BTreeMap::new(),
        touched: BTreeSet::new(),
        answers: Vec::new(),
        disk_failed: false,
    };
    loop {
        let mail = channel.runtime.mailboxes.take(id);
        if !mail.is_empty() {
            // Boxed, so that a task that is only waiting stays small.
            Box::pin(channel.work_through(mail)).await;
        } else if tokio::time::timeout(LINGER, bell.notified()).await.is_err() {
            channel.sweep();
            if channel.games.is_empty() && channel.runtime.mailboxes.close(id) {
                return;
            }
        }
    }
}

struct Channel {
    runtime: Runtime,
    games: BTreeMap<GameId, Box<LoadedGame>>,
    /// The games that the next commit is about.
    touched: BTreeSet<GameId>,
    /// Held back until that commit. Refusals too: they may rest on a move that is not yet stored.
    answers: Vec<(oneshot::Sender<Answer>, Answer)>,
    rng: StdRng,
    swept: Time,
    /// The last commit that had anything to write failed.
    disk_failed: bool,
}

impl Channel {
    async fn work_through(&mut self, mail: Vec<Mail>) {
        let mut in_hand: Vec<Busy> = Vec::with_capacity(mail.len());
        for Mail { target, arrived, task, reply, busy } in mail {
            in_hand.push(busy);
            let answer = match self.find(target).await {
                Ok(id) => self.visit(id, arrived, task).await,
                Err(failure) => Err(failure),
            };
            self.answers.extend(reply.map(|reply| (reply, answer)));
        }
        self.commit().await;
        if self.runtime.now().since(self.swept) > LINGER {
            self.sweep();
        }
    }

    /// Runs one task, after any deadline that had passed when its mail arrived.
    async fn visit(&mut self, id: GameId, now: Time, task: Task) -> Answer {
        let game = self.games[&id].game();
        let blocked = self.games[&id].status() == Status::Scheduled
            && self.occupant(Slot::of(game, self.runtime.hosted)).is_some();
        let when_due = if blocked { Input::Blocked } else { Input::Due };
        self.touched.insert(id);
        let loaded = self.games.get_mut(&id).expect("it has just been found");
        let moment = &mut Moment { now, rng: &mut self.rng, runtime: &self.runtime };
        if catch_unwind(AssertUnwindSafe(|| loaded.catch_up(when_due, moment))).is_err() {
            // It would do so before every task, so that nobody could even end the game.
            self.recover(id).await;
            return Err(self.set_aside(game, "it panics at its deadline").await);
        }
        if self.disk_failed {
            loaded.test_the_disk(now);
        }
        match catch_unwind(AssertUnwindSafe(|| task(loaded, moment))) {
            Ok(answer) => answer,
            Err(_) => Err(self.recover(id).await),
        }
    }

    /// Makes sure that the game is in memory.
    async fn find(&mut self, target: Target) -> Result<GameId, Failure> {
        let game = match target {
            Target::Stored(game) => game,
            Target::New(loaded) => match self.occupant(Slot::of(loaded.game(), self.runtime.hosted)) {
                Some(running) if loaded.status() == Status::Live => running,
                _ => {
                    let id = loaded.game().id;
                    self.games.insert(id, loaded);
                    return Ok(id);
                }
            },
        };
        if !self.games.contains_key(&game.id) {
            let loaded = self.load(game).await?;
            self.games.insert(game.id, loaded);
        }
        Ok(game.id)
    }

    /// The live game in a slot, counting what is not yet committed.
    fn occupant(&self, slot: Slot) -> Option<GameRef> {
        let is_live = |id: &GameId| self.games.get(id).is_none_or(|loaded| loaded.status() == Status::Live);
        let uncommitted = self.touched.iter().filter_map(|id| Some(self.games.get(id)?.game()));
        let mut games = uncommitted.chain(self.runtime.directory.occupant(slot));
        games.find(|game| Slot::of(*game, self.runtime.hosted) == slot && is_live(&game.id))
    }

    async fn load(&mut self, game: GameRef) -> Result<Box<LoadedGame>, Failure> {
        let runtime = self.runtime.clone();
        let informed = runtime.directory.informed(game.id).unwrap_or(runtime.now());
        let outcome = runtime.store.load(game.id).await.and_then(|stored| {
            let restore = || stored.map(|stored| LoadedGame::restore(stored, informed, &runtime)).transpose();
            catch_unwind(AssertUnwindSafe(restore))
                .unwrap_or_else(|_| Err(StoreError::Unreadable("its events contradict each other".into())))
        });
        match outcome {
            Ok(Some(loaded)) => Ok(Box::new(loaded)),
            Ok(None) => {
                runtime.directory.remove(game);
                Err(phrase!("refuse-game-gone").into())
            }
            Err(StoreError::Unreadable(cause)) => Err(self.set_aside(game, &cause).await),
            Err(error) => {
                runtime.directory.snooze(game.id, runtime.now() + RETRY_AFTER_FAULT);
                Err(error.into())
            }
        }
    }

    async fn set_aside(&mut self, game: GameRef, cause: &str) -> Failure {
        let runtime = self.runtime.clone();
        tracing::error!(game = %game.id, cause, "setting an unreadable game aside");
        if let Err(error) = runtime.store.set_aside(game.id).await {
            runtime.directory.snooze(game.id, runtime.now() + RETRY_AFTER_FAULT);
            return error.into();
        }
        if game.owner.is_none() && runtime.directory.get(game.id).is_some() {
            let notice =
                Screen::new(t!(runtime.public_lang(game.server, Lang::default()), "fault-unreadable"));
            let (front, busy) = (runtime.front.clone(), runtime.activity.begin());
            tokio::spawn(async move {
                let _ = front.post(game.channel, notice, format!("{:x}x", game.id.0)).await;
                drop(busy);
            });
        }
        runtime.directory.remove(game);
        phrase!("fault-unreadable").into()
    }

    /// After a panic the game in memory may be half-changed, but what it had recorded before is sound:
    /// commit that, and load the game afresh when it is next needed.
    async fn recover(&mut self, id: GameId) -> Failure {
        tracing::error!(game = %id, "a game panicked");
        METRICS.panics.inc();
        if let Some(loaded) = self.games.get_mut(&id) {
            loaded.spoilt = true;
        }
        self.commit().await;
        Failure::Panicked
    }

    async fn commit(&mut self) {
        let runtime = self.runtime.clone();
        let mut touched = std::mem::take(&mut self.touched);
        let sequels: Vec<_> =
            touched.iter().filter_map(|id| self.games.get_mut(id)?.open_sequel(&runtime)).collect();
        for loaded in sequels {
            touched.insert(loaded.game().id);
            self.games.insert(loaded.game().id, Box::new(loaded));
        }
        let changes: Vec<_> = touched.iter().filter_map(|id| self.games.get_mut(id)?.take_change()).collect();
        let mut outcome = Ok(());
        if !changes.is_empty() {
            outcome = runtime.store.commit(changes).await;
            self.disk_failed = outcome.is_err();
        }
        if let Err(error) = &outcome {
            tracing::error!(%error, "a commit failed, and its moves are refused");
            METRICS.failed_commits.inc();
        }
        for id in touched {
            let Some(loaded) = self.games.get_mut(&id) else { continue };
            let game = loaded.game();
            if outcome.is_err() {
                // The game in memory is ahead of the disk, so it is forgotten.
                self.games.remove(&id);
                match runtime.directory.get(id) {
                    Some(_) => runtime.directory.snooze(id, runtime.now() + RETRY_AFTER_FAULT),
                    None => runtime.directory.remove(game),
                }
            } else if loaded.spoilt || catch_unwind(AssertUnwindSafe(|| loaded.follow_up(&runtime))).is_err()
            {
                runtime.directory.list(
                    game,
                    loaded.status(),
                    Some(runtime.now() + RETRY_AFTER_PANIC),
                    loaded.informed,
                );
                self.games.remove(&id);
            } else if loaded.discarded {
                self.games.remove(&id);
            }
        }
        let outcome = outcome.map_err(|error| match error {
            // Only one of them was a repeat. The others must hear that they should try again.
            StoreError::Duplicate if self.answers.len() > 1 => phrase!("fault-store").into(),
            error => Failure::from(error),
        });
        for (reply, answer) in std::mem::take(&mut self.answers) {
            let _ = reply.send(outcome.clone().and(answer));
        }
    }

    fn sweep(&mut self) {
        let now = self.runtime.now();
        self.swept = now;
        self.games.retain(|_, loaded| loaded.is_needed(now, LINGER));
    }
}
