//! `/bulls`, and code-breaking's side of the commands that every game has.

mod advice;

use super::record::{Mode, Setup, Terms};
use super::requests::{Again, Guess, MyGuesses, OpenForm, Reveal, Score, Start, StartMode, Wanted};
use super::rules::{Bulls, DAILY, KIND, Move};
use super::view::{Stage, View};
use super::{daily, requests, screens, tables};
use crate::codebreaking::code::{Preset, Rules};
use crate::codebreaking::solver::Strategy::{Entropy, First, Minimax, Optimal, Parts, Random, Size};
use crate::commands::requests::{Invite, Leave};
use crate::commands::{
    Answer, Call, Command, Descriptor, Extras, Handlers, HelpButton, HelpPage, Place, Reply, Seats, confirm,
};
use crate::domain::{Form, Kind, Phrase, Status, TypedRequest, phrase, t};
use crate::games::handlers;
use crate::runtime::{Failure, Hosted, Snapshot};
use crate::store::GameRef;

const KINDS: &[Kind] = &[KIND, DAILY];

pub fn descriptor() -> Descriptor {
    let modes = [StartMode::Solo, StartMode::Coop, StartMode::Race, StartMode::Reverse];
    let [solo, coop, race, reverse] =
        modes.map(|mode| HelpButton::new(mode.into(), Start { mode: Some(mode), ..Start::default() }));
    Descriptor {
        hosted: Hosted::new::<Bulls>(KIND),
        commands: vec![
            Command::new(start),
            Command::new(guess),
            Command::new(score),
            Command::new(advice::solve),
            Command::new(open_form).unlisted(),
            Command::new(reveal).unlisted(),
            Command::new(my_guesses).unlisted(),
            Command::new(again).unlisted(),
        ],
        typed_move: Guess::NAME,
        handlers: HANDLERS,
        seats: Some(Seats {
            has_seats: |call, game| Box::pin(async move { Ok(mode(call, game).await? == Mode::Race) }),
            join: |call, game, _| Box::pin(play(call, game, Move::Join)),
            invite: |call, game, request| Box::pin(invite(call, game, request)),
            begin: |call, game, _| Box::pin(play(call, game, Move::Begin)),
            leave: |call, game, request| Box::pin(leave(call, game, request)),
        }),
        strategies: [Optimal, Entropy, Size, Parts, Minimax, First, Random].map(Into::into).into(),
        tables: Preset::ALL.into_iter().flat_map(tables::of).collect(),
        starter: (0, solo.clone().emoji("🔐").primary()),
        help: vec![HelpPage { topic: "bulls", rows: vec![vec![solo.primary(), coop], vec![race, reverse]] }],
        extras: Extras::default(),
    }
}

pub(super) const HANDLERS: Handlers = Handlers {
    show: |call, game, _| Box::pin(show(call, game)),
    end: |call, game, _| Box::pin(play(call, game, Move::End)),
    share: |call, game, _| Box::pin(handlers::share::<Bulls>(call, game)),
    hint: |call, game, request| Box::pin(advice::hint(call, game, request)),
    review: |call, game, _| Box::pin(advice::review(call, game)),
    strategies: |call| Box::pin(async move { call.reply(Place::Private, screens::ladder(call.lang())) }),
};

async fn start(call: Call, request: Start) -> Answer {
    let mode = match request.mode {
        Some(StartMode::Solo) => Mode::Solo,
        Some(StartMode::Race) => Mode::Race,
        Some(StartMode::Reverse) => Mode::Reverse,
        None if request.opponent.is_some() => Mode::Race,
        None | Some(StartMode::Coop) => Mode::Coop,
    };
    handlers::show_started(&call, &open(&call, terms(mode, request)?).await?)
}

/// Starts a game on the terms of the one that drew the button.
async fn again(call: Call, _: Again) -> Answer {
    let View { terms, racers, stage, .. } = call.runtime.peek::<Bulls>(call.game(KINDS).await?, None).await?;
    if matches!(terms.mode, Mode::Daily(_)) {
        let seen = open(&call, Terms { mode: Mode::Solo, ..terms }).await?;
        return call.reply(Place::Private, seen.board().headed(&t!(call.lang(), "daily-then-solo")));
    }
    // An opponent would skip the lobby, and so shut the other racers out.
    let opponent = terms.opponent.filter(|_| racers.len() < 2 && stage == Stage::Over);
    handlers::show_started(&call, &open(&call, Terms { opponent, ..terms }).await?)
}

async fn open(call: &Call, terms: Terms) -> Result<Snapshot<Bulls>, Failure> {
    match terms.mode {
        Mode::Reverse => advice::refuse_during_ranked_play(call).await?,
        // Guesses are answered privately, so the public board depends on the bot's own edits.
        Mode::Race => call.require_posting().await?,
        _ => {}
    }
    let seen = call.start::<Bulls>(Setup::new(terms, &mut call.runtime.rng())).await?;
    Ok(seen.after_ai().await)
}

