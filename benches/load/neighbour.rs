//! What one server's heavy use costs a quiet server next to it.

use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::bingo::{START, calls, largest_night};
use crate::measure::{heading, millis, quantile, row, seconds};
use crate::standin::{Bot, Channel, Message, Pending, Player};
use crate::{Scale, discord};

const SLOW: Duration = Duration::from_millis(250);
/// Just within the limit on one player's actions.
const PAUSE: Duration = Duration::from_millis(105);

#[derive(Debug, Clone, Copy)]
enum Load {
    Nothing,
    /// A host edits a night that holds the largest word list, as fast as a player may act.
    Edits,
    /// Twenty million-code races are given up, which leaves the AI to play each out.
    Races,
    /// 150 rounds in threads each ask for a call every 3 s.
    Rounds,
    /// The bot restarts, and two of the largest nights are asked for a card.
    Replays,
}

/// What the quiet server saw.
struct Watch {
    waits: Vec<Duration>,
    between_calls: Vec<Duration>,
}

pub async fn neighbour(scale: Scale) {
    let mut watches = Vec::new();
    for load in [Load::Nothing, Load::Edits, Load::Races, Load::Rounds, Load::Replays] {
        watches.push(watch_under(load, scale).await);
    }
    heading(
        "neighbour: a quiet server with a call every 3 s, beside a busy one",
        &["no load", "edits", "races", "rounds", "replays"],
    );
    row("answers", watches.iter().map(|watch| watch.waits.len()));
    for (label, share) in [("p50", 0.5), ("slowest", 1.0)] {
        row(label, watches.iter().map(|watch| millis(quantile(watch.waits.clone(), share))));
    }
    let slow = |watch: &Watch| watch.waits.iter().filter(|&&wait| wait > SLOW).count();
    row(&format!("slower than {SLOW:?}"), watches.iter().map(slow));
    for (label, share) in [("between calls, median", 0.5), ("between calls, most", 1.0)] {
        row(label, watches.iter().map(|watch| seconds(quantile(watch.between_calls.clone(), share))));
    }
}

async fn watch_under(load: Load, scale: Scale) -> Watch {
    let discord = discord();
    let (mut bot, quiet, busy) = (Bot::new(&discord), discord.server(), discord.server());
    bot.start().await;
    let mut nights = Vec::new();
    if let Load::Replays = load {
        nights =
            join_all([busy.sibling(), busy.sibling()].map(|hall| largest_night(&discord, hall, scale))).await;
    }
    let host = quiet.player("Host");
    host.tap(&host.run(START).await, "Begin").await;
    let board = quiet.sees("The first call is coming").await;
    match load {
        Load::Nothing | Load::Edits => {}
        Load::Races => drop(join_all((0..scale.of(20)).map(|_| abandon_race(busy.thread()))).await),
        Load::Rounds => drop(join_all((0..scale.of(150)).map(|_| begin_round(busy.thread()))).await),
        Load::Replays => bot.crash_and_restart().await,
    }
    for (player, board) in &nights {
        player.tap(board, "My card");
    }

    let (began, span) = (Instant::now(), Duration::from_secs(3 + scale.of(10) as u64));
    let editing = async {
        if let Load::Edits = load {
            edit_night(&bot, &busy, began + span).await;
        }
    };
    let (waits, ()) = tokio::join!(play(&bot, &host, &board, began + span), editing);
    let times = Vec::from_iter(calls(&quiet).into_iter().map(|(_, at)| at));
    let mut between_calls = Vec::from_iter(times.windows(2).map(|pair| pair[1] - pair[0]));
    // A call that is overdue at the end counts too.
    let silence = times.last().unwrap_or(&began).elapsed();
    between_calls.extend(Some(silence).filter(|silence| between_calls.iter().all(|gap| gap < silence)));
    Watch { waits, between_calls }
}

/// Starts ranked codes, wins them and looks at a bingo card, over and over. Returns the wait for each answer.
async fn play(bot: &Bot, host: &Player, board: &Message, until: Instant) -> Vec<Duration> {
    let (mut records, mut waits) = (bot.records().await, Vec::new());
    while Instant::now() < until {
        let guesser = host.channel.sibling().player("Guesser");
        waits.push(wait_for(guesser.run("/bulls start mode:solo")).await);
        let secret = records.secret().await;
        waits.push(wait_for(guesser.run(&format!("/bulls guess code:{secret}"))).await);
        waits.push(wait_for(host.tap(board, "My card")).await);
        tokio::time::sleep(PAUSE).await;
    }
    waits
}

/// Until the answer itself is shown, which a defer is not, or until the player gives up.
async fn wait_for(pending: Pending) -> Duration {
    let sent = pending.sent;
    let Some(answer) = pending.reply().await.message else { return sent.elapsed() };
    assert!(!answer.is_refusal(), "the quiet server was refused: {}", answer.text());
    answer.written - sent
}

async fn edit_night(bot: &Bot, channel: &Channel, until: Instant) {
    // The stand-in cannot attach a file, and a form holds too little.
    let entries = Vec::from_iter((0..1_000).map(|number| format!("{number:字<85}")));
    let insertion = sqlx::query("INSERT INTO word_lists VALUES (?, 'long', 'long', ?)")
        .bind(channel.server.cast_signed())
        .bind(serde_json::to_string(&entries).unwrap());
    insertion.execute(&mut bot.records().await.0).await.unwrap();
    let host = channel.moderator("Editor");
    host.run("/night schedule when:in 2 hours programme:words line list:long").await.assert_says("Join once");
    for number in (0..).take_while(|_| Instant::now() < until) {
        let (title, pause) = (format!("Night {number}"), tokio::time::sleep(PAUSE));
        host.run(&format!("/night edit title:{title}")).await.assert_says(&title);
        pause.await;
    }
}

async fn abandon_race(thread: Channel) {
    let racer = thread.player("Racer");
    racer.run("/bulls start mode:race length:6 symbols:10 repeats:true opponent:optimal").await;
    racer.run("/bulls guess code:012345").await.assert_says("012345");
    racer.run("/game end").first_response().await;
}

async fn begin_round(thread: Channel) {
    let host = thread.player("Host");
    host.tap(&host.run(START).await, "Begin").await;
}
