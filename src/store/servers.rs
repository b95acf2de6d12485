//! Servers: their settings, and whether the bot is still in them.

use jiff::tz::TimeZone;

use super::{Result, Store};
use crate::calendar::zone;
use crate::domain::{ChannelId, Lang, RoleId, ServerId, Time};

/// What `/settings` sets.
#[derive(Debug, Clone, Default, PartialEq, Eq, sqlx::FromRow)]
pub struct Settings {
    /// A name such as `Asia/Taipei`, or an offset such as `UTC+02`.
    pub timezone: Option<String>,
    pub language: Option<Lang>,
    pub host_role: Option<RoleId>,
    pub digest_channel: Option<ChannelId>,
}

impl Settings {
    /// The zone in which the server's days and weeks begin.
    pub fn zone(&self) -> TimeZone {
        self.timezone.as_deref().and_then(zone::find).unwrap_or(TimeZone::UTC)
    }
}

impl Store {
    pub async fn all_settings(&self) -> Result<Vec<(ServerId, Settings)>> {
        #[derive(sqlx::FromRow)]
        struct Server {
            id: ServerId,
            #[sqlx(flatten)]
            settings: Settings,
        }
        let servers: Vec<Server> = sqlx::query_as("SELECT * FROM servers").fetch_all(&self.readers).await?;
        Ok(servers.into_iter().map(|server| (server.id, server.settings)).collect())
    }

    pub async fn save_settings(&self, server: ServerId, settings: &Settings) -> Result<()> {
        sqlx::query(
            "INSERT INTO servers (id, timezone, language, host_role, digest_channel) VALUES (?1, ?2, ?3, ?4, ?5)
             ON CONFLICT DO UPDATE SET timezone = ?2, language = ?3, host_role = ?4, digest_channel = ?5",
        )
        .bind(server)
        .bind(&settings.timezone)
        .bind(settings.language)
        .bind(settings.host_role)
        .bind(settings.digest_channel)
        .execute(&self.writer)
        .await?;
        Ok(())
    }

    /// The servers that the bot was in at `since` and, as far as it knows, still is.
    pub async fn memberships(&self, since: Time) -> Result<Vec<ServerId>> {
        let query =
            sqlx::query_scalar("SELECT id FROM servers WHERE joined <= ? AND removed IS NULL").bind(since);
        Ok(query.fetch_all(&self.readers).await?)
    }

    /// What is already known changes no page, and so costs no sync of the disk.
    pub async fn note_membership(&self, present: &[ServerId], absent: &[ServerId], now: Time) -> Result<()> {
        let ids = |servers: &[ServerId]| {
            serde_json::Value::from_iter(servers.iter().map(|id| id.0.cast_signed())).to_string()
        };
        let statements = [
            (
                "INSERT INTO servers (id, joined) SELECT value, ?1 FROM json_each(?2) WHERE true
                 ON CONFLICT DO UPDATE SET joined = ?1, removed = NULL WHERE joined IS NULL OR removed IS NOT NULL",
                present,
            ),
            (
                "INSERT INTO servers (id, removed) SELECT value, ?1 FROM json_each(?2) WHERE true
                 ON CONFLICT DO UPDATE SET removed = ?1 WHERE removed IS NULL",
                absent,
            ),
        ];
        for (statement, servers) in statements.into_iter().filter(|(_, servers)| !servers.is_empty()) {
            sqlx::query(statement).bind(now).bind(ids(servers)).execute(&self.writer).await?;
        }
        Ok(())
    }
}
