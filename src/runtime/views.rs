//! Each player's one private view of a game. A newer view replaces the older, whose message is removed.
//!
//! None of this is stored. `upkeep` redraws the views that are live.

use std::collections::HashMap;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::Instant;

use super::activity::Busy;
use super::loaded::LoadedGame;
use super::{PrivateMessage, Receipt, Runtime, Snapshot, lock};
use crate::domain::{
    GameId, Lang, LiveScreen, MessageId, Scene, Screen, Screens, Seat, Status, Time, Upkeep, UserId,
};

/// How many views are kept live in one game, and in all.
const MOST_LIVE_IN_A_GAME: usize = 300;
const MOST_LIVE: usize = 5_000;
/// How long a place among the live views waits for its message.
const ANSWER_PATIENCE: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Views(pub(super) Mutex<HashMap<GameId, GameViews>>);

#[derive(Default)]
pub(super) struct GameViews {
    shown: HashMap<(UserId, Purpose), ShownView>,
    /// Those of the hands that are redrawn.
    pub followed: HashMap<UserId, Followed>,
    /// Wakes the task that redraws them, which runs for as long as there are any.
    pub bell: Option<Arc<Notify>>,
    /// Set when the game has changed since they were last drawn.
    pub changed: Option<Busy>,
}

/// A host who plays needs both.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Purpose {
    Hand,
    Controls,
}

struct ShownView {
    message: PrivateMessage,
    receipt: Receipt,
}

pub(super) struct Followed {
    /// `None` while the answer that shows it is on its way.
    pub message: Option<PrivateMessage>,
    /// When that answer was made, by the timers and by the calendar.
    pub since: Instant,
    pub renewed: Time,
    pub follow: Follow,
    /// The hash of what the message shows. `None` if that is not known.
    pub fingerprint: Option<u64>,
    pub last_edit: Instant,
    /// Its player has been given the alert that it has now.
    pub is_alerted: bool,
}

#[derive(Clone)]
pub(super) struct Follow {
    pub lang: Lang,
    /// False if it is redrawn only once, when its message is about to be out of reach.
    pub is_live: bool,
    /// Runs on the channel's task, and leaves the drawing for later.
    pub look: Arc<dyn Fn(&LoadedGame, Option<Seat>) -> Option<Sketch> + Send + Sync>,
}

/// Draws a game as it stood at one moment.
pub(super) type Sketch = Box<dyn Fn(&Scene) -> LiveScreen + Send + Sync>;

/// Goes with an answer that shows a private view. The front end hands it back once the answer has arrived.
pub struct ViewReceipt {
    pub receipt: Receipt,
    user: UserId,
    purpose: Purpose,
    is_over: bool,
    /// With the hash of the screen as it would be redrawn, and whether it has an alert.
    follow: Option<(Follow, u64, bool)>,
}

impl fmt::Debug for ViewReceipt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.receipt.fmt(f)
    }
}

impl<G: Screens> Snapshot<G> {
    /// For a view that changes only when its player acts.
    pub fn view_receipt(&self, purpose: Purpose) -> ViewReceipt {
        let is_over = self.status == Status::Over;
        ViewReceipt { receipt: self.receipt(), user: self.user, purpose, is_over, follow: None }
    }

    /// For a hand that is redrawn with [`Upkeep::Stopped`] before its message is out of reach, and not till then.
    pub fn resting_hand(&self) -> ViewReceipt {
        let draw = |view: &G::View, scene: &Scene| G::hand(view, scene).into();
        let follow = (Follow::new::<G>(self.scene.lang, false, draw), 0, false);
        ViewReceipt { follow: Some(follow), ..self.view_receipt(Purpose::Hand) }
    }
}

impl Follow {
    fn new<G: Screens>(
        lang: Lang,
        is_live: bool,
        draw: impl Fn(&G::View, &Scene) -> LiveScreen + Copy + Send + Sync + 'static,
    ) -> Follow {
        let look = move |loaded: &LoadedGame, seat| -> Option<Sketch> {
            let view = loaded.downcast::<G>()?.game().view(seat);
            Some(Box::new(move |scene| draw(&view, scene)))
        };
        Follow { lang, is_live, look: Arc::new(look) }
    }
}

impl Followed {
    /// When it is dropped, if nobody has renewed it.
    pub fn expires(&self) -> Instant {
        self.message.as_ref().map_or(self.since + ANSWER_PATIENCE, |message| message.expires)
    }
}

