//! Private answers to questions: the calls so far, a card's chances, somebody's card, and whether a draw was fair.

use super::{grid, small_print, when, wording};
use crate::domain::{Scene, Screen, markup, t};
use crate::games::bingo::chances::Chances;
use crate::games::bingo::draw::commitment;
use crate::games::bingo::format::Ball;
use crate::games::bingo::results::RoundRecord;
use crate::games::bingo::setup::Setup;
use crate::games::bingo::view::{OwnCard, View};

/// A longer list goes into a file.
const LIST_ROOM: usize = 3500;
/// How far ahead a hint looks, in calls.
const HORIZONS: [usize; 3] = [5, 10, 20];

pub fn all_calls(view: &View, scene: &Scene) -> Screen {
    let lang = scene.lang;
    if view.called.is_empty() {
        return Screen::new(t!(lang, "bingo-no-calls-yet"));
    }
    let heading = t!(lang, "bingo-all-calls", count = view.called.len());
    let plain = |&ball: &Ball| wording::plain_ball_name(view, ball);
    if view.format().has_numbers() {
        let row = |balls: &[Ball]| balls.iter().map(|ball| format!("{:<5}", plain(ball))).collect::<String>();
        return Screen::lines([heading, markup::block(view.called.chunks(5).map(row))]);
    }
    let numbered = |name: &dyn Fn(&Ball) -> String| {
        view.called
            .iter()
            .zip(1..)
            .map(|(ball, call)| format!("{call}. {}\n", name(ball)))
            .collect::<String>()
    };
    match numbered(&|&ball| wording::ball_name(view, scene, ball)) {
        list if markup::length(&list) <= LIST_ROOM => Screen::lines([heading, list]),
        _ => Screen::new(heading).file("bingo-calls.txt", numbered(&plain).into_bytes()),
    }
}

/// Recomputes a finished round's hash, and compares its order with what was called. `None` if it had no draw.
pub fn verification(setup: &Setup, record: &RoundRecord, scene: &Scene) -> Option<Screen> {
    let lang = scene.lang;
    let (published, reveal) = (record.commitment.as_ref()?, record.reveal.as_ref()?);
    let draw = reveal.draw.as_ref()?;
    let proof = draw.proof(&setup.words);
    let is_fair = commitment(&proof) == *published && draw.order().starts_with(&reveal.called);
    let verdict = [
        t!(
            lang,
            if is_fair { "bingo-verify-fair" } else { "bingo-verify-unfair" },
            round = setup.round + 1,
            calls = reveal.called.len()
        ),
        t!(lang, "bingo-verify-hash", hash = published.as_str()),
    ];
    // Users' words never go into a line that somebody will paste into a shell.
    Some(if setup.words.is_empty() {
        let command = markup::block([format!("printf %s {proof} | sha256sum")]);
        Screen::lines(verdict.into_iter().chain([t!(lang, "bingo-verify-command"), command]))
    } else {
        Screen::lines(verdict.into_iter().chain([t!(lang, "bingo-verify-file")]))
            .file("bingo-draw.txt", proof.into_bytes())
    })
}

/// A player's closest card against the calls, for a host. `view` is that player's.
pub fn check(view: &View, scene: &Scene) -> Option<Screen> {
    let (lang, viewer) = (scene.lang, view.viewer.as_ref()?);
    let by_the_calls = |own: &OwnCard| OwnCard { marks: own.covered, ..own.clone() };
    let mut cards: Vec<OwnCard> = viewer.cards.iter().map(by_the_calls).collect();
    cards.sort_by_key(|own| (own.sits_out, view.pattern().to_go(own.covered)));
    let best = cards.first()?;
    let (name, missing) = (scene.name(viewer.seat), view.pattern().closest_way(best.covered) & !best.covered);
    let finding = match missing.count_ones() {
        _ if !viewer.joined => t!(lang, "bingo-check-left", name = name),
        _ if best.sits_out => t!(lang, "bingo-check-sits-out", name = name),
        0 => t!(lang, "bingo-check-complete", name = name),
        count => t!(
            lang,
            "bingo-check-short",
            name = name,
            count = count,
            missing = wording::missing_balls(view, scene, best)
        ),
    };
    let picture =
        grid::card_picture(String::new(), &grid::card_in_words(best, view, scene), best, 0, view, scene);
    Some(
        Screen::lines([finding, wording::progress(view, lang)])
            .picture(picture)
            .buttons([super::panel_button(scene)]),
    )
}

/// The viewer's chances, which `chances` has worked out from the same view.
pub fn chances(view: &View, scene: &Scene, chances: &Chances) -> Screen {
    let lang = scene.lang;
    let in_play = view.cards().iter().filter(|own| !own.sits_out);
    let to_go = in_play.map(|own| view.pattern().to_go(own.covered)).min().unwrap_or(0) as usize;
    let buttons = [super::card_button(scene), super::claim_button(scene)];
    if to_go == 0 {
        return Screen::new(t!(lang, "bingo-hint-complete")).buttons(buttons);
    }
    let outs = chances.outs.iter().take(8).map(|&ball| wording::ball_list(view, scene, [ball])).collect();
    let within =
        |calls: usize| t!(lang, "bingo-hint-within", calls = calls, chance = percent(chances.within(calls)));
    // Events do not happen at random, so their odds are anybody's guess.
    let is_drawn = !view.is_events();
    let odds = [when(!chances.outs.is_empty(), || {
        t!(lang, "bingo-hint-next", chance = percent(chances.on_next_call()))
    })]
    .into_iter()
    .chain(HORIZONS.into_iter().filter(|&calls| (to_go..chances.balls_left).contains(&calls)).map(within))
    .chain([t!(lang, "bingo-hint-median", calls = chances.median_wait())]);
    let opening = [
        t!(lang, "bingo-hint-title", count = to_go, pattern = wording::current_pattern(view, lang)),
        when(!chances.outs.is_empty(), || {
            t!(lang, "bingo-hint-outs", balls = wording::and_the_rest(lang, outs, chances.outs.len()))
        }),
    ];
    let closing = [
        t!(lang, "bingo-hint-rivals", count = view.by_distance[..to_go].iter().sum::<usize>()),
        small_print([when(is_drawn, || t!(lang, "bingo-hint-note"))]),
    ];
    Screen::lines(opening.into_iter().chain(odds.filter(|_| is_drawn)).chain(closing)).buttons(buttons)
}

fn percent(chance: f64) -> String {
    match chance * 100.0 {
        percent if percent < 0.5 => "<1%".into(),
        percent if percent >= 99.5 && chance < 1.0 => ">99%".into(),
        percent => format!("{percent:.0}%"),
    }
}
