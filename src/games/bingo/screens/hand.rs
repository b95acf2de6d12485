//! A player's own cards, one at a time. A square card of numbers is its buttons, and any other is a picture.
//!
//! A live card is sent again only when it changes. So it says nothing of calls that it does not hold, unless its
//! player has to mark them.

use super::wording::{self, RECENT_CALLS};
use super::{board, claim_button, dotted, grid, join_button, small_print, when};
use crate::domain::{Button, Choice, Menu, Scene, Screen, Style, Upkeep, markup, t};
use crate::games::bingo::card::FREE;
use crate::games::bingo::format::{Ball, Cells, Variant};
use crate::games::bingo::requests;
use crate::games::bingo::setup::{Claims, Marking};
use crate::games::bingo::view::{OwnCard, Phase, View};

/// A card names the squares that it needs once they are this few.
const NAMED_TO_GO: u32 = 3;
const LONGEST_LABEL: usize = 30;

/// Which card to show, and how.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Page {
    /// Counted from 1. By default the closest.
    pub card: Option<usize>,
    /// Sentences in place of a grid, for screen readers.
    pub plain: bool,
}

impl Page {
    fn show(self) -> requests::ShowCard {
        requests::ShowCard { card: self.card, plain: self.plain, ..requests::ShowCard::default() }
    }
}

/// `news` is of what came before this round.
pub fn hand(view: &View, scene: &Scene, page: Page, news: &str) -> Screen {
    let lang = scene.lang;
    let Some((index, own)) = chosen(view, page) else {
        let screen =
            Screen::new(t!(lang, if view.is_over() { "bingo-had-no-card" } else { "bingo-no-card" }));
        return screen.buttons((!view.is_over()).then(|| join_button(scene).primary()));
    };
    let is_urgent = matches!(view.phase, Phase::Window | Phase::LastChance) && !has_claimed(view);
    let shows_calls = is_marking(view) || page.plain || scene.upkeep == Upkeep::Stopped && !view.is_over();
    let screen = Screen::lines([
        news.into(),
        format!("### {}", standing(view, scene, index, own)),
        when(shows_calls, || recent_calls(view, scene)),
        // Only those who could still share the win need to hear of it.
        when(is_urgent && (shows_calls || must_claim(view)), || board::situation(view, scene)),
        when(shows_calls && !view.is_over(), || board::pause_note(view, lang)),
        other_cards(view, scene, index),
        small_print([
            wording::round_count(view, lang),
            wording::current_pattern(view, lang),
            wording::stage_count(view, lang),
            when(!shows_calls, || last_marked(view, scene, own)),
        ]),
        when(page.plain || view.called.is_empty(), || small_print([wording::current_rule(view, lang)])),
        upkeep(view, scene),
    ]);
    let screen = with_card(screen, view, scene, (index, own), page);
    if view.is_over() { screen } else { screen.buttons(controls(view, scene, index, page)) }
}

/// The hand of one who has signed up for a night, under a line that says when it starts.
pub fn waiting_hand(view: &View, scene: &Scene, page: Page, starts: String) -> Screen {
    let first = dotted([wording::round_count(view, scene.lang), wording::current_pattern(view, scene.lang)]);
    let screen = Screen::lines([starts, t!(scene.lang, "bingo-card-waits"), small_print([first])]);
    match chosen(view, page) {
        Some(card) => with_card(screen, view, scene, card, page),
        None => screen,
    }
}

/// What a player is told at the bottom of the channel, when their card has won out of sight.
pub fn win_alert(scene: &Scene) -> Screen {
    Screen::new(format!("### {}", t!(scene.lang, "bingo-card-claim-now"))).buttons([claim_button(scene)])
}

/// Whether the viewer's marks make the pattern, and nothing happens unless they tap.
pub fn must_claim(view: &View) -> bool {
    distance(view) == 0 && view.setup.claims == Claims::Button && !has_claimed(view) && !view.is_over()
}

/// The squares that the viewer's closest card needs, by its marks.
pub fn distance(view: &View) -> u32 {
    view.cards().iter().map(|own| to_go(view, own)).min().unwrap_or(u32::MAX)
}

