//! While players cannot be heard, their games wait. Nothing is lost to it.

use std::time::{Duration, Instant};

use tokio::time::sleep;

use crate::standin::{Bot, Channel, Discord, Hangup, Message, Player, Rule, eventually};
use crate::{begin_bingo, connected_bot, digits_played, start_digits};

const CLAIM_WINDOW: Duration = Duration::from_secs(10);

fn latest_call(channel: &Channel) -> usize {
    channel.history().iter().filter_map(|board| board.number_after("Call ")).max().unwrap_or(0)
}

/// Calls every ball by hand, and has Ada claim. Ben has ten seconds to share her win.
async fn open_claim_window(channel: &Channel) -> (Player, Message) {
    let (ada, ben) = (channel.player("Ada"), channel.player("Ben"));
    let lobby = ada.run("/bingo start variant:30 pace:0").await;
    ada.tap(&lobby, "Join").await;
    ben.tap(&lobby, "Join").await;
    ada.tap(&lobby, "Begin").await;
    while ada.run("/bingo next").await.says("Call ") {}
    ada.run("/bingo claim").await;
    (ben, channel.sees("Got it too?").await)
}

async fn assert_claim_counts(ben: &Player, board: &Message) {
    assert!(!ben.tap(board, "BINGO!").await.is_refusal());
    ben.channel.sees("winners share").await.assert_says(&format!("<@{}>", ben.id));
}

#[tokio::test]
async fn a_dead_link_is_noticed_and_costs_no_claim() {
    let discord = Discord::start();
    discord.set_route_window(Duration::from_millis(100));
    let (mut bot, channel) = (Bot::new(&discord), discord.server());
    bot.set("PARLOR_METRICS_ADDR", "127.0.0.1:0").start().await;
    let (ben, board) = open_claim_window(&channel).await;
    discord.hang_up(Hangup::Silence);
    eventually("/healthz to fail", async || (bot.get("/healthz").await.0 == 503).then_some(())).await;
    bot.logs("no heartbeat was answered").await;
    discord.connected().await;
    sleep(Duration::from_secs(1)).await;
    assert_claim_counts(&ben, &board).await;
    assert_eq!(discord.logins(), 1);
}

#[tokio::test]
async fn a_suspended_machine_costs_no_claim() {
    let (_, bot, channel) = connected_bot().await;
    let (ben, board) = open_claim_window(&channel).await;
    bot.suspend(CLAIM_WINDOW + Duration::from_secs(1)).await;
    bot.logs("the machine was suspended").await;
    sleep(Duration::from_secs(2)).await;
    assert_claim_counts(&ben, &board).await;
}

#[tokio::test]
async fn an_outage_of_one_server_costs_no_claim_and_stops_no_other() {
    let (discord, _bot, channel) = connected_bot().await;
    let elsewhere = discord.server();
    let (ben, board) = open_claim_window(&channel).await;
    channel.begin_outage();
    begin_bingo(&elsewhere.player("Cy"), 3).await;
    elsewhere.sees("Call 4").await;
    channel.bring_bot_back();
    sleep(Duration::from_secs(1)).await;
    assert_claim_counts(&ben, &board).await;
}

#[tokio::test]
async fn no_ball_is_called_into_a_dead_link() {
    let (discord, bot, channel) = connected_bot().await;
    // Ada's tap is replayed when it is too old to answer.
    discord.tolerate(&[Rule::AnsweredLate]);
    let ada = channel.player("Ada");
    let board = start_digits(&ada).await;
    begin_bingo(&ada, 3).await;
    channel.sees("Call 1").await;
    discord.hang_up(Hangup::Silence);
    let called = latest_call(&channel);
    ada.tap(&board, "1");
    bot.logs("no heartbeat was answered").await;
    assert_eq!(latest_call(&channel), called);
    channel.sees(&format!("Call {}", called + 1)).await;
    assert_eq!(digits_played(&ada.tap(&board, "1").await), 2);
}

#[tokio::test]
async fn games_wait_for_a_server_to_invite_the_bot_back_also_across_a_restart() {
    let (discord, mut bot, channel) = connected_bot().await;
    let ada = channel.moderator("Ada");
    let board = start_digits(&ada).await;
    ada.tap(&board, "1").await;
    ada.run("/night schedule when:in 3 days repeat:weekly title:Weekly").await;
    begin_bingo(&ada, 3).await;
    channel.sees("Call 1").await;
    channel.kick_bot();
    let mut records = bot.records().await;
    let removed = "SELECT count(*) FROM servers WHERE removed IS NOT NULL";
    eventually("the removal", async || (records.number(removed).await == 1).then_some(())).await;
    bot.crash_and_restart().await;
    crate::assert_requests_stop(&discord).await;

    let (called, back) = (latest_call(&channel), Instant::now());
    channel.bring_bot_back();
    assert!(channel.sees(&format!("Call {}", called + 1)).await.written - back >= Duration::from_secs(3));
    assert_eq!(digits_played(&ada.tap(&board, "1").await), 2);
    ada.run("/night list").await.assert_says("Weekly");
    assert_eq!(records.number(removed).await, 0);
}

#[tokio::test]
async fn a_servers_first_channel_goes_by_that_servers_shard() {
    let discord = Discord::start();
    discord.require_shards(2);
    let (mut bot, _of_shard_0, channel) =
        (Bot::new(&discord), discord.server(), discord.server().ancient_sibling());
    bot.start().await;
    begin_bingo(&channel.player("Ada"), 3).await;
    // The shard of DMs.
    discord.set_gateway_trouble(Some(crate::standin::Trouble::Refusal));
    discord.hang_up_shard(0, Hangup::Cut);
    channel.sees("Call 2").await;
}

#[tokio::test]
async fn calls_and_the_daily_code_go_on_after_the_clock_was_ahead() {
    let (_, mut bot, channel) = connected_bot().await;
    let ada = channel.player("Ada");
    ada.run("/daily").await;
    ada.run("/game end").await;
    begin_bingo(&ada, 3).await;
    bot.kill();
    let mut records = bot.records().await;
    let a_year_ahead = "UPDATE log SET at = at + 365 * 86400000;
        UPDATE games SET started = started + 365 * 86400000, due = due + 365 * 86400000;
        UPDATE dailies SET date = date(date, '+365 days'), ends = ends + 365 * 86400000, opened = opened + 365 * 86400000;
        DELETE FROM tickets";
    records.execute(a_year_ahead).await;
    let called = latest_call(&channel);
    bot.start().await;
    channel.sees(&format!("Call {}", called + 2)).await;
    assert!(ada.run("/daily").await.offers("Enter"));
    assert_eq!(records.number("SELECT count(*) FROM dailies").await, 2);
}
