//! The solver at a player's service: hints, reviews and `/bulls solve`.

use super::{KINDS, STRATEGIES, terms};
use crate::codebreaking::code::{Clue, Preset, Rules};
use crate::codebreaking::solver::{self, Advice, Budget, Pool, Strategy};
use crate::commands::{Answer, Call, Reply};
use crate::domain::{Button, Phrase, Screen, phrase, t};
use crate::games::Common;
use crate::games::bulls::{Bulls, Move, Refusal, Stage, View, screens};
use crate::runtime::{Failure, Length};
use crate::store::GameRef;

/// The hint is worked out first and paid for second, so one that fails or comes too late costs nothing.
pub async fn hint(call: Call, game: GameRef) -> Answer {
    let view = call.look::<Bulls>(game).await?.view;
    if let Some(refusal) = why_no_hint(&view) {
        return Err(Phrase::from(refusal).into());
    }
    let (terms, clues, lang) = (view.terms, view.clues(), call.lang());
    let rows = clues.len();
    let (text, guess) = if call.text("level") == Some("nudge") {
        let nudge =
            call.think_at(length(terms.rules), move |_, _| solver::nudge(terms.rules, &clues)).await?;
        (screens::nudge(&terms, nudge, lang), None)
    } else {
        let (advice, strategy) = advise(&call, terms.rules, clues).await?;
        (screens::advice(&terms, &advice, strategy, lang), Some(advice.guess))
    };
    let scene = call.play::<Bulls>(game, Move::Hint { rows }).await?.scene;

    let price = scene.hint_price(terms.hints_are_free());
    let button = match guess {
        Some(guess) => {
            let label = t!(lang, "bulls-button-play", code = guess.to_string());
            Button::new(label, scene.action("bulls guess").with("code", guess))
        }
        None => screens::guess_button(&terms, &scene),
    };
    Ok(Reply::Private(Screen::lines([text, price]).buttons([button.primary()])))
}

pub async fn solve(call: Call) -> Answer {
    refuse_during_ranked_play(&call).await?;
    let terms = terms(&call)?;
    let clues = terms.rules.parse_history(call.required("history")).map_err(Phrase::from)?;
    let (advice, strategy) = advise(&call, terms.rules, clues).await?;
    Ok(Reply::Private(Screen::new(screens::advice(&terms, &advice, strategy, call.lang()))))
}

pub async fn review(call: Call, game: GameRef) -> Answer {
    let seen = call.look_back::<Bulls>(game).await?;
    let (rules, clues) = (seen.view.terms.rules, seen.view.clues());
    let moves = call
        .think_at(length(rules), move |stop, _| solver::review(rules, &clues, &Budget::hint(stop)))
        .await?;
    if moves.is_empty() {
        return Err(phrase!("bulls-refuse-review-empty").into());
    }
    Ok(Reply::Private(screens::review(&seen.view, &moves, &seen.scene)))
}

/// `/bulls solve` and reverse games would be free hints for a ranked code.
pub async fn refuse_during_ranked_play(call: &Call) -> Result<(), Failure> {
    let games = call.runtime.store.unfinished_games(call.caller.player.id).await?;
    for (game, seat) in games {
        if game.server == call.caller.server && KINDS.contains(&game.kind) {
            let view = call.runtime.peek::<Bulls>(game, Some(seat)).await?;
            if view.terms.is_ranked() && view.is_guessing() {
                return Err(
                    phrase!("bulls-refuse-ranked-open", channel = format!("<#{}>", game.channel)).into()
                );
            }
        }
    }
    Ok(())
}

async fn advise(call: &Call, rules: Rules, clues: Vec<Clue>) -> Result<(Advice, Strategy), Failure> {
    let strategy = call.strategy("strategy", STRATEGIES, Strategy::from_name)?.unwrap_or(Strategy::Optimal);
    let pool = call.text("pool").and_then(Pool::from_name).unwrap_or(Pool::All);
    let advice = call.think_at(length(rules), move |stop, rng| {
        solver::advise(rules, &clues, strategy, pool, &Budget::hint(stop), rng)
    });
    let advice =
        advice.await?.map_err(|conflict| phrase!("bulls-history-conflict", row = conflict.clue + 1))?;
    Ok((advice, strategy))
}

fn length(rules: Rules) -> Length {
    if rules.count() > Preset::Super.rules().count() { Length::Long } else { Length::Ordinary }
}

fn why_no_hint(view: &View) -> Option<Refusal> {
    match view.stage {
        Stage::Lobby => Some(Refusal::Common(Common::NotBegun)),
        Stage::Over | Stage::Unplayed => Some(Refusal::Common(Common::Over)),
        Stage::Playing if view.reverse.is_some() => Some(Refusal::HoldsTheCode),
        Stage::Playing if view.attempt.is_none() => Some(Refusal::Common(Common::NotJoined)),
        Stage::Playing => (!view.is_guessing()).then_some(Refusal::Finished),
    }
}
