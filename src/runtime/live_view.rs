//! One private view that is kept up to date: what its message shows, what it should show, and what to send next.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use tokio::time::Instant;

use super::loaded::LoadedGame;
use super::{DeliveryError, PrivateMessage, RETRY_AFTER_FAULT};
use crate::domain::{Lang, LiveScreen, Scene, Screen, Screens, Seat, Time, Upkeep};

/// The shares of a message's life after which its view asks for a tap, and stops.
const ASKS_AFTER: f64 = 13.0 / 15.0;
const STOPS_AFTER: f64 = 14.5 / 15.0;

pub struct LiveView {
    pub message: PrivateMessage,
    pub redraw: Redraw,
    /// When its player last tapped, by the timers and by the calendar.
    renewed: (Instant, Time),
    /// `None` if it is not known what the message shows.
    shows: Option<Fingerprint>,
    /// The newest drawing, until the message shows it.
    wanted: Option<Drawing>,
    alert: Alert,
    /// It has been drawn for the last time.
    is_final: bool,
    is_under_way: bool,
    /// When the last request for it ended.
    last_request: Instant,
    not_before: Instant,
}

/// How a view is drawn again.
#[derive(Clone)]
pub struct Redraw {
    pub lang: Lang,
    /// False if it is redrawn only once, before its message is out of reach.
    pub follows_game: bool,
    pub look: Arc<Look>,
}

/// Runs on the channel's task, and leaves the drawing for later.
type Look = dyn Fn(&LoadedGame, Option<Seat>) -> Option<Sketch> + Send + Sync;

/// Draws a game as it stood at one moment.
pub type Sketch = Box<dyn Fn(&Scene) -> LiveScreen + Send + Sync>;

/// What an answer has put in a message.
pub struct FirstDrawing {
    pub redraw: Redraw,
    pub at: Instant,
    pub shows: Option<Fingerprint>,
    pub has_alert: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fingerprint(u64);

struct Drawing {
    screen: Screen,
    fingerprint: Fingerprint,
    distance: u32,
}

enum Alert {
    None,
    Owed(Screen),
    /// It could not be sent in private.
    NeedsPing(Screen),
    Given,
}

/// The order in which views are served.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    Winner,
    Away(u32),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Update {
    /// A new private message, since the view is out of sight.
    Alert,
    Edit {
        to: Fingerprint,
        tells_of_win: bool,
    },
}

impl LiveView {
    /// `old` is the player's view until now, which may be in the same message.
    pub fn new(message: PrivateMessage, first: FirstDrawing, time: Time, old: Option<LiveView>) -> LiveView {
        let (now, old) = (Instant::now(), old.filter(|old| old.message.id == message.id));
        // Such an edit may land on top of the answer.
        let has_crossed = old.as_ref().is_some_and(|old| old.is_under_way || old.last_request > first.at);
        LiveView {
            redraw: first.redraw,
            renewed: (now, time),
            shows: first.shows.filter(|_| !has_crossed),
            wanted: None,
            alert: if first.has_alert { Alert::Given } else { Alert::None },
            is_final: false,
            is_under_way: old.is_some_and(|old| old.is_under_way),
            last_request: first.at,
            not_before: now + message.edit_gap,
            message,
        }
    }

    pub fn may_be_wrong(&self) -> bool {
        self.shows.is_none()
    }

    /// What it should say of itself now. `None` if it is not to be redrawn yet.
    pub fn upkeep(&self, must_stop: bool, lags: bool, now: Instant) -> Option<Upkeep> {
        let ([asks, stops], (since, time)) = (self.stages(), self.renewed);
        match now {
            now if must_stop || stops <= now => Some(Upkeep::Stopped),
            now if asks <= now => Some(Upkeep::Ending(time + (stops - since))),
            _ if !self.redraw.follows_game => None,
            _ if lags => Some(Upkeep::Lagging),
            _ => Some(Upkeep::Live),
        }
    }

