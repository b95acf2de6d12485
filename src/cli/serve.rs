//! `parlor serve`: wires the store, the runtime and Discord together, and takes them down in order.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use axum::http::StatusCode;
use axum::routing::get;

use super::config::Config;
use super::logging;
use crate::commands::Dispatcher;
use crate::discord::{self, Channels, Connection, Rest};
use crate::games::CATALOG;
use crate::runtime::{Clock, Runtime};

/// How long a shutdown waits for answers and posts that are under way.
const DRAIN: Duration = Duration::from_secs(3);

pub async fn run(config: Config) -> anyhow::Result<()> {
    let stop = stop_signal()?;
    let rest = Arc::new(Rest::new(config.require_token()?, config.api_base.as_ref())?);
    logging::start(config.log_filter.as_deref(), config.json_logs)?;
    let store = config.database.open().await?;
    let connection = Arc::new(Connection::new(store.memberships().await?));
    let channels = Arc::new(Channels { rest: rest.clone(), connection: connection.clone() });
    let runtime =
        Runtime::new(store, channels, Arc::new(Clock::system()), rand::make_rng(), &CATALOG.hosted).await?;

    if let Some(address) = config.metrics_address {
        monitor(address, runtime.clone(), connection.clone()).await?;
    }
    let dispatcher = Arc::new(Dispatcher::new(runtime.clone(), &CATALOG));
    let outcome = discord::serve(rest, dispatcher, config.only_in, connection, stop).await;
    runtime.shut_down(DRAIN).await;
    outcome.inspect(|()| tracing::info!("stopped"))
}

/// Serves `/healthz` and `/metrics`.
async fn monitor(address: SocketAddr, runtime: Runtime, connection: Arc<Connection>) -> anyhow::Result<()> {
    let listener =
        tokio::net::TcpListener::bind(address).await.context("cannot listen on PARLOR_METRICS_ADDR")?;
    let store = runtime.store.clone();
    let health = async move || match (connection.is_up(), store.ping().await) {
        (true, Ok(())) => (StatusCode::OK, "ok\n"),
        (false, _) => (StatusCode::SERVICE_UNAVAILABLE, "the gateway is not connected\n"),
        (_, Err(_)) => (StatusCode::SERVICE_UNAVAILABLE, "the database does not answer\n"),
    };
    let format = [("content-type", "application/openmetrics-text; version=1.0.0; charset=utf-8")];
    let metrics = async move || (format, runtime.metrics());
    let routes = axum::Router::new().route("/healthz", get(health)).route("/metrics", get(metrics));
    tracing::info!(address = %listener.local_addr()?, "serving /healthz and /metrics");
    tokio::spawn(async { axum::serve(listener, routes).await });
    Ok(())
}

/// Listens from the moment of the call, so that a signal during start-up is not missed.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
