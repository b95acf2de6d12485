//! Why Parlor runs the gateway's socket itself. When this fails, serenity's shards can be supervised instead.
//!
//! Only serenity's `ShardRunner` can read from a `Shard`. After the close codes 4003, 4010 and 4011, it shows the
//! same to its owner, though the first calls for a new login and the others for an exit with their cause.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{FutureExt, StreamExt};
use serenity::all::{
    GatewayIntents, HttpBuilder, Shard, ShardId, ShardInfo, ShardManager, ShardManagerOptions,
    ShardMessenger, ShardRunner, ShardRunnerOptions,
};

use crate::standin::{Discord, Hangup, TOKEN};

/// What the runner returns after a close, and what it tells its manager.
async fn outcome_of(code: u16) -> String {
    let discord = Discord::start();
    let http = Arc::new(HttpBuilder::new(TOKEN).proxy(discord.origin()).ratelimiter_disabled(true).build());
    let (ws_url, intents) =
        (Arc::new(tokio::sync::Mutex::new(discord.gateway_url())), GatewayIntents::GUILDS);
    let (manager, mut reports) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        shard_index: 0,
        shard_init: 0,
        shard_total: 1,
        ws_url: ws_url.clone(),
        http: http.clone(),
        intents,
        presence: None,
    });
    let info: ShardInfo = serde_json::from_str("[0, 1]").unwrap();
    let mut runner = ShardRunner::new(ShardRunnerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        manager: manager.clone(),
        shard: Shard::new(ws_url, TOKEN, info, intents, None).await.unwrap(),
        http,
    });
    let (messenger, runtime) = (ShardMessenger::new(&runner), tokio::runtime::Handle::current());
    // After these codes it spins without yielding, so it needs a thread, and only a message stops it.
    let running = tokio::task::spawn_blocking(move || runtime.block_on(runner.run()));
    discord.connected().await;
    discord.hang_up(Hangup::Close(code));
    tokio::time::sleep(Duration::from_millis(500)).await;
    messenger.shutdown_clean();
    let returned = running.await.unwrap().map_err(|error| error.to_string());
    format!("{returned:?} {:?} {}", reports.next().now_or_never(), manager.has(ShardId(0)).await)
}

#[tokio::test]
async fn its_runner_hides_which_close_codes_are_fatal() {
    let must_log_in = outcome_of(4003).await;
    assert_eq!([outcome_of(4010).await, outcome_of(4011).await], [must_log_in.clone(), must_log_in.clone()]);
    assert_ne!(outcome_of(4004).await, must_log_in, "it does report a bad token");
}
