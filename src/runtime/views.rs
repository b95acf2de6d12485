//! Each player's one private view of a game. A newer view replaces the older, whose message is removed.
//!
//! None of this is stored. `upkeep` redraws the views that are live.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::Instant;

use super::activity::Busy;
use super::live_view::{Fingerprint, FirstDrawing, LiveView, Redraw};
use super::{PrivateMessage, Receipt, Runtime, Snapshot, lock, sweep_if_full};
use crate::domain::{GameId, LiveScreen, MessageId, Scene, Screen, Screens, Status, Upkeep, UserId};

/// How many views are kept live in one game, and in all.
const MOST_LIVE_IN_A_GAME: usize = 300;
const MOST_LIVE: usize = 5_000;
/// How long a place among the live views is kept for an answer.
const ANSWER_PATIENCE: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Views(pub(super) Mutex<HashMap<GameId, GameViews>>);

#[derive(Default)]
pub(super) struct GameViews {
    shown: HashMap<(UserId, Purpose), ShownView>,
    /// Those of the hands that are redrawn.
    pub live: HashMap<UserId, LiveView>,
    /// Places among them for answers that are on their way, each until a time.
    reserved: HashMap<UserId, Instant>,
    /// The newest version of the game that its channel has been shown.
    pub version: u32,
    /// Wakes the task that redraws them, which runs for as long as there are any.
    pub bell: Option<Arc<Notify>>,
    /// Set when they have to be drawn again.
    pub changed: Option<Busy>,
    /// When a request that has to wait may go.
    pub retry: Option<Instant>,
}

/// A player has one view for each. A hint counts as controls.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Purpose {
    Hand,
    Controls,
}

struct ShownView {
    message: PrivateMessage,
    receipt: Receipt,
}

/// Goes with an answer that shows a private view. The front end hands it back once the answer has arrived.
pub struct ViewReceipt {
    pub receipt: Receipt,
    user: UserId,
    purpose: Purpose,
    is_over: bool,
    /// For a view that is to be redrawn.
    first: Option<FirstDrawing>,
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
        ViewReceipt { receipt: self.receipt(), user: self.user, purpose, is_over, first: None }
    }

    /// For a hand that is redrawn with [`Upkeep::Stopped`] before its message is out of reach, and not till then.
    pub fn resting_hand(&self) -> ViewReceipt {
        let redraw = Redraw::new::<G>(self.scene.lang, false, |view, scene| G::hand(view, scene).into());
        let first = FirstDrawing { redraw, at: Instant::now(), shows: None, has_alert: false };
        ViewReceipt { first: Some(first), ..self.view_receipt(Purpose::Hand) }
    }
}

impl Runtime {
    /// Draws a hand that then follows its game, if there is room among the live views.
    pub fn live_hand<G: Screens>(
        &self,
        seen: &Snapshot<G>,
        draw: impl Fn(&G::View, &Scene) -> LiveScreen + Copy + Send + Sync + 'static,
    ) -> (Screen, ViewReceipt) {
        let is_over = seen.status == Status::Over;
        let upkeep = match !is_over && self.views.reserve(seen.game.id, seen.user) {
            true if self.edit_limits.is_limited(seen.game.channel) => Upkeep::Lagging,
            true => Upkeep::Live,
            false => Upkeep::Stopped,
        };
        let LiveScreen { screen, alert, .. } = draw(&seen.view, &Scene { upkeep, ..seen.scene.clone() });
        let first = (is_over || upkeep != Upkeep::Stopped).then(|| FirstDrawing {
            redraw: Redraw::new::<G>(seen.scene.lang, true, draw),
            at: Instant::now(),
            shows: Some(Fingerprint::of(&screen)),
            has_alert: alert.is_some(),
        });
        (screen, ViewReceipt { first, ..seen.view_receipt(Purpose::Hand) })
    }

