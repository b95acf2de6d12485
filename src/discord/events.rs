//! What Parlor does with each event from the gateway.

use std::collections::{HashSet, VecDeque};
use std::sync::{Arc, Mutex, Once};
use std::time::Duration;

use serenity::all::{
    Context, EventHandler, Guild, GuildChannel, Interaction, Message, PartialGuildChannel, Ready,
    UnavailableGuild,
};
use tokio::time::Instant;

use super::answer::Exchange;
use super::connection::{Connection, shard_of};
use super::incoming;
use super::rest::Rest;
use super::turnstile::Turnstiles;
use crate::commands::Dispatcher;
use crate::domain::ServerId;
use crate::runtime::{METRICS, lock};

/// How many interactions are remembered, to ignore a repeat. The store stops an older one from acting twice.
const REMEMBERED: usize = 8_192;

/// Events run in any order, so a server that was joined this recently may be newer than the list in hand.
const RECENT: Duration = Duration::from_secs(5);

pub struct Events {
    rest: Arc<Rest>,
    dispatcher: Arc<Dispatcher>,
    application: u64,
    connection: Arc<Connection>,
    turnstiles: Turnstiles,
    seen: Mutex<(HashSet<u64>, VecDeque<u64>)>,
    started: Once,
}

impl Events {
    pub fn new(
        rest: Arc<Rest>,
        dispatcher: Arc<Dispatcher>,
        application: u64,
        connection: Arc<Connection>,
    ) -> Events {
        Events {
            rest,
            dispatcher,
            application,
            connection,
            turnstiles: Turnstiles::default(),
            seen: Mutex::default(),
            started: Once::new(),
        }
    }

    fn is_repeat(&self, id: u64) -> bool {
        let (ids, order) = &mut *lock(&self.seen);
        if !ids.insert(id) {
            return true;
        }
        if order.len() == REMEMBERED {
            order.pop_front().map(|oldest| ids.remove(&oldest));
        }
        order.push_back(id);
        false
    }

    fn channel_gone(&self, channel: serenity::all::ChannelId) {
        let runtime = &self.dispatcher.runtime;
        runtime.close_games(|game| game.channel.0 == channel.get() && !runtime.roams(game.kind));
    }

    /// Records the servers that the bot is in, and ends the games of those that it has left.
    async fn note_membership(&self, present: &[ServerId], absent: &[ServerId]) {
        let runtime = &self.dispatcher.runtime;
        if let Err(error) = runtime.store.note_membership(present, absent, runtime.now()).await {
            tracing::warn!(%error, "cannot record which servers the bot is in");
        }
        if !absent.is_empty() {
            runtime.close_games(|game| absent.contains(&game.server));
        }
    }
}

#[serenity::async_trait]
impl EventHandler for Events {
    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        let (arrived, id) = (Instant::now(), interaction.id().get());
        if self.is_repeat(id) {
            return;
        }
        let Some(incoming) = incoming::read(&interaction) else { return };
        // A tap comes with a copy of its whole message, which need not be held while the move waits for the disk.
        let token = interaction.token().to_owned();
        drop(interaction);
        let _busy = self.dispatcher.runtime.busy();
        METRICS.interactions.inc();
        let exchange = Exchange {
            rest: &self.rest,
            turnstiles: &self.turnstiles,
            application: self.application,
            id,
            token: &token,
            arrived,
        };
        if let Err(error) = exchange.answer(&self.dispatcher, incoming).await {
            METRICS.lost_answers.inc();
            tracing::warn!(%error, "an answer was not delivered");
        }
    }

    /// Comes again after every fresh login.
    async fn ready(&self, context: Context, ready: Ready) {
        let (shard, shards) = (context.shard_id.0, ready.shard.map_or(1, |info| info.total));
        let now = self.dispatcher.runtime.now();
        self.connection.note_ready(shard, now);
        tracing::info!(shard, servers = ready.guilds.len(), "ready");

        self.started.call_once(|| {
            self.dispatcher.runtime.start_timers();
            let dispatcher = self.dispatcher.clone();
            tokio::spawn(async move { dispatcher.do_chores_for_ever().await });
        });
        // A server of this shard that is not listed removed the bot while it was away.
        let mut absent = self.dispatcher.runtime.store.memberships(now - RECENT).await.unwrap_or_default();
        let present: HashSet<ServerId> = ready.guilds.iter().map(|guild| ServerId(guild.id.get())).collect();
        absent.retain(|server| shard_of(*server, shards) == shard && !present.contains(server));
        self.note_membership(&Vec::from_iter(present), &absent).await;
    }

    async fn guild_create(&self, _: Context, guild: Guild, _: Option<bool>) {
        self.note_membership(&[ServerId(guild.id.get())], &[]).await;
    }

    async fn guild_delete(&self, _: Context, guild: UnavailableGuild, _: Option<Guild>) {
        // An outage is not a removal.
        if !guild.unavailable {
            self.note_membership(&[], &[ServerId(guild.id.get())]).await;
        }
    }

    async fn channel_delete(&self, _: Context, channel: GuildChannel, _: Option<Vec<Message>>) {
        self.channel_gone(channel.id);
    }

    async fn thread_delete(&self, _: Context, thread: PartialGuildChannel, _: Option<GuildChannel>) {
        self.channel_gone(thread.id);
    }
}
