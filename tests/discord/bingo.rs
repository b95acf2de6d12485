//! Bingo, whose calls come by the clock and outlast every token.

use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::standin::{ATTACH_FILES, Message, Player, Records, Route, SEND_MESSAGES, eventually};
use crate::{assert_requests_stop, begin_bingo, connected_bot};

/// Calls by hand up to this call, and returns the board that shows it.
async fn call_up_to(host: &Player, last: usize) -> Message {
    while host.run("/bingo next").await.number_after("Call ").unwrap() < last {}
    host.channel.sees(&format!("Call {last}")).await
}

/// The grid of a private card, marks included.
fn grid(card: &Message) -> Vec<String> {
    let squares = Vec::from_iter(
        card.buttons().filter(|(_, id)| id.contains("square=")).map(|(label, _)| label.into()),
    );
    assert_eq!(squares.len(), 25);
    squares
}

async fn calls(records: &mut Records) -> usize {
    records.log().await.iter().flat_map(|row| row.events_named("called")).count()
}

#[tokio::test]
async fn a_round_goes_on_by_itself_five_minutes_after_a_kill() {
    let (_, mut bot, channel) = connected_bot().await;
    let ada = channel.player("Ada");
    let first_board = begin_bingo(&ada, 0).await;
    let board = call_up_to(&ada, 23).await;
    let (card, order) = (ada.tap(&board, "My card").await, ada.tap(&board, "All calls").await);

    bot.crash_and_restart().await;
    assert_eq!(grid(&ada.tap(&card, "Refresh").await), grid(&card));
    assert_eq!(ada.tap(&first_board, "All calls").await.text(), order.text());
    ada.tap(&board, "BINGO!").await.assert_says("you still need");

    ada.run("/bingo pace seconds:3").await;
    bot.kill();
    let mut records = bot.records().await;
    let next = calls(&mut records).await + 1;
    records.execute("UPDATE log SET at = at - 300000; UPDATE games SET started = started - 300000, due = due - 300000").await;
    let restarted = Instant::now();
    bot.start().await;
    let call = channel.sees(&format!("Call {next}")).await;
    assert!(call.written - restarted >= Duration::from_secs(3), "players get one full interval");
    assert_eq!(call.files, ["picture.png"]);
}

#[tokio::test]
async fn a_win_is_announced_and_pings_only_the_winner() {
    let (_, bot, channel) = connected_bot().await;
    let ada = channel.player("Ada");
    let lobby = ada.run("/bingo start variant:30 pace:0 claims:auto").await;
    ada.tap(&lobby, "Begin").await;
    while ada.run("/bingo next").await.says("Call ") {}
    assert_eq!(channel.sees("🎉").await.pings, [ada.id.to_string()]);
    assert!(
        channel.history().iter().all(|post| post.silent == post.pings.is_empty()),
        "only a ping notifies"
    );
    bot.records().await.all_games_end().await;
    ada.run("/bingo verify").await.assert_says("✅");
}

#[tokio::test]
async fn a_deleted_board_is_posted_again() {
    let (_, _bot, channel) = connected_bot().await;
    let ada = channel.player("Ada");
    begin_bingo(&ada, 0).await;
    let deleted = call_up_to(&ada, 12).await;
    channel.delete_message(&deleted);

    ada.run("/bingo pause").await;
    assert_ne!(channel.sees("Paused").await.assert_says("Call 12").id, deleted.id);
    ada.run("/bingo resume").await;
    call_up_to(&ada, 13).await;
    let boards = || channel.messages().iter().filter(|message| message.offers("All calls")).count();
    eventually("the old boards to go", async || (boards() == 1).then_some(())).await;
}

#[tokio::test]
async fn a_round_waits_while_the_bot_may_not_post() {
    let (discord, bot, channel) = connected_bot().await;
    let ada = channel.player("Ada");
    begin_bingo(&ada, 3).await;
    channel.sees("Call 1").await;
    channel.deny(SEND_MESSAGES);
    channel.chat();
    let mut records = bot.records().await;
    let paused = "SELECT count(*) FROM log WHERE events LIKE '%cannot_post%'";
    eventually("the pause", async || (records.number(paused).await > 0).then_some(())).await;
    let called = calls(&mut records).await;

    assert_requests_stop(&discord).await;
    ada.run("/bingo resume").await.assert_refuses("**Send Messages**");
    assert_eq!(calls(&mut records).await, called);

    channel.deny(ATTACH_FILES);
    ada.run("/bingo resume").await;
    assert!(channel.sees(&format!("Call {called}")).await.files.is_empty());
}

#[tokio::test]
async fn a_call_to_200_players_costs_two_channel_requests_at_most_and_needs_no_token() {
    let (discord, _bot, channel) = connected_bot().await;
    let host = channel.player("Ada");
    let board = begin_bingo(&host, 0).await;
    let players: Vec<Player> = (1..200).map(|number| channel.player(&format!("Guest {number}"))).collect();
    for wave in players.chunks(20) {
        join_all(wave.iter().map(|player| player.tap(&board, "Join").into_future())).await;
    }
    discord.expire_tokens();
    discord.take_requests();

    let mut latest = board.clone();
    for call in 1..=5 {
        latest = call_up_to(&host, call).await;
    }
    latest.assert_says("200 players");
    assert!(players[0].tap(&board, "My card").await.assert_says("to go").private);
    let mut requests = discord.take_requests();
    requests.retain(|request| request.route != Route::Webhook);
    assert!(requests.len() <= 2 * 5 && requests.iter().all(|request| request.status < 400), "{requests:?}");
}
