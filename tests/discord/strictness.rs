//! The stand-in's rules can fire. Here the test plays the bot, badly.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};

use crate::standin::{APPLICATION, Channel, Discord, Pending, Rule, SEND_MESSAGES, TOKEN, TOKEN_PREFIX};

struct Answer {
    status: u16,
    remaining: Option<String>,
    json: Value,
}

async fn send(discord: &Discord, method: Method, path: &str, body: Value) -> Answer {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let request = client.request(method, format!("{}/api/v10{path}", discord.origin()));
    let response = request.header("authorization", format!("Bot {TOKEN}")).json(&body).send().await.unwrap();
    let remaining = response.headers().get("x-ratelimit-remaining").map(|left| left.to_str().unwrap().into());
    Answer { status: response.status().as_u16(), remaining, json: response.json().await.unwrap_or_default() }
}

async fn post(discord: &Discord, channel: &Channel, body: Value) -> Answer {
    send(discord, Method::POST, &format!("/channels/{}/messages", channel.id), body).await
}

async fn register(discord: &Discord, command: Value) -> Answer {
    send(discord, Method::PUT, &format!("/applications/{APPLICATION}/commands"), json!([command])).await
}

async fn respond(discord: &Discord, Pending { id, .. }: &Pending, body: Value) -> Answer {
    send(discord, Method::POST, &format!("/interactions/{id}/{TOKEN_PREFIX}{id}/callback"), body).await
}

fn broken_rules(discord: &Discord) -> Vec<Rule> {
    discord.take_violations().iter().map(|violation| violation.rule).collect()
}

#[tokio::test]
async fn a_message_past_any_limit_is_refused() {
    let discord = Discord::start();
    let button = |id: &str| json!({ "type": 2, "style": 1, "label": "Go", "custom_id": id });
    let row =
        |ids: &[&str]| json!({ "type": 1, "components": Value::from_iter(ids.iter().copied().map(button)) });
    let full =
        json!({ "content": "é".repeat(2000), "components": [row(&["a", "b", "c", "d", &"e".repeat(100)])] });
    assert_eq!(post(&discord, &discord.server(), full).await.status, 200);
    for body in [
        json!({ "content": " " }),
        json!({ "content": "é".repeat(2001) }),
        json!({ "embeds": vec![json!({ "description": "x".repeat(3001) }); 2] }),
        json!({ "components": [row(&["a", "b", "c", "d", "e", "f"])] }),
        json!({ "components": (["a", "b", "c", "d", "e", "f"].map(|id| row(&[id]))) }),
        json!({ "components": [row(&["a"]), row(&["a"])] }),
        json!({ "components": [row(&[&"a".repeat(101)])] }),
        json!({ "content": "x", "attachments": [{ "id": 0 }] }),
        json!({ "flags": 1 << 15, "content": "x", "components": [row(&["a"])] }),
        json!({ "flags": 1 << 15, "components": vec![json!({ "type": 10, "content": "x" }); 41] }),
        json!({ "flags": 1 << 15, "components": vec![json!({ "type": 10, "content": "x".repeat(2001) }); 2] }),
        json!({ "flags": 1 << 15, "components": [{ "type": 13, "file": { "url": "attachment://a.csv" } }] }),
        json!({ "content": "x", "nonce": "n".repeat(26) }),
    ] {
        assert_eq!(post(&discord, &discord.server(), body.clone()).await.json["code"], 50035, "{body}");
        assert_eq!(broken_rules(&discord), [Rule::InvalidBody]);
    }
}

#[tokio::test]
async fn a_bad_command_is_refused() {
    let discord = Discord::start();
    let option =
        |name: &str, required| json!({ "type": 3, "name": name, "description": "x", "required": required });
    for command in [
        json!({ "name": "Play", "description": "x" }),
        json!({ "name": "play", "description": "x", "description_localizations": { "zh-CN": "x".repeat(101) } }),
        json!({ "name": "play", "description": "x", "options": [option("a", false), option("b", true)] }),
    ] {
        assert_eq!(register(&discord, command).await.status, 400);
        assert_eq!(broken_rules(&discord), [Rule::InvalidBody]);
    }
}

#[tokio::test]
async fn an_interaction_takes_one_timely_response_whose_audience_is_fixed() {
    let discord = Discord::start();
    let ada = discord.server().player("Ada");
    register(&discord, json!({ "name": "play", "description": "x" })).await;
    let (late, prompt) = (ada.run("/play"), ada.run("/play"));

    assert_eq!(
        respond(&discord, &prompt, json!({ "type": 7, "data": { "content": "x" } })).await.status,
        400
    );
    assert_eq!(respond(&discord, &prompt, json!({ "type": 5 })).await.status, 204);
    assert_eq!(respond(&discord, &prompt, json!({ "type": 5 })).await.json["code"], 40060);
    let webhook = format!("/webhooks/{APPLICATION}/{TOKEN_PREFIX}{}", prompt.id);
    send(&discord, Method::POST, &webhook, json!({ "content": "a secret", "flags": 64 })).await;
    assert!(!prompt.await.private);

    tokio::time::sleep_until((late.sent + Duration::from_millis(3010)).into()).await;
    assert_eq!(respond(&discord, &late, json!({ "type": 5 })).await.json["code"], 10062);
    assert_eq!(
        broken_rules(&discord),
        [Rule::InvalidBody, Rule::AnsweredTwice, Rule::Exposed, Rule::AnsweredLate]
    );
}

#[tokio::test]
async fn a_channel_has_nonces_pings_permissions_and_a_rate_limit() {
    let discord = Discord::start();
    discord.set_route_window(Duration::from_secs(600));
    let channel = discord.server();
    let once = json!({ "content": "@everyone <@7>", "nonce": "n", "enforce_nonce": true });
    for remaining in ["4", "3", "2", "1", "0"] {
        assert_eq!(post(&discord, &channel, once.clone()).await.remaining.unwrap(), remaining);
    }
    assert_eq!(post(&discord, &channel, once.clone()).await.status, 429);
    let [only] = &channel.messages()[..] else { panic!("a nonce makes one message") };
    assert_eq!(only.pings, ["@everyone", "7"]);

    let muted = channel.sibling();
    muted.deny(SEND_MESSAGES);
    assert_eq!(post(&discord, &muted, once).await.json["code"], 50013);
}
