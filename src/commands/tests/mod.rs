//! The command table as a whole, played on a real runtime and a real file.

mod any_input;
mod finding;
mod ids;
mod old_nights;
mod privacy;
mod reference;
mod starting;

use super::{Dispatcher, Reply, Request, Source};
use crate::domain::{Action, Given, MessageId, Screen};
use crate::runtime::Caller;

/// Types a command such as `bulls start|mode=solo`, and returns what it shows.
async fn typed(dispatcher: &Dispatcher, caller: Caller, line: &str) -> Screen {
    shown(dispatcher, typing(caller, line)).await
}

fn typing(caller: Caller, line: &str) -> Request {
    let mut parts = line.split('|');
    let command = parts.next().unwrap().into();
    let options = parts
        .map(|part| part.split_once('=').unwrap())
        .map(|(name, text)| (name.into(), Given::Text(text.into())));
    Request::typed(caller, command, options.collect())
}

async fn tapped(dispatcher: &Dispatcher, caller: Caller, action: Action) -> Screen {
    shown(dispatcher, Request::tapped(caller, action, Some(Source { message: MessageId(1), private: true })))
        .await
}

async fn shown(dispatcher: &Dispatcher, request: Request) -> Screen {
    let reply = dispatcher.answer(request).await;
    dispatcher.runtime.quiet().await;
    match reply {
        Reply::Private(screen)
        | Reply::Public(screen)
        | Reply::Update(screen, _)
        | Reply::Board { screen, .. } => screen,
        Reply::Silence => Screen::new(""),
        Reply::Form(form) => Screen::new(form.title),
    }
}
