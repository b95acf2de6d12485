//! What a host calls a round with.

use super::wording;
use crate::domain::{Button, Choice, Menu, Scene, t};
use crate::games::bingo::requests;
use crate::games::bingo::setup::Pace;
use crate::games::bingo::view::{Phase, View};

const PACES: [i64; 11] = [3, 5, 7, 10, 15, 20, 30, 45, 60, 120, 0];

pub fn buttons(view: &View, scene: &Scene) -> Vec<Button> {
    let next = |key| scene.button(key, requests::Next { seen: Some(view.called.len()) });
    match view.phase {
        Phase::Over => Vec::new(),
        Phase::Gathering => vec![scene.button("button-begin", requests::Begin).primary()],
        _ if view.is_events() => {
            let has_next_stage = view.stage + 1 < view.setup.plan.stages().len();
            let undo = |ball| {
                scene.button("bingo-button-uncall", requests::UncallEvent { event: format!("#{ball}") })
            };
            let next =
                has_next_stage.then(|| next("bingo-button-next-stage").enabled(view.claimants.count > 0));
            view.called.last().map(undo).into_iter().chain(next).collect()
        }
        _ if view.pause.is_some() => {
            vec![scene.button("bingo-button-resume", requests::Resume).primary(), next("bingo-button-next")]
        }
        _ if view.pace == Pace::BY_HAND => vec![next("bingo-button-next").primary()],
        _ => vec![scene.button("bingo-button-pause", requests::Pause).primary(), next("bingo-button-next")],
    }
}

pub fn menu(view: &View, scene: &Scene) -> Option<Menu> {
    if view.is_events() { event_menu(view, scene) } else { Some(pace_menu(view, scene)) }
}

fn pace_menu(view: &View, scene: &Scene) -> Menu {
    let choice = |pace: Pace| {
        Choice::new(wording::pace_name(scene.lang, pace), pace.seconds()).selected(pace == view.pace)
    };
    let choices = PACES.into_iter().filter_map(Pace::from_seconds).map(choice).collect();
    Menu::new(
        &wording::pace_name(scene.lang, view.pace),
        requests::SetPace::seconds.blank().on(scene.game),
        choices,
    )
}

/// The first events that have not happened. `/bingo call` searches them all.
fn event_menu(view: &View, scene: &Scene) -> Option<Menu> {
    let open = || (1..=view.format().balls()).filter(|ball| !view.called.contains(ball));
    let choice = |ball| Choice::new(wording::plain_ball_name(view, ball), format!("#{ball}"));
    let choices: Vec<Choice> = open().take(Choice::MOST).map(choice).collect();
    let prompt = t!(scene.lang, "bingo-panel-call", unlisted = open().count() - choices.len());
    (!choices.is_empty() && view.phase != Phase::Gathering)
        .then(|| Menu::new(&prompt, requests::CallEvent::event.blank().on(scene.game), choices))
}
