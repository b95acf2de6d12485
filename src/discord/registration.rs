//! What happens before the gateway opens: checking the token, and registering the command table.

use std::num::NonZeroU64;

use anyhow::{Context, anyhow, ensure};
use reqwest::{Method, StatusCode};
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, ChannelType, CommandOptionType, Permissions};

use super::rest::{Body, Limit, Request, Rest, RestError};
use crate::commands::Command;
use crate::domain::{Lang, Opt, ServerId, Takes, t};
use crate::games::CATALOG;

pub const REJECTED: &str =
    "Discord rejected DISCORD_TOKEN; reset it on the Bot page of the developer portal and paste the new one";

/// What the invite link asks for.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES);

pub struct Application {
    pub id: NonZeroU64,
    pub name: String,
    /// If set in the portal, interactions go there and never reach the gateway.
    pub has_endpoint: bool,
}

impl Application {
    pub fn invite_link(&self) -> String {
        let (id, permissions) = (self.id, PERMISSIONS.bits());
        format!(
            "https://discord.com/oauth2/authorize?client_id={id}&scope=bot+applications.commands&permissions={permissions}"
        )
    }
}

/// Asks Discord whose token this is.
pub async fn identify(rest: &Rest) -> anyhow::Result<Application> {
    #[derive(Deserialize)]
    struct Answer {
        id: ApplicationId,
        name: String,
        interactions_endpoint_url: Option<String>,
    }
    let answer: Answer = rest.get("/oauth2/applications/@me").await.map_err(|error| match error {
        RestError::Refused { status: StatusCode::UNAUTHORIZED, .. } => anyhow!(REJECTED),
        error => error.into(),
    })?;
    Ok(Application {
        id: answer.id.into(),
        name: answer.name,
        has_endpoint: answer.interactions_endpoint_url.is_some(),
    })
}

#[derive(Deserialize)]
pub struct Gateway {
    pub url: String,
    pub shards: u32,
    session_start_limit: SessionLimit,
}

#[derive(Deserialize)]
struct SessionLimit {
    remaining: u32,
    reset_after: u64,
}

pub async fn gateway(rest: &Rest) -> anyhow::Result<Gateway> {
    let gateway: Gateway = rest.get("/gateway/bot").await.context("cannot find the gateway")?;
    let SessionLimit { remaining, reset_after } = gateway.session_start_limit;
    // Going over this limit makes Discord reset the token.
    ensure!(
        remaining >= gateway.shards,
        "today's gateway logins are used up; start again in {} minutes",
        reset_after.div_ceil(60_000)
    );
    Ok(gateway)
}

pub async fn register(
    rest: &Rest,
    application: &Application,
    only_in: Option<ServerId>,
) -> anyhow::Result<()> {
    let id = application.id;
    let (path, advice) = match only_in {
        Some(server) => (
            format!("/applications/{id}/guilds/{server}/commands"),
            format!(
                "cannot register the commands in DISCORD_GUILD_ID; invite the bot there with {}",
                application.invite_link()
            ),
        ),
        None => (format!("/applications/{id}/commands"), "cannot register the commands".into()),
    };
    let body = Body::new(&definitions(only_in.is_none()));
    let request =
        Request { method: Method::PUT, path, body: Some(body), limit: Limit::Bot, repeatable: true };
    rest.send(&request).await.context(advice).map(drop)
}

/// The table as Discord wants it: `bulls start` and `bulls guess` become subcommands of `bulls`.
fn definitions(global: bool) -> Vec<Value> {
    let listed: Vec<&Command> = CATALOG.commands().filter(|command| command.listed).collect();
    let family = |command: &Command| command.name.split(' ').next().unwrap_or_default();
    let define = |members: &[&Command]| {
        let (first, name) = (members[0], family(members[0]));
        let mut definition = if first.name == name {
            command(first)
        } else {
            let subcommands = members
                .iter()
                .map(|member| with(command(member), json!({ "type": CommandOptionType::SubCommand })));
            let parent = described(name, |lang| t!(lang, format!("cmd-{name}")));
            with(parent, json!({ "options": subcommands.collect::<Vec<_>>() }))
        };
        if first.managers_only {
            definition["default_member_permissions"] = Permissions::MANAGE_GUILD.bits().to_string().into();
        }
        // In servers and in the bot's DMs, where it can post; never as a user's own app, where it cannot.
        if global {
            with(definition, json!({ "contexts": [0, 1], "integration_types": [0] }))
        } else {
            definition
        }
    };
    listed.chunk_by(|a, b| family(a) == family(b)).map(define).collect()
}

fn command(command: &Command) -> Value {
    let name = command.name.rsplit(' ').next().unwrap_or_default();
    let options: Vec<Value> =
        command.options.iter().filter(|opt| opt.listed).map(|opt| option(command, opt)).collect();
    with(described(name, |lang| command.describe(lang)), json!({ "options": options }))
}

fn option(command: &Command, option: &Opt) -> Value {
    let choice = |value: &&str| {
        let name = |lang| command.describe_choice(option, value, lang);
        json!({ "name": name(Lang::English), "name_localizations": translations(name), "value": value })
    };
    let details = match option.takes {
        Takes::Text { longest } => json!({ "type": CommandOptionType::String, "max_length": longest }),
        Takes::Number { least, most } => {
            json!({ "type": CommandOptionType::Integer, "min_value": least, "max_value": most })
        }
        Takes::Flag => json!({ "type": CommandOptionType::Boolean }),
        Takes::OneOf(values) => {
            json!({ "type": CommandOptionType::String, "choices": Value::from_iter(values.iter().map(choice)) })
        }
        Takes::Player => json!({ "type": CommandOptionType::User }),
        Takes::Role => json!({ "type": CommandOptionType::Role }),
        Takes::Channel => {
            json!({ "type": CommandOptionType::Channel, "channel_types": [ChannelType::Text, ChannelType::News] })
        }
        Takes::File => json!({ "type": CommandOptionType::Attachment }),
    };
    let mut definition = with(described(option.name, |lang| command.describe_option(option, lang)), details);
    definition["required"] = option.required.into();
    if command.suggests(option) {
        definition["autocomplete"] = true.into();
    }
    definition
}

fn described(name: &str, description: impl Fn(Lang) -> String) -> Value {
    json!({ "name": name, "description": description(Lang::English), "description_localizations": translations(description) })
}

fn translations(text: impl Fn(Lang) -> String) -> Value {
    Lang::ALL
        .into_iter()
        .filter(|&lang| lang != Lang::English)
        .map(|lang| (lang.code(), text(lang)))
        .collect()
}

/// The fields of two objects together.
fn with(mut object: Value, more: Value) -> Value {
    if let (Some(fields), Value::Object(more)) = (object.as_object_mut(), more) {
        fields.extend(more);
    }
    object
}
