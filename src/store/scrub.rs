//! Deleted rows linger in SQLite's write-ahead log, and in the file's old pages, until a checkpoint has emptied
//! the log. Any other program that is reading can prevent that, so it is tried until it works.

use std::sync::Arc;
use std::time::Duration;

use sqlx::{AssertSqlSafe, SqlitePool};
use tokio::sync::Notify;

use super::file::BUSY_TIMEOUT;

const RETRY_EVERY: Duration = Duration::from_secs(1);
/// How long one try waits for readers. Every move waits with it.
const READER_WAIT: Duration = Duration::from_millis(25);

/// Scrubs whenever `wanted` is notified, for as long as the store is open.
pub(super) async fn scrub_for_ever(writer: SqlitePool, wanted: Arc<Notify>) {
    loop {
        wanted.notified().await;
        while !writer.is_closed() && !try_scrub(&writer).await {
            tokio::time::sleep(RETRY_EVERY).await;
        }
    }
}

/// True if the log is now empty.
pub(super) async fn try_scrub(writer: &SqlitePool) -> bool {
    let (short, usual) = (READER_WAIT.as_millis(), BUSY_TIMEOUT.as_millis());
    let wait = |milliseconds| sqlx::query(AssertSqlSafe(format!("PRAGMA busy_timeout = {milliseconds}")));
    let Ok(mut connection) = writer.acquire().await else { return false };
    let _ = wait(short).execute(&mut *connection).await;
    let is_busy = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut *connection).await;
    let _ = wait(usual).execute(&mut *connection).await;
    matches!(is_busy, Ok(false))
}
