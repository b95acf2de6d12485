//! The buttons that most games' screens have.

use crate::commands::requests::{End, Hint, Review, Share, Show};
use crate::domain::{Action, Button, Scene, t};

/// It states its price, if it has one.
pub fn hint(scene: &Scene, free: bool) -> Button {
    scene.button(if free { "button-hint" } else { "button-hint-costly" }, Hint::default()).emoji("💡")
}

pub fn give_up(scene: &Scene) -> Button {
    scene.button("button-give-up", End::default())
}

pub fn keep_playing(scene: &Scene) -> Button {
    scene.button("button-keep-playing", Show::default())
}

/// `start` starts the same game anew.
pub fn again(scene: &Scene, start: Action) -> Button {
    Button::new(t!(scene.lang, "button-again"), start).primary()
}

/// For a private screen, where a plain "Play again" would not be expected to post anything.
pub fn again_in_channel(scene: &Scene, start: Action) -> Button {
    Button::new(t!(scene.lang, "button-again-in-channel"), start).primary()
}

/// Only own games can be shared.
pub fn under_finished_board(scene: &Scene, start: Action, own: bool) -> Vec<Button> {
    let mut buttons = vec![again(scene, start), scene.button("button-review", Review::default())];
    buttons.extend(own.then(|| scene.button("button-share", Share)));
    buttons
}

/// For a review whose moves take several `pages`, counted from 0.
pub fn under_review(scene: &Scene, start: Action, own: bool, page: usize, pages: usize) -> Vec<Button> {
    let turn_to = |key, page| scene.button(key, Review { game: None, page: Some(page) });
    let earlier = page.checked_sub(1).map(|page| turn_to("button-earlier", page));
    let later = (page + 1 < pages).then(|| turn_to("button-later", page + 1));
    let again = if own { again(scene, start) } else { again_in_channel(scene, start) };
    [again].into_iter().chain(earlier).chain(later).collect()
}
