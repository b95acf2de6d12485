//! What players do. Every answer is private.

use crate::commands::{Answer, Call, Place};
use crate::domain::{Phrase, Screen, t};
use crate::games::bingo::chances::Chances;
use crate::games::bingo::requests::{CatchUp, Claim, Mark, Remind, ShowCard};
use crate::games::bingo::screens::{Page, chances, what_is_missing};
use crate::games::bingo::{Event, Move, Refusal};
use crate::games::evening::{self, Evening, Phase, screens};
use crate::runtime::Snapshot;
use crate::store::GameRef;

pub async fn join(call: Call, game: GameRef) -> Answer {
    let seen = call.play::<Evening>(game, Move::Join.into()).await?;
    let welcome = match seen.view.phase {
        _ if seen.events.is_empty() => t!(call.lang(), "bingo-joined-already"),
        Phase::SignUp => t!(call.lang(), "bingo-joined-night"),
        _ if seen.view.bingo.called.is_empty() => t!(call.lang(), "bingo-joined"),
        _ => t!(call.lang(), "bingo-joined-late"),
    };
    call.reply(Place::PageOf(seen.receipt()), seen.hand().headed(&welcome))
}

pub async fn leave(call: Call, game: GameRef) -> Answer {
    let seen = call.play::<Evening>(game, Move::Leave.into()).await?;
    call.reply(Place::PageOf(seen.receipt()), Screen::new(t!(call.lang(), "bingo-left")))
}

pub async fn remind(call: Call, game: GameRef, _: Remind) -> Answer {
    let seen = call.play::<Evening>(game, evening::Move::ToggleReminder).await?;
    call.reply(Place::PageOf(seen.receipt()), screens::reminder_set(&seen.view, &seen.scene))
}

pub async fn card(call: Call, game: GameRef, ShowCard { card, pad, plain }: ShowCard) -> Answer {
    let seen = call.look::<Evening>(game).await?;
    call.reply(
        Place::PageOf(seen.receipt()),
        screens::hand(&seen.view, &seen.scene, Page { card, pad, plain }),
    )
}

pub async fn mark(call: Call, game: GameRef, Mark { card, pad, plain, number }: Mark) -> Answer {
    let seen = call.play::<Evening>(game, Move::Mark(number).into()).await?;
    call.reply(
        Place::PageOf(seen.receipt()),
        screens::hand(&seen.view, &seen.scene, Page { card, pad, plain }),
    )
}

pub async fn catch_up(call: Call, game: GameRef, CatchUp { card, pad, plain }: CatchUp) -> Answer {
    let seen = call.play::<Evening>(game, Move::CatchUp.into()).await?;
    call.reply(
        Place::PageOf(seen.receipt()),
        screens::hand(&seen.view, &seen.scene, Page { card, pad, plain }),
    )
}

pub async fn claim(call: Call, game: GameRef, Claim { card, pad, plain }: Claim) -> Answer {
    let seen = call.play::<Evening>(game, Move::Claim.into()).await?;
    let verdict = match seen.events[..] {
        [evening::Event::Round(Event::ClaimedFalsely { .. })] => {
            what_is_missing(&seen.view.bingo, &seen.scene)
        }
        _ => t!(call.lang(), "bingo-claim-true"),
    };
    call.reply(
        Place::PageOf(seen.receipt()),
        screens::hand(&seen.view, &seen.scene, Page { card, pad, plain }).headed(&verdict),
    )
}

/// Free, since no hint can change which ball comes next.
pub async fn hint(call: Call, game: GameRef) -> Answer {
    let Snapshot { view: evening::View { bingo: view, .. }, scene, .. } = call.look::<Evening>(game).await?;
    let cards: Vec<_> = view.cards().iter().filter(|own| !own.sits_out).map(|own| own.card.clone()).collect();
    let refusal = match view.cards() {
        _ if view.is_over() => Some(Refusal::Over),
        [] => Some(Refusal::NotJoined),
        _ => cards.is_empty().then_some(Refusal::SitsOut),
    };
    if let Some(refusal) = refusal {
        return Err(Phrase::from(refusal).into());
    }
    let screen = call.think(move |_, rng| {
        chances(&view, &scene, &Chances::of(&cards, view.pattern(), view.format(), &view.called, rng))
    });
    call.reply(Place::Private, screen.await?)
}
