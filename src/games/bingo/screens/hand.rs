//! A player's own cards. They are text and buttons, so that a tap costs no picture.

use super::wording::{self, RECENT_CALLS};
use super::{board, claim_button, dotted, grid, join_button, small_print, when};
use crate::domain::{Button, Choice, Menu, Scene, Screen, Style, t};
use crate::games::bingo::card::FREE;
use crate::games::bingo::format::{Ball, Cells};
use crate::games::bingo::requests;
use crate::games::bingo::setup::Marking;
use crate::games::bingo::view::{OwnCard, Phase, View};

/// A card names the squares that it needs once they are this few.
const NAMED_TO_GO: u32 = 3;
const MOST_BUTTON_ROWS: usize = 5;

/// Which part of a hand to show, and how.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Page {
    /// The card to show where only one fits, counted from 1. By default the closest.
    pub card: Option<usize>,
    /// That card as buttons to mark.
    pub pad: bool,
    /// Sentences in place of a grid, for screen readers.
    pub plain: bool,
}

impl Page {
    fn show(self) -> requests::ShowCard {
        requests::ShowCard { card: self.card, pad: self.pad, plain: self.plain }
    }
}

pub fn hand(view: &View, scene: &Scene, page: Page) -> Screen {
    let cards = closest_first(view);
    let Some(chosen) = chosen(&cards, page) else {
        let screen =
            Screen::new(t!(scene.lang, if view.is_over() { "bingo-had-no-card" } else { "bingo-no-card" }));
        return screen.buttons((!view.is_over()).then(|| join_button(scene).primary()));
    };
    let can_mark = view.setup.marking == Marking::Manual && !view.is_over();
    // A finished card goes back to the page that always has room for "BINGO!".
    if page.pad && can_mark && !view.pattern().is_complete(marked_and_called(chosen.1)) {
        return pad(view, scene, chosen, Page { card: Some(chosen.0 + 1), ..page });
    }
    let page = Page { pad: false, ..page };
    let shown = shown(view, page);
    let mut screen = self::cards(view, scene, page, recent_calls(view, scene));
    if !view.is_over() {
        screen = screen.buttons(controls(view, scene, page));
    }
    if can_mark {
        screen = screen.buttons(shown.iter().map(|&(index, _)| mark_button(view, scene, index, page)));
    }
    if shown.len() < cards.len() {
        let choice = |&(index, own): &(usize, &OwnCard)| {
            let label =
                dotted([t!(scene.lang, "bingo-card-number", number = index + 1), distance(view, scene, own)]);
            Choice::new(label, index + 1).selected(index == chosen.0)
        };
        let blank = requests::ShowCard::card.blank_in(page.show()).on(scene.game);
        screen = screen.menu(Menu::new(
            &t!(scene.lang, "bingo-pick-card"),
            blank,
            cards.iter().map(choice).collect(),
        ));
    }
    screen
}

/// The text of a hand, with a line of `news` above the cards.
pub fn cards(view: &View, scene: &Scene, page: Page, news: String) -> Screen {
    let card = |(index, own)| {
        let text = match page.plain {
            true => grid::card_in_words(own, view.format(), scene.lang),
            false => grid::card_text(own, view.pattern(), view.format(), scene.lang),
        };
        [standing(view, scene, index, own), text, grid::legend(own, view, scene)]
    };
    let cards = shown(view, page).into_iter().flat_map(card);
    Screen::lines(header(view, scene, news).into_iter().chain(cards).chain([footer(view, scene, page)]))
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

/// Only one word card fits a message.
fn shown(view: &View, page: Page) -> Vec<(usize, &OwnCard)> {
    let cards = closest_first(view);
    if view.format().has_numbers() { cards } else { chosen(&cards, page).into_iter().collect() }
}

fn chosen<'a>(cards: &[(usize, &'a OwnCard)], page: Page) -> Option<(usize, &'a OwnCard)> {
    cards.iter().find(|(index, _)| Some(index + 1) == page.card).or(cards.first()).copied()
}

fn closest_first(view: &View) -> Vec<(usize, &OwnCard)> {
    let mut cards: Vec<_> = view.cards().iter().enumerate().collect();
    cards.sort_by_key(|(_, own)| (own.sits_out, view.pattern().to_go(marked_and_called(own))));
    cards
}

/// Under manual marking, a card does not give away a number that its player has overlooked.
fn marked_and_called(own: &OwnCard) -> Cells {
    own.marks & own.covered
}

fn recent_calls(view: &View, scene: &Scene) -> String {
    let recent = view.called.iter().rev().take(RECENT_CALLS).copied();
    match view.called.is_empty() {
        true => t!(scene.lang, "bingo-no-calls-yet"),
        false => t!(scene.lang, "bingo-latest-calls", calls = wording::ball_list(view, scene, recent)),
    }
}

