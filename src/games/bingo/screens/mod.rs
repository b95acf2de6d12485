//! What bingo's players see, drawn from a view.

mod board;
pub mod controls;
mod grid;
mod hand;
mod nicknames;
mod notices;
mod odds;
mod reports;
pub mod wording;

pub use board::{board, pace, pause_note, situation};
pub use hand::{Page, distance, hand, must_claim, waiting_hand, what_is_missing, win_alert};
pub use notices::{mentions, news, pause_after};
pub use reports::{all_calls, chances, check, verification};

use std::time::Duration;

use super::Bingo;
use super::requests;
use super::view::{Notice, View};
use crate::domain::{Accent, Button, Scene, Screen, Screens, Style};

impl Screens for Bingo {
    const ACCENT: Accent = Accent(0xff_be_3d);

    fn board(view: &View, scene: &Scene) -> Screen {
        board(view, scene, "")
    }

    fn hand(view: &View, scene: &Scene) -> Screen {
        hand(view, scene, Page::default(), "")
    }

    fn notice(notice: &Notice, scene: &Scene) -> Screen {
        news(&notice.news, &notice.view, scene, "")
    }

    fn pause_after(notice: &Notice) -> Duration {
        pause_after(&notice.news)
    }
}

fn claim_button(scene: &Scene) -> Button {
    scene.button("bingo-button-claim", requests::Claim::default()).style(Style::Success)
}

pub fn card_button(scene: &Scene) -> Button {
    scene.button("bingo-button-card", requests::ShowCard::default()).primary()
}

pub fn join_button(scene: &Scene) -> Button {
    scene.button("button-join", requests::Join)
}

pub fn leave_button(scene: &Scene) -> Button {
    scene.button("button-leave", requests::Leave)
}

pub fn panel_button(scene: &Scene) -> Button {
    scene.button("bingo-button-panel", requests::Panel)
}

pub fn verify_button(scene: &Scene, round: usize) -> Button {
    scene.button("bingo-button-verify", requests::Verify { round: Some(round + 1) })
}

/// Discord's small print, from the parts that are there.
pub fn small_print(parts: impl IntoIterator<Item = String>) -> String {
    let line = dotted(parts);
    if line.is_empty() { line } else { format!("-# {line}") }
}

pub fn dotted(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// A line that is only sometimes there. [`Screen::lines`](crate::domain::Screen::lines) drops empty ones.
pub fn when(condition: bool, line: impl FnOnce() -> String) -> String {
    if condition { line() } else { String::new() }
}
