//! Discord: interactions in, screens out. This is the only layer that knows serenity or Discord's protocol.

mod answer;
mod channel;
mod connection;
mod events;
mod incoming;
mod message;
mod pacing;
mod registration;
mod rest;
mod turnstile;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail};
use serenity::all::{ApplicationId, ClientBuilder, GatewayError, GatewayIntents, HttpBuilder};

pub use channel::Channels;
pub use connection::Connection;
pub use registration::identify;
pub use rest::{Rest, Token};

use crate::commands::Dispatcher;
use crate::domain::ServerId;

/// serenity's socket logs whole events, with their tokens, even in its warnings.
pub const INDISCREET_LOG_TARGET: &str = "serenity::gateway::ws";

/// Registers the commands and answers interactions until `stop` resolves.
pub async fn serve(
    rest: Arc<Rest>,
    dispatcher: Arc<Dispatcher>,
    only_in: Option<ServerId>,
    connection: Arc<Connection>,
    stop: impl Future<Output = ()>,
) -> anyhow::Result<()> {
    let mut stop = std::pin::pin!(stop);
    let runtime = dispatcher.runtime.clone();
    let (mut client, shards) = tokio::select! {
        prepared = prepare(rest, dispatcher, only_in, connection.clone()) => prepared?,
        () = &mut stop => return Ok(()),
    };
    let manager = client.shard_manager.clone();
    connection.expect(shards);
    tokio::spawn(connection.watch(manager.clone(), runtime));
    // `start_shards` does not return while no shard is connected, so it is raced against the signal.
    tokio::select! {
        outcome = client.start_shards(shards) => match outcome {
            Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => bail!(registration::REJECTED),
            Err(error) => bail!("Discord closed the gateway for good: {error}"),
            Ok(()) => bail!("the gateway connection ended"),
        },
        () = stop => {
            let _ = tokio::time::timeout(Duration::from_secs(1), manager.shutdown_all()).await;
            Ok(())
        }
    }
}

async fn prepare(
    rest: Arc<Rest>,
    dispatcher: Arc<Dispatcher>,
    only_in: Option<ServerId>,
    connection: Arc<Connection>,
) -> anyhow::Result<(serenity::Client, u32)> {
    let application = identify(&rest).await?;
    let gateway = registration::gateway(&rest).await?;
    registration::register(&rest, &application, only_in).await?;
    tracing::info!(
        name = application.name,
        shards = gateway.shards,
        invite = application.invite_link(),
        "connecting"
    );

    // serenity's own rate limiter ignores the base URL, and would take the token to Discord's hosts.
    let http = HttpBuilder::new(rest.token().expose())
        .client(rest.client().clone())
        .proxy(rest.origin())
        .ratelimiter_disabled(true)
        .application_id(ApplicationId::from(application.id))
        .build();
    // Interactions need no intent. This one, unprivileged, tells of deleted channels and lost servers.
    let client = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS)
        .event_handler(events::Events::new(rest, dispatcher, application.id.get(), connection))
        .await
        .context("cannot set up the gateway client")?;
    // Where its own request fails, serenity falls back to Discord's address.
    *client.ws_url.lock().await = gateway.url;
    Ok((client, gateway.shards))
}
