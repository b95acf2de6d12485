//! `/review` of a code-breaking game: each guess's skill and luck, and one lesson.

use super::advice::roughly;
use super::code;
use crate::codebreaking::code::Clue;
use crate::codebreaking::solver::MoveReview;
use crate::domain::picture::{Chart, Picture, Scale, Series, Shape};
use crate::domain::{Illustration, Lang, Scene, Screen, markup, t};
use crate::games::bulls::requests::Again;
use crate::games::bulls::view::View;
use crate::games::buttons;

/// A guess this good or better needs no lesson.
const SOUND: u8 = 90;

pub fn review(view: &View, moves: &[MoveReview], scene: &Scene) -> Screen {
    let (lang, clues) = (scene.lang, view.clues());
    // The AI's choice can be the secret itself, which others may still be playing for.
    let names_choices = view.secret.is_some() || view.reverse.is_some();
    let skill = moves.iter().map(|judged| f64::from(judged.skill)).sum::<f64>() / moves.len() as f64;
    let luck = moves.iter().map(|judged| judged.luck).sum();

    let mut lines = vec![match view.reverse {
        Some(_) => t!(lang, "bulls-review-reverse"),
        None => t!(lang, "bulls-review", skill = skill.round() as u32, luck = signed(luck)),
    }];
    for (index, (clue, judged)) in clues.iter().zip(moves).enumerate() {
        let (before, after) = (markup::grouped(judged.before), markup::grouped(judged.after));
        lines.push(format!("`{:>2}` `{}` **{}** · {before} → {after}", index + 1, clue.guess, clue.reply));
        let marks = t!(lang, "bulls-review-marks", skill = judged.skill, luck = signed(judged.luck));
        let choice = t!(lang, "bulls-review-choice", code = judged.best.to_string());
        lines.push(if names_choices { format!("-# {marks} · {choice}") } else { format!("-# {marks}") });
    }
    lines.extend(
        view.reverse.is_none().then(|| format!("💡 {}", lesson(view, &clues, moves, names_choices, lang))),
    );
    lines.push(format!("-# {}", t!(lang, "bulls-review-key")));

    let counts =
        moves.first().map(|first| first.before).into_iter().chain(moves.iter().map(|judged| judged.after));
    let alt = t!(lang, "bulls-review-alt", counts = lang.list(counts.clone()));
    let points = (0..).zip(counts.map(f64::from)).collect();
    let chart = Chart {
        title: t!(lang, "bulls-chart-title"),
        x_label: t!(lang, "bulls-chart-x"),
        y_label: t!(lang, "bulls-chart-y"),
        y_scale: Scale::Log,
        series: vec![Series { name: String::new(), shape: Shape::Line, points }],
        marks: Vec::new(),
    };
    let buttons = buttons::under_review(scene, scene.action(Again), super::is_own(view), 0, 1);
    Screen::lines(lines)
        .picture(Illustration::new(Picture::Chart(chart), &alt, String::new()))
        .buttons(buttons)
}

/// The one thing most worth doing differently: it is about the weakest guess.
fn lesson(view: &View, clues: &[Clue], moves: &[MoveReview], names_choices: bool, lang: Lang) -> String {
    let weakest = moves.iter().enumerate().min_by_key(|(_, judged)| judged.skill);
    let Some((index, judged)) = weakest.filter(|(_, judged)| judged.skill < SOUND) else {
        let is_solved = clues.last().is_some_and(|clue| view.terms.rules.wins(clue.reply));
        return t!(lang, if is_solved { "bulls-lesson-none" } else { "lesson-unfinished" });
    };
    let (row, guess) = (index + 1, clues[index].guess);
    let ignored =
        clues[..index].iter().position(|clue| view.terms.rules.score(clue.guess, guess) != clue.reply);
    match ignored {
        _ if judged.before == 1 => t!(lang, "bulls-lesson-known", row = row),
        Some(earlier) if !names_choices || judged.expected_left * 2.0 > f64::from(judged.before) => {
            t!(lang, "bulls-lesson-ignored", row = row, earlier = earlier + 1)
        }
        _ if names_choices && judged.best_expected_left + 0.1 < judged.expected_left => {
            let (best, own) = (roughly(judged.best_expected_left), roughly(judged.expected_left));
            let code = code(&view.terms, judged.best);
            t!(lang, "bulls-lesson-split", row = row, code = code, best = best, own = own)
        }
        Some(earlier) => t!(lang, "bulls-lesson-ignored", row = row, earlier = earlier + 1),
        None => t!(lang, "bulls-lesson-even", row = row),
    }
}

fn signed(luck: f64) -> String {
    if luck.abs() < 0.05 { "0".into() } else { format!("{luck:+.1}").replace('-', "−") }
}
