//! Answers one interaction within Discord's three seconds: in the first response where it can, which is one
//! request and outside the rate limits, and otherwise after a defer.

use std::time::Duration;

use reqwest::Method;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value, json};
use serenity::all::MessageFlags;
use tokio::time::{Instant, timeout_at};

use super::channel::Sent;
use super::incoming::Incoming;
use super::message::{self, Message};
use super::rest::{self, Body, Limit, Request, Rest, RestError};
use super::turnstile::Turnstiles;
use crate::commands::{Dispatcher, Reply, Source};
use crate::domain::{Form, Lang, MessageId, Screen, t};
use crate::runtime::{METRICS, Permission};

const DEFER_AFTER: Duration = Duration::from_millis(1500);
const FIRST_RESPONSE_DEADLINE: Duration = Duration::from_secs(3);
/// The token lives for 15 minutes, but nobody waits that long.
const LAST_WORD: Duration = Duration::from_secs(60);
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
    pub turnstiles: &'a Turnstiles,
    pub application: u64,
    pub id: u64,
    pub token: &'a str,
    pub arrived: Instant,
}

/// A reply that is ready to send.
enum Outgoing {
    New {
        message: Message,
        private: bool,
    },
    /// In place of the message whose control was used.
    Update(Message),
    Form(Form),
    Silence,
}

