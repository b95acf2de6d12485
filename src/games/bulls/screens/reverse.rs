//! The board of a reverse game.

use super::{closing_buttons, code, legend, row, shape_and_palette, title};
use crate::codebreaking::code::{Reply, Rules};
use crate::commands::requests::Show;
use crate::domain::{Choice, Menu, Scene, Screen, markup, t};
use crate::games::bulls::requests::{OpenForm, Score, Wanted};
use crate::games::bulls::reverse::{Reverse, State};
use crate::games::bulls::view::{Stage, View};

pub fn board(view: &View, game: &Reverse, scene: &Scene) -> Screen {
    let (terms, lang, rows) = (&view.terms, scene.lang, game.clues.len());
    let mut lines = vec![title(terms, lang)];
    if rows == 0 && view.stage == Stage::Playing {
        lines.extend([t!(lang, "bulls-reverse-intro"), shape_and_palette(terms, lang)]);
    }
    lines.extend(game.clues.iter().enumerate().map(|(index, &clue)| row(terms, index, clue)));
    if view.stage == Stage::Over {
        lines.extend(ending(view, game, scene));
        return Screen::lines(lines).buttons(closing_buttons(view, scene));
    }

    let score = |reply: &str| Score { rows: Some(rows), reply: reply.into() };
    let undo = scene.button("bulls-button-undo", score("undo")).enabled(rows > 0);
    let ask = |key, wanted| scene.button(key, OpenForm { wanted: Some(wanted) });
    let reveal = ask("bulls-button-reveal", Wanted::Code);
    match game.state {
        State::Asking { guess, candidates } => {
            lines.push(t!(lang, "bulls-reverse-ask", code = code(terms, guess)));
            let fit = t!(lang, "bulls-codes-fit", count = candidates, shown = markup::grouped(candidates));
            lines.push(format!("-# {fit}"));
            lines.push(legend(terms, lang));
            let replies = replies(terms.rules);
            let screen = Screen::lines(lines);
            if replies.len() <= Choice::MOST {
                let blank = Score::reply.blank_in(score("")).on(scene.game);
                let menu = Menu::new(&t!(lang, "bulls-reverse-menu"), blank, replies);
                screen.menu(menu).buttons([undo, reveal])
            } else {
                screen.buttons([ask("bulls-button-answer", Wanted::Reply).primary(), undo, reveal])
            }
        }
        State::Stuck => {
            lines.push(t!(lang, "bulls-reverse-stuck"));
            Screen::lines(lines).buttons([undo.primary(), reveal])
        }
        _ => {
            lines.push(t!(lang, "bulls-reverse-thinking"));
            Screen::lines(lines).buttons([scene.button("button-refresh", Show::default()).primary()])
        }
    }
}

fn ending(view: &View, game: &Reverse, scene: &Scene) -> Vec<String> {
    let lang = scene.lang;
    match game.state {
        State::Found => vec![t!(lang, "bulls-reverse-found", guesses = game.clues.len())],
        State::OutOfGuesses => vec![t!(lang, "bulls-reverse-lost")],
        State::Revealed(secret) => {
            let mistakes = game.mistakes(secret).take(3).map(|(index, truth)| {
                let given = game.clues[index].reply.to_string();
                t!(lang, "bulls-reverse-mistake", row = index + 1, truth = truth.to_string(), given = given)
            });
            let mut lines = vec![t!(lang, "bulls-secret-was", code = code(&view.terms, secret))];
            lines.extend(mistakes);
            lines.extend((lines.len() == 1).then(|| t!(lang, "bulls-reverse-honest")));
            lines
        }
        _ => vec![t!(lang, "bulls-ended")],
    }
}

/// Every score that these rules can give.
fn replies(rules: Rules) -> Vec<Choice> {
    let most = rules.length();
    let replies = (0..=most).flat_map(|bulls| (0..=most * most).map(move |cows| Reply { bulls, cows }));
    let possible = replies.filter(|&reply| rules.can_reply(reply)).take(Choice::MOST + 1);
    possible.map(|reply| Choice::new(reply.to_string(), reply)).collect()
}
