//! The faults.

use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use tokio::time::sleep;

use super::players::Storm;
use crate::standin::{
    APPLICATION, ATTACH_FILES, Bot, Channel, Discord, Fault, Hangup, Route, SEND_MESSAGES, Trouble,
    VIEW_CHANNEL, eventually,
};

const REQUEST_FAULTS: &[Fault] = &[
    Fault::ServerError,
    Fault::GatewayTimeout,
    Fault::LostReply,
    Fault::Hang(Duration::from_millis(400)),
    Fault::Slow(Duration::from_millis(400)),
    Fault::RouteLimit(Duration::from_millis(200)),
    Fault::GlobalLimit(Duration::from_millis(100)),
];

/// The faults that take seconds.
#[derive(Debug, Clone, Copy)]
enum Downtime {
    DeadLink,
    Gateway(Trouble),
    Closed(u16),
    FatalClose,
    Suspension,
    Outage,
    Removal,
    WrongToken,
    ClockSetBack,
}

const DOWNTIMES: [Downtime; 11] = [
    Downtime::DeadLink,
    Downtime::Gateway(Trouble::Stall),
    Downtime::Gateway(Trouble::Cut { logins: false }),
    Downtime::Suspension,
    Downtime::Closed(4003),
    Downtime::Outage,
    Downtime::Gateway(Trouble::Refusal),
    Downtime::Removal,
    Downtime::FatalClose,
    Downtime::WrongToken,
    Downtime::ClockSetBack,
];

pub struct Weather<'a> {
    pub discord: &'a Discord,
    pub bot: &'a mut Bot,
    pub channels: Vec<Channel>,
    /// Where the night is played.
    pub stage: &'a Channel,
    pub storm: &'a Storm,
    pub rng: StdRng,
}

impl Weather<'_> {
    pub fn begin(&mut self) {
        self.discord.fail_at_random(StdRng::from_rng(&mut self.rng), 0.08, REQUEST_FAULTS);
    }

    pub async fn end(&mut self) {
        // What is stuck must come free by itself, so the last process sees some of the storm too.
        self.trouble(10).await;
        self.discord.stop_failing();
        self.channels.iter().for_each(|channel| channel.deny(0));
        self.storm.pass();
    }

    pub async fn kill_repeatedly(&mut self, kills: u64) {
        for kill in 0..kills {
            // Now and then the bot lives long enough for its timers.
            self.faults_between_kills(if kill % 50 == 3 { 45 } else { 3 }).await;
            if kill % 25 == 24 {
                let downtime = *DOWNTIMES.choose(&mut self.rng).unwrap();
                self.cause(downtime).await;
            }
            let disk_fills = kill % 10 == 5 && kill + 1 < kills;
            if disk_fills { self.restart_on_a_full_disk().await } else { self.bot.crash_and_restart().await }
        }
    }

    /// All of them fall within the night, which goes on by itself between them.
    pub async fn cause_every_downtime(&mut self) {
        for pair in DOWNTIMES.chunks(2) {
            for &downtime in pair {
                self.trouble(3).await;
                self.cause(downtime).await;
            }
            let posts = self.stage.history().len();
            let has_gone_on = async || (self.stage.history().len() > posts).then_some(());
            eventually(&format!("the night to go on after {pair:?}"), has_gone_on).await;
        }
    }

    async fn cause(&mut self, downtime: Downtime) {
        const A_WHILE: Duration = Duration::from_secs(3);
        let (discord, bot) = (self.discord, &mut *self.bot);
        discord.connected().await;
        match downtime {
            Downtime::DeadLink => discord.hang_up(Hangup::Silence),
            Downtime::Closed(code) => discord.hang_up(Hangup::Close(code)),
            Downtime::Gateway(trouble) => {
                discord.set_gateway_trouble(Some(trouble));
                discord.hang_up(Hangup::Cut);
                sleep(A_WHILE).await;
                discord.set_gateway_trouble(None);
            }
            Downtime::Suspension => bot.suspend(A_WHILE).await,
            Downtime::Outage | Downtime::Removal => {
                if matches!(downtime, Downtime::Outage) {
                    self.stage.begin_outage()
                } else {
                    self.stage.kick_bot()
                }
                sleep(A_WHILE).await;
                self.stage.bring_bot_back();
            }
            Downtime::FatalClose => {
                discord.hang_up(Hangup::Close(4011));
                assert!(!bot.exited().await.success());
                discord.fail_next(Route::StartUp, [Fault::ServerError; 4]);
                bot.launch();
            }
            Downtime::WrongToken => {
                bot.kill();
                discord.set_application("id", json!("77"));
                assert!(!bot.cli(&["serve"]).await.status.success());
                discord.set_application("id", json!(APPLICATION.to_string()));
                bot.launch();
            }
            Downtime::ClockSetBack => {
                bot.kill();
                let ahead = "UPDATE log SET at = at + 3600000 WHERE game IN (SELECT id FROM games WHERE status = 'live');
                    UPDATE games SET started = started + 3600000, due = due + 3600000 WHERE status = 'live'";
                bot.records().await.execute(ahead).await;
                bot.launch();
            }
        }
        bot.connected().await;
    }

    /// All that happens between two kills.
    async fn faults_between_kills(&mut self, mishaps: usize) {
        self.trouble(mishaps).await;
        match self.rng.random_range(0..40) {
            0 => {
                assert_eq!(self.bot.terminate().await.code(), Some(0));
                self.bot.launch();
                // So this kill comes during start-up.
                self.pause().await;
            }
            1 => {
                self.discord.hang_up(Hangup::Invalidate);
                self.pause().await;
            }
            _ => {}
        }
    }

    /// The write-ahead log has room for a few commits, and then one is torn.
    async fn restart_on_a_full_disk(&mut self) {
        self.bot.kill();
        let written = std::fs::metadata(self.bot.path("parlor.db-wal")).map_or(0, |log| log.len());
        self.bot.launch_cramped(written + self.rng.random_range(40_000..80_000));
        self.bot.connected().await;
    }

    async fn trouble(&mut self, mishaps: usize) {
        for _ in 0..mishaps {
            self.pause().await;
            let channel = self.channels.choose(&mut self.rng).unwrap();
            match self.rng.random_range(0..22) {
                0 => self.discord.hang_up(Hangup::Cut),
                1 => self.discord.hang_up(Hangup::Reconnect),
                2 => self.discord.expire_tokens(),
                3 => {
                    channel.deny(*[SEND_MESSAGES, ATTACH_FILES, VIEW_CHANNEL].choose(&mut self.rng).unwrap())
                }
                4 => channel.archive(),
                5 => channel.board("").iter().for_each(|board| channel.delete_message(board)),
                6 => self.hold_database("BEGIN IMMEDIATE").await,
                7..12 => self.channels.iter().for_each(|channel| channel.deny(0)),
                20 => channel.block_uploads(self.rng.random()),
                21 => self.hold_database("BEGIN; SELECT count(*) FROM log").await,
                _ => self.storm.repeat_a_move(&mut self.rng),
            }
        }
    }

    /// As another program would. Mostly for a moment, and sometimes for longer than the bot waits.
    async fn hold_database(&mut self, begin: &'static str) {
        let mut records = self.bot.records().await;
        records.execute(begin).await;
        sleep(Duration::from_millis(if self.rng.random_bool(0.2) { 1100 } else { 50 })).await;
        records.execute("ROLLBACK").await;
    }

    async fn pause(&mut self) {
        sleep(Duration::from_millis(self.rng.random_range(0..160))).await;
    }
}
