//! Exporting and deleting a player's data, and deleting a server's.
//!
//! The tables are found by their columns, `user` and `server`, so that one added later cannot be forgotten.
//! Only names from the schema ever enter these statements.

use serde_json::{Map, Value};
use sqlx::{AssertSqlSafe, SqliteConnection};

use super::{GameRef, Result, Store, StoreError};
use crate::domain::{ServerId, Time, UserId};

/// A large server's games go in runs of this many, so that moves can be committed in between.
const GAMES_AT_ONCE: u32 = 200;

impl Store {
    /// Every row that names the player, and what they have saved in their DMs, by table. Setups and logs name
    /// nobody, and stay out: they hold secrets.
    pub async fn rows_about(&self, user: UserId) -> Result<Map<String, Value>> {
        let mut connection = self.readers.acquire().await?;
        let naming =
            tables_with(&mut connection, "user").await?.into_iter().map(|(table, _)| (table, "user = ?"));
        let saved = [
            ("servers".into(), "id IN (SELECT server FROM dms WHERE user = ?)"),
            ("word_lists".into(), "server IN (SELECT server FROM dms WHERE user = ?)"),
        ];
        let mut tables = Map::new();
        for (table, condition) in naming.chain(saved) {
            let rows = rows_as_json(&mut connection, &table, condition, user).await?;
            tables.insert(table, rows);
        }
        Ok(tables)
    }

    /// Every game in which the player has a seat, newest first.
    pub async fn games_of(&self, user: UserId) -> Result<Vec<GameRef>> {
        Ok(sqlx::query_as(
            "SELECT id, kind, server, channel, owner FROM seats CROSS JOIN games ON games.id = seats.game
             WHERE user = ? ORDER BY game DESC",
        )
        .bind(user)
        .fetch_all(&self.readers)
        .await?)
    }

    /// Deletes the player's own games, and takes their id and name off everything else.
    pub async fn delete_player(&self, user: UserId) -> Result<()> {
        let mut transaction = self.begin().await?;
        sqlx::query("DELETE FROM games WHERE owner = ?1 AND id IN (SELECT game FROM seats WHERE user = ?1)")
            .bind(user)
            .execute(&mut *transaction)
            .await?;
        for (table, required) in tables_with(&mut transaction, "user").await? {
            let statement = match required {
                true => format!("DELETE FROM [{table}] WHERE user = ?"),
                false => format!("UPDATE [{table}] SET user = NULL WHERE user = ?"),
            };
            sqlx::query(AssertSqlSafe(statement)).bind(user).execute(&mut *transaction).await?;
        }
        transaction.commit().await?;
        self.scrub().await;
        Ok(())
    }

    pub async fn note_dm(&self, dm: ServerId, user: UserId) -> Result<()> {
        if !self.dms_of(user).await?.contains(&dm) {
            let insert = sqlx::query("INSERT OR IGNORE INTO dms (server, user) VALUES (?, ?)");
            insert.bind(dm).bind(user).execute(&self.writer).await?;
        }
        Ok(())
    }

    pub async fn dms_of(&self, user: UserId) -> Result<Vec<ServerId>> {
        let query = sqlx::query_scalar(r#"SELECT server FROM dms WHERE "user" = $1"#);
        Ok(query.bind(user).fetch_all(&self.readers).await?)
    }

    pub async fn servers_left_before(&self, time: Time) -> Result<Vec<ServerId>> {
        let query = sqlx::query_scalar("SELECT id FROM servers WHERE removed <= $1");
        Ok(query.bind(time).fetch_all(&self.readers).await?)
    }

    /// Deletes everything of a server or a DM.
    pub async fn delete_server(&self, server: ServerId) -> Result<()> {
        let some_games = || {
            sqlx::query("DELETE FROM games WHERE id IN (SELECT id FROM games WHERE server = ? LIMIT ?)")
                .bind(server)
                .bind(GAMES_AT_ONCE)
        };
        while some_games().execute(&self.writer).await?.rows_affected() > 0 {}

        let mut transaction = self.begin().await?;
        for (table, _) in tables_with(&mut transaction, "server").await? {
            let statement = format!("DELETE FROM [{table}] WHERE server = ?");
            sqlx::query(AssertSqlSafe(statement)).bind(server).execute(&mut *transaction).await?;
        }
        sqlx::query("DELETE FROM servers WHERE id = ?").bind(server).execute(&mut *transaction).await?;
        transaction.commit().await?;
        self.scrub().await;
        Ok(())
    }
}

async fn rows_as_json(
    connection: &mut SqliteConnection,
    table: &str,
    condition: &str,
    user: UserId,
) -> Result<Value> {
    let columns: Vec<String> = sqlx::query_scalar("SELECT name FROM pragma_table_info(?)")
        .bind(table)
        .fetch_all(&mut *connection)
        .await?;
    // Discord's ids are too large for a JSON reader's numbers.
    let field = |name: &String| {
        format!(
            "'{name}', iif(typeof([{name}]) = 'integer' AND [{name}] > 1 << 53, [{name}] || '', [{name}])"
        )
    };
    let fields = columns.iter().map(field).collect::<Vec<_>>().join(", ");
    let select = format!("SELECT json_group_array(json_object({fields})) FROM [{table}] WHERE {condition}");
    let rows: String = sqlx::query_scalar(AssertSqlSafe(select)).bind(user).fetch_one(connection).await?;
    serde_json::from_str(&rows).map_err(|error| StoreError::Unreadable(error.to_string()))
}

/// The tables that have a column, and whether each requires a value in it.
async fn tables_with(connection: &mut SqliteConnection, column: &str) -> Result<Vec<(String, bool)>> {
    Ok(sqlx::query_as(
        "SELECT tables.name, columns.[notnull] FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
         WHERE tables.type = 'table' AND columns.name = ? ORDER BY tables.name",
    )
    .bind(column)
    .fetch_all(connection)
    .await?)
}
