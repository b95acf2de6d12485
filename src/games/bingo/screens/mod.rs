//! What bingo's players see, drawn from a view.

mod board;
mod grid;
mod hand;
mod notices;
mod odds;
mod panel;
mod recap;
mod reports;
pub mod wording;

pub use hand::{Page, hand, reminder_set, what_is_missing};
pub use panel::{confirmation, done, panel};
pub use recap::results;
pub use reports::{all_calls, chances, check, review, verification};

use super::Bingo;
use super::requests;
use super::view::{Notice, View};
use crate::domain::{Button, Lang, Scene, Screen, Screens, Style};

/// The pictures' font has no Chinese, so their few labels are English. The text beside them is translated.
const PICTURE_LANG: Lang = Lang::ENGLISH;

impl Screens for Bingo {
    fn board(view: &View, scene: &Scene) -> Screen {
        board::board(view, scene)
    }

    fn hand(view: &View, scene: &Scene) -> Screen {
        hand(view, scene, Page::default())
    }

    fn notice(notice: &Notice, scene: &Scene) -> Screen {
        notices::notice(notice, scene)
    }
}

fn claim_button(scene: &Scene) -> Button {
    scene.button("bingo-button-claim", requests::Claim::default()).style(Style::Success)
}

fn card_button(scene: &Scene) -> Button {
    scene.button("bingo-button-card", requests::ShowCard::default()).primary()
}

fn join_button(scene: &Scene) -> Button {
    scene.button("button-join", requests::Join)
}

fn verify_button(scene: &Scene, round: usize) -> Button {
    scene.button("bingo-button-verify", requests::Verify { round: Some(round + 1) })
}

/// Discord's small print, from the parts that are there.
fn small_print(parts: impl IntoIterator<Item = String>) -> String {
    let line = dotted(parts);
    if line.is_empty() { line } else { format!("-# {line}") }
}

fn dotted(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// A line that is only sometimes there. [`Screen::lines`](crate::domain::Screen::lines) drops empty ones.
fn when(condition: bool, line: impl FnOnce() -> String) -> String {
    if condition { line() } else { String::new() }
}
