//! A database that fails: the move is refused and has not happened, and play goes on afterwards.

use crate::standin::{Bot, Discord, eventually};
use crate::{begin_bingo, connected_bot, digits_played, start_digits};

const NOTHING_CHANGED: &str = "nothing has changed";

#[tokio::test]
async fn a_locked_database_refuses_moves_until_it_is_free() {
    let (_, bot, channel) = connected_bot().await;
    let ada = channel.player("Ada");
    let board = start_digits(&ada).await;
    begin_bingo(&ada, 3).await;
    let mut records = bot.records().await;

    records.execute("BEGIN IMMEDIATE").await;
    // Long enough for a call to come due.
    for _ in 0..3 {
        ada.tap(&board, "0").await.assert_refuses(NOTHING_CHANGED);
    }
    let calls = channel.board("bingo").and_then(|board| board.number_after("Call ")).unwrap_or(0);
    records.execute("ROLLBACK").await;
    assert_eq!(digits_played(&ada.tap(&board, "0").await), 1);
    channel.sees(&format!("Call {}", calls + 1)).await;
}

#[tokio::test]
async fn a_full_disk_refuses_moves_until_there_is_room() {
    let discord = Discord::start();
    let (mut bot, channel) = (Bot::new(&discord), discord.server());
    // The write-ahead log soon reaches this.
    bot.launch_cramped(1 << 20);
    bot.connected().await;
    let ada = channel.player("Ada");
    let board = start_digits(&ada).await;
    for filler in 0.. {
        assert!(filler < 1_000, "the disk never filled");
        if start_digits(&channel.player("Ben")).await.is_refusal() {
            break;
        }
    }
    // A move needs less room than a start, so a few may still fit.
    let mut played = 0;
    while !ada.tap(&board, "0").await.is_refusal() {
        played += 1;
    }
    ada.tap(&board, "0").await.assert_refuses(NOTHING_CHANGED);

    bot.records().await.execute("PRAGMA wal_checkpoint(TRUNCATE)").await;
    assert_eq!(digits_played(&ada.tap(&board, "0").await), played + 1);
}

#[tokio::test]
async fn a_corrupt_record_costs_only_its_own_game() {
    let (_, mut bot, channel) = connected_bot().await;
    let (ada, ben) = (channel.player("Ada"), channel.player("Ben"));
    let (code, digits) = (ada.run("/bulls start mode:solo").await, start_digits(&ben).await);
    begin_bingo(&ada, 3).await;
    bot.kill();
    let damage = r#"UPDATE log SET events = '[{"nonsense' WHERE game IN (SELECT id FROM games WHERE kind != 'digits')"#;
    bot.records().await.execute(damage).await;
    bot.start().await;

    ada.tap(&code, "Hint (+1)").await.assert_refuses("damaged");
    channel.sees("damaged").await;
    assert_eq!(digits_played(&ben.tap(&digits, "1").await), 1);
    assert!(ada.run("/bulls start mode:solo").await.offers("Enter"));
    assert!(ada.run("/bingo start").await.offers("Begin"));
}

#[tokio::test]
async fn deleting_a_player_with_open_games_fails_no_commit() {
    let (_, mut bot, channel) = connected_bot().await;
    for _ in 0..8 {
        let ada = channel.player("Ada");
        for line in [
            "/daily",
            "/bulls guess code:0123",
            "/bulls start mode:solo",
            "/bulls guess code:0123",
            "/memory start",
        ] {
            ada.run(line).await;
        }
        ada.tap(&ada.run("/privacy delete").await, "Delete my data").await.assert_says("deleted");
    }
    bot.terminate().await;
    assert!(!bot.log().contains("ERROR"), "{}", bot.log());
}

#[tokio::test]
async fn a_deleted_name_leaves_the_files_once_another_reader_has_finished() {
    let (_, mut bot, channel) = connected_bot().await;
    let holds_name = |bot: &Bot, name: &str| {
        // Read by another process: closing the file here would drop the reader's lock.
        let grep = std::process::Command::new("grep")
            .args(["-qs", name])
            .args(["parlor.db", "parlor.db-wal"].map(|file| bot.path(file)))
            .status();
        grep.unwrap().success()
    };
    for (name, crashes) in [("Ada Lovelace", false), ("Grace Hopper", true)] {
        let player = channel.player(name);
        start_digits(&player).await;
        let mut reader = bot.records().await;
        reader.execute("BEGIN; SELECT count(*) FROM players").await;
        player.tap(&player.run("/privacy delete").await, "Delete my data").await.assert_says("deleted");
        assert!(holds_name(&bot, name), "the reader holds the old pages");
        if crashes {
            bot.crash_and_restart().await;
        }
        reader.execute("ROLLBACK").await;
        eventually("the name to go", async || (!holds_name(&bot, name)).then_some(())).await;
    }
}
