//! Keeps one game's private views up to date: only those that have changed, winners first, then the nearest.
//!
//! It has a task of its own, which starts once the channel has been shown a change. So no call and no answer
//! waits for it.

use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use tokio::sync::Notify;
use tokio::time::{Instant, timeout_at};

use super::channel::Target;
use super::loaded::{LoadedGame, Moment};
use super::mailbox::Priority;
use super::views::{Followed, GameViews, fingerprint};
use super::{
    Address, DeliveryError, Hosted, PrivateMessage, RETRY_AFTER_FAULT, Receipt, Runtime, Share, lock,
};
use crate::domain::{GameId, LiveScreen, Scene, Screen, Status, Upkeep, UserId, markup};
use crate::store::GameRef;

/// Edits under way at once. It also bounds how many one limit can refuse.
const AT_ONCE: usize = 24;
/// The shares of a message's life after which its view asks for a tap, and stops.
const ASKS_AFTER: f64 = 13.0 / 15.0;
const STOPS_AFTER: f64 = 14.5 / 15.0;
const MOST_PINGED: usize = 50;
/// How long after the start a board says that private views from before it have stopped.
const AFTER_RESTART: Duration = Duration::from_secs(5 * 60);

/// One request that a view needs.
struct Update {
    user: UserId,
    message: PrivateMessage,
    distance: u32,
    screen: Screen,
    kind: UpdateKind,
    not_before: Instant,
}

#[derive(Clone, Copy, PartialEq)]
enum UpdateKind {
    /// A new private message, since the view is out of sight.
    Alert,
    Edit {
        fingerprint: u64,
        is_last: bool,
    },
}

impl Runtime {
    /// Starts the task if there is none, and has it look at the game again if that `has_changed`.
    pub(super) fn keep_up(&self, Receipt { game, .. }: Receipt, views: &mut GameViews, has_changed: bool) {
        let bell = views.bell.get_or_insert_with(|| {
            let bell = Arc::new(Notify::new());
            tokio::spawn(self.clone().follow_views(game, bell.clone(), Instant::now()));
            bell
        });
        if has_changed {
            views.changed = Some(self.activity.begin());
        }
        bell.notify_one();
    }

    /// The channel has been shown something new of a game.
    pub(super) fn refresh_views(&self, game: GameId) {
        if let Some(views) = lock(&self.views.0).get_mut(&game).filter(|views| views.is_live()) {
            self.mark_changed(views);
        }
    }

    /// Has every view say that it has stopped, as the process is about to.
    pub(super) fn stop_views(&self) {
        lock(&self.views.0).values_mut().for_each(|views| self.mark_changed(views));
    }

    /// What a public board should say of its players' private views.
    pub(super) fn worst_upkeep(&self, loaded: &LoadedGame) -> Upkeep {
        let is_from_before =
            loaded.header.started < self.started && self.now() < self.started + AFTER_RESTART;
        let lags = is_from_before || self.edit_limits.is_limited(loaded.game().channel);
        if lags { Upkeep::Lagging } else { Upkeep::Live }
    }

    fn mark_changed(&self, views: &mut GameViews) {
        if let Some(bell) = &views.bell {
            views.changed = Some(self.activity.begin());
            bell.notify_one();
        }
        // Each looks again when its answer has arrived.
        views
            .followed
            .values_mut()
            .filter(|view| view.message.is_none())
            .for_each(|view| view.fingerprint = None);
    }

    async fn follow_views(self, game: GameRef, bell: Arc<Notify>, mut drawn: Instant) {
        let mut retry = None::<Instant>;
        loop {
            let (changed, alarm) = {
                let (mut all, now) = (lock(&self.views.0), Instant::now());
                let is_mine =
                    |views: &&mut GameViews| views.bell.as_ref().is_some_and(|it| Arc::ptr_eq(it, &bell));
                let Some(views) = all.get_mut(&game.id).filter(is_mine) else { return };
                views.followed.retain(|_, view| now < view.expires());
                let alarms = views.followed.values().map(|view| view.next_stage(drawn));
                let Some(alarm) = alarms.min() else {
                    (views.bell, views.changed) = (None, None);
                    return;
                };
                (views.changed.take(), retry.map_or(alarm, |retry| retry.min(alarm)))
            };
            if changed.is_some() || alarm <= Instant::now() {
                drawn = Instant::now();
                // Boxed, so that a task that is only waiting stays small.
                retry = Box::pin(self.update_views(game)).await;
            } else {
                _ = timeout_at(alarm, bell.notified()).await;
            }
        }
    }

