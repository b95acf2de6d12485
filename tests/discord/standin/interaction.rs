//! What the bot may do with an interaction's token: one first response in three seconds, then edits and
//! follow-ups.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::http::Method;
use serde_json::{Value, json};
use tokio::sync::watch;

use super::channel::NO_SERVER;
use super::message::{self, Message};
use super::rest::{Body, Refusal};
use super::{Discord, Pending, Rule, World, rules, wire};

pub const DEADLINE: Duration = Duration::from_secs(3);
/// An interaction's token is this and its id.
pub const TOKEN_PREFIX: &str = "interaction-token-";
/// Older interactions are forgotten, as if their tokens had expired.
const REMEMBERED: usize = 20_000;

/// All that has come back for one interaction.
#[derive(Debug, Clone, Default)]
pub struct Reply {
    pub acknowledged: Option<Instant>,
    pub deferred: bool,
    /// The last message that it wrote.
    pub message: Option<Message>,
    pub form: Option<Value>,
    pub suggestions: Option<Vec<String>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Command = 2,
    Tap = 3,
    Typing = 4,
    Form = 5,
}

pub struct Exchange {
    pub kind: Kind,
    pub user: u64,
    pub server: u64,
    pub channel: u64,
    pub event: Arc<str>,
    pub sent: Instant,
    /// The message that was tapped, until a first response makes a new one.
    pub original: Option<Message>,
    pub progress: Progress,
    /// AutoMod blocks what is next written after its first response.
    pub blocks_next: bool,
    /// `None` once there is nobody to answer.
    pub player: Option<watch::Sender<Reply>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Unanswered,
    /// The player sees that the bot is thinking.
    Loading,
    Answered,
    Expired,
}

impl Discord {
    /// Delivers an interaction once more, as Discord may at any time.
    pub fn redeliver(&self, interaction: u64) {
        let world = &mut *self.world();
        if let Some(exchange) = world.exchanges.get(&interaction) {
            world.gateway.dispatch(exchange.server, "INTERACTION_CREATE", &exchange.event);
        }
    }

    pub fn block_next_answer_to(&self, deferred: &Pending) {
        self.world().exchanges.get_mut(&deferred.id).unwrap().blocks_next = true;
    }

    /// Lets fifteen minutes pass for every token so far.
    pub fn expire_tokens(&self) {
        self.world().exchanges.values_mut().for_each(|exchange| exchange.progress = Progress::Expired);
    }
}

impl World {
    pub(super) fn begin(&mut self, id: u64, exchange: Exchange) {
        let has_commands = self.servers.contains(&exchange.server)
            || self.commands_only.contains(&exchange.server)
            || exchange.server == NO_SERVER;
        if has_commands && !self.outages.contains(&exchange.server) {
            self.gateway.dispatch(exchange.server, "INTERACTION_CREATE", &exchange.event);
        }
        self.exchanges.insert(id, exchange);
        if self.exchanges.len() > REMEMBERED {
            self.exchanges.pop_first();
        }
    }

    /// Takes a first response, and returns the message that it made or changed.
    pub(super) fn respond(&mut self, token: &str, mut body: Body) -> Result<Option<Message>, Refusal> {
        let unknown = || Refusal::new(404, 10062, "Unknown interaction");
        let id = interaction_of(token).filter(|id| self.exchanges.contains_key(id)).ok_or_else(unknown)?;
        let Exchange { kind, user, channel, sent, progress, ref original, .. } = self.exchanges[&id];
        match progress {
            Progress::Expired => return Err(unknown()),
            Progress::Unanswered if sent.elapsed() > DEADLINE => {
                return Err(unknown().breaking(Rule::AnsweredLate));
            }
            Progress::Unanswered => {}
            _ => return Err(Refusal::new(400, 40060, "Already acknowledged").breaking(Rule::AnsweredTwice)),
        }
        let response = body.json["type"].as_u64().unwrap_or_default();
        body.json = body.json["data"].take();
        let blank = Message::blank(channel, message::asks_for_privacy(&body.json));
        let mut reply = Reply { acknowledged: Some(Instant::now()), ..Reply::default() };
        let original = match (response, kind, original.clone()) {
            (8, Kind::Typing, _) => {
                rules::suggestions(&body.json)?;
                let values =
                    wire::list(&body.json["choices"]).iter().map(|choice| wire::text(&choice["value"]));
                reply.suggestions = Some(values.map(String::from).collect());
                None
            }
            (9, Kind::Command | Kind::Tap, _) => {
                rules::form(&body.json)?;
                reply.form = Some(body.json);
                None
            }
            (4, Kind::Command | Kind::Tap | Kind::Form, _) => Some(self.write(user, channel, blank, body)?),
            (5, Kind::Command | Kind::Tap | Kind::Form, _) => {
                Some(self.write(user, channel, blank, json!({ "content": "Parlor is thinking…" }).into())?)
            }
            (6, _, Some(tapped)) => Some(tapped),
            (7, _, Some(tapped)) => Some(self.rewrite(user, channel, tapped, body)?),
            _ => return Err(rules::invalid(&format!("response type {response} does not answer a {kind:?}"))),
        };
        reply.deferred = matches!(response, 5 | 6);
        reply.message = original.clone().filter(|_| !reply.deferred);
        let exchange = self.exchanges.get_mut(&id).unwrap();
        exchange.progress = if response == 5 { Progress::Loading } else { Progress::Answered };
        exchange.original.clone_from(&original);
        exchange.tell(|seen| *seen = reply);
        Ok(original)
    }

