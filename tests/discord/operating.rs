//! What an operator sees: errors at the start, logs, signals, health, backups and the doctor.

use std::os::unix::fs::PermissionsExt;
use std::process::Output;
use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;

use crate::standin::{
    APPLICATION, Bot, Discord, Fault, Hangup, Route, TOKEN, TOKEN_PREFIX, Trouble, eventually,
};
use crate::{begin_bingo, connected_bot, digits_played, start_digits};

#[track_caller]
fn assert_fails_in_one_line(output: &Output, words: &str) {
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && error.lines().count() == 1 && error.contains(words), "{error}");
    assert!(!error.contains(TOKEN) && !error.contains("hunter2"), "{error}");
}

#[tokio::test]
async fn a_missing_or_rejected_token_gets_one_clear_line() {
    let discord = Discord::start();
    let mut bot = Bot::new(&discord);
    assert_fails_in_one_line(&bot.set("DISCORD_TOKEN", "").cli(&["serve"]).await, "DISCORD_TOKEN is not set");
    assert_fails_in_one_line(
        &bot.set("DISCORD_TOKEN", "hunter2").cli(&["serve"]).await,
        "rejected DISCORD_TOKEN",
    );
    std::fs::write(bot.path(".env"), "RUST_LOG=it's\nDISCORD_TOKEN=hunter2\n").unwrap();
    assert_fails_in_one_line(&bot.cli(&["serve"]).await, ".env is broken at line 1");
    assert_eq!(discord.logins(), 0);
}

#[tokio::test]
async fn a_database_that_is_in_use_or_too_new_is_left_alone() {
    let (discord, mut bot, channel) = connected_bot().await;
    assert_fails_in_one_line(&bot.cli(&["serve"]).await, "another Parlor process");
    start_digits(&channel.player("Ada")).await;

    bot.kill();
    let migration = "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
                     VALUES (9999, 'from the future', true, x'00', 0)";
    bot.records().await.execute(migration).await;
    assert_fails_in_one_line(&bot.cli(&["serve"]).await, "newer version of Parlor");
    assert_eq!(discord.logins(), 1);
}

#[tokio::test]
async fn the_fullest_log_holds_no_token_and_no_player() {
    let discord = Discord::start();
    let (mut bot, ada) = (Bot::new(&discord), discord.server().player("Ada Lovelace"));
    bot.set("RUST_LOG", "trace").start().await;
    discord.fail_next(Route::FirstResponse, [Fault::ServerError, Fault::LostReply]);
    discord.fail_next(Route::Post, [Fault::LostReply]);
    begin_bingo(&ada, 0).await;
    discord.hang_up(Hangup::Cut);
    start_digits(&ada).await;
    bot.terminate().await;

    let log = bot.log();
    assert!(log.contains("trying a request again"), "the finer levels are on");
    for secret in [TOKEN, TOKEN_PREFIX, "Lovelace", &ada.id.to_string()] {
        assert!(!log.contains(secret), "{secret} is in the log");
    }
}

#[tokio::test]
async fn sigterm_lets_an_answer_finish_and_exits_0() {
    let (discord, mut bot, channel) = connected_bot().await;
    let ada = channel.player("Ada");
    begin_bingo(&ada, 3).await;
    let board = start_digits(&ada).await;
    discord.fail_next(Route::FirstResponse, [Fault::RouteLimit(Duration::from_secs(1))]);
    let tap = ada.tap(&board, "1");
    let held_up = async || discord.take_requests().into_iter().find(|request| request.status == 429);
    eventually("the answer to be held up", held_up).await;
    assert_eq!(bot.terminate().await.code(), Some(0));
    assert_eq!(digits_played(&tap.await), 1);
}

#[tokio::test]
async fn health_follows_the_gateway_and_sigterm_works_without_it() {
    let discord = Discord::start();
    let (mut bot, ada) = (Bot::new(&discord), discord.server().player("Ada"));
    bot.set("PARLOR_METRICS_ADDR", "127.0.0.1:0").set("PARLOR_LOG_FORMAT", "json").start().await;
    ada.tap(&start_digits(&ada).await, "1").await;
    assert_eq!(bot.get("/healthz").await, (200, "ok\n".into()));
    let (_, metrics) = bot.get("/metrics").await;
    for line in ["parlor_interactions_total 2", "parlor_moves_total 1", "parlor_live_games 1"] {
        assert!(metrics.lines().any(|found| found == line), "no {line:?} in:\n{metrics}");
    }

    discord.set_gateway_trouble(Some(Trouble::Refusal));
    discord.hang_up(Hangup::Cut);
    eventually("/healthz to fail", async || (bot.get("/healthz").await.0 == 503).then_some(())).await;
    assert_eq!(bot.terminate().await.code(), Some(0));
}

#[tokio::test]
async fn a_backup_of_a_live_database_restores_its_games() {
    let (_, mut bot, channel) = connected_bot().await;
    let ada = channel.player("Ada");
    let board = start_digits(&ada).await;
    ada.run("/digits enter digits:0120").await;
    assert!(bot.cli(&["backup", "copy.db"]).await.status.success());
    assert_fails_in_one_line(&bot.cli(&["backup", "copy.db"]).await, "already exists");
    assert_eq!(digits_played(&ada.run("/digits enter digits:222").await), 7);

    assert_fails_in_one_line(&bot.cli(&["restore", "copy.db"]).await, "stop the bot first");
    // The kill leaves a write-ahead log, which must not be applied to the backup.
    bot.kill();
    assert_fails_in_one_line(&bot.cli(&["restore", "log"]).await, "cannot restore log");
    assert!(bot.cli(&["restore", "copy.db"]).await.status.success());
    bot.start().await;
    assert_eq!(digits_played(&ada.tap(&board, "1").await), 5);

    bot.kill();
    assert!(bot.cli(&["restore", "parlor.db.replaced-1"]).await.status.success());
    bot.start().await;
    assert_eq!(digits_played(&ada.tap(&board, "1").await), 8, "a restore can be undone");
}

