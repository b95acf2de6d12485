//! The database as a file: finding, locking, opening, migrating and checking it.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection};
use tokio::sync::{Notify, mpsc};

use super::{Store, commit, installation, scrub};

static MIGRATOR: Migrator = sqlx::migrate!();

/// How long a write waits for another program's lock. Short, so that the player hears of it in time.
pub(super) const BUSY_TIMEOUT: Duration = Duration::from_secs(1);
pub const READERS: usize = 4;
/// What SQLite adds to the database's name for the files that it keeps beside it.
pub(super) const SIDE_FILES: [&str; 2] = ["-wal", "-shm"];

/// Where the database is.
#[derive(Debug, Clone)]
pub struct Database(pub(super) PathBuf);

/// What [`Database::examine`] found.
pub struct Condition {
    /// The Discord application that it belongs to.
    pub application: Option<u64>,
    pub pending_migrations: usize,
    pub live_games: i64,
    pub unreadable_games: i64,
}

impl Database {
    /// Reads `sqlite://FILE`, SQLite's own `file:FILE`, or a bare path.
    pub fn from_url(url: &str) -> anyhow::Result<Database> {
        let path = url.strip_prefix("sqlite://").or_else(|| url.strip_prefix("sqlite:")).unwrap_or(url);
        let uri = path.strip_prefix("file:").map(|uri| uri.trim_start_matches("//localhost"));
        let path = uri.map_or(path, |uri| uri.strip_prefix("//").unwrap_or(uri));
        // Another database's URL may hold a password, so it is not repeated.
        ensure!(!path.contains("://"), "DATABASE_URL must name a SQLite file, like sqlite://parlor.db");
        let path = path.split('?').next().unwrap_or_default();
        ensure!(
            !path.is_empty() && path != ":memory:",
            "DATABASE_URL must name a file, like sqlite://parlor.db"
        );
        let decoded = uri.map(|_| percent_encoding::percent_decode_str(path).decode_utf8_lossy());
        Ok(Database(decoded.as_deref().unwrap_or(path).into()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Opens the file for play, creating and migrating it as needed.
    pub async fn open(&self) -> anyhow::Result<Store> {
        self.open_locked().await.with_context(|| format!("cannot open the database {}", self.0.display()))
    }

    async fn open_locked(&self) -> anyhow::Result<Store> {
        let lock = self.lock()?;
        // SQLite gives its side files the mode of the database, so that is created here.
        open_private(&self.0)?;
        let real = self.0.canonicalize()?;
        for side in SIDE_FILES.map(|suffix| with_suffix(&real, suffix)).iter().filter(|side| side.exists()) {
            open_private(side)?;
        }
        let pool = |size| SqlitePoolOptions::new().max_connections(size).test_before_acquire(false);
        let writing = self
            .options()
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            // What a player deletes is overwritten, not just unlinked.
            .pragma("secure_delete", "ON");
        let writer = pool(1).idle_timeout(None).max_lifetime(None).connect_with(writing).await?;
        match MIGRATOR.run(&writer).await {
            Err(MigrateError::VersionMissing(_)) => bail!(NEWER),
            outcome => outcome?,
        }
        // Every commit empties the readers' caches, so large ones would only take memory.
        let reading = self.options().read_only(true).pragma("cache_size", "-512");
        let readers = pool(READERS as u32).connect_lazy_with(reading);
        let (commits, requests) = mpsc::unbounded_channel();
        tokio::spawn(commit::write_for_ever(writer.clone(), requests));
        let unscrubbed = Arc::new(Notify::new());
        // The last process may have stopped while a deletion was still to be scrubbed.
        unscrubbed.notify_one();
        tokio::spawn(scrub::scrub_for_ever(writer.clone(), unscrubbed.clone()));
        Ok(Store { writer, readers, commits, unscrubbed, _lock: Arc::new(lock) })
    }

    /// Checks an existing file without changing it. A running bot does not mind.
    pub async fn examine(&self) -> anyhow::Result<Condition> {
        let mut connection = self.read().await?;
        let verdict: String = sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut connection).await?;
        ensure!(verdict == "ok", "it is damaged ({verdict}); restore a backup");
        let applied: Vec<i64> = sqlx::query_scalar("SELECT version FROM _sqlx_migrations")
            .fetch_all(&mut connection)
            .await
            .context("it is not a Parlor database")?;
        ensure!(applied.iter().all(|&version| MIGRATOR.version_exists(version)), NEWER);
        let (live_games, unreadable_games) = sqlx::query_as(
            "SELECT count(*) FILTER (WHERE status = 'live'), count(*) FILTER (WHERE status = 'unreadable') FROM games",
        )
        .fetch_one(&mut connection)
        .await?;
        // A file that is yet to be migrated has no such table.
        let application: Option<i64> =
            sqlx::query_scalar(installation::APPLICATION).fetch_one(&mut connection).await.unwrap_or(None);
        connection.close().await?;
        Ok(Condition {
            application: application.map(i64::cast_unsigned),
            pending_migrations: MIGRATOR.iter().count() - applied.len(),
            live_games,
            unreadable_games,
        })
    }

    pub(super) async fn read(&self) -> anyhow::Result<SqliteConnection> {
        ensure!(self.0.exists(), "there is no database at {}; check DATABASE_URL", self.0.display());
        Ok(self.options().read_only(true).connect().await?)
    }

    /// With `./` in front, SQLite cannot take a name for a URI.
    fn options(&self) -> SqliteConnectOptions {
        SqliteConnectOptions::new()
            .filename(Path::new(".").join(&self.0))
            .busy_timeout(BUSY_TIMEOUT)
            .disable_statement_logging()
    }

    /// A file beside the database, because closing any handle on the database itself would drop SQLite's own
    /// locks. The system releases it when the process dies, however it dies.
    pub(super) fn lock(&self) -> anyhow::Result<File> {
        let database = self.0.canonicalize().unwrap_or_else(|_| self.0.clone());
        let file = open_private(&with_suffix(&database, ".lock"))
            .context("its folder must exist and be writable")?;
        match file.try_lock() {
            Ok(()) => Ok(file),
            Err(TryLockError::WouldBlock) => bail!("another Parlor process is already using it"),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }
}

const NEWER: &str = "it was written by a newer version of Parlor; upgrade, or restore a backup";

/// Opens or creates a file that only its owner can read.
pub(super) fn open_private(path: &Path) -> std::io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.write(true).create(true).truncate(false).open(path)?;
    #[cfg(unix)]
    if let Err(error) = file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o600)) {
        // Such as on a share that has no modes, which must not keep the bot from starting.
        tracing::warn!(file = %path.display(), %error, "cannot make a file private");
    }
    Ok(file)
}

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