    /// Takes a follow-up (`POST`), or a request about the original message.
    pub(super) fn follow(
        &mut self,
        token: &str,
        method: &Method,
        follow_up: Option<u64>,
        body: Body,
    ) -> Result<Option<Message>, Refusal> {
        let expired = || Refusal::new(401, 50027, "Invalid Webhook Token");
        let id = interaction_of(token).filter(|id| self.exchanges.contains_key(id)).ok_or_else(expired)?;
        if std::mem::take(&mut self.exchanges.get_mut(&id).unwrap().blocks_next) {
            return Err(Refusal::new(400, 200_000, "Blocked by AutoMod"));
        }
        let Exchange { user, channel, progress, ref original, .. } = self.exchanges[&id];
        let room = &self.rooms[&channel];
        let original = follow_up
            .map_or(original.clone(), |id| room.private.get(&id).map(|(_, message)| message.clone()));
        let original = original.ok_or_else(|| Refusal::new(404, 10008, "Unknown Message"));
        let is_new = method == Method::POST && progress != Progress::Loading;
        if matches!(method.as_str(), "POST" | "PATCH") {
            self.limits.admit_edit(channel)?;
        }
        let written = match (progress, method.as_str()) {
            (Progress::Expired, _) => return Err(expired()),
            (Progress::Unanswered, _) => return Err(Refusal::new(404, 10015, "Unknown Webhook")),
            (_, "GET") => return original.map(Some),
            (_, "DELETE") => {
                let original = original?;
                let room = self.rooms.get_mut(&channel).unwrap();
                if room.private.remove(&original.id).is_none() {
                    room.remove(original.id)?;
                }
                return Ok(None);
            }
            _ if is_new => {
                let blank = Message::blank(channel, message::asks_for_privacy(&body.json));
                Some(self.write(user, channel, blank, body)?)
            }
            // The first follow-up to a defer takes its place, and keeps its audience.
            _ => Some(self.rewrite(user, channel, original?, body)?),
        };
        let exchange = self.exchanges.get_mut(&id).unwrap();
        exchange.progress = Progress::Answered;
        if !is_new && follow_up.is_none() {
            exchange.original.clone_from(&written);
        }
        // What a live view shows later is not the answer.
        exchange.tell(|seen| {
            seen.message =
                if seen.deferred { written.clone() } else { seen.message.take().or(written.clone()) }
        });
        Ok(written)
    }

    fn rewrite(&mut self, user: u64, channel: u64, message: Message, body: Body) -> Result<Message, Refusal> {
        if message.private {
            return self.write(user, channel, message, body);
        }
        if message::asks_for_privacy(&body.json) {
            self.violate(Rule::Exposed, "a public message cannot become private".into());
        }
        let current = self.rooms[&channel].find(message.id)?;
        self.write(user, channel, current, body)
    }

    fn write(&mut self, user: u64, channel: u64, message: Message, body: Body) -> Result<Message, Refusal> {
        self.rooms[&channel].take_uploads(&body)?;
        let message = message.with(body)?;
        let room = self.rooms.get_mut(&channel).unwrap();
        if message.private {
            room.private.insert(message.id, (user, message.clone()));
            if room.private.len() > REMEMBERED {
                room.private.pop_first();
            }
            return Ok(message);
        }
        let is_new = room.find(message.id).is_err();
        room.show(&message);
        if is_new {
            self.announce(channel, &message);
        }
        Ok(message)
    }
}

impl Exchange {
    fn tell(&self, change: impl FnOnce(&mut Reply)) {
        if let Some(player) = &self.player {
            player.send_modify(change);
        }
    }
}

fn interaction_of(token: &str) -> Option<u64> {
    token.strip_prefix(TOKEN_PREFIX)?.parse().ok()
}