/// A preset with the options that override it.
fn terms(mode: Mode, request: Start) -> Result<Terms, Phrase> {
    let preset = request.rules.unwrap_or(Preset::Classic);
    let base = preset.rules();
    let rules = Rules::new(
        request.length.unwrap_or(base.length()),
        request.symbols.unwrap_or(base.symbols()),
        request.repeats.unwrap_or(base.repeats()),
        request.scoring.unwrap_or(base.scoring()),
    )?;
    let colours = preset.has_colours() && rules.fits_colours();
    Ok(Terms { mode, rules, colours, practice: request.practice, opponent: request.opponent })
}

async fn open_form(call: Call, OpenForm { wanted }: OpenForm) -> Answer {
    let (game, wanted) = (call.live_game(KINDS).await?, wanted.unwrap_or(Wanted::Guess));
    let blank = match wanted {
        Wanted::Guess | Wanted::Colours => Guess::code.blank(),
        Wanted::Reply => Score::reply.blank(),
        Wanted::Code => Reveal::code.blank(),
    };
    let text = |part| t!(call.lang(), format!("bulls-form-{}.{part}", <&str>::from(wanted)));
    Ok(Reply::Form(Form::new(&text("title"), blank.on(game.id), &text("label"), &text("placeholder"))))
}

async fn guess(call: Call, Guess { code }: Guess) -> Answer {
    let seen = call.play::<Bulls>(call.game(KINDS).await?, Move::Guess(code)).await?;
    if seen.view.terms.mode == Mode::Race {
        return show_hand(&call, &seen.after_ai().await);
    }
    show_board(&call, seen).await
}

/// A reverse game is the player's own, so a score goes there even if they last looked at the shared game.
async fn score(call: Call, Score { rows, reply }: Score) -> Answer {
    let game = match call.runtime.live_game(&call.caller, KIND, false) {
        Some(own) if call.aimed_at.is_none() => own,
        _ => call.game(KINDS).await?,
    };
    if mode(&call, game).await? == Mode::Reverse {
        advice::refuse_during_ranked_play(&call).await?;
    }
    play(call, game, Move::Answer { text: reply, rows }).await
}

async fn reveal(call: Call, Reveal { code }: Reveal) -> Answer {
    let game = call.game(KINDS).await?;
    play(call, game, Move::Reveal(code)).await
}

async fn invite(call: Call, game: GameRef, Invite { opponent }: Invite) -> Answer {
    let strategy = handlers::strategy(&call, &opponent, requests::STRATEGIES)?;
    play(call, game, Move::Invite(strategy)).await
}

async fn leave(call: Call, game: GameRef, Leave { sure, .. }: Leave) -> Answer {
    if call.look::<Bulls>(game).await?.view.is_guessing() && !sure && confirm::is_needed(&call, game) {
        return confirm::giving_up(&call, game, Leave { game: None, sure: true });
    }
    let seen = call.play::<Bulls>(game, Move::Leave).await?.after_ai().await;
    // The racer's own board takes the question's place, and the public one keeps itself up to date.
    if sure { show_hand(&call, &seen) } else { handlers::show_board(&call, &seen) }
}

async fn my_guesses(call: Call, _: MyGuesses) -> Answer {
    let seen = call.look::<Bulls>(call.game(KINDS).await?).await?;
    if seen.view.attempt.is_none() {
        return Err(phrase!("refuse-not-joined").into());
    }
    show_hand(&call, &seen)
}

/// A racer who is still guessing wants their own rows; the public board keeps itself up to date.
async fn show(call: Call, game: GameRef) -> Answer {
    let seen = call.look::<Bulls>(game).await?;
    let racing = seen.view.terms.mode == Mode::Race && seen.view.is_guessing();
    if racing { show_hand(&call, &seen) } else { handlers::show_board(&call, &seen) }
}

async fn mode(call: &Call, game: GameRef) -> Result<Mode, Failure> {
    Ok(call.runtime.peek::<Bulls>(game, None).await?.terms.mode)
}

async fn play(call: Call, game: GameRef, choice: Move) -> Answer {
    show_board(&call, call.play::<Bulls>(game, choice).await?).await
}

async fn show_board(call: &Call, seen: Snapshot<Bulls>) -> Answer {
    let seen = seen.after_ai().await;
    if seen.game.kind == DAILY && seen.status == Status::Over {
        return call.reply(Place::of_board(&seen), seen.board().footed(&daily::streak_line(call).await));
    }
    handlers::show_board(call, &seen)
}

fn show_hand(call: &Call, seen: &Snapshot<Bulls>) -> Answer {
    call.reply(Place::PageOf(seen.receipt()), seen.hand())
}