/// The answer to a false claim. It goes by the calls, whatever has been marked.
pub fn what_is_missing(view: &View, scene: &Scene) -> String {
    let in_play = view.cards().iter().filter(|own| !own.sits_out);
    let closest = in_play.min_by_key(|own| view.pattern().to_go(own.covered));
    let missing = closest.map(|own| wording::missing_balls(view, scene, own)).unwrap_or_default();
    t!(
        scene.lang,
        "bingo-claim-false",
        pattern = wording::current_pattern(view, scene.lang),
        missing = missing
    )
}

/// A card that has the pattern comes to the front, whichever was chosen.
fn chosen(view: &View, page: Page) -> Option<(usize, &OwnCard)> {
    let rank = |&(index, own): &(usize, &OwnCard)| {
        (to_go(view, own) > 0, Some(index + 1) != page.card, to_go(view, own))
    };
    view.cards().iter().enumerate().min_by_key(rank)
}

fn to_go(view: &View, own: &OwnCard) -> u32 {
    if own.sits_out { u32::MAX } else { view.pattern().to_go(marked_and_called(own)) }
}

/// Under manual marking, a card does not give away a number that its player has overlooked.
fn marked_and_called(own: &OwnCard) -> Cells {
    own.marks & own.covered
}

fn has_claimed(view: &View) -> bool {
    view.viewer.as_ref().is_some_and(|viewer| viewer.has_claimed)
}

fn is_marking(view: &View) -> bool {
    view.setup.marking == Marking::Manual && !view.is_over() && view.phase != Phase::Gathering
}

/// `Card 2 · 1 to go: B-7`.
fn standing(view: &View, scene: &Scene, index: usize, own: &OwnCard) -> String {
    let (lang, have) = (scene.lang, marked_and_called(own));
    let closest = to_go(view, own);
    let ways = view.pattern().ways().iter().map(|way| way & !have);
    let missing = match closest {
        1 => ways.filter(|cells| cells.count_ones() == 1).fold(0, |all, cell| all | cell),
        _ => view.pattern().closest_way(have) & !have,
    };
    let state = match closest {
        _ if own.sits_out => t!(lang, "bingo-card-sits-out"),
        0 if must_claim(view) => t!(lang, "bingo-card-claim-now"),
        0 => t!(lang, "bingo-card-complete"),
        _ if view.called.is_empty() && view.cards().len() == 1 => t!(lang, "bingo-card-title"),
        _ if view.called.is_empty() => String::new(),
        // Naming a number that is out but unmarked would have its player wait for it.
        count @ ..=NAMED_TO_GO
            if missing & own.covered == 0 && (view.format().has_numbers() || count == 1) =>
        {
            let balls = own.card.balls_in(missing).take(NAMED_TO_GO as usize);
            let balls = match count {
                1 => Vec::from_iter(balls.map(|ball| wording::ball_list(view, scene, [ball])))
                    .join(&t!(lang, "bingo-or")),
                _ => wording::ball_list(view, scene, balls),
            };
            t!(lang, "bingo-to-go-named", count = count, balls = balls)
        }
        count => t!(lang, "bingo-to-go", count = count),
    };
    dotted([when(view.cards().len() > 1, || t!(lang, "bingo-card-number", number = index + 1)), state])
}

fn other_cards(view: &View, scene: &Scene, shown: usize) -> String {
    let others = view.cards().iter().enumerate().filter(|&(index, own)| index != shown && !own.sits_out);
    let entry = |(index, own): (usize, _)| {
        t!(scene.lang, "bingo-other-card", number = index + 1, count = to_go(view, own))
    };
    when(!view.called.is_empty(), || small_print(others.map(entry)))
}

fn recent_calls(view: &View, scene: &Scene) -> String {
    let recent =
        view.called.iter().rev().take(if view.format().has_numbers() { RECENT_CALLS } else { 3 }).copied();
    match view.called.len() {
        0 => t!(scene.lang, "bingo-no-calls-yet"),
        call => {
            t!(scene.lang, "bingo-latest-calls", call = call, calls = wording::ball_list(view, scene, recent))
        }
    }
}

fn last_marked(view: &View, scene: &Scene, own: &OwnCard) -> String {
    let last = view.called.iter().rfind(|&&ball| own.card.square_of(ball) != 0);
    last.map(|&ball| t!(scene.lang, "bingo-last-marked", ball = wording::ball_list(view, scene, [ball])))
        .unwrap_or_default()
}

