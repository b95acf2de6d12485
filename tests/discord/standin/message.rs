//! A message, as a player sees it at one moment.

use std::sync::Arc;
use std::time::Instant;

use serde_json::{Value, json};

use super::rest::{Body, Refusal};
use super::rules;
use super::wire::{self, list, text};

pub const EPHEMERAL: u64 = 1 << 6;
const SILENT: u64 = 1 << 12;

#[derive(Debug, Clone)]
pub struct Message {
    pub id: u64,
    pub private: bool,
    /// It notifies nobody, not even those who follow the channel.
    pub silent: bool,
    pub files: Vec<String>,
    /// The mentions in the text that notify somebody.
    pub pings: Vec<String>,
    pub written: Instant,
    channel: u64,
    content: String,
    embeds: Vec<Value>,
    rows: Arc<[Value]>,
}

impl Message {
    /// The content and the embeds.
    pub fn text(&self) -> String {
        self.embeds.iter().fold(self.content.clone(), |all, embed| all + text(&embed["description"]))
    }

    pub fn says(&self, words: &str) -> bool {
        self.text().contains(words)
    }

    #[track_caller]
    pub fn assert_says(&self, words: &str) -> &Message {
        assert!(self.says(words), "expected {words:?} in:\n{}", self.text());
        self
    }

    /// A refusal is private, and offers nothing to tap but perhaps the way to `/help`.
    pub fn is_refusal(&self) -> bool {
        self.private && (self.rows.is_empty() || self.buttons().map(|(_, id)| id).eq(["help|"]))
    }

    #[track_caller]
    pub fn assert_refuses(&self, words: &str) {
        assert!(self.assert_says(words).is_refusal(), "expected a refusal, not {self:?}");
    }

    /// The number that follows `words` in the text.
    pub fn number_after(&self, words: &str) -> Option<usize> {
        let text = self.text();
        text.split(words)
            .skip(1)
            .find_map(|rest| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok())
    }

    /// The label and the id of each button that can be tapped.
    pub fn buttons(&self) -> impl Iterator<Item = (&str, &str)> {
        let controls = self.rows.iter().flat_map(|row| list(&row["components"]));
        controls
            .filter(|control| control["type"] == 2 && control["disabled"] != true)
            .map(|button| (text(&button["label"]), text(&button["custom_id"])))
    }

    /// The id of the menu that has an entry with this label, and that entry's value.
    pub(super) fn entry(&self, label: &str) -> Option<(&str, &str)> {
        self.rows.iter().flat_map(|row| list(&row["components"])).find_map(|menu| {
            let entry = list(&menu["options"]).iter().find(|entry| entry["label"] == label)?;
            Some((text(&menu["custom_id"]), text(&entry["value"])))
        })
    }

    pub fn offers(&self, label: &str) -> bool {
        self.buttons().any(|(offered, _)| offered == label)
    }

    pub(super) fn blank(channel: u64, private: bool) -> Message {
        Message {
            id: wire::snowflake(),
            private,
            silent: false,
            files: Vec::new(),
            pings: Vec::new(),
            written: Instant::now(),
            channel,
            content: String::new(),
            embeds: Vec::new(),
            rows: Arc::default(),
        }
    }

    /// The message after an edit, which keeps the fields that it does not name.
    pub(super) fn with(mut self, body: Body) -> Result<Message, Refusal> {
        let Body { mut json, uploads } = body;
        rules::message(&json, &uploads)?;
        if let Value::String(content) = json["content"].take() {
            self.content = content;
        }
        if let Value::Array(embeds) = json["embeds"].take() {
            self.embeds = embeds;
        }
        if let Value::Array(rows) = json["components"].take() {
            self.rows = rows.into();
        }
        if json["attachments"].is_array() {
            self.files.clear();
        }
        self.silent |= json["flags"].as_u64().is_some_and(|flags| flags & SILENT != 0);
        self.files.extend(uploads);
        self.pings = pings(&self.content, &json["allowed_mentions"]);
        self.written = Instant::now();
        let is_empty = self.content.trim().is_empty()
            && self.embeds.is_empty()
            && self.rows.is_empty()
            && self.files.is_empty();
        rules::require(!is_empty, "the message is empty")?;
        Ok(self)
    }

    pub(super) fn wire(&self) -> Value {
        json!({
            "id": self.id.to_string(), "channel_id": self.channel.to_string(), "author": wire::bot_user(),
            "content": self.content, "embeds": self.embeds, "components": *self.rows, "attachments": [],
            "flags": if self.private { EPHEMERAL } else { 0 }, "type": 0, "timestamp": wire::LONG_AGO,
            "tts": false, "pinned": false, "mention_everyone": false, "mentions": [], "mention_roles": [],
        })
    }
}

pub fn asks_for_privacy(json: &Value) -> bool {
    json["flags"].as_u64().is_some_and(|flags| flags & EPHEMERAL != 0)
}

fn pings(content: &str, allowed: &Value) -> Vec<String> {
    let parses =
        |kind: &str| allowed.is_null() || list(&allowed["parse"]).iter().any(|listed| listed == kind);
    let crowds =
        ["@everyone", "@here"].into_iter().filter(|crowd| content.contains(crowd) && parses("everyone"));
    let named = content.split("<@").skip(1).filter_map(|rest| Some(rest.split_once('>')?.0));
    let notified = named.filter(|id| match id.starts_with('&') {
        true => parses("roles"),
        false => parses("users") || list(&allowed["users"]).iter().any(|listed| listed == id),
    });
    crowds.chain(notified).map(String::from).collect()
}
