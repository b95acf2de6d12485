//! The public board, from the first call to the last.

use super::wording::{self, RECENT_CALLS};
use super::{
    PICTURE_LANG, card_button, claim_button, grid, join_button, leave_button, panel_button, small_print, when,
};
use crate::domain::picture::{Flashboard, Picture};
use crate::domain::{Lang, Scene, Screen, markup, t};
use crate::games::bingo::event::Pause;
use crate::games::bingo::requests;
use crate::games::bingo::setup::{CLAIM_WINDOW, Claims, Pace};
use crate::games::bingo::view::{Phase, View};

pub fn pace(view: &View, lang: Lang) -> String {
    when(!view.is_events(), || wording::pace_name(lang, view.pace))
}

pub fn board(view: &View, scene: &Scene) -> Screen {
    let lang = scene.lang;
    let earlier: Vec<_> = view.called.iter().rev().take(RECENT_CALLS).skip(1).copied().collect();
    let is_new_stage = view.stages().last().is_some_and(|stage| stage.calls == view.called.len());
    let players = t!(lang, "bingo-players", count = view.players.count);
    let screen = Screen::lines([
        headline(view, scene),
        wording::progress(view, lang),
        when(!earlier.is_empty(), || {
            t!(lang, "bingo-earlier-calls", calls = wording::ball_list(view, scene, earlier))
        }),
        when(is_new_stage, || {
            t!(
                lang,
                "bingo-new-stage",
                pattern = wording::current_pattern(view, lang),
                rule = wording::current_rule(view, lang)
            )
        }),
        situation(view, scene),
        pause_note(view, lang),
        small_print([wording::round_count(view, lang), players, pace(view, lang)]),
    ]);
    let may_draw = view.pace == Pace::BY_HAND
        && matches!(view.phase, Phase::Calling | Phase::Break)
        && !view.is_events();
    let next = scene.button("bingo-button-next", requests::Next { seen: Some(view.called.len()) });
    with_flashboard(screen, view, scene)
        .buttons([card_button(scene), claim_button(scene), join_button(scene), leave_button(scene)])
        .buttons(
            [scene.button("bingo-button-calls", requests::Calls), panel_button(scene)]
                .into_iter()
                .chain(may_draw.then_some(next)),
        )
}

fn headline(view: &View, scene: &Scene) -> String {
    let lang = scene.lang;
    match view.called.last() {
        Some(&ball) if view.format().has_numbers() => format!("# {}", wording::ball_name(view, scene, ball)),
        Some(&ball) => format!("## {}", wording::ball_name(view, scene, ball)),
        None if view.is_events() => t!(lang, "bingo-awaiting-events"),
        None => match (view.phase, view.due) {
            (Phase::Break, Some(due)) => {
                t!(lang, "bingo-break", round = view.setup.round + 1, when = markup::countdown(due))
            }
            (Phase::Break, None) => t!(lang, "bingo-break-untimed", round = view.setup.round + 1),
            _ => t!(lang, "bingo-eyes-down"),
        },
    }
}

/// The one thing that the room should know now.
pub fn situation(view: &View, scene: &Scene) -> String {
    let (lang, seconds) = (scene.lang, CLAIM_WINDOW.as_secs());
    let claimants = || wording::names(scene, &view.claimants, 5);
    match view.phase {
        Phase::Window => t!(lang, "bingo-window", names = claimants(), seconds = seconds),
        Phase::LastChance if view.setup.claims == Claims::Button => {
            t!(lang, "bingo-last-chance", seconds = seconds)
        }
        _ if view.claimants.count > 0 => t!(lang, "bingo-events-winners", names = claimants()),
        _ => when(view.by_distance[1] > 0, || t!(lang, "bingo-one-to-go", count = view.by_distance[1])),
    }
}

pub fn pause_note(view: &View, lang: Lang) -> String {
    match view.pause {
        None => String::new(),
        Some(Pause::ByHost) => t!(lang, "bingo-paused"),
        Some(Pause::CannotPost) => t!(lang, "bingo-paused-cannot-post"),
    }
}

/// A word round has no flashboard. It recalls its pattern in text, once the opening post may be out of sight.
fn with_flashboard(screen: Screen, view: &View, scene: &Scene) -> Screen {
    let (lang, format) = (scene.lang, view.format());
    let shape = grid::pattern_text(view.pattern(), format);
    if !format.has_numbers() {
        let reminder = if view.pattern().ways().len() > 1 {
            small_print([wording::current_rule(view, lang)])
        } else {
            shape
        };
        return screen.footed(&when(!view.called.is_empty(), || reminder));
    }
    let flashboard = Flashboard {
        balls: format.balls(),
        balls_per_row: if format.balls() >= 75 && format.balls().is_multiple_of(15) { 15 } else { 10 },
        row_letters: format.column_letters().into(),
        called: view.called.clone(),
        latest: view.called.last().map(|&ball| format.announce(ball)),
        pattern: format.grid().lay_out(view.pattern().ways()[0]),
        pattern_name: wording::current_pattern(view, PICTURE_LANG),
    };
    let mut out = view.called.clone();
    out.sort_unstable();
    let rule = wording::current_rule(view, lang);
    let alt = t!(
        lang,
        "bingo-flashboard-alt",
        count = out.len(),
        numbers = lang.list(&out),
        pattern = wording::current_pattern(view, lang),
        rule = rule
    );
    screen.picture(Picture::Flashboard(flashboard), &alt, shape)
}