    /// Returns when to try again, if something is left unsent.
    async fn update_views(&self, game: GameRef) -> Option<Instant> {
        let Some(mut updates) = self.needed_updates(game).await else {
            return Some(Instant::now() + RETRY_AFTER_FAULT);
        };
        updates.sort_by_key(|update| (update.distance, update.kind != UpdateKind::Alert, update.not_before));
        let (mut under_way, mut retries) = (FuturesUnordered::new(), Vec::new());
        for update in updates {
            if under_way.len() == AT_ONCE {
                retries.extend(under_way.next().await.flatten());
            }
            // After the next call, somebody else may have won.
            if update.distance > 0
                && lock(&self.views.0).get(&game.id).is_none_or(|views| views.changed.is_some())
            {
                break;
            }
            let turn = self.edit_limits.with(game.channel, |limit, now| match now < update.not_before {
                true => Err(update.not_before),
                false => limit.take(update.distance == 0, now),
            });
            match turn {
                Ok(()) => under_way.push(self.send_update(game, update)),
                Err(later) => retries.push(later),
            }
        }
        retries.extend(under_way.collect::<Vec<_>>().await.into_iter().flatten());
        retries.into_iter().min()
    }

    /// Draws every view, and returns what differs from the messages. `None` if the game cannot be read now.
    async fn needed_updates(&self, game: GameRef) -> Option<Vec<Update>> {
        let runtime = self.clone();
        let look = move |loaded: &mut LoadedGame, _: &mut Moment| {
            let mut sketches = Vec::new();
            if let Some(views) = lock(&runtime.views.0).get_mut(&game.id) {
                views.followed.retain(|&user, view| {
                    let sketch = (view.follow.look)(loaded, loaded.roster.seat_of(user));
                    let scene = Scene {
                        scratchpad: runtime.scratchpads.of(game.id, user).0,
                        ..loaded.scene(view.follow.lang)
                    };
                    sketch.map(|sketch| sketches.push((user, view.since, sketch, scene))).is_some()
                });
            }
            Ok((sketches, loaded.status() == Status::Over))
        };
        let (sketches, is_over) = self.ask(Target::Stored(game), Priority::Internal, look).await.ok()?;

        let (mut updates, mut unreachable) = (Vec::new(), Vec::new());
        let is_limited = self.edit_limits.is_limited(game.channel);
        let mut room_for_winners = self.edit_limits.with(game.channel, |limit, now| limit.room(now));
        for (user, since, sketch, scene) in sketches {
            tokio::task::coop::consume_budget().await;
            let Some(Some((message, upkeep))) = self.with_view(game, user, |view| {
                let upkeep = if self.is_closing() || is_over {
                    Upkeep::Stopped
                } else {
                    self.upkeep_of(view, is_limited)
                };
                let is_due = view.since == since && (view.follow.is_live || upkeep == Upkeep::Stopped);
                view.message.clone().zip(is_due.then_some(upkeep))
            }) else {
                continue;
            };
            let LiveScreen { screen, distance, alert } = sketch(&Scene { upkeep, ..scene });
            let (fingerprint, is_last) = (fingerprint(&screen), upkeep == Upkeep::Stopped);
            let update = |screen, kind, not_before| Update {
                user,
                message: message.clone(),
                distance,
                screen,
                kind,
                not_before,
            };
            let is_done = self.with_view(game, user, |view| {
                let is_news = !std::mem::replace(&mut view.is_alerted, alert.is_some());
                let (mut edit, now) = (
                    update(
                        screen,
                        UpdateKind::Edit { fingerprint, is_last },
                        view.last_edit + message.edit_gap,
                    ),
                    Instant::now(),
                );
                match alert.filter(|_| is_news) {
                    Some(alert) if room_for_winners == 0 => unreachable.push((user, alert)),
                    Some(alert) if self.last_messages.has_any_after(game.channel, message.id) => {
                        updates.push(update(alert, UpdateKind::Alert, now));
                        edit.distance = 1;
                    }
                    _ => {}
                }
                room_for_winners = room_for_winners.saturating_sub(usize::from(distance == 0 && is_news));
                let is_current = view.fingerprint == Some(fingerprint);
                updates.extend((!is_current).then_some(edit));
                is_current && is_last
            });
            if is_done == Some(true) {
                self.stop_following(game, user);
            }
        }
        self.alert_in_public(game, unreachable);
        Some(updates)
    }

