//! Channels of every kind: where the bot cannot post, it says so at once and names the true remedy.

use crate::standin::{CONNECT, Fault, Route, SEND_IN_THREADS, SEND_MESSAGES};
use crate::{begin_bingo, connected_bot};

#[tokio::test]
async fn a_private_thread_needs_a_mention() {
    let (_, _bot, channel) = connected_bot().await;
    let thread = channel.private_thread();
    let ada = thread.moderator("Ada");
    for line in [
        "/bingo start",
        "/night schedule when:in 2 hours",
        "/memory start mode:versus",
        "/bulls start mode:race",
    ] {
        ada.run(line).await.assert_refuses("@mention me");
    }
    thread.mention_bot();
    begin_bingo(&thread.player("Ben"), 0).await;
}

#[tokio::test]
async fn a_voice_chat_and_a_forum_post_name_their_own_permission() {
    let (_, _bot, channel) = connected_bot().await;
    let places = [
        (channel.voice_chat(), CONNECT, "**Connect**"),
        (channel.thread(), SEND_IN_THREADS, "**Send Messages in Threads**"),
    ];
    for (place, permission, name) in places {
        place.deny(permission);
        place.player("Ada").run("/bingo start").await.assert_refuses(name);
        place.deny(0);
        begin_bingo(&place.player("Ada"), 0).await;
    }
    channel.locked_thread().player("Ada").run("/bingo start").await.assert_refuses("locked");
}

#[tokio::test]
async fn a_digest_channel_must_take_the_bots_posts() {
    let (_, _bot, channel) = connected_bot().await;
    let (ada, digest) = (channel.moderator("Ada"), channel.sibling());
    let choose = format!("/settings digest-channel:{}", digest.id);
    digest.deny(SEND_MESSAGES);
    ada.run(&choose).await.assert_refuses("**Send Messages**");
    ada.run("/settings").await.assert_says("Daily digest: off");
    digest.deny(0);
    ada.run(&choose).await.assert_says("saved");
    crate::standin::eventually("the trial to go", async || digest.messages().is_empty().then_some(())).await;
}

#[tokio::test]
async fn blocked_uploads_fall_back_to_text() {
    let (_, _bot, channel) = connected_bot().await;
    let ada = channel.player("Ada");
    channel.block_uploads(true);
    begin_bingo(&ada, 0).await;
    ada.run("/bingo next").await;
    assert!(channel.sees("Call 1").await.files.is_empty());
    assert!(ada.run("/game status").await.assert_says("Call 1").files.is_empty());
    assert!(!ada.run("/privacy export").await.assert_says("not taking files").says("AutoMod"));
}

#[tokio::test]
async fn a_rejected_body_is_logged_with_discords_reasons_and_not_blamed_on_automod() {
    let (discord, bot, channel) = connected_bot().await;
    discord.fail_next(Route::FirstResponse, [Fault::Malformed]);
    assert!(!channel.player("Ada").run("/help").await.assert_says("would not show").says("AutoMod"));
    bot.logs("BASE_TYPE_BAD_LENGTH").await;
}
