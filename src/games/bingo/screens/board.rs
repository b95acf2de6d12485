//! The one public board, from the lobby to the last call.

use super::wording::{self, RECENT_CALLS};
use super::{PICTURE_LANG, card_button, claim_button, dotted, grid, join_button, recap, small_print, when};
use crate::domain::picture::{Flashboard, Picture};
use crate::domain::{Button, Lang, Scene, Screen, markup, t};
use crate::games::bingo::event::Pause;
use crate::games::bingo::format::Variant;
use crate::games::bingo::programme::RoundPlan;
use crate::games::bingo::requests;
use crate::games::bingo::setup::{CLAIM_WINDOW, Claims, Marking, Night, Pace};
use crate::games::bingo::view::{Phase, View};

/// The room for a night's programme on its sign-up board.
const PROGRAMME_ROOM: usize = 900;

pub fn board(view: &View, scene: &Scene) -> Screen {
    match (view.phase, &view.setup.night) {
        (Phase::Over(ending), _) => recap::final_board(view, scene, ending),
        (Phase::SignUp | Phase::Waiting, Some(night)) => sign_up(view, scene, night),
        (Phase::Lobby, _) => lobby(view, scene),
        _ => calling(view, scene),
    }
}

fn lobby(view: &View, scene: &Scene) -> Screen {
    let (lang, format) = (scene.lang, view.format());
    let is_bare_list = !format.has_numbers() && usize::from(format.balls()) == format.grid().filled_squares();
    Screen::lines([
        format!("### 🎱 {}", wording::title(view, scene)),
        t!(lang, "bingo-invitation", host = scene.name(view.host)),
        if view.setup.rounds() == 1 { wording::how_to_win(view, lang) } else { programme(view, lang) },
        wording::prize(view, scene),
        when(is_bare_list, || t!(lang, "bingo-list-is-bare")),
        head_count(view, scene, 8),
        small_print(choices(view, lang)),
        small_print(view.due.map(|due| t!(lang, "lobby-closes", when = markup::countdown(due)))),
    ])
    .buttons([
        join_button(scene).primary(),
        scene.button("bingo-button-card", requests::ShowCard::default()),
        leave_button(scene),
    ])
    .buttons([scene.button("button-begin", requests::Begin), panel_button(scene)])
}

fn sign_up(view: &View, scene: &Scene, night: &Night) -> Screen {
    let lang = scene.lang;
    let (date, countdown) = (markup::date_and_time(night.starts), markup::countdown(night.starts));
    let length = night.minutes.map(|minutes| t!(lang, "bingo-night-length", minutes = minutes));
    Screen::lines([
        format!("### 🎱 {}", wording::title(view, scene)),
        t!(lang, "bingo-night-when", date = date, countdown = countdown),
        view.moved_from
            .map(|date| t!(lang, "bingo-night-moved", date = markup::date_and_time(date)))
            .unwrap_or_default(),
        when(view.phase == Phase::Waiting, || t!(lang, "bingo-night-waiting")),
        programme(view, lang),
        wording::prize(view, scene),
        head_count(view, scene, 5),
        small_print(
            [when(night.next.is_some(), || t!(lang, "bingo-night-weekly"))]
                .into_iter()
                .chain(length)
                .chain(choices(view, lang)),
        ),
        small_print([t!(lang, "bingo-night-one-sign-up", host = scene.name(view.host))]),
    ])
    .buttons([
        join_button(scene).primary(),
        leave_button(scene),
        scene.button("bingo-button-remind", requests::Remind).emoji("🔔"),
    ])
}

fn programme(view: &View, lang: Lang) -> String {
    let limit = PROGRAMME_ROOM / view.setup.rounds();
    let line = |(plan, round): (&RoundPlan, usize)| {
        let variant = wording::variant_name(lang, plan.format().variant());
        markup::clip(&format!("{round}. {}", dotted([wording::stage_names(lang, plan), variant])), limit)
    };
    view.setup.programme.rounds().iter().zip(1..).map(line).collect::<Vec<_>>().join("\n")
}

fn head_count(view: &View, scene: &Scene, most_named: usize) -> String {
    t!(
        scene.lang,
        "bingo-head-count",
        count = view.players.count,
        names = wording::names(scene, &view.players, most_named)
    )
}

/// The host's choices that a player would want to know before joining.
fn choices(view: &View, lang: Lang) -> [String; 4] {
    let setup = &view.setup;
    [
        pace(view, lang),
        when(setup.cards > 1, || t!(lang, "bingo-cards-each", count = setup.cards)),
        when(setup.marking == Marking::Manual, || t!(lang, "bingo-manual-marking")),
        when(setup.bots > 0, || t!(lang, "bingo-bots", count = setup.bots)),
    ]
}

fn pace(view: &View, lang: Lang) -> String {
    when(view.format().variant() != Variant::Events, || wording::pace_name(lang, view.pace))
}

fn calling(view: &View, scene: &Scene) -> Screen {
    let lang = scene.lang;
    let earlier: Vec<_> = view.called.iter().rev().take(RECENT_CALLS).skip(1).copied().collect();
    let is_new_stage =
        view.records[view.round].stages.last().is_some_and(|stage| stage.calls == view.called.len());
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
        && view.format().variant() != Variant::Events;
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
        None if view.format().variant() == Variant::Events => t!(lang, "bingo-awaiting-events"),
        None => match (view.phase, view.due) {
            (Phase::Break, Some(due)) => {
                t!(lang, "bingo-break", round = view.round + 1, when = markup::countdown(due))
            }
            (Phase::Break, None) => t!(lang, "bingo-break-untimed", round = view.round + 1),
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

fn leave_button(scene: &Scene) -> Button {
    scene.button("button-leave", requests::Leave)
}

fn panel_button(scene: &Scene) -> Button {
    scene.button("bingo-button-panel", requests::Panel)
}