    /// Returns when to try again, if it has to be.
    async fn send_update(&self, game: GameRef, update: Update) -> Option<Instant> {
        let Update { user, message, screen, kind, distance, .. } = update;
        let (screen, share) =
            (self.accented(game, screen), Share { server: game.server, player: Some(user) });
        let outcome = match kind {
            UpdateKind::Alert => self.front.post_private(&message, screen, share).await,
            UpdateKind::Edit { .. } => self.front.edit_private(&message, screen, share).await,
        };
        let now = Instant::now();
        if let Err(DeliveryError::Limited(wait)) = outcome {
            tracing::info!(game = %game.id, ?wait, "private views are edited too often here, and slow down");
            self.edit_limits.with(game.channel, |limit, now| limit.refused(wait, now));
        }
        let mut is_done = false;
        let retry = self.with_view(game, user, |view| {
            view.last_edit = now;
            match (kind, outcome) {
                // A tap has been answered meanwhile, and this may have landed on top of that answer.
                (UpdateKind::Edit { .. }, _) if view.message.as_ref() != Some(&message) => {
                    view.fingerprint = None
                }
                (_, Err(DeliveryError::Limited(_))) if distance == 0 => view.is_alerted = false,
                (_, Err(DeliveryError::Limited(_))) => {}
                (_, Err(DeliveryError::Unavailable)) => {
                    (view.fingerprint, view.is_alerted) =
                        (None, view.is_alerted && kind != UpdateKind::Alert);
                    return Some(now + RETRY_AFTER_FAULT);
                }
                (UpdateKind::Alert, _) => return None,
                (UpdateKind::Edit { fingerprint, is_last }, outcome) => {
                    (view.fingerprint, is_done) = (Some(fingerprint), is_last || outcome.is_err());
                    return None;
                }
            }
            Some(now)
        });
        if is_done {
            self.stop_following(game, user);
        }
        retry.flatten()
    }

    /// While Discord takes no private message, one ping in the channel tells all who must act.
    fn alert_in_public(&self, game: GameRef, alerts: Vec<(UserId, Screen)>) {
        let users: Vec<UserId> = alerts.iter().map(|&(user, _)| user).take(MOST_PINGED).collect();
        let Some((_, alert)) = alerts.into_iter().next() else { return };
        let mentions: Vec<String> = users.iter().copied().map(markup::mention).collect();
        let screen = self.accented(game, alert.footed(&mentions.join(" ")).ping(users));
        let to = Address { channel: game.channel, share: Share { server: game.server, player: None } };
        let (front, nonce) = (self.front.clone(), format!("{:x}!{:x}", game.id.0, self.now().0));
        self.spawn(async move { _ = front.post(to, screen, nonce).await });
    }

    fn upkeep_of(&self, view: &Followed, is_limited: bool) -> Upkeep {
        let ([asks, stops], now) = (view.stages(), Instant::now());
        match now {
            now if stops <= now => Upkeep::Stopped,
            now if asks <= now => Upkeep::Ending(view.renewed + (stops - view.since)),
            _ if is_limited => Upkeep::Lagging,
            _ => Upkeep::Live,
        }
    }

    fn with_view<T>(&self, game: GameRef, user: UserId, act: impl FnOnce(&mut Followed) -> T) -> Option<T> {
        lock(&self.views.0).get_mut(&game.id)?.followed.get_mut(&user).map(act)
    }

    fn stop_following(&self, game: GameRef, user: UserId) {
        lock(&self.views.0).get_mut(&game.id).map(|views| views.followed.remove(&user));
    }

    pub(super) fn accented(&self, game: GameRef, screen: Screen) -> Screen {
        Hosted::find(self.hosted, game.kind)
            .into_iter()
            .fold(screen, |screen, hosted| screen.accented(hosted.accent))
    }
}

impl Followed {
    /// When it asks for a tap, and when it stops.
    fn stages(&self) -> [Instant; 2] {
        [ASKS_AFTER, STOPS_AFTER].map(|share| self.since + (self.expires() - self.since).mul_f64(share))
    }

    fn next_stage(&self, after: Instant) -> Instant {
        let mut stages = self.stages().into_iter().skip(usize::from(!self.follow.is_live));
        stages.find(|&stage| after < stage).unwrap_or(self.expires())
    }
}