    /// When its upkeep next changes by itself.
    pub fn next_stage(&self, after: Instant) -> Instant {
        self.stages().into_iter().find(|&stage| after < stage).unwrap_or(self.message.expires)
    }

    pub fn want(&mut self, LiveScreen { screen, distance, alert }: LiveScreen, upkeep: Upkeep) {
        self.is_final = upkeep == Upkeep::Stopped;
        self.wanted = Some(Drawing { fingerprint: Fingerprint::of(&screen), screen, distance });
        match (alert, &self.alert) {
            (None, _) => self.alert = Alert::None,
            (Some(alert), Alert::None) => self.alert = Alert::Owed(alert),
            (Some(_), _) => {}
        }
        self.forget_what_is_shown();
    }

    /// How much it needs a request, and the earliest time for one. `None` if it needs none now.
    pub fn need(&self) -> Option<(Urgency, Instant)> {
        let urgency = match (&self.alert, &self.wanted) {
            _ if self.is_under_way => return None,
            (Alert::Owed(_), _) | (Alert::None, Some(Drawing { distance: 0, .. })) => Urgency::Winner,
            (_, wanted) => Urgency::Away(wanted.as_ref()?.distance),
        };
        Some((urgency, self.not_before))
    }

    /// The request that it needs, which is then under way.
    pub fn start(&mut self, is_buried: bool) -> Option<(Update, Screen)> {
        let request = match (&self.alert, &self.wanted) {
            (Alert::Owed(alert), wanted) if is_buried || wanted.is_none() => (Update::Alert, alert.clone()),
            (alert, wanted) => {
                let (wanted, tells_of_win) = (wanted.as_ref()?, matches!(alert, Alert::Owed(_)));
                (Update::Edit { to: wanted.fingerprint, tells_of_win }, wanted.screen.clone())
            }
        };
        self.is_under_way = true;
        Some(request)
    }

    /// `sent_to` is the message as it was when the request started.
    pub fn finish(&mut self, sent_to: &PrivateMessage, update: Update, outcome: Result<(), DeliveryError>) {
        if sent_to.id != self.message.id {
            return;
        }
        let now = Instant::now();
        (self.is_under_way, self.last_request, self.not_before) = (false, now, now + self.message.edit_gap);
        if !matches!(update, Update::Edit { tells_of_win: false, .. }) {
            match outcome {
                Ok(()) if matches!(self.alert, Alert::Owed(_)) => self.alert = Alert::Given,
                Ok(()) | Err(DeliveryError::Limited(_)) => {}
                Err(_) => self.give_up_private_alert(),
            }
        }
        match (update, outcome) {
            (Update::Alert, _) | (_, Err(DeliveryError::Limited(_))) => {}
            // Its player has tapped meanwhile, and it is drawn again.
            _ if *sent_to != self.message => {}
            (Update::Edit { to, .. }, Ok(())) => self.shows = Some(to),
            (_, Err(DeliveryError::Unavailable)) => {
                (self.shows, self.not_before) = (None, now + RETRY_AFTER_FAULT)
            }
            (_, Err(_)) => (self.wanted, self.is_final) = (None, true),
        }
        self.forget_what_is_shown();
    }

    pub fn give_up_private_alert(&mut self) {
        self.alert = match std::mem::replace(&mut self.alert, Alert::None) {
            Alert::Owed(alert) => Alert::NeedsPing(alert),
            other => other,
        };
    }

    /// The alert for which its player has to be pinged in the channel.
    pub fn take_ping(&mut self) -> Option<Screen> {
        let Alert::NeedsPing(alert) = &self.alert else { return None };
        let alert = alert.clone();
        self.alert = Alert::Given;
        Some(alert)
    }

    pub fn is_under_way(&self) -> bool {
        self.is_under_way
    }

    pub fn is_done(&self, now: Instant) -> bool {
        self.message.expires <= now || self.is_final && !self.is_under_way && self.need().is_none()
    }

    /// A request that is under way may still change what is shown.
    fn forget_what_is_shown(&mut self) {
        self.wanted.take_if(|wanted| !self.is_under_way && self.shows == Some(wanted.fingerprint));
    }

