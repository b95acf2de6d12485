//! The gateway: drops, stalls, close codes, repeats and shards.

use std::time::Duration;

use crate::standin::{Bot, Discord, Hangup, Trouble, eventually};
use crate::{begin_bingo, connected_bot, digits_played, start_digits};

#[tokio::test]
async fn a_tap_during_a_drop_is_replayed_on_resume() {
    let (discord, _bot, channel) = connected_bot().await;
    let ada = channel.player("Ada");
    let board = start_digits(&ada).await;
    for (played, how) in (1..).zip([Hangup::Cut, Hangup::Reconnect, Hangup::Close(4000)]) {
        discord.hang_up(how);
        assert_eq!(digits_played(&ada.tap(&board, "1").await), played, "{how:?}");
    }
    assert_eq!(discord.logins(), 1);
}

#[tokio::test]
async fn a_fresh_login_starts_no_second_caller() {
    let (discord, _bot, channel) = connected_bot().await;
    begin_bingo(&channel.player("Ada"), 3).await;
    discord.hang_up(Hangup::Invalidate);
    discord.connected().await;
    assert_eq!(discord.logins(), 2);

    let next = channel.board("bingo").and_then(|board| board.number_after("Call ")).unwrap_or(0) + 1;
    channel.sees(&format!("Call {next}")).await;
    let calls = channel.history().iter().filter_map(|board| board.number_after("Call ")).collect::<Vec<_>>();
    assert_eq!(calls, Vec::from_iter(1..=next));
}

#[tokio::test]
async fn a_repeated_interaction_acts_once_even_after_a_restart_and_refuses_nobody_else() {
    let (discord, mut bot, channel) = connected_bot().await;
    let ada = channel.player("Ada");
    let board = start_digits(&ada).await;
    let tap = ada.tap(&board, "0");
    let repeated = tap.id;
    discord.redeliver(repeated);
    assert_eq!(digits_played(&tap.await), 1);

    bot.crash_and_restart().await;
    discord.expire_tokens();
    let others = Vec::from_iter((0..10).map(|_| channel.player("Guest")));
    let mut starts = Vec::from_iter(others[..5].iter().map(|other| other.run("/digits start")));
    discord.redeliver(repeated);
    starts.extend(others[5..].iter().map(|other| other.run("/digits start")));
    for start in starts {
        assert_eq!(digits_played(&start.await), 0);
    }
    let refused = async || discord.take_requests().into_iter().find(|request| request.status == 404);
    eventually("the answer to the repeat", refused).await;
    assert_eq!(digits_played(&ada.tap(&board, "0").await), 2);
}

#[tokio::test]
async fn two_shards_serve_their_servers() {
    let discord = Discord::start();
    discord.require_shards(2);
    let (mut bot, channels) = (Bot::new(&discord), [discord.server(), discord.server()]);
    bot.start().await;
    for channel in channels {
        let ada = channel.player("Ada");
        assert_eq!(digits_played(&ada.tap(&start_digits(&ada).await, "1").await), 1);
    }
    assert_eq!(discord.logins(), 2);
    assert_eq!(bot.records().await.number("SELECT count(*) FROM servers WHERE removed IS NOT NULL").await, 0);
}

#[tokio::test]
async fn a_token_that_is_reset_while_running_stops_the_bot() {
    let (discord, mut bot, _) = connected_bot().await;
    discord.hang_up(Hangup::Close(4004));
    assert!(!bot.exited().await.success());
    assert!(bot.log().contains("Discord rejected DISCORD_TOKEN"));
}

#[tokio::test]
async fn a_fatal_close_code_stops_the_bot_with_its_cause() {
    for (code, cause) in
        [(4010, "shard's number"), (4011, "more shards"), (4012, "version"), (4014, "intents")]
    {
        let (discord, mut bot, _) = connected_bot().await;
        discord.hang_up(Hangup::Close(code));
        assert!(!bot.exited().await.success());
        assert!(bot.log().contains(cause) && bot.log().contains(&format!("close code {code}")));
    }
}

