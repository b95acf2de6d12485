//! The keys under the clues, and what has been typed on them.

use super::{symbol, type_button};
use crate::codebreaking::code::COLOURS;
use crate::domain::{Button, Scene, Screen, Style, t};
use crate::games::bulls::record::Terms;
use crate::games::bulls::requests::{Key, PressKey};

/// The guess so far, and the notes.
pub fn display(terms: &Terms, scene: &Scene) -> String {
    let pad = &scene.scratchpad;
    let place = |place: usize| pad.typed.get(place).map_or("＿".into(), |&digit| symbol(terms, digit));
    let guess: Vec<String> = (0..terms.rules.length().into()).map(place).collect();
    let out: Vec<String> = (0..terms.rules.symbols())
        .filter(|&digit| is_out(scene, digit))
        .map(|digit| symbol(terms, digit))
        .collect();
    let notes = match (pad.is_crossing_out, out.is_empty()) {
        (true, _) => t!(scene.lang, "bulls-keypad-crossing", out = out.join(" ")),
        (false, false) => t!(scene.lang, "bulls-keypad-crossed", out = out.join(" ")),
        (false, true) => String::new(),
    };
    format!("## {}\n{notes}", guess.join(" "))
}

pub fn with_keys(screen: Screen, terms: &Terms, scene: &Scene) -> Screen {
    let (symbols, is_crossing_out) = (terms.rules.symbols(), scene.scratchpad.is_crossing_out);
    let digit = |digit: u8| Button {
        emoji: COLOURS.get(usize::from(digit)).filter(|_| terms.colours).map(|colour| colour.emoji),
        style: if scene.scratchpad.crossed_out == 0 || is_out(scene, digit) {
            Style::Plain
        } else {
            Style::Primary
        },
        ..Button::new(digit.to_string(), scene.action(PressKey { digit: Some(digit), key: None }))
    };
    let key = |key| PressKey { digit: None, key: Some(key) };
    let notes = scene.button(
        if is_crossing_out { "bulls-button-notes-done" } else { "bulls-button-notes" },
        key(Key::Notes),
    );
    let columns = if symbols <= 4 { symbols } else { symbols.div_ceil(2) };
    screen.grid(columns.into(), (0..symbols).map(digit)).buttons([
        Button::new("⌫", scene.action(key(Key::Erase))),
        scene.button("bulls-button-enter", key(Key::Enter)).style(Style::Success),
        if is_crossing_out { notes.primary() } else { notes },
        type_button(terms, scene),
    ])
}

fn is_out(scene: &Scene, digit: u8) -> bool {
    scene.scratchpad.crossed_out >> digit & 1 == 1
}