#[tokio::test]
async fn the_doctor_checks_everything_beside_a_running_bot() {
    let (_, mut bot, channel) = connected_bot().await;
    start_digits(&channel.player("Ada")).await;
    let well = bot.cli(&["doctor"]).await;
    let report = String::from_utf8_lossy(&well.stdout);
    assert!(well.status.success(), "{report}");
    assert!(
        report.contains("live games: 1") && report.contains(&format!("client_id={APPLICATION}")),
        "{report}"
    );

    std::fs::write(bot.path("notes.txt"), "This is no database. ".repeat(50)).unwrap();
    let ill = bot.set("DISCORD_TOKEN", "hunter2").set("DATABASE_URL", "notes.txt").cli(&["doctor"]).await;
    assert_fails_in_one_line(&ill, "2 of 4 checks failed");
}

#[tokio::test]
async fn the_database_and_its_copies_are_private_even_if_they_were_not() {
    let (_, mut bot, _) = connected_bot().await;
    let files = ["parlor.db", "parlor.db-wal", "parlor.db-shm", "parlor.db.lock"].map(|file| bot.path(file));
    let mode = |file| std::fs::metadata(file).unwrap().permissions().mode() & 0o777;
    assert!(bot.cli(&["backup", "copy.db"]).await.status.success());
    assert_eq!((files.clone().map(mode), mode(bot.path("copy.db"))), ([0o600; 4], 0o600));

    bot.kill();
    files.iter().for_each(|file| std::fs::set_permissions(file, PermissionsExt::from_mode(0o644)).unwrap());
    bot.start().await;
    assert_eq!(files.map(mode), [0o600; 4]);
}

#[tokio::test]
async fn every_command_takes_a_file_url_for_the_same_file() {
    let discord = Discord::start();
    let (mut bot, ada) = (Bot::new(&discord), discord.server().player("Ada"));
    bot.set("DATABASE_URL", "file:my%20games.db?mode=rwc").start().await;
    start_digits(&ada).await;
    let report = String::from_utf8(bot.cli(&["doctor"]).await.stdout).unwrap();
    assert!(report.contains("my games.db is sound; live games: 1"), "{report}");
    assert!(bot.cli(&["backup", "file:copy.db"]).await.status.success() && bot.path("file:copy.db").exists());
    let absolute = format!("file://{}", bot.path("my games.db").display());
    assert_fails_in_one_line(
        &bot.set("DATABASE_URL", &absolute).cli(&["serve"]).await,
        "another Parlor process",
    );
}

#[tokio::test]
async fn another_bots_token_is_refused_until_the_database_is_moved_on_purpose() {
    let (discord, mut bot, channel) = connected_bot().await;
    let ada = channel.player("Ada");
    let board = start_digits(&ada).await;
    bot.kill();
    discord.set_application("id", json!("77"));
    assert_fails_in_one_line(&bot.cli(&["serve"]).await, "run `parlor adopt`");
    assert!(String::from_utf8_lossy(&bot.cli(&["doctor"]).await.stdout).contains("parlor adopt"));
    assert_eq!(discord.logins(), 1);

    assert!(bot.cli(&["adopt"]).await.status.success());
    bot.start().await;
    assert_eq!(digits_played(&ada.tap(&board, "1").await), 1);
}

#[tokio::test]
async fn what_is_wrong_in_the_portal_is_named() {
    let discord = Discord::start();
    let bot = Bot::new(&discord);
    let advises =
        async || String::from_utf8_lossy(&bot.cli(&["doctor"]).await.stdout).contains("Installation page");
    for (scopes, is_wrong) in
        [(json!(["applications.commands"]), true), (json!(["applications.commands", "bot"]), false)]
    {
        discord.set_application(
            "integration_types_config",
            json!({ "0": { "oauth2_install_params": { "scopes": scopes } } }),
        );
        assert_eq!(advises().await, is_wrong);
    }
    discord.set_application("interactions_endpoint_url", json!("https://old.example/hook?key=hunter2"));
    assert_fails_in_one_line(&bot.cli(&["serve"]).await, "https://old.example/hook and none to Parlor");
}

#[tokio::test]
async fn start_up_outlasts_faults_at_discord() {
    let discord = Discord::start();
    let (mut bot, ada) = (Bot::new(&discord), discord.server().player("Ada"));
    discord.fail_next(Route::StartUp, [Fault::ServerError; 9]);
    bot.start().await;
    assert!(start_digits(&ada).await.offers("1") && bot.log().contains("cannot start yet"));
}

#[tokio::test]
async fn slow_answers_do_not_run_out_of_descriptors() {
    let discord = Discord::start();
    let (mut bot, channel) = (Bot::new(&discord), discord.server());
    bot.launch_after("ulimit -S -n 64");
    bot.connected().await;
    discord.fail_next(Route::FirstResponse, [Fault::Slow(Duration::from_secs(2)); 200]);
    join_all((0..200).map(|_| channel.player("Ada").run("/help").into_future())).await;
}
