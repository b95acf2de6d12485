//! Every command, and the one path by which both front ends run them.
//!
//! Buttons, menus and forms are commands too (see [`Action`]), so rights and limits
//! are checked once, whichever way a request came.

mod bingo;
mod bulls;
mod call;
mod chores;
mod confirm;
mod daily;
mod digits;
mod game;
mod help;
mod memory;
mod night;
mod privacy;
mod request;
mod settings;
mod standings;
mod table;
#[cfg(test)]
mod tests;
mod wordlist;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;

use call::{Answer, Call};
use game::GameHandlers;
pub use request::{Given, LARGEST_FILE, Reply, Request, Source, file_too_large};
pub use table::{Command, Opt, Takes};

use crate::domain::{Action, Button, Choice, Kind, Screen, phrase, t};
use crate::runtime::{Caller, Failure, METRICS, Runtime};

/// Refusals that leave a player with no game, and so come with a way to one.
const DEAD_ENDS: &[&str] = &[
    "refuse-no-game",
    "refuse-no-game-of-kind",
    "refuse-game-gone",
    "refuse-not-yours",
    "refuse-nothing-to-review",
];

/// The command table, in the order of the reference.
pub fn all() -> impl Iterator<Item = &'static Command> {
    [
        bulls::COMMANDS,
        memory::COMMANDS,
        digits::COMMANDS,
        bingo::COMMANDS,
        night::COMMANDS,
        wordlist::COMMANDS,
        daily::COMMANDS,
        game::COMMANDS,
        standings::COMMANDS,
        settings::COMMANDS,
        privacy::COMMANDS,
        help::COMMANDS,
        confirm::COMMANDS,
    ]
    .into_iter()
    .flatten()
}

pub fn find(name: &str) -> Option<&'static Command> {
    all().find(|command| command.name == name)
}

fn handlers(kind: Kind) -> &'static GameHandlers {
    match kind {
        Kind::Bulls | Kind::Daily => &bulls::HANDLERS,
        Kind::Memory => &memory::HANDLERS,
        Kind::Digits => &digits::HANDLERS,
        Kind::Bingo => &bingo::HANDLERS,
    }
}

/// Takes requests from a front end.
pub struct Desk {
    pub runtime: Runtime,
}

impl Desk {
    pub fn new(runtime: Runtime) -> Desk {
        Desk { runtime }
    }

    /// Runs a request. There is always something to show: a failure becomes a private message.
    pub async fn answer(&self, request: Request) -> Reply {
        let (lang, name) =
            (request.caller.lang, find(&request.command).map_or("unknown", |command| command.name));
        let answer = AssertUnwindSafe(self.run(request)).catch_unwind().await.unwrap_or_else(|_| {
            METRICS.panics.inc();
            Err(Failure::Panicked)
        });
        answer.unwrap_or_else(|failure| {
            match &failure {
                Failure::Refused(phrase) => tracing::debug!(command = name, refusal = %phrase.key, "refused"),
                Failure::Store(error) => tracing::warn!(command = name, %error, "a request failed"),
                Failure::Panicked => tracing::error!(command = name, "a request met a bug"),
            }
            let why = failure.phrase();
            let way_on = DEAD_ENDS
                .contains(&&*why.key)
                .then(|| Button::new(t!(lang, "button-choose-game"), Action::new("help")).primary());
            Reply::Private(Screen::new(lang.say(&why)).buttons(way_on))
        })
    }

    /// Completions for one option of a command that is being typed.
    pub async fn suggest(&self, request: Request, option: &str) -> Vec<Choice> {
        let suggester = find(&request.command).and_then(|command| command.option(option)?.suggest);
        let admitted = self.runtime.count_actions(request.caller.player.id, 1).is_ok();
        let Some(suggest) = suggester.filter(|_| admitted) else { return Vec::new() };
        let mut choices = suggest(self.call(request)).await;
        choices.truncate(Choice::MOST);
        choices
    }

    /// The command that makes a move in the game that the caller is playing here.
    pub fn move_command(&self, caller: &Caller) -> Option<&'static Command> {
        find(handlers(self.runtime.current_game(caller, &Kind::ALL)?.kind).typed_move)
    }

    async fn run(&self, mut request: Request) -> Answer {
        self.runtime.count_actions(request.caller.player.id, 1)?;
        let command = find(&request.command).ok_or_else(|| phrase!("refuse-unknown-command"))?;
        if command.managers_only && !request.caller.manages_server {
            return Err(phrase!("refuse-not-manager").into());
        }
        request.options = request::check(command, request.options)?;
        if request.caller.in_dm && request.game.is_none() {
            self.runtime.store.note_dm(request.caller.server, request.caller.player.id).await?;
        }
        (command.run)(self.call(request)).await
    }

    fn call(&self, request: Request) -> Call {
        let Request { caller, game, options, source, .. } = request;
        Call { runtime: self.runtime.clone(), caller: Arc::new(caller), aimed_at: game, source, options }
    }
}
