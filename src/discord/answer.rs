//! Answers one interaction within Discord's three seconds: in the first response where it can, which is one
//! request and outside the rate limits, and otherwise after a defer.

use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value, json};
use serenity::all::MessageFlags;
use tokio::sync::{Mutex, MutexGuard};
use tokio::time::{Instant, timeout_at};

use super::channel::{MODERATED, Sent, UPLOAD_BLOCKED};
use super::interaction::Incoming;
use super::message::{self, Audience, Message};
use super::rest::{self, Body, Limit, Request, Rest, RestError};
use crate::commands::{Dispatcher, Reply, Source};
use crate::domain::{Choice, Form, Lang, MessageId, Screen, t};
use crate::runtime::{ANSWER_SECONDS, Permission, PrivateMessage, Receipt, Share};

const DEFER_AFTER: Duration = Duration::from_millis(1500);
const FIRST_RESPONSE_DEADLINE: Duration = Duration::from_secs(3);
/// Nobody waits longer for an answer.
const FOLLOW_UP_DEADLINE: Duration = Duration::from_secs(60);
/// A token lives for 15 minutes, counted from a little before its interaction arrives.
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60 - 5);
/// A token takes five requests in two seconds.
const EDIT_GAP: Duration = Duration::from_millis(500);
const ALREADY_ACKNOWLEDGED: u32 = 40060;
/// The message that the first response made, or else the one whose control was used.
const ORIGINAL: &str = "/messages/@original";

/// The types of first response.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Response {
    Message = 4,
    Thinking = 5,
    Silence = 6,
    Update = 7,
    Suggestions = 8,
    Modal = 9,
}

/// One interaction's token, and the way to use it.
pub struct Exchange<'a> {
    pub rest: &'a Rest,
    pub application: u64,
    pub id: u64,
    pub token: &'a str,
    pub arrived: Instant,
    /// If the tap was on a private message, what it shares with the other taps on it that are under way.
    pub tapped: Option<TappedMessage>,
}

pub struct TappedMessage {
    /// The newest version of a game that is to be shown in it.
    pub newest: Arc<Mutex<Option<Receipt>>>,
    /// Held while it is updated.
    pub turn: Arc<Mutex<()>>,
}

/// A reply that is ready to send.
enum Outgoing {
    New(Message, Audience),
    /// In place of the message whose control was used.
    Update(Message),
    Form(Form),
    Silence,
}

