//! `/memory`, and Memory's side of the commands that every game has.

use super::{Answer, Call, Command, GameHandlers, Opt, Reply, game};
use crate::domain::{Kind, Status, phrase};
use crate::games::memory::{
    MAX_PAIRS, MIN_PAIRS, Memory, Mode, Move, RANKED_PAIRS, Setup, Strategy, screens,
};
use crate::runtime::Failure;
use crate::store::GameRef;

pub const COMMANDS: &[Command] = &[
    Command::new(
        "memory start",
        &[
            Opt::number("pairs", MIN_PAIRS as u64, MAX_PAIRS as u64),
            Opt::one_of("mode", &["solo", "versus"]),
            Opt::one_of("opponent", &Strategy::NAMES),
            Opt::flag("practice"),
        ],
        |call| Box::pin(start(call)),
    ),
    Command::new(
        "memory flip",
        &[Opt::text("card", 20).required(), Opt::number("flips", 0, u32::MAX as u64).unlisted()],
        |call| Box::pin(flip(call)),
    ),
    Command::unlisted("memory menu", &[], |call| Box::pin(menu(call))),
];

pub const HANDLERS: GameHandlers = GameHandlers {
    status: |call, game| Box::pin(game::status::<Memory>(call, game)),
    join: |call, game| Box::pin(game::play::<Memory>(call, game, Move::Join)),
    invite: |call, game| Box::pin(invite(call, game)),
    begin: |call, game| Box::pin(game::play::<Memory>(call, game, Move::Begin)),
    leave: |call, game| Box::pin(game::play::<Memory>(call, game, Move::Leave)),
    end: |call, game| Box::pin(game::play::<Memory>(call, game, Move::End)),
    share: |call, game| Box::pin(game::share::<Memory>(call, game)),
    hint: |call, game| Box::pin(hint(call, game)),
    review: |call, game| Box::pin(review(call, game)),
    strategies: |call| Box::pin(strategies(call)),
    typed_move: "memory flip",
};

async fn start(call: Call) -> Answer {
    let opponent = call.text("opponent").and_then(Strategy::from_name);
    let mode = match (call.text("mode"), opponent) {
        (Some("solo"), Some(opponent)) => {
            return Err(phrase!("memory-refuse-solo-opponent", name = opponent.name()).into());
        }
        (Some("versus"), _) | (_, Some(_)) => Mode::Versus,
        _ => Mode::Solo,
    };
    if mode == Mode::Versus {
        call.require_posting().await?;
    }
    let pairs = call.value("pairs").unwrap_or(RANKED_PAIRS);
    let setup = Setup::deal(pairs, mode, opponent, call.flag("practice"), &mut call.runtime.rng());
    Ok(call.show_started(&call.start::<Memory>(setup).await?))
}

async fn flip(call: Call) -> Answer {
    let game = call.game(&[Kind::Memory]).await?;
    let flip = Move::Flip { card: call.required("card").into(), flips_shown: call.value("flips") };
    game::play::<Memory>(call, game, flip).await
}

async fn invite(call: Call, game: GameRef) -> Answer {
    let strategy = strategy(&call, "opponent")?;
    game::play::<Memory>(call, game, Move::Invite(strategy)).await
}

async fn menu(call: Call) -> Answer {
    let seen = call.look::<Memory>(call.game(&[Kind::Memory]).await?).await?;
    if seen.status == Status::Over {
        return Err(phrase!("refuse-over").into());
    }
    Ok(Reply::Private(screens::menu(&seen.view, &seen.scene)))
}

async fn hint(call: Call, game: GameRef) -> Answer {
    let (strategy, nudge) = (strategy(&call, "strategy")?, call.text("level") == Some("nudge"));
    let seen = call.look::<Memory>(game).await?;
    let (hint, payment) =
        screens::hint(&seen.view, seen.seat, strategy, nudge, &seen.scene, &mut call.runtime.rng())?;
    call.play::<Memory>(game, payment).await?;
    Ok(Reply::Private(hint))
}

async fn review(call: Call, game: GameRef) -> Answer {
    let seen = call.look_back::<Memory>(game).await?;
    Ok(call.show_page(|page| screens::review(&seen.view, seen.seat, page, &seen.scene)))
}

/// The first call simulates `forgetful`, which is too slow for the async threads.
async fn strategies(call: Call) -> Answer {
    let lang = call.lang();
    Ok(Reply::Private(call.think(move |_, _| screens::strategies(lang)).await?))
}

fn strategy(call: &Call, option: &str) -> Result<Strategy, Failure> {
    Ok(call.strategy(option, &Strategy::NAMES, Strategy::from_name)?.unwrap_or(Strategy::Optimal))
}