fn header(view: &View, scene: &Scene, news: String) -> [String; 4] {
    let lang = scene.lang;
    let has_claimed = view.viewer.as_ref().is_some_and(|viewer| viewer.has_claimed);
    let is_urgent = matches!(view.phase, Phase::Window | Phase::LastChance) && !has_claimed;
    [
        format!("**{}**", dotted([wording::round_count(view, lang), wording::progress(view, lang)])),
        news,
        when(is_urgent, || board::situation(view, scene)),
        when(!view.is_over(), || board::pause_note(view, lang)),
    ]
}

fn footer(view: &View, scene: &Scene, page: Page) -> String {
    let (lang, rule) = (scene.lang, wording::current_rule(view, scene.lang));
    small_print([match view.setup.marking {
        _ if view.is_over() => t!(lang, "bingo-card-final"),
        _ if page.plain => rule,
        Marking::Auto => t!(lang, "bingo-card-help-auto", rule = rule),
        Marking::Manual => t!(lang, "bingo-card-help-manual", rule = rule),
    }])
}

/// `Card 2 · 1 to go: B-7`.
fn standing(view: &View, scene: &Scene, index: usize, own: &OwnCard) -> String {
    let lang = scene.lang;
    let have = marked_and_called(own);
    let missing = view.pattern().closest_way(have) & !have;
    let has_claimed = view.viewer.as_ref().is_some_and(|viewer| viewer.has_claimed);
    let state = match missing.count_ones() {
        _ if own.sits_out => t!(lang, "bingo-card-sits-out"),
        0 if has_claimed || view.is_over() => t!(lang, "bingo-card-complete"),
        0 => t!(lang, "bingo-card-claim-now"),
        _ if view.called.is_empty() => String::new(),
        // Naming a number that is out but unmarked would have its player wait for it.
        count @ ..=NAMED_TO_GO
            if missing & own.covered == 0 && (view.format().has_numbers() || count == 1) =>
        {
            let balls = wording::ball_list(view, scene, own.card.balls_in(missing));
            t!(lang, "bingo-to-go-named", count = count, balls = balls)
        }
        _ => distance(view, scene, own),
    };
    dotted([when(view.cards().len() > 1, || t!(lang, "bingo-card-number", number = index + 1)), state])
}

fn distance(view: &View, scene: &Scene, own: &OwnCard) -> String {
    t!(scene.lang, "bingo-to-go", count = view.pattern().to_go(marked_and_called(own)))
}

fn controls(view: &View, scene: &Scene, page: Page) -> Vec<Button> {
    let Page { card, pad, plain } = page;
    let last = match view.setup.marking {
        Marking::Manual => scene.button("bingo-button-catch-up", requests::CatchUp { card, pad, plain }),
        Marking::Auto => scene.button("bingo-button-calls", requests::Calls),
    };
    vec![
        scene.button("button-refresh", page.show()).primary(),
        scene.button("bingo-button-claim", requests::Claim { card, pad, plain }).style(Style::Success),
        last,
    ]
}

fn mark_button(view: &View, scene: &Scene, index: usize, page: Page) -> Button {
    let label = t!(scene.lang, "bingo-button-mark", cards = view.cards().len(), number = index + 1);
    Button::new(label, scene.action(Page { card: Some(index + 1), pad: true, ..page }.show())).emoji("✏️")
}

/// One card as buttons. Five rows leave no room for controls, so the free square stands in for "BINGO!".
fn pad(view: &View, scene: &Scene, (index, own): (usize, &OwnCard), page: Page) -> Screen {
    let square = |(square, &ball): (usize, &Ball)| {
        let action =
            scene.action(requests::Mark { card: page.card, pad: page.pad, plain: page.plain, number: ball });
        match (own.marks >> square & 1, own.covered >> square & 1) {
            _ if ball == FREE && view.format().grid().rows() == MOST_BUTTON_ROWS => claim_button(scene),
            _ if ball == FREE => Button::new(t!(scene.lang, "bingo-free"), action).enabled(false),
            (1, 1) => Button::new(format!("{ball}✓"), action).primary(),
            (1, _) => Button::new(format!("{ball}?"), action).style(Style::Danger),
            _ => Button::new(ball.to_string(), action),
        }
    };
    let squares: Vec<Button> = own.card.squares().iter().enumerate().map(square).collect();
    let rest = [
        standing(view, scene, index, own),
        grid::legend(own, view, scene),
        small_print([t!(scene.lang, "bingo-pad-help")]),
    ];
    let screen = Screen::lines(header(view, scene, recent_calls(view, scene)).into_iter().chain(rest));
    let screen = squares
        .chunks(view.format().grid().columns())
        .fold(screen, |screen, row| screen.buttons(row.to_vec()));
    if screen.rows().len() == MOST_BUTTON_ROWS {
        return screen;
    }
    let back = scene.button("bingo-button-back", Page { pad: false, ..page }.show());
    screen.buttons(controls(view, scene, page).into_iter().chain([back]))
}