impl Exchange<'_> {
    pub async fn answer(&self, dispatcher: &Dispatcher, incoming: Incoming) -> Result<(), RestError> {
        let Incoming { mut request, uploads, typing } = incoming;
        if let Some(option) = typing {
            let choices = timeout_at(self.arrived + DEFER_AFTER, dispatcher.suggest(request, &option)).await;
            let choice = |choice: &Choice| json!({ "name": choice.label, "value": choice.value });
            let choices = json!({ "choices": Value::from_iter(choices.iter().flatten().map(choice)) });
            return self.respond(Response::Suggestions, Body::new(&choices), false).await.map(drop);
        }

        let (source, lang, share) = (request.source, request.caller.lang, request.caller.share());
        let may_attach = !request.caller.bot_lacks.contains(&Permission::AttachFiles);
        let files = if may_attach { Files::Allowed } else { Files::NoPermission };
        let mut work = Box::pin(async {
            for (option, attachment) in uploads {
                request.options.push((option, attachment.fetch(self.rest).await));
            }
            let (reply, turn) = self.in_order(dispatcher.answer(request).await).await;
            let outgoing = prepare(&reply, files, share).await;
            (reply, outgoing, turn)
        });
        let (is_deferred, (reply, outgoing, _turn)) =
            match timeout_at(self.arrived + DEFER_AFTER, &mut work).await {
                Ok(done) => (false, done),
                Err(_) => {
                    // The work goes on even if the defer fails: a move that is under way is not abandoned.
                    let (deferred, done) = tokio::join!(self.defer(source), work);
                    deferred.map(|()| (true, done))?
                }
            };

        let wants_id =
            matches!(reply, Reply::Board { in_place: false, .. } | Reply::View { in_place: false, .. });
        let send = |outgoing, wants_id| self.send_reply(outgoing, is_deferred, wants_id, source, lang);
        let mut sent = send(outgoing, wants_id).await;
        if refusal_code(&sent).is_some_and(|code| UPLOAD_BLOCKED.contains(&code)) {
            sent = send(prepare(&reply, Files::Blocked(lang), share).await, wants_id).await;
        }
        if let Some(code) = refusal_code(&sent) {
            // The move has been made, so the player must still hear something.
            let note = t!(lang, if MODERATED.contains(&code) { "fault-moderated" } else { "fault-unshown" });
            return send(Outgoing::New(Message::saying(&note), Audience::Caller), false).await.map(drop);
        }
        let sent = sent?;
        let shown_in = |in_place| if in_place { source.map(|source| source.message) } else { sent };
        match reply {
            Reply::Board { receipt, in_place, .. } => {
                shown_in(in_place)
                    .into_iter()
                    .for_each(|id| dispatcher.runtime.board_shown(receipt, id, in_place));
            }
            Reply::View { view, in_place, .. } => {
                if let Some(id) = shown_in(in_place) {
                    let is_follow_up = is_deferred && source.is_some() && !in_place;
                    dispatcher.runtime.view_shown(view, self.private_message(id, is_follow_up));
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Its key is the path by which it is edited.
    fn private_message(&self, id: MessageId, is_follow_up: bool) -> PrivateMessage {
        let suffix = if is_follow_up { &format!("/messages/{id}") } else { ORIGINAL };
        let key = self.webhook(Method::PATCH, suffix, None).path.into();
        PrivateMessage { id, key, expires: self.arrived + TOKEN_LIFE, edit_gap: EDIT_GAP }
    }

    /// Two quick taps on a private message give two updates, and the older could arrive last. So updates are sent
    /// one at a time, and one that has been overtaken is not sent at all. The runtime mends a public board itself.
    async fn in_order(&self, reply: Reply) -> (Reply, Option<MutexGuard<'_, ()>>) {
        let (version, tapped) = match (&reply, &self.tapped) {
            (Reply::Update(_), Some(tapped)) => return (reply, Some(tapped.turn.lock().await)),
            (Reply::View { view, in_place: true, .. }, Some(tapped)) => (view.receipt, tapped),
            _ => return (reply, None),
        };
        let is_overtaken = async || {
            let mut newest = tapped.newest.lock().await;
            *newest = newest.filter(|&newest| version.is_older_than(newest)).or(Some(version));
            newest.is_some_and(|newest| version.is_older_than(newest))
        };
        if !is_overtaken().await {
            let turn = tapped.turn.lock().await;
            if !is_overtaken().await {
                return (reply, Some(turn));
            }
        }
        (Reply::Silence, None)
    }

    /// A defer fixes who sees the answer, so a typed command's is private. A tap's shows nothing at all.
    async fn defer(&self, source: Option<Source>) -> Result<(), RestError> {
        let (response, data) = match source {
            Some(_) => (Response::Silence, json!({})),
            None => (Response::Thinking, json!({ "flags": MessageFlags::EPHEMERAL })),
        };
        self.respond(response, Body::new(&data), false).await.map(drop)
    }

    async fn send_reply(
        &self,
        outgoing: Outgoing,
        is_deferred: bool,
        wants_id: bool,
        source: Option<Source>,
        lang: Lang,
    ) -> Result<Option<MessageId>, RestError> {
        if !is_deferred {
            let (response, body) = match outgoing {
                Outgoing::New(message, audience) => {
                    (Response::Message, message.new_for(audience).into_body())
                }
                Outgoing::Update(message) => (Response::Update, message.into_body()),
                Outgoing::Form(form) => (Response::Modal, Body::new(&message::modal(&form))),
                Outgoing::Silence => (Response::Silence, Body::new(&json!({}))),
            };
            return self.respond(response, body, wants_id).await;
        }
        let replace_original =
            |message: Message| self.send(self.webhook(Method::PATCH, ORIGINAL, Some(message.into_body())));
        let (message, audience) = match outgoing {
            Outgoing::Silence => return Ok(None),
            Outgoing::Update(message) => return replace_original(message).await,
            // A form must be the first response.
            Outgoing::Form(_) => (Message::saying(&t!(lang, "fault-slow")), Audience::Caller),
            Outgoing::New(message, audience) => (message, audience),
        };
        match (audience, source) {
            (_, Some(_)) => self.follow_up(message, audience).await,
            (Audience::Caller, None) => replace_original(message).await,
            // The private placeholder has to be settled before a public answer can follow, and then it can go.
            (Audience::Channel, None) => {
                replace_original(Message::saying(&t!(lang, "posted-below"))).await?;
                let sent = self.follow_up(message, audience).await?;
                let _ = self.send(self.webhook(Method::DELETE, ORIGINAL, None)).await;
                Ok(sent)
            }
        }
    }

    /// Sends the first response, and with `wants_id` returns the message that it made.
    async fn respond(
        &self,
        response: Response,
        body: Body,
        wants_id: bool,
    ) -> Result<Option<MessageId>, RestError> {
        #[derive(Serialize)]
        struct Envelope {
            r#type: u8,
            data: Box<RawValue>,
        }

        let query = if wants_id { "?with_response=true" } else { "" };
        let envelope = Body::new(&Envelope { r#type: response as u8, data: body.json });
        let request = Request {
            method: Method::POST,
            path: format!("/interactions/{}/{}/callback{query}", self.id, self.token),
            body: Some(Body { files: body.files, ..envelope }),
            limit: Limit::Interaction(self.arrived + FIRST_RESPONSE_DEADLINE),
            repeatable: matches!(response, Response::Suggestions | Response::Modal),
        };
        let mut outcome = self.rest.send(&request).await;
        for _ in 1..rest::ATTEMPTS {
            if request.repeatable || !matches!(outcome, Err(RestError::Unanswered(_))) {
                break;
            }
            // It may have arrived. If so there is a message, and otherwise there may still be time.
            match self.send(self.webhook(Method::GET, ORIGINAL, None)).await {
                Ok(message) => return Ok(message),
                Err(_) if self.arrived.elapsed() < FIRST_RESPONSE_DEADLINE => {
                    outcome = self.rest.send(&request).await
                }
                Err(_) => break,
            }
        }
        ANSWER_SECONDS.observe(self.arrived.elapsed().as_secs_f64());
        match outcome {
            Ok(answer) => Ok(wants_id.then(|| created_message(&answer)).flatten()),
            Err(RestError::Refused { code: ALREADY_ACKNOWLEDGED, .. }) => {
                tracing::warn!("an interaction was already answered; is another process using this token?");
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }

    /// It has no nonce, so a repeat could show twice. In private that is better than showing nothing.
    async fn follow_up(&self, message: Message, audience: Audience) -> Result<Option<MessageId>, RestError> {
        let body = Some(message.new_for(audience).into_body());
        let request = self.webhook(Method::POST, "", body);
        self.send(Request { repeatable: audience == Audience::Caller, ..request }).await
    }

    fn webhook(&self, method: Method, suffix: &str, body: Option<Body>) -> Request {
        let path = format!("/webhooks/{}/{}{suffix}", self.application, self.token);
        Request {
            method,
            path,
            body,
            limit: Limit::Interaction(self.arrived + FOLLOW_UP_DEADLINE),
            repeatable: true,
        }
    }

    async fn send(&self, request: Request) -> Result<Option<MessageId>, RestError> {
        Ok(rest::parse::<Sent>(&self.rest.send(&request).await?).ok().map(|sent| sent.id()))
    }
}

/// The message that a first response has made.
fn created_message(answer: &[u8]) -> Option<MessageId> {
    #[derive(Deserialize)]
    struct Answer {
        resource: Resource,
    }
    #[derive(Deserialize)]
    struct Resource {
        message: Sent,
    }
    Some(rest::parse::<Answer>(answer).ok()?.resource.message.id())
}

/// Discord's code, if it has refused what an answer holds.
fn refusal_code<T>(sent: &Result<T, RestError>) -> Option<u32> {
    let Err(error @ RestError::Refused { status, code, .. }) = sent else { return None };
    matches!(status.as_u16(), 400 | 403 | 413).then(|| {
        tracing::warn!(%error, "Discord refused the content of an answer");
        *code
    })
}

#[derive(Clone, Copy)]
enum Files {
    Allowed,
    NoPermission,
    /// Discord has just refused them. A reader in this language is told so.
    Blocked(Lang),
}

async fn prepare(reply: &Reply, files: Files, share: Share) -> Outgoing {
    let show = |screen: &Screen, audience| {
        let screen = match (files, audience, screen.clone()) {
            (Files::Allowed, _, screen) => screen,
            // A private file, such as an export, is the whole point of its reply, so it is always tried.
            (Files::NoPermission, Audience::Caller, screen) => screen.without_picture(),
            (Files::Blocked(lang), Audience::Caller, screen) if screen.attachment().is_some() => {
                screen.without_files().under_first_text(&t!(lang, "fault-no-uploads"))
            }
            (.., screen) => screen.without_files(),
        };
        Message::showing(screen, share)
    };
    match reply {
        Reply::Private(screen) | Reply::View { screen, in_place: false, .. } => {
            Outgoing::New(show(screen, Audience::Caller).await, Audience::Caller)
        }
        Reply::Update(screen) | Reply::View { screen, .. } => {
            Outgoing::Update(show(screen, Audience::Caller).await)
        }
        Reply::Board { screen, in_place: true, .. } => {
            Outgoing::Update(show(screen, Audience::Channel).await)
        }
        Reply::Public(screen) | Reply::Board { screen, .. } => {
            Outgoing::New(show(screen, Audience::Channel).await, Audience::Channel)
        }
        Reply::Form(form) => Outgoing::Form(form.clone()),
        Reply::Silence => Outgoing::Silence,
    }
}
