//! `/bulls`, and code-breaking's side of the commands for every game.

mod advice;

use super::game::{POOL, share};
use super::{Answer, Call, Command, GameHandlers, Opt, Reply, confirm, daily};
use crate::codebreaking::code::{Preset, Rules, Scoring};
use crate::codebreaking::solver::Strategy;
use crate::domain::{Action, Field, Form, Kind, Phrase, Status, phrase, t};
use crate::games::bulls::{Bulls, Mode, Move, Setup, Stage, Terms, View, screens};
use crate::runtime::{Failure, Snapshot};
use crate::store::GameRef;

const KINDS: &[Kind] = &[Kind::Bulls, Kind::Daily];
const STRATEGIES: &[&str] = &["first", "random", "minimax", "parts", "size", "entropy", "optimal"];

const RULES: Opt = Opt::one_of("rules", &["classic", "mastermind", "repeats", "super"]);
const LENGTH: Opt = Opt::number("length", 2, 8);
const SYMBOLS: Opt = Opt::number("symbols", 2, 10);
const REPEATS: Opt = Opt::flag("repeats");
const SCORING: Opt = Opt::one_of("scoring", &["standard", "extra", "pairs"]);
const CODE: Opt = Opt::text("code", 100).required();

pub const COMMANDS: &[Command] = &[
    Command::new(
        "bulls start",
        &[
            Opt::one_of("mode", &["coop", "solo", "race", "reverse"]),
            RULES,
            LENGTH,
            SYMBOLS,
            REPEATS,
            SCORING,
            Opt::one_of("opponent", STRATEGIES),
            Opt::flag("practice"),
        ],
        |call| Box::pin(start(call)),
    ),
    Command::new("bulls guess", &[CODE], |call| Box::pin(guess(call))),
    Command::new(
        "bulls answer",
        &[Opt::text("reply", 100).required(), Opt::number("rows", 0, 99).unlisted()],
        |call| Box::pin(answer(call)),
    ),
    Command::new(
        "bulls solve",
        &[
            Opt::text("history", 600).required(),
            RULES,
            LENGTH,
            SYMBOLS,
            REPEATS,
            SCORING,
            Opt::one_of("strategy", STRATEGIES),
            POOL,
        ],
        |call| Box::pin(advice::solve(call)),
    ),
    Command::unlisted("bulls ask", &[Opt::one_of("for", &["guess", "colours", "reply", "code"])], |call| {
        Box::pin(ask(call))
    }),
    Command::unlisted("bulls reveal", &[CODE], |call| Box::pin(reveal(call))),
    Command::unlisted("bulls mine", &[], |call| Box::pin(mine(call))),
    Command::unlisted("bulls again", &[], |call| Box::pin(again(call))),
];

pub const HANDLERS: GameHandlers = GameHandlers {
    status: |call, game| Box::pin(status(call, game)),
    join: |call, game| Box::pin(play_on_board(call, game, Move::Join)),
    invite: |call, game| Box::pin(invite(call, game)),
    begin: |call, game| Box::pin(play_on_board(call, game, Move::Begin)),
    leave: |call, game| Box::pin(leave(call, game)),
    end: |call, game| Box::pin(play_on_board(call, game, Move::End)),
    share: |call, game| match game.kind {
        Kind::Daily => Box::pin(share_daily(call, game)),
        _ => Box::pin(share::<Bulls>(call, game)),
    },
    hint: |call, game| Box::pin(advice::hint(call, game)),
    review: |call, game| Box::pin(advice::review(call, game)),
    strategies: |call| Box::pin(async move { Ok(Reply::Private(screens::ladder(call.lang()))) }),
    typed_move: "bulls guess",
};

async fn start(call: Call) -> Answer {
    let opponent = call.text("opponent").and_then(Strategy::from_name);
    let mode = match call.text("mode") {
        Some("solo") => Mode::Solo,
        Some("race") => Mode::Race,
        Some("reverse") => Mode::Reverse,
        None if opponent.is_some() => Mode::Race,
        _ => Mode::Coop,
    };
    let terms = Terms { mode, opponent, practice: call.flag("practice"), ..terms(&call)? };
    Ok(call.show_started(&open(&call, terms).await?))
}

/// Starts a game on the terms of the one that drew the button.
async fn again(call: Call) -> Answer {
    let View { terms, racers, stage, .. } = call.runtime.peek::<Bulls>(call.game(KINDS).await?, None).await?;
    if matches!(terms.mode, Mode::Daily(_)) {
        let seen = open(&call, Terms { mode: Mode::Solo, ..terms }).await?;
        return Ok(Reply::Private(seen.board().headed(&t!(call.lang(), "daily-then-solo"))));
    }
    // An opponent would skip the lobby, and so shut the other racers out.
    let opponent = terms.opponent.filter(|_| racers.len() < 2 && stage == Stage::Over);
    Ok(call.show_started(&open(&call, Terms { opponent, ..terms }).await?))
}

async fn open(call: &Call, terms: Terms) -> Result<Snapshot<Bulls>, Failure> {
    match terms.mode {
        Mode::Reverse => advice::refuse_during_ranked_play(call).await?,
        // Guesses are answered privately, so the public board depends on the bot's own edits.
        Mode::Race => call.require_posting().await?,
        _ => {}
    }
    let seen = call.start::<Bulls>(Setup::new(terms, &mut call.runtime.rng())).await?;
    Ok(call.after_machine(seen).await)
}

