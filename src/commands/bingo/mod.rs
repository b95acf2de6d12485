//! `/bingo`, and bingo's side of the commands for every game.

pub mod finding;
mod hosting;
mod odds;
pub mod options;
mod playing;
mod records;

use self::finding::{any, current, joinable, latest};
use super::table::Handler;
use super::{Answer, Call, Command, GameHandlers, Opt, Reply, game};
use crate::domain::{Kind, Screen, phrase, t};
use crate::games::bingo::deal::MAX_CARDS;
use crate::games::bingo::programme::{MAX_ROUNDS, MAX_STAGES};
use crate::games::bingo::{Bingo, Order, Setup};
use crate::store::GameRef;

const KINDS: &[Kind] = &[Kind::Bingo];

const ROUND: Opt = Opt::number("round", 1, MAX_ROUNDS as u64);
const PLAYER: Opt = Opt::new("player", super::Takes::Player).required();
const EVENT: Opt = Opt::text("event", 200).required();

// Which page of a hand a button comes back to.
const CARD: Opt = Opt::number("card", 1, MAX_CARDS as u64).unlisted();
const PAD: Opt = Opt::flag("pad").unlisted();
const PLAIN: Opt = Opt::flag("plain");
const PAGE: &[Opt] = &[CARD, PAD, PLAIN.unlisted()];

/// A [`Handler`] that first finds its game.
macro_rules! on {
    ($find:ident, $handler:expr) => {{
        let handler: Handler = |call| {
            Box::pin(async move {
                let game = $find(&call).await?;
                $handler(call, game).await
            })
        };
        handler
    }};
}

pub const COMMANDS: &[Command] = &[
    Command::new("bingo start", options::OF_START, |call| Box::pin(start(call))),
    Command::new("bingo join", &[], on!(joinable, playing::join)),
    Command::new("bingo leave", &[], on!(joinable, playing::leave)),
    Command::new("bingo card", &[CARD, PAD, PLAIN], on!(any, playing::card)),
    Command::new("bingo claim", PAGE, on!(latest, playing::claim)),
    Command::new(
        "bingo mark",
        &[Opt::number("number", 1, 1000).required(), CARD, PAD, PLAIN.unlisted()],
        on!(current, playing::mark),
    ),
    Command::new("bingo calls", &[], on!(latest, records::calls)),
    Command::new("bingo begin", &[], on!(current, hosting::begin)),
    Command::new("bingo pause", &[], on!(current, hosting::pause)),
    Command::new("bingo resume", &[], on!(current, hosting::resume)),
    Command::new("bingo next", &[Opt::number("seen", 0, 1000).unlisted()], on!(current, hosting::next)),
    Command::new(
        "bingo call",
        &[EVENT.suggesting(|call| Box::pin(hosting::suggest_events(call, false)))],
        on!(current, hosting::call_event),
    ),
    Command::new(
        "bingo uncall",
        &[EVENT.suggesting(|call| Box::pin(hosting::suggest_events(call, true)))],
        on!(current, hosting::uncall_event),
    ),
    Command::new("bingo check", &[PLAYER], on!(latest, hosting::check)),
    Command::new("bingo panel", &[], on!(latest, hosting::panel)),
    Command::new(
        "bingo pace",
        &[Opt { name: "seconds", ..options::PACE }.required()],
        on!(current, hosting::pace),
    ),
    Command::new("bingo skip", &[ROUND.unlisted()], on!(current, hosting::skip)),
    Command::new("bingo void", &[ROUND], on!(latest, hosting::void)),
    Command::new(
        "bingo tiebreak",
        &[ROUND.unlisted(), Opt::number("stage", 1, MAX_STAGES as u64).unlisted()],
        on!(latest, hosting::break_tie),
    ),
    Command::new("bingo handover", &[PLAYER], on!(current, hosting::hand_over)),
    odds::COMMAND,
    Command::new("bingo results", &[], on!(latest, records::results)),
    Command::new("bingo verify", &[ROUND], |call| Box::pin(records::verify(call))),
    Command::unlisted("bingo remind", &[], on!(current, playing::remind)),
    Command::unlisted("bingo catch-up", PAGE, on!(current, playing::catch_up)),
    Command::unlisted(
        "bingo confirm",
        &[Opt::one_of("what", &["skip", "void", "end"]).required(), ROUND.required()],
        on!(current, hosting::confirm),
    ),
    Command::unlisted("bingo again", &[], on!(current, again)),
];

pub const HANDLERS: GameHandlers = GameHandlers {
    status: |call, game| Box::pin(game::status::<Bingo>(call, game)),
    join: |call, game| Box::pin(playing::join(call, game)),
    invite: |call, game| Box::pin(game::no_lobby(call, game)),
    begin: |call, game| Box::pin(hosting::begin(call, game)),
    leave: |call, game| Box::pin(playing::leave(call, game)),
    end: |call, game| Box::pin(end(call, game)),
    share: |call, game| Box::pin(game::share::<Bingo>(call, game)),
    hint: |call, game| Box::pin(playing::hint(call, game)),
    review: |call, game| Box::pin(records::review(call, game)),
    strategies: |call| {
        Box::pin(async move { Ok(Reply::Private(Screen::new(t!(call.lang(), "bingo-strategies")))) })
    },
    typed_move: "bingo mark",
};

async fn start(call: Call) -> Answer {
    match call.runtime.live_game(&call.caller, Kind::Bingo, true) {
        Some(running) => Ok(call.show_started(&call.look::<Bingo>(running).await?)),
        None => open(&call, options::setup(&call).await?).await,
    }
}

/// Opens a lobby with the choices of the game that drew the button.
async fn again(call: Call, game: GameRef) -> Answer {
    let earlier = call.runtime.peek::<Bingo>(game, None).await?.setup;
    // The prize was the last host's to give.
    open(&call, Setup { night: None, prize: None, ..Setup::clone(&earlier) }).await
}

async fn open(call: &Call, setup: Setup) -> Answer {
    let by_moderator = call.runtime.moderates(&call.caller);
    // The bot announces a prize in its own name.
    if setup.prize.is_some() && !by_moderator {
        return Err(phrase!("bingo-refuse-prize").into());
    }
    call.require_posting().await?;
    let setup = Setup { by_moderator, ..setup };
    Ok(call.show_started(&call.start::<Bingo>(setup).await?))
}

/// Needs no right to post: a game that the bot cannot go on with must still be possible to end.
async fn end(call: Call, game: GameRef) -> Answer {
    call.play::<Bingo>(game, Order::End.into()).await?;
    Ok(call.turn_page(Screen::new(t!(call.lang(), "bingo-done-end"))))
}

/// An option that people count from 1, as an index.
fn index(call: &Call, option: &str) -> Option<usize> {
    call.value::<usize>(option)?.checked_sub(1)
}