    /// When it asks for a tap, and when it stops. One that is redrawn only once leaves time to try again.
    fn stages(&self) -> [Instant; 2] {
        let (since, _) = self.renewed;
        let stops = if self.redraw.follows_game { STOPS_AFTER } else { ASKS_AFTER };
        [ASKS_AFTER, stops].map(|share| since + (self.message.expires - since).mul_f64(share))
    }
}

impl Redraw {
    pub fn new<G: Screens>(
        lang: Lang,
        follows_game: bool,
        draw: impl Fn(&G::View, &Scene) -> LiveScreen + Copy + Send + Sync + 'static,
    ) -> Redraw {
        let look = move |loaded: &LoadedGame, seat| -> Option<Sketch> {
            let view = loaded.downcast::<G>()?.game().view(seat);
            Some(Box::new(move |scene| draw(&view, scene)))
        };
        Redraw { lang, follows_game, look: Arc::new(look) }
    }
}

impl Fingerprint {
    pub fn of(screen: &Screen) -> Fingerprint {
        let mut hasher = DefaultHasher::new();
        screen.hash(&mut hasher);
        Fingerprint(hasher.finish())
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::domain::MessageId;

    fn message(token: &str) -> PrivateMessage {
        PrivateMessage::lasting(Duration::from_secs(900), MessageId(1), token)
    }

    fn showing(text: &str, token: &str, old: Option<LiveView>) -> LiveView {
        let redraw = Redraw { lang: Lang::ENGLISH, follows_game: true, look: Arc::new(|_, _| None) };
        let shows = Some(Fingerprint::of(&Screen::new(text)));
        LiveView::new(
            message(token),
            FirstDrawing { redraw, at: Instant::now(), shows, has_alert: false },
            Time(0),
            old,
        )
    }

    fn send(view: &mut LiveView, is_buried: bool, outcome: Result<(), DeliveryError>) -> String {
        let (update, screen) = view.start(is_buried).unwrap();
        view.finish(&view.message.clone(), update, outcome);
        screen.text()
    }

    fn won() -> LiveView {
        let mut view = showing("1 to go", "a", None);
        view.want(
            LiveScreen { screen: Screen::new("card"), distance: 0, alert: Some(Screen::new("alert")) },
            Upkeep::Live,
        );
        view
    }

    #[test]
    fn a_win_is_owed_until_it_has_arrived() {
        let mut view = won();
        send(&mut view, false, Err(DeliveryError::Limited(Duration::from_secs(25))));
        assert_eq!(view.need().unwrap().0, Urgency::Winner);
        assert_eq!(send(&mut view, true, Ok(())), "alert");
        assert_eq!(view.need().unwrap().0, Urgency::Away(0));
        assert_eq!(send(&mut view, true, Ok(())), "card");
        assert!(view.need().is_none() && view.take_ping().is_none());
    }

    #[test]
    fn a_win_that_cannot_be_told_in_private_is_pinged_once() {
        for error in [DeliveryError::Unavailable, DeliveryError::MessageGone, DeliveryError::Rejected] {
            for is_buried in [false, true] {
                let mut view = won();
                send(&mut view, is_buried, Err(error));
                assert_eq!([view.take_ping(), view.take_ping()], [Some(Screen::new("alert")), None]);
            }
        }
    }

    #[test]
    fn an_edit_that_crosses_a_tap_is_mended() {
        let mut old = showing("one", "a", None);
        old.want(Screen::new("two").into(), Upkeep::Live);
        let (sent_to, (update, _)) = (old.message.clone(), old.start(false).unwrap());
        let mut view = showing("three", "b", Some(old));
        assert!(view.may_be_wrong());
        view.want(Screen::new("three").into(), Upkeep::Stopped);
        assert!(view.need().is_none() && !view.is_done(Instant::now()));
        view.finish(&sent_to, update, Ok(()));
        assert_eq!(send(&mut view, false, Ok(())), "three");
        assert!(view.is_done(Instant::now()));
    }
}