/// A preset with the options that override it, as a practice game for one.
fn terms(call: &Call) -> Result<Terms, Phrase> {
    let preset = call.text("rules").and_then(Preset::from_name).unwrap_or(Preset::Classic);
    let base = preset.rules();
    let rules = Rules::new(
        call.value("length").unwrap_or(base.length()),
        call.value("symbols").unwrap_or(base.symbols()),
        call.value("repeats").unwrap_or(base.repeats()),
        call.text("scoring").and_then(Scoring::from_name).unwrap_or(base.scoring()),
    )?;
    let colours = preset.has_colours() && rules.fits_colours();
    Ok(Terms { mode: Mode::Solo, rules, colours, practice: true, opponent: None })
}

async fn ask(call: Call) -> Answer {
    let game = call.live_game(KINDS).await?;
    let (what, command, option) = match call.text("for") {
        Some("reply") => ("reply", "bulls answer", "reply"),
        Some("code") => ("code", "bulls reveal", "code"),
        Some("colours") => ("colours", "bulls guess", "code"),
        _ => ("guess", "bulls guess", "code"),
    };
    let text = |part| t!(call.lang(), format!("bulls-form-{what}.{part}"));
    let field = Field::new(option, &text("label"), &text("placeholder"));
    Ok(Reply::Form(Form::new(&text("title"), Action::new(command).on(game.id), field)))
}

async fn guess(call: Call) -> Answer {
    let game = call.game(KINDS).await?;
    let seen = call.play::<Bulls>(game, Move::Guess(call.required("code").into())).await?;
    if seen.view.terms.mode == Mode::Race {
        return Ok(show_hand(&call, &call.after_machine(seen).await));
    }
    Ok(show_board(&call, seen).await)
}

async fn answer(call: Call) -> Answer {
    let game = reverse_game(&call).await?;
    let choice = Move::Answer { text: call.required("reply").into(), rows: call.value("rows") };
    play_on_board(call, game, choice).await
}

async fn reveal(call: Call) -> Answer {
    let game = call.game(KINDS).await?;
    let choice = Move::Reveal(call.required("code").into());
    play_on_board(call, game, choice).await
}

/// A reverse game is the player's own, so an answer goes there even if they last looked at the shared game.
async fn reverse_game(call: &Call) -> Result<GameRef, Failure> {
    let own = call.runtime.live_game(&call.caller, Kind::Bulls, false).filter(|_| call.aimed_at.is_none());
    let game = match own {
        Some(game) => game,
        None => call.game(KINDS).await?,
    };
    if call.runtime.peek::<Bulls>(game, None).await?.terms.mode == Mode::Reverse {
        advice::refuse_during_ranked_play(call).await?;
    }
    Ok(game)
}

async fn invite(call: Call, game: GameRef) -> Answer {
    let strategy = call.strategy("opponent", STRATEGIES, Strategy::from_name)?.unwrap_or(Strategy::Optimal);
    play_on_board(call, game, Move::Invite(strategy)).await
}

async fn leave(call: Call, game: GameRef) -> Answer {
    let is_racing = call.look::<Bulls>(game).await?.view.is_guessing();
    if is_racing && let Some(question) = confirm::before_giving_up(&call, game, "game leave") {
        return Ok(question);
    }
    let seen = call.after_machine(call.play::<Bulls>(game, Move::Leave).await?).await;
    // The racer's own board takes the question's place, and the public one keeps itself up to date.
    Ok(if call.flag("sure") { show_hand(&call, &seen) } else { call.show(&seen) })
}

async fn mine(call: Call) -> Answer {
    let seen = call.look::<Bulls>(call.game(KINDS).await?).await?;
    if seen.view.attempt.is_none() {
        return Err(phrase!("refuse-not-joined").into());
    }
    Ok(show_hand(&call, &seen))
}

/// A racer who is still guessing wants their own rows; the public board keeps itself up to date.
async fn status(call: Call, game: GameRef) -> Answer {
    let seen = call.look::<Bulls>(game).await?;
    let racing = seen.view.terms.mode == Mode::Race && seen.view.is_guessing();
    Ok(if racing { show_hand(&call, &seen) } else { call.show(&seen) })
}

async fn play_on_board(call: Call, game: GameRef, choice: Move) -> Answer {
    let seen = call.play::<Bulls>(game, choice).await?;
    Ok(show_board(&call, seen).await)
}

async fn show_board(call: &Call, seen: Snapshot<Bulls>) -> Reply {
    let seen = call.after_machine(seen).await;
    if seen.game.kind == Kind::Daily && seen.status == Status::Over {
        return call.show_privately(&seen, seen.board().footed(&daily::streak_line(call).await));
    }
    call.show(&seen)
}

fn show_hand(call: &Call, seen: &Snapshot<Bulls>) -> Reply {
    call.show_privately(seen, seen.hand())
}

async fn share_daily(call: Call, game: GameRef) -> Answer {
    let seen = call.look_back::<Bulls>(game).await?;
    Ok(Reply::Public(screens::spoiler_free(&seen.view, &seen.public_scene)))
}