    /// An answer has put a private view in `message`, by editing it or as a new one.
    pub fn view_shown(&self, view: ViewReceipt, message: PrivateMessage) {
        let ViewReceipt { receipt, user, purpose, is_over, first } = view;
        let mut all = lock(&self.views.0);
        sweep_if_full(&mut all, |_, views| views.is_in_use());
        let views = all.entry(receipt.game.id).or_default();
        if purpose == Purpose::Hand {
            views.reserved.remove(&user);
        }
        // Answers can overtake each other.
        if let Some(newer) =
            views.shown.get(&(user, purpose)).filter(|old| receipt.is_older_than(old.receipt))
        {
            if newer.message.id != message.id {
                self.remove_private(message);
            }
            return;
        }
        let old_hand = if purpose == Purpose::Hand { views.live.remove(&user) } else { None };
        views.forget(user, message.id);
        sweep_if_full(&mut views.shown, |_, view| view.message.is_in_reach());
        if let Some(old) =
            views.shown.insert((user, purpose), ShownView { message: message.clone(), receipt })
        {
            self.remove_private(old.message);
        }
        let live = first.map(|first| LiveView::new(message, first, self.now(), old_hand));
        if let Some(live) = live.filter(|live| !is_over || live.may_be_wrong()) {
            // The game may have moved on while the answer was on its way.
            let is_behind =
                live.redraw.follows_game && (live.may_be_wrong() || receipt.version < views.version);
            views.live.insert(user, live);
            self.keep_up(receipt.game, views, is_behind);
        } else if is_over && receipt.game.owner.is_some() {
            // A finished board stays, and a hint that was not played goes.
            let Some(GameViews { bell, mut shown, .. }) = all.remove(&receipt.game.id) else { return };
            bell.inspect(|bell| bell.notify_one());
            if let Some(hint) = shown.remove(&(user, Purpose::Controls)).filter(|_| purpose == Purpose::Hand)
            {
                self.remove_private(hint.message);
            }
        }
    }

    /// An answer has put something else in a private message, which may have been a view.
    pub fn view_covered(&self, game: GameId, user: UserId, message: MessageId) {
        if let Some(views) = lock(&self.views.0).get_mut(&game) {
            views.forget(user, message);
        }
    }

    /// The front end tries a few times, and no more can be done.
    fn remove_private(&self, message: PrivateMessage) {
        if message.is_in_reach() {
            let front = self.front.clone();
            self.spawn(async move { _ = front.delete_private(&message).await });
        }
    }
}

impl Views {
    pub(super) fn forget_player(&self, user: UserId) {
        for views in lock(&self.0).values_mut() {
            views.shown.retain(|&(reader, _), _| reader != user);
            views.live.remove(&user);
        }
    }

    /// Keeps a place among the live views. The player's present view goes on, in case the answer is lost.
    fn reserve(&self, game: GameId, user: UserId) -> bool {
        let (mut all, now) = (lock(&self.0), Instant::now());
        let views = all.entry(game).or_default();
        if views.live.contains_key(&user) {
            return true;
        }
        views.reserved.retain(|&holder, &mut until| now < until && holder != user);
        let has_room = views.places() < MOST_LIVE_IN_A_GAME
            && all.values().map(GameViews::places).sum::<usize>() < MOST_LIVE;
        if has_room {
            all.entry(game).or_default().reserved.insert(user, now + ANSWER_PATIENCE);
        }
        has_room
    }
}

impl GameViews {
    /// False for a game whose one view only rests.
    pub fn follows_game(&self) -> bool {
        self.live.values().next().is_none_or(|view| view.redraw.follows_game)
    }

    fn places(&self) -> usize {
        if self.follows_game() { self.live.len() + self.reserved.len() } else { 0 }
    }

    fn is_in_use(&self) -> bool {
        self.bell.is_some()
            || self.reserved.values().any(|&until| Instant::now() < until)
            || self.shown.values().any(|view| view.message.is_in_reach())
    }

    fn forget(&mut self, user: UserId, message: MessageId) {
        for purpose in [Purpose::Hand, Purpose::Controls] {
            if self.shown.get(&(user, purpose)).is_some_and(|view| view.message.id == message) {
                self.shown.remove(&(user, purpose));
            }
        }
        if self.live.get(&user).is_some_and(|view| view.message.id == message) {
            self.live.remove(&user);
        }
    }
}