impl Exchange<'_> {
    pub async fn answer(&self, dispatcher: &Dispatcher, incoming: Incoming) -> Result<(), RestError> {
        let Incoming { mut request, uploads, typing } = incoming;
        if let Some(option) = typing {
            let choices = timeout_at(self.arrived + DEFER_AFTER, dispatcher.suggest(request, &option))
                .await
                .unwrap_or_default();
            let choices: Value =
                choices.iter().map(|choice| json!({ "name": choice.label, "value": choice.value })).collect();
            return self
                .respond(Response::Suggestions, Body::new(&json!({ "choices": choices })), false)
                .await
                .map(drop);
        }

        let (source, lang) = (request.source, request.caller.lang);
        let may_attach = !request.caller.bot_lacks.contains(&Permission::AttachFiles);
        let mut work = Box::pin(async {
            for upload in uploads {
                request.options.push(upload.fetch(self.rest).await);
            }
            let reply = dispatcher.answer(request).await;
            let turn = match (&reply, source) {
                (Reply::Update(_), Some(source)) => Some(self.turnstiles.enter(source.message).await),
                _ => None,
            };
            let board = match reply {
                Reply::Board { receipt, in_place, .. } => Some((receipt, in_place)),
                _ => None,
            };
            (prepare(reply, may_attach).await, board, turn)
        });
        let (board, sent) = match timeout_at(self.arrived + DEFER_AFTER, &mut work).await {
            Ok((outgoing, board, _turn)) => {
                let wants_id = board.is_some_and(|(_, in_place)| !in_place);
                match self.answer_at_once(outgoing, wants_id).await {
                    Err(error) if is_about_content(&error) => {
                        return self.answer_at_once(note(lang, "fault-unshown"), false).await.map(drop);
                    }
                    sent => (board, sent?),
                }
            }
            Err(_) => {
                // The work goes on even if the defer fails: a move that is under way is not abandoned.
                let (deferred, (outgoing, board, _turn)) = tokio::join!(self.defer(source), work);
                deferred?;
                match self.answer_after_defer(outgoing, source, lang).await {
                    Err(error) if is_about_content(&error) => {
                        return self
                            .answer_after_defer(note(lang, "fault-unshown"), source, lang)
                            .await
                            .map(drop);
                    }
                    sent => (board, sent?),
                }
            }
        };
        if let Some((receipt, in_place)) = board
            && let Some(message) = if in_place { source.map(|source| source.message) } else { sent }
        {
            dispatcher.runtime.board_shown(receipt, message, in_place);
        }
        Ok(())
    }

    async fn answer_at_once(
        &self,
        outgoing: Outgoing,
        wants_id: bool,
    ) -> Result<Option<MessageId>, RestError> {
        let (response, body) = match outgoing {
            Outgoing::New { message, private } => (Response::Message, message.private(private).into_body()),
            Outgoing::Update(message) => (Response::Update, message.into_body()),
            Outgoing::Form(form) => (Response::Modal, Body::new(&message::modal(&form))),
            Outgoing::Silence => (Response::Silence, Body::new(&json!({}))),
        };
        self.respond(response, body, wants_id).await
    }

    /// A defer fixes who sees the answer, so a typed command's is private. A tap's shows nothing at all.
    async fn defer(&self, source: Option<Source>) -> Result<(), RestError> {
        let (response, data) = match source {
            Some(_) => (Response::Silence, json!({})),
            None => (Response::Thinking, json!({ "flags": MessageFlags::EPHEMERAL })),
        };
        self.respond(response, Body::new(&data), false).await.map(drop)
    }

    async fn answer_after_defer(
        &self,
        outgoing: Outgoing,
        source: Option<Source>,
        lang: Lang,
    ) -> Result<Option<MessageId>, RestError> {
        let replace_original =
            |message: Message| self.webhook(Method::PATCH, ORIGINAL, Some(message.into_body()));
        // A form must be the first response.
        let outgoing =
            if matches!(outgoing, Outgoing::Form(_)) { note(lang, "fault-slow") } else { outgoing };
        match (outgoing, source) {
            (Outgoing::Form(_) | Outgoing::Silence, _) => Ok(None),
            (Outgoing::Update(message), _) | (Outgoing::New { message, private: true }, None) => {
                replace_original(message).await
            }
            (Outgoing::New { message, private }, Some(_)) => self.follow_up(message, private).await,
            // The private placeholder has to be settled before a public answer can follow, and then it can go.
            (Outgoing::New { message, private: false }, None) => {
                replace_original(Message::saying(&t!(lang, "posted-below"))).await?;
                let sent = self.follow_up(message, false).await?;
                let _ = self.webhook(Method::DELETE, ORIGINAL, None).await;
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
        #[derive(Deserialize)]
        struct Callback {
            resource: Resource,
        }
        #[derive(Deserialize)]
        struct Resource {
            message: Sent,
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
            match self.webhook(Method::GET, ORIGINAL, None).await {
                Ok(message) => return Ok(message),
                Err(_) if self.arrived.elapsed() < FIRST_RESPONSE_DEADLINE => {
                    outcome = self.rest.send(&request).await
                }
                Err(_) => break,
            }
        }
        METRICS.answer_seconds.observe(self.arrived.elapsed().as_secs_f64());
        match outcome {
            Ok(answer) => Ok(wants_id
                .then(|| rest::parse::<Callback>(&answer).ok())
                .flatten()
                .map(|made| made.resource.message.id())),
            Err(RestError::Refused { code: ALREADY_ACKNOWLEDGED, .. }) => {
                tracing::warn!("an interaction was already answered; is another process using this token?");
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }

    /// It has no nonce, so a repeat could show twice. In private that is better than showing nothing.
    async fn follow_up(&self, message: Message, private: bool) -> Result<Option<MessageId>, RestError> {
        let body = Some(message.private(private).into_body());
        self.send(Request { repeatable: private, ..self.webhook_request(Method::POST, "", body) }).await
    }

    async fn webhook(
        &self,
        method: Method,
        suffix: &str,
        body: Option<Body>,
    ) -> Result<Option<MessageId>, RestError> {
        self.send(self.webhook_request(method, suffix, body)).await
    }

    fn webhook_request(&self, method: Method, suffix: &str, body: Option<Body>) -> Request {
        let path = format!("/webhooks/{}/{}{suffix}", self.application, self.token);
        Request { method, path, body, limit: Limit::Interaction(self.arrived + LAST_WORD), repeatable: true }
    }

    async fn send(&self, request: Request) -> Result<Option<MessageId>, RestError> {
        Ok(rest::parse::<Sent>(&self.rest.send(&request).await?).ok().map(|sent| sent.id()))
    }
}

/// AutoMod, say, has refused an answer. The move has been made, so the player must still hear something.
fn is_about_content(error: &RestError) -> bool {
    let is_refused =
        matches!(error, RestError::Refused { status, .. } if matches!(status.as_u16(), 400 | 403 | 413));
    if is_refused {
        tracing::warn!(%error, "Discord refused the content of an answer");
    }
    is_refused
}

fn note(lang: Lang, key: &str) -> Outgoing {
    Outgoing::New { message: Message::saying(&t!(lang, key)), private: true }
}

async fn prepare(reply: Reply, may_attach: bool) -> Outgoing {
    // A private file, such as an export, is the whole point of its reply, so it is always tried.
    let private =
        |screen: Screen| Message::showing(if may_attach { screen } else { screen.without_picture() });
    let public = |screen: Screen| Message::showing(if may_attach { screen } else { screen.without_files() });
    match reply {
        Reply::Private(screen) => Outgoing::New { message: private(screen).await, private: true },
        Reply::Update(screen) => Outgoing::Update(private(screen).await),
        Reply::Board { screen, in_place: true, .. } => Outgoing::Update(public(screen).await),
        Reply::Public(screen) | Reply::Board { screen, .. } => {
            Outgoing::New { message: public(screen).await, private: false }
        }
        Reply::Form(form) => Outgoing::Form(form),
        Reply::Silence => Outgoing::Silence,
    }
}
