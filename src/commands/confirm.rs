//! Confirmation of what cannot be undone, since a button is easily tapped by mistake.

use super::requests::{Cancel, Show};
use super::{Answer, Call, Place};
use crate::domain::{Button, Screen, TypedRequest, t};
use crate::store::GameRef;

/// A typed command is deliberate, and a finished game has nothing to lose.
pub fn is_needed(call: &Call, game: GameRef) -> bool {
    call.source.is_some() && call.runtime.is_live(game)
}

/// Asks before a request that forfeits a game. `confirmed` is that request with its `sure` set.
pub fn giving_up(call: &Call, game: GameRef, confirmed: impl TypedRequest) -> Answer {
    let lang = call.lang();
    let yes = Button::new(t!(lang, "button-confirm-give-up"), confirmed.on(game.id));
    let no = Button::new(t!(lang, "button-keep-playing"), Show::default().on(game.id));
    let key = call.catalog.game(game.kind).extras.give_up_question.unwrap_or("confirm-give-up");
    call.reply(Place::Page, Screen::question(t!(lang, key), yes, no))
}

pub(super) async fn cancel(call: Call, _: Cancel) -> Answer {
    call.reply(Place::Page, Screen::new(t!(call.lang(), "cancelled")))
}
