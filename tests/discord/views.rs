//! A player's one private view of a game: keypads, and boards that leave nothing behind.

use futures_util::future::join_all;

use crate::connected_bot;
use crate::standin::{Message, Player, eventually};

async fn only_message(player: &Player) -> Message {
    let look = async || <[_; 1]>::try_from(player.private_messages()).ok();
    let [only] = eventually("the older messages to go", look).await;
    only
}

fn faces(board: &Message) -> usize {
    board.emoji().filter(|&emoji| emoji != "❔" && emoji != "💡").count()
}

#[tokio::test]
async fn quick_keys_all_count_in_order_and_only_enter_is_stored() {
    let (_, bot, channel) = connected_bot().await;
    let (ada, mut records) = (channel.player("Ada"), bot.records().await);
    let keypad = ada.run("/bulls start mode:solo").await;
    let secret = records.secret().await;
    let changes = records.number("PRAGMA data_version").await;

    let mut keys = Vec::from_iter(["9", "8", "⌫", "⌫"].map(String::from));
    keys.extend(secret.chars().map(String::from));
    join_all(keys.iter().map(|key| ada.tap(&keypad, key).reply())).await;
    only_message(&ada).await.assert_says(&format!("## {}", keys[4..].join(" ")));
    assert_eq!(records.number("PRAGMA data_version").await, changes, "a key reached the disk");

    assert_eq!(ada.tap(&keypad, "Enter").await.assert_says("Cracked in 1").id, keypad.id);
    assert_ne!(records.number("PRAGMA data_version").await, changes);
}

#[tokio::test]
async fn a_keypad_has_colours_takes_notes_and_keeps_a_guess_that_will_not_do() {
    let (_, _bot, channel) = connected_bot().await;
    let ada = channel.player("Ada");
    let mut keypad = ada.run("/bulls start mode:solo rules:mastermind").await;
    assert_eq!(keypad.emoji().filter(|&emoji| emoji != "💡").count(), 6);
    for key in ["Notes", "0", "1", "1", "Done", "2", "Enter"] {
        keypad = ada.tap(&keypad, key).await;
    }
    let [crossed, typed] = [0, 2].map(|key| keypad.emoji().nth(key).unwrap());
    keypad.assert_says(&format!("~~{crossed}0~~")).assert_says(&format!("## {typed}2 ＿")).assert_says("⚠️");
    only_message(&ada).await;
}

#[tokio::test]
async fn each_player_of_a_shared_code_has_their_own_keypad() {
    let (_, _bot, channel) = connected_bot().await;
    let (ada, ben) = (channel.player("Ada"), channel.player("Ben"));
    let board = ada.run("/bulls start mode:coop rules:super").await;
    let (mut hers, his) = (ada.tap(&board, "Guess").await, ben.tap(&board, "Guess").await);
    ben.tap(&his, "7").await;
    for key in ["0", "0", "1", "1", "2", "Enter"] {
        hers = ada.tap(&hers, key).await;
    }
    assert!(hers.private && hers.says("00112"));
    channel.sees("00112").await.assert_says("Ada");
    assert!(!ben.sees("00112").await.says("## ＿"), "his draft is gone");
    ben.run("/bulls guess code:33445").await;
    ben.tap(&his, "Type…").await.assert_refuses("Let someone else");
}

#[tokio::test]
async fn a_typed_move_and_a_hints_play_replace_the_board() {
    let (_, _bot, channel) = connected_bot().await;
    let ada = channel.player("Ada");
    ada.run("/bulls start mode:solo rules:super").await;
    let typed = ada.run("/bulls guess code:00112").await;
    assert_eq!(only_message(&ada).await.id, typed.id);

    ada.run("/hint level:nudge").await;
    let hint = ada.run("/hint strategy:first").await;
    let (_, play) = hint.buttons().find(|(label, _)| label.starts_with("Play")).unwrap();
    let played = ada.tap_id(&hint, play).await;
    assert_eq!(only_message(&ada).await.id, played.id);
}

#[tokio::test]
async fn no_message_keeps_the_face_of_a_card_that_has_turned_back() {
    let (_, _bot, channel) = connected_bot().await;
    let (ada, ben) = (channel.player("Ada"), channel.player("Ben"));
    ada.run("/memory start").await;
    for card in ["A1", "A2", "B1"] {
        ada.run(&format!("/memory flip card:{card}")).await;
        ada.run("/game status").await;
    }
    let board = only_message(&ada).await;
    assert_eq!(faces(&board), if board.offers("A1") { 1 } else { 3 });

    let hall = channel.sibling();
    let lobby = ada.at(&hall).run("/memory start mode:versus").await;
    ben.at(&hall).tap(&lobby, "Join").await;
    ada.at(&hall).tap(&lobby, "Begin").await;
    for card in ["A1", "A2", "B1", "B2", "C1"] {
        hall.chat();
        for player in [&ada, &ben] {
            if !player.at(&hall).run(&format!("/memory flip card:{card}")).await.is_refusal() {
                break;
            }
        }
    }
    eventually("the older boards to go", async || (hall.messages().len() == 1).then_some(())).await;
    assert!(
        [ada, ben].iter().flat_map(|player| player.at(&hall).private_messages()).all(|it| it.is_refusal())
    );
}

#[tokio::test]
async fn a_tap_that_will_be_refused_opens_no_form() {
    let (_, _bot, channel) = connected_bot().await;
    let (ada, ben, cy) = (channel.player("Ada"), channel.player("Ben"), channel.player("Cy"));
    let lobby = ada.run("/bulls start mode:race").await;
    ben.tap(&lobby, "Join").await;
    let board = ada.tap(&lobby, "Begin").await;
    let keypad = ada.tap(&board, "Guess").await;
    let (_, open_form) = keypad.buttons().find(|&(label, _)| label == "Type…").unwrap();
    assert!(ben.tap_id(&board, open_form).reply().await.form.is_some());
    ben.tap(&ben.tap(&board, "Give up").await, "Yes, give up").await;
    for player in [ben, cy] {
        assert!(player.tap_id(&board, open_form).await.is_refusal());
    }
}

#[tokio::test]
async fn each_game_has_its_accent_also_in_a_dm() {
    let (_, _bot, channel) = connected_bot().await;
    let ada = channel.dm().player("Ada");
    let mut accents = std::collections::BTreeSet::new();
    for game in ["bulls start mode:solo", "memory start", "digits start", "bingo start"] {
        accents.insert(ada.run(game).await.accent().unwrap());
    }
    assert_eq!(accents.len(), 4);
}

#[tokio::test]
async fn a_board_from_before_components_v2_is_played_on() {
    let (_, _bot, channel) = connected_bot().await;
    let ada = channel.player("Ada");
    let board = ada.run("/digits start").await;
    let (_, id) = board.buttons().find(|&(label, _)| label == "1").unwrap();
    let played = ada.tap_id(&board.clone().in_older_layout("30 to go"), id).await;
    assert_eq!((played.id, crate::digits_played(&played)), (board.id, 1));
}
