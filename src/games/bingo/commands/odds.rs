//! `/bingo odds`.

use rand::RngExt;

use super::options::{self, word_grid};
use super::wordlist;
use crate::commands::{Answer, Call, Draft, Place};
use crate::domain::{Choice, Phrase, phrase};
use crate::games::bingo::format::{Format, Variant};
use crate::games::bingo::odds::Room;
use crate::games::bingo::plan::RoundPlan;
use crate::games::bingo::requests::Odds;
use crate::runtime::Failure;

pub async fn odds(call: Call, request: Odds) -> Answer {
    let format = format(&call, &request).await?;
    let plan = RoundPlan::parse(&request.pattern.unwrap_or_default(), format).map_err(Phrase::from)?;
    let [pattern] = plan.stages() else { return Err(phrase!("odds-one-pattern").into()) };
    let room = Room { format, pattern: pattern.clone(), cards: request.cards.unwrap_or(1) };
    let lang = call.lang();
    let screen =
        call.think(move |stop, rng| Some(room.odds(rng.random(), &stop)?.screen(&room, lang))).await?;
    call.reply(Place::Private, screen.ok_or_else(|| phrase!("odds-no-time"))?)
}

/// Odds are for one pattern, so no stages are offered.
pub async fn suggest_patterns(call: Call, draft: Draft) -> Vec<Choice> {
    let mut choices = options::suggest_patterns(call, draft).await;
    choices.retain(|choice| !choice.value.contains('>'));
    choices
}

async fn format(call: &Call, request: &Odds) -> Result<Format, Failure> {
    match (request.variant.map(Variant::format), &request.list) {
        (Some(Some(format)), _) => Ok(format),
        (_, Some(name)) => {
            let entries = wordlist::named(call, name).await?.entries.len();
            Ok(Format::words(entries, word_grid(request.size, None)).map_err(Phrase::from)?)
        }
        (Some(None), None) => Err(phrase!("bingo-bad-no-list").into()),
        (None, None) => Ok(Format::BALL_75),
    }
}
