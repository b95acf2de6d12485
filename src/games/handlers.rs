//! What most games' handlers have in common.

use std::str::FromStr;

use crate::commands::requests::Review;
use crate::commands::{Answer, Call, Place};
use crate::domain::{Phrase, Screen, Screens, markup, phrase, t};
use crate::runtime::Snapshot;
use crate::store::GameRef;

pub fn show_board<G: Screens>(call: &Call, seen: &Snapshot<G>) -> Answer {
    call.reply(Place::of_board(seen), seen.board())
}

/// Answers a command that starts a game, and says so if one was running already.
pub fn show_started<G: Screens>(call: &Call, seen: &Snapshot<G>) -> Answer {
    let note = match seen.game.owner {
        _ if seen.is_new => return show_board(call, seen),
        Some(_) => t!(call.lang(), "already-running"),
        None => t!(call.public_lang(), "already-running-here"),
    };
    call.reply(Place::of_board(seen), seen.board().headed(&format!("-# {note}")))
}

/// Shows the board again.
pub async fn show<G: Screens>(call: Call, game: GameRef) -> Answer {
    show_board(&call, &call.look::<G>(game).await?)
}

/// Makes a move, and shows the board.
pub async fn play<G: Screens>(call: Call, game: GameRef, choice: G::Move) -> Answer {
    show_board(&call, &call.play::<G>(game, choice).await?)
}

/// Posts a finished own board for the channel to see.
pub async fn share<G: Screens>(call: Call, game: GameRef) -> Answer {
    let seen = call.look_at_finished::<G>(game).await?;
    let board = G::board(&seen.view, &seen.public_scene).without_controls();
    let name = markup::escape(&call.caller.player.name);
    call.reply(Place::Public, board.headed(&t!(call.public_lang(), "shared-by", name = name)))
}

/// A review opens as a new message, in which its pages then turn. They count from 0.
pub fn show_review(call: &Call, request: Review, draw: impl FnOnce(usize) -> Screen) -> Answer {
    let place = if request.page.is_some() { Place::Page } else { Place::Private };
    call.reply(place, draw(request.page.unwrap_or(0)))
}

/// Shared commands offer the strategies of every game, so `name` may not be one of this game's `names`.
pub fn strategy<S: FromStr>(call: &Call, name: &str, names: &[&str]) -> Result<S, Phrase> {
    name.parse().map_err(|_| phrase!("refuse-strategy", name = name, names = call.lang().list(names)))
}
