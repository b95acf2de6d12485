//! What an evening's players see. While a round is played, the board and the hands are the round's own.

mod notices;
mod panel;
mod recap;
mod review;
mod scoresheet;
mod sign_up;

pub use panel::{confirmation, done, panel};
pub use recap::results;
pub use review::review;
pub use sign_up::reminder_set;

use super::view::Notice;
use super::{Evening, Phase, View};
use crate::domain::{Lang, Scene, Screen, Screens, t};
use crate::games::bingo::Bingo;
use crate::games::bingo::screens::{self, Page, wording};

impl Screens for Evening {
    fn board(view: &View, scene: &Scene) -> Screen {
        match (view.phase, &view.setup.night) {
            (Phase::Lobby { closes }, _) => sign_up::lobby(view, scene, closes),
            (Phase::SignUp | Phase::Waiting, Some(night)) => sign_up::sign_up(view, scene, night),
            (Phase::Over(ending), _) => recap::final_board(view, scene, ending),
            _ => Bingo::board(&view.bingo, scene),
        }
    }

    fn hand(view: &View, scene: &Scene) -> Screen {
        hand(view, scene, Page::default())
    }

    fn notice(notice: &Notice, scene: &Scene) -> Screen {
        notices::notice(notice, scene)
    }
}

pub fn hand(view: &View, scene: &Scene, page: Page) -> Screen {
    match (view.phase, &view.setup.night) {
        (Phase::SignUp, Some(night)) if !view.bingo.cards().is_empty() => {
            sign_up::waiting_hand(view, scene, page, night)
        }
        _ => screens::hand(&view.bingo, scene, page),
    }
}

fn title(view: &View, scene: &Scene) -> String {
    match view.setup.night.as_ref().map(|night| &night.title) {
        Some(Some(title)) => scene.quote(title),
        None if view.setup.rounds() == 1 => wording::variant_name(scene.lang, view.bingo.format().variant()),
        _ => t!(scene.lang, "bingo-night"),
    }
}

fn stage_label(view: &View, lang: Lang, round: usize, stage: usize) -> String {
    let plan = view.setup.plan(round);
    let pattern = wording::pattern_name(lang, &plan.stages()[stage], plan.format());
    if view.setup.rounds() == 1 {
        pattern
    } else {
        t!(lang, "bingo-round-pattern", round = round + 1, pattern = pattern)
    }
}