impl Runtime {
    /// Draws a hand that then follows its game, if there is room among the live views.
    pub fn live_hand<G: Screens>(
        &self,
        seen: &Snapshot<G>,
        draw: impl Fn(&G::View, &Scene) -> LiveScreen + Copy + Send + Sync + 'static,
    ) -> (Screen, ViewReceipt) {
        let follow = Follow::new::<G>(seen.scene.lang, true, draw);
        let upkeep = match seen.status != Status::Over && self.admit(seen.receipt(), seen.user, &follow) {
            true if self.edit_limits.is_limited(seen.game.channel) => Upkeep::Lagging,
            true => Upkeep::Live,
            false => Upkeep::Stopped,
        };
        let LiveScreen { screen, alert, .. } = draw(&seen.view, &Scene { upkeep, ..seen.scene.clone() });
        let follow = (upkeep != Upkeep::Stopped).then(|| (follow, fingerprint(&screen), alert.is_some()));
        (screen, ViewReceipt { follow, ..seen.view_receipt(Purpose::Hand) })
    }

    /// An answer has put a private view in `message`, by editing it or as a new one.
    pub fn view_shown(&self, view: ViewReceipt, message: PrivateMessage) {
        let ViewReceipt { receipt, user, purpose, is_over, follow } = view;
        let mut all = lock(&self.views.0);
        if all.len() == all.capacity() {
            all.retain(|_, views| {
                views.bell.is_some() || views.shown.values().any(|view| view.message.is_in_reach())
            });
        }
        let views = all.entry(receipt.game.id).or_default();
        // Answers can overtake each other.
        if let Some(newer) =
            views.shown.get(&(user, purpose)).filter(|old| receipt.is_older_than(old.receipt))
        {
            if newer.message.id != message.id {
                self.remove_private(message);
            }
            return;
        }
        views.forget(user, message.id);
        if let Some(old) =
            views.shown.insert((user, purpose), ShownView { message: message.clone(), receipt })
        {
            self.remove_private(old.message);
        }
        match follow.filter(|_| !is_over) {
            Some((follow, fingerprint, is_alerted)) => {
                // The game may have moved on while the answer was on its way.
                let is_behind =
                    follow.is_live && views.followed.get(&user).is_none_or(|old| old.fingerprint.is_none());
                let (message, fingerprint, now) = (Some(message), Some(fingerprint), Instant::now());
                views.followed.insert(
                    user,
                    Followed {
                        message,
                        since: now,
                        renewed: self.now(),
                        follow,
                        fingerprint,
                        last_edit: now,
                        is_alerted,
                    },
                );
                self.keep_up(receipt, views, is_behind);
            }
            None if purpose == Purpose::Hand => drop(views.followed.remove(&user)),
            None => {}
        }
        if is_over && receipt.game.owner.is_some() {
            all.remove(&receipt.game.id).and_then(|views| views.bell).inspect(|bell| bell.notify_one());
        }
    }

    /// An answer has put something else in a private message, which may have been a view.
    pub fn view_covered(&self, game: GameId, user: UserId, message: MessageId) {
        if let Some(views) = lock(&self.views.0).get_mut(&game) {
            views.forget(user, message);
        }
    }

    /// Keeps a place among the live views for an answer that is about to be sent.
    fn admit(&self, receipt: Receipt, user: UserId, follow: &Follow) -> bool {
        let mut all = lock(&self.views.0);
        let has_room = |views: &GameViews| views.followed.len() < MOST_LIVE_IN_A_GAME;
        let is_in = all.get(&receipt.game.id).is_some_and(|views| views.followed.contains_key(&user));
        let live =
            || all.values().filter(|views| views.is_live()).map(|views| views.followed.len()).sum::<usize>();
        if !is_in && !(all.get(&receipt.game.id).is_none_or(has_room) && live() < MOST_LIVE) {
            return false;
        }
        let (views, now) = (all.entry(receipt.game.id).or_default(), Instant::now());
        let waiting = Followed {
            message: None,
            since: now,
            renewed: self.now(),
            follow: follow.clone(),
            fingerprint: Some(0),
            last_edit: now,
            is_alerted: false,
        };
        views.followed.insert(user, waiting);
        self.keep_up(receipt, views, false);
        true
    }

    /// One that stays is only clutter, so a failure is not followed up.
    fn remove_private(&self, message: PrivateMessage) {
        if message.is_in_reach() {
            let front = self.front.clone();
            self.spawn(async move { _ = front.delete_private(&message).await });
        }
    }
}

impl GameViews {
    pub fn is_live(&self) -> bool {
        self.followed.values().next().is_some_and(|view| view.follow.is_live)
    }

    fn forget(&mut self, user: UserId, message: MessageId) {
        for purpose in [Purpose::Hand, Purpose::Controls] {
            if self.shown.get(&(user, purpose)).is_some_and(|view| view.message.id == message) {
                self.shown.remove(&(user, purpose));
            }
        }
        let is_it = |view: &Followed| view.message.as_ref().is_some_and(|followed| followed.id == message);
        if self.followed.get(&user).is_some_and(is_it) {
            self.followed.remove(&user);
        }
    }
}

pub(super) fn fingerprint(screen: &Screen) -> u64 {
    let mut hasher = DefaultHasher::new();
    screen.hash(&mut hasher);
    hasher.finish()
}