#[tokio::test]
async fn a_close_that_ends_the_session_leads_to_a_login_five_seconds_after_the_last() {
    let (discord, _bot, channel) = connected_bot().await;
    for code in [4003, 4009] {
        discord.hang_up(Hangup::Close(code));
        discord.connected().await;
    }
    assert!(start_digits(&channel.player("Ada")).await.offers("1"));
    let gaps =
        Vec::from_iter(discord.login_times().windows(2).map(|pair| (pair[1] - pair[0]).as_secs() >= 5));
    assert_eq!(gaps, [true, true]);
}

#[tokio::test]
async fn a_stalled_handshake_is_given_up_and_holds_up_no_other_shard() {
    let discord = Discord::start();
    discord.require_shards(2);
    let (mut bot, channels) = (Bot::new(&discord), [discord.server(), discord.server()]);
    bot.set("PARLOR_METRICS_ADDR", "127.0.0.1:0").start().await;
    let ben = channels[1].player("Ben");
    let board = start_digits(&ben).await;

    discord.set_gateway_trouble(Some(Trouble::Stall));
    discord.hang_up_shard(0, Hangup::Cut);
    eventually("the stall", async || (discord.connections() == 3).then_some(())).await;
    discord.set_gateway_trouble(None);
    discord.hang_up_shard(1, Hangup::Cut);
    assert_eq!(digits_played(&ben.tap(&board, "1").await), 1);
    assert_eq!(bot.get("/healthz").await.0, 503);

    discord.connected().await;
    assert!(start_digits(&channels[0].player("Ada")).await.offers("1"));
    assert_eq!((bot.get("/healthz").await.0, discord.logins()), (200, 2));
    bot.logs("the handshake stalled").await;
}

#[tokio::test]
async fn resumes_that_are_hung_up_on_back_off_and_then_give_way_to_a_login() {
    let (discord, _bot, channel) = connected_bot().await;
    discord.set_gateway_trouble(Some(Trouble::Cut { logins: false }));
    discord.hang_up(Hangup::Cut);
    discord.connected().await;
    assert_eq!((discord.connections(), discord.logins()), (5, 2));
    assert!(start_digits(&channel.player("Ada")).await.offers("1"));
}

#[tokio::test]
async fn the_session_outlasts_logins_that_fail() {
    let (discord, _bot, _) = connected_bot().await;
    discord.set_gateway_trouble(Some(Trouble::Cut { logins: true }));
    discord.hang_up(Hangup::Cut);
    tokio::time::sleep(Duration::from_secs(8)).await;
    assert!(discord.connections() <= 8 && discord.logins() <= 2, "{} connections", discord.connections());
    discord.set_gateway_trouble(None);
    discord.connected().await;
}

#[tokio::test]
async fn restarts_wait_once_half_of_the_days_logins_are_gone() {
    let discord = Discord::start();
    let mut bot = Bot::new(&discord);
    discord.leave_logins(499);
    bot.start().await;
    bot.terminate().await;
    bot.launch();
    bot.logs("few of today's gateway logins are left").await;
    assert_eq!((bot.terminate().await.code(), discord.logins()), (Some(0), 1));
}

#[tokio::test]
async fn resumes_go_on_while_a_login_waits_for_its_allowance() {
    let discord = Discord::start();
    let (mut bot, channel) = (Bot::new(&discord), discord.server());
    discord.leave_logins(400);
    bot.start().await;
    discord.set_gateway_trouble(Some(Trouble::Cut { logins: false }));
    discord.hang_up(Hangup::Cut);
    bot.logs("few of today's gateway logins are left").await;
    discord.set_gateway_trouble(None);
    discord.connected().await;
    assert!(start_digits(&channel.player("Ada")).await.offers("1"));
    assert_eq!(discord.logins(), 1);
}

#[tokio::test]
async fn a_user_whom_serenity_cannot_read_plays_like_any_other() {
    let (_, _bot, channel) = connected_bot().await;
    let ada = channel.player("Ada").decorated();
    assert_eq!(digits_played(&ada.tap(&start_digits(&ada).await, "1").await), 1);
}
