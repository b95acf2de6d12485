//! Which bingo game a command means. A button names its own; a typed command may also mean a night that is
//! still to come, or the game that has just ended.

use crate::commands::game::{Found, or_planned, or_point_to_planned};
use crate::commands::{Call, Planned};
use crate::domain::{markup, phrase};
use crate::games::bingo::Bingo;
use crate::games::bingo::rules::KIND;

#[derive(Clone, Copy)]
pub enum Search {
    /// The channel's live game.
    Current,
    /// The live game, or else the next night.
    Joinable,
    /// The live game, or for what still makes sense afterwards, the last one.
    Latest,
    /// The live game, the next night or the last game.
    Any,
}

impl Search {
    pub async fn find(self, call: &Call) -> Found {
        let live = call.game(&[KIND]).await;
        let found = match self {
            Search::Current | Search::Latest => or_point_to_planned(call, &[KIND], live).await,
            Search::Joinable | Search::Any => or_planned(call, &[KIND], live).await,
        };
        if found.is_ok() || call.aimed_at.is_some() || matches!(self, Search::Current | Search::Joinable) {
            return found;
        }
        call.runtime.store.finished_here(call.caller.channel, KIND, 1).await?.pop().map_or(found, Ok)
    }
}

pub async fn next_night(call: &Call) -> Option<Planned> {
    let mut nights = Vec::new();
    for game in call.runtime.shared_games(call.caller.server) {
        if game.channel == call.caller.channel
            && let Ok(view) = call.runtime.peek::<Bingo>(game, None).await
            && view.is_gathering()
        {
            nights.extend(view.setup.night.as_ref().map(|night| (night.starts, game)));
        }
    }
    let (starts, game) = nights.into_iter().min_by_key(|&(starts, _)| starts)?;
    Some(Planned { game, refusal: phrase!("bingo-refuse-night-ahead", when = markup::countdown(starts)) })
}
