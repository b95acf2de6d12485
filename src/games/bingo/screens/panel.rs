//! The host's private panel.

use super::{board, dotted, join_button, small_print, when, wording};
use crate::domain::{Action, Blank, Button, Choice, Menu, Scene, Screen, Style, t};
use crate::games::bingo::event::Pause;
use crate::games::bingo::format::Variant;
use crate::games::bingo::requests::{self, Risky};
use crate::games::bingo::results::open_tie;
use crate::games::bingo::setup::Pace;
use crate::games::bingo::view::{Phase, View};

const PACES: [i64; 11] = [3, 5, 7, 10, 15, 20, 30, 45, 60, 120, 0];

pub fn panel(view: &View, scene: &Scene) -> Screen {
    let lang = scene.lang;
    let latest = view
        .called
        .last()
        .map(|&ball| t!(lang, "bingo-last-ball", ball = wording::ball_name(view, scene, ball)));
    // A host need not play, and easily forgets to join.
    let own_card = (!view.is_over()).then(|| match view.cards() {
        [] => join_button(scene),
        _ => scene.button("bingo-button-card", requests::ShowCard::default()),
    });
    let screen = Screen::lines([
        t!(lang, "bingo-panel-title"),
        dotted([wording::round_count(view, lang), wording::progress(view, lang), latest.unwrap_or_default()]),
        match view.phase {
            Phase::Over(_) => t!(lang, "bingo-panel-over"),
            _ if view.is_gathering() => t!(lang, "bingo-panel-gathering"),
            _ => board::situation(view, scene),
        },
        when(!view.is_over(), || board::pause_note(view, lang)),
        when(!view.is_over() && view.cards().is_empty(), || t!(lang, "bingo-panel-no-card")),
        small_print([
            t!(lang, "bingo-players", count = view.players.count),
            t!(lang, "lobby-host", name = scene.name(view.host)),
        ]),
    ])
    .buttons(
        calling_buttons(view, scene)
            .into_iter()
            .chain(own_card)
            .chain([scene.button("button-refresh", requests::Panel)]),
    )
    .buttons(round_buttons(view, scene));
    let member_menu = |key: &str, blank: Blank| Menu::of_members(&t!(lang, key), blank.on(scene.game));
    let menus = match view.is_over() {
        true => vec![Some(member_menu("bingo-panel-check", requests::Check::player.blank()))],
        false => vec![
            if is_events(view) { event_menu(view, scene) } else { Some(pace_menu(view, scene)) },
            Some(member_menu("bingo-panel-check", requests::Check::player.blank())),
            Some(member_menu("bingo-panel-handover", requests::HandOver::player.blank())),
        ],
    };
    menus.into_iter().flatten().fold(screen, Screen::menu)
}

/// Tells a host that an order went through, with the buttons that they are likely to want next.
pub fn done(view: &View, scene: &Scene, line: String) -> Screen {
    let mut buttons = calling_buttons(view, scene);
    buttons.push(scene.button("bingo-button-panel", requests::Panel));
    let trouble = when(view.pause == Some(Pause::CannotPost), || board::pause_note(view, scene.lang));
    Screen::lines([line, trouble]).buttons(buttons)
}

/// Asks before an `action` that cannot be undone, as a thumb slips easily.
pub fn confirmation(scene: &Scene, question: String, action: Action) -> Screen {
    let yes = Button::new(t!(scene.lang, "bingo-button-yes"), action);
    Screen::question(question, yes, scene.button("button-cancel", requests::Panel))
}

fn is_events(view: &View) -> bool {
    view.format().variant() == Variant::Events
}

fn calling_buttons(view: &View, scene: &Scene) -> Vec<Button> {
    let next = |key| scene.button(key, requests::Next { seen: Some(view.called.len()) });
    match view.phase {
        Phase::Over(_) => Vec::new(),
        _ if view.is_gathering() => vec![scene.button("button-begin", requests::Begin).primary()],
        _ if is_events(view) => {
            let has_next_stage = view.stage + 1 < view.setup.plan(view.round).stages().len();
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

fn round_buttons(view: &View, scene: &Scene) -> Vec<Button> {
    let risky = |label: String, what: Risky, round: usize| {
        Button::new(label, scene.action(requests::Confirm { what, round: round + 1 }))
    };
    let is_playing = !view.is_over() && !view.is_gathering();
    let last_played = view.round - usize::from(view.phase == Phase::Break);
    let may_void = view.records.get(last_played).is_some_and(|record| !record.void)
        && (last_played < view.round || !view.called.is_empty());
    let buttons = [
        open_tie(&view.records).map(|_| scene.button("bingo-button-tiebreak", requests::BreakTie::default())),
        (is_playing && view.round + 1 < view.setup.rounds())
            .then(|| risky(t!(scene.lang, "bingo-button-skip"), Risky::Skip, view.round)),
        may_void.then(|| {
            risky(t!(scene.lang, "bingo-button-void", round = last_played + 1), Risky::Void, last_played)
        }),
        (!view.is_over())
            .then(|| risky(t!(scene.lang, "bingo-button-end"), Risky::End, view.round).style(Style::Danger)),
    ];
    buttons.into_iter().flatten().collect()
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
    let choice = |ball| Choice::new(wording::plain_ball_name(view, view.round, ball), format!("#{ball}"));
    let choices: Vec<Choice> = open().take(Choice::MOST).map(choice).collect();
    let prompt = t!(scene.lang, "bingo-panel-call", unlisted = open().count() - choices.len());
    (!choices.is_empty() && !view.is_gathering())
        .then(|| Menu::new(&prompt, requests::CallEvent::event.blank().on(scene.game), choices))
}
