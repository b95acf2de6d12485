//! A message, as a player sees it at one moment.

use std::sync::Arc;
use std::time::Instant;

use serde_json::{Value, json};

use super::rest::{Body, Refusal};
use super::rules;
use super::wire::{self, list, text};

pub const EPHEMERAL: u64 = 1 << 6;
const SILENT: u64 = 1 << 12;
const COMPONENTS_V2: u64 = 1 << 15;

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
    pub(super) channel: u64,
    is_v2: bool,
    content: String,
    /// Every component, nested or not, without those inside it.
    parts: Arc<[Value]>,
}

impl Message {
    pub fn text(&self) -> String {
        let texts = self.parts.iter().filter(|part| part["type"] == 10).map(|part| text(&part["content"]));
        texts.chain(Some(&self.content[..]).filter(|_| !self.is_v2)).collect::<Vec<_>>().join("\n")
    }

    /// The colour of its edge.
    pub fn accent(&self) -> Option<u64> {
        self.parts.first()?["accent_color"].as_u64()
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
        self.private
            && (self.parts.iter().all(|part| part["type"] != 1)
                || self.buttons().map(|(_, id)| id).eq(["help|"]))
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
        self.parts
            .iter()
            .filter(|control| control["type"] == 2 && control["disabled"] != true)
            .map(|button| (text(&button["label"]), text(&button["custom_id"])))
    }

    /// The id of the menu that has an entry with this label, and that entry's value.
    pub(super) fn entry(&self, label: &str) -> Option<(&str, &str)> {
        self.parts.iter().find_map(|menu| {
            let entry = list(&menu["options"]).iter().find(|entry| entry["label"] == label)?;
            Some((text(&menu["custom_id"]), text(&entry["value"])))
        })
    }

    /// The emoji on its buttons, those that cannot be tapped included.
    pub fn emoji(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().filter_map(|part| part["emoji"]["name"].as_str())
    }

    /// Whether the button with this id has no colour.
    pub fn is_plain(&self, id: &str) -> bool {
        self.parts.iter().any(|part| part["custom_id"] == id && part["style"] == 2)
    }

    pub fn offers(&self, label: &str) -> bool {
        self.buttons().any(|(offered, _)| offered == label)
    }

    /// The same message, had it been posted without Components V2.
    pub fn in_older_layout(self, content: &str) -> Message {
        Message { is_v2: false, content: content.into(), parts: Arc::default(), ..self }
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
            is_v2: false,
            parts: Arc::default(),
        }
    }

    /// The message after an edit, which keeps the fields that it does not name.
    pub(super) fn with(mut self, body: Body) -> Result<Message, Refusal> {
        let Body { mut json, uploads } = body;
        let asks_for_v2 = json["flags"].as_u64().map(|flags| flags & COMPONENTS_V2 != 0);
        rules::require(!self.is_v2 || asks_for_v2 != Some(false), "Components V2 cannot be switched off")?;
        self.is_v2 |= asks_for_v2 == Some(true);
        rules::message(&json, &uploads, self.is_v2)?;
        if let Some(content) = json.get("content") {
            self.content = text(content).into();
        }
        rules::require(!self.is_v2 || self.content.is_empty(), "a message in Components V2 has no content")?;
        if json["components"].is_array() {
            let mut parts = Vec::new();
            flatten(json["components"].take(), &mut parts);
            self.parts = parts.into();
        }
        if json["attachments"].is_array() {
            self.files.clear();
        }
        self.silent |= json["flags"].as_u64().is_some_and(|flags| flags & SILENT != 0);
        self.files.extend(uploads);
        self.pings = pings(&self.text(), &json["allowed_mentions"]);
        self.written = Instant::now();
        let is_empty = self.content.trim().is_empty() && self.parts.is_empty() && self.files.is_empty();
        rules::require(!is_empty, "the message is empty")?;
        Ok(self)
    }

    pub(super) fn wire(&self) -> Value {
        json!({
            "id": self.id.to_string(), "channel_id": self.channel.to_string(), "author": wire::bot_user(),
            "content": self.content, "embeds": [], "components": [], "attachments": [],
            "flags": if self.private { EPHEMERAL } else { 0 }, "type": 0, "timestamp": wire::LONG_AGO,
            "tts": false, "pinned": false, "mention_everyone": false, "mentions": [], "mention_roles": [],
        })
    }
}

fn flatten(components: Value, parts: &mut Vec<Value>) {
    let Value::Array(components) = components else { return };
    for mut component in components {
        let inside = component.get_mut("components").map(Value::take);
        parts.push(component);
        inside.into_iter().for_each(|inside| flatten(inside, parts));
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