fn upkeep(view: &View, scene: &Scene) -> String {
    match scene.upkeep {
        _ if view.is_over() => small_print([t!(scene.lang, "bingo-card-final")]),
        Upkeep::Live if is_marking(view) => small_print([t!(
            scene.lang,
            if view.format().has_numbers() { "bingo-pad-help" } else { "bingo-words-help" }
        )]),
        // Taking back a firmer promise would cost an edit, just when there are none to spare.
        Upkeep::Live => small_print([t!(scene.lang, "bingo-card-live")]),
        Upkeep::Lagging => t!(scene.lang, "bingo-card-lagging"),
        Upkeep::Ending(time) => t!(scene.lang, "bingo-card-ending", when = markup::countdown(time)),
        Upkeep::Stopped => t!(scene.lang, "bingo-card-stopped"),
    }
}

fn with_card(
    screen: Screen,
    view: &View,
    scene: &Scene,
    (index, own): (usize, &OwnCard),
    page: Page,
) -> Screen {
    let format = view.format();
    let have = marked_and_called(own);
    let winning = if to_go(view, own) == 0 { view.pattern().closest_way(have) } else { 0 };
    let is_pictured = !format.has_numbers() || format.variant() == Variant::Ball90;
    let screen = match page.plain {
        true => screen.under_first_text(&grid::card_in_words(own, view, scene)),
        false if is_pictured => {
            let alt = grid::card_in_words(own, view, scene).replace(['\\', '\u{200B}'], "");
            screen.picture(grid::card_picture(String::new(), &alt, own, winning, view, scene))
        }
        false => screen,
    };
    if !is_marking(view) && (is_pictured || page.plain) {
        return screen;
    }
    let mark = |number| requests::Mark { card: Some(index + 1), plain: page.plain, number };
    if !format.has_numbers() {
        return with_entries(screen, view, scene, own, mark);
    }
    let button = |(square, &ball): (usize, &Ball)| {
        let action = match is_marking(view) && ball != FREE {
            true => scene.action(mark(ball)),
            false => scene.action(requests::ShowCard { square: Some(square), ..page.show() }),
        };
        let (label, style) = match (own.marks >> square & 1, own.covered >> square & 1) {
            _ if ball == FREE => ("★".into(), Style::Primary),
            (1, 1) => (format!("{ball}✓"), Style::Primary),
            (1, _) => (format!("{ball}?"), Style::Danger),
            _ => (ball.to_string(), Style::Plain),
        };
        Button::new(label, action).style(if winning >> square & 1 == 1 { Style::Success } else { style })
    };
    screen.grid(format.grid().columns(), own.card.squares().iter().enumerate().map(button))
}

/// Entries do not fit a grid of buttons. So the latest calls are buttons, and all of the card is in a menu.
fn with_entries(
    screen: Screen,
    view: &View,
    scene: &Scene,
    own: &OwnCard,
    mark: impl Fn(Ball) -> requests::Mark,
) -> Screen {
    let label = |ball: Ball| {
        let tick = if own.marks & own.card.square_of(ball) == 0 { "" } else { "✓ " };
        format!(
            "{tick}{}",
            markup::clip(&markup::plain(view.setup.word(ball).unwrap_or_default()), LONGEST_LABEL)
        )
    };
    let latest =
        view.called.iter().rev().take(2).map(|&ball| Button::new(label(ball), scene.action(mark(ball))));
    let entries = own.card.balls().map(|(_, ball)| Choice::new(label(ball), ball)).collect();
    let blank = requests::Mark::number.blank_in(mark(FREE)).on(scene.game);
    screen.buttons(latest).menu(Menu::new(&t!(scene.lang, "bingo-mark-entry"), blank, entries))
}

fn controls(view: &View, scene: &Scene, index: usize, page: Page) -> Vec<Button> {
    let (card, plain, cards) = (page.card, page.plain, view.cards().len());
    let claim = scene.button("bingo-button-claim", requests::Claim { card, plain });
    let refresh = scene.button("button-refresh", page.show());
    let next = Some((index + 1) % cards + 1);
    let turn = scene.action(Page { card: next, plain }.show());
    let buttons = [
        Some(claim.style(Style::Success)),
        Some(if scene.upkeep == Upkeep::Live { refresh } else { refresh.primary() }),
        is_marking(view).then(|| scene.button("bingo-button-catch-up", requests::CatchUp { card, plain })),
        (cards > 1 && next != card).then(|| {
            Button::new(t!(scene.lang, "bingo-button-next-card", number = (index + 1) % cards + 1), turn)
        }),
    ];
    buttons.into_iter().flatten().collect()
}
