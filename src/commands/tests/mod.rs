//! The command table as a whole, played on a real runtime and a real file.

mod any_input;
mod finding;
mod ids;
mod privacy;
mod reference;
mod starting;

use super::{Desk, Given, Reply, Request, Source};
use crate::domain::{Action, MessageId, Screen};
use crate::runtime::Caller;

/// Types a command such as `bulls start|mode=solo`, and returns what it shows.
async fn typed(desk: &Desk, caller: Caller, line: &str) -> Screen {
    let mut parts = line.split('|');
    let command = parts.next().unwrap().into();
    let options = parts
        .map(|part| part.split_once('=').unwrap())
        .map(|(name, text)| (name.into(), Given::Text(text.into())));
    shown(desk, Request::typed(caller, command, options.collect())).await
}

async fn tapped(desk: &Desk, caller: Caller, action: Action) -> Screen {
    shown(desk, Request::tapped(caller, action, Some(Source { message: MessageId(1), private: true }))).await
}

async fn shown(desk: &Desk, request: Request) -> Screen {
    let reply = desk.answer(request).await;
    desk.runtime.quiet().await;
    match reply {
        Reply::Private(screen)
        | Reply::Public(screen)
        | Reply::Update(screen)
        | Reply::Board { screen, .. } => screen,
        Reply::Silence => Screen::new(""),
        Reply::Form(form) => Screen::new(form.title),
    }
}
