//! What players of DIGITS see.

mod board;
mod habits;

pub use board::form;
pub use habits::{hint, nudge, review};

use std::convert::Infallible;

use super::oracle::Model;
use super::requests::Start;
use super::rules::Digits;
use super::strategy::Strategy;
use super::view::View;
use crate::domain::{Button, Lang, Scene, Screen, Screens, t};

impl Screens for Digits {
    fn board(view: &View, scene: &Scene) -> Screen {
        board::board(view, scene)
    }

    fn notice(notice: &Infallible, _: &Scene) -> Screen {
        match *notice {}
    }
}

/// The ladder of predictors, each with its hit rate on people.
pub fn strategies(lang: Lang) -> Screen {
    let rungs = Strategy::ALL.into_iter().map(|strategy| {
        let blurb = match strategy {
            Strategy::Original => t!(lang, "digits-strategy-1978"),
            Strategy::Learner => t!(lang, "digits-strategy-learner"),
            Strategy::Oracle => t!(lang, "digits-strategy-oracle"),
        };
        let percent = format!("{:.1}", 100.0 * Model::shipped().hit_rate(strategy));
        format!("{}\n{blurb}", t!(lang, "digits-strategy-rate", name = strategy.name(), percent = percent))
    });
    let challenge = |strategy: Strategy| {
        Button::new(strategy.name(), Start { opponent: Some(strategy), practice: false })
    };
    Screen::lines(
        [t!(lang, "digits-strategies")].into_iter().chain(rungs).chain([t!(lang, "digits-strategies-note")]),
    )
    .buttons(Strategy::ALL.map(challenge))
}
