//! `/review` of an evening.

use super::stage_label;
use crate::domain::{Scene, Screen, Screens, markup, t};
use crate::games::bingo::Holder;
use crate::games::bingo::results::StageRecord;
use crate::games::bingo::screens::{card_button, dotted, when};
use crate::games::evening::{Evening, View};

const LIST_ROOM: usize = 3500;

/// How the viewer's evening went, stage by stage, and their last closest card.
pub fn review(view: &View, scene: &Scene) -> Screen {
    let lang = scene.lang;
    let Some(me) = view.bingo.viewer.as_ref().map(|viewer| Holder::Person(viewer.seat)) else {
        return Screen::new(t!(lang, "bingo-had-no-card"));
    };
    let counted = || view.scoreboard.counted().map(|(round, scored)| (round, &scored.record));
    let line = |round: usize, (index, stage): (usize, &StageRecord)| {
        let to_go = stage.entrants.iter().find(|entrant| entrant.holder == me)?.to_go;
        let result = match stage.winners.iter().any(|winner| winner.holder == me) {
            true => t!(lang, "bingo-review-won", count = stage.winners.len(), call = stage.won_on),
            false => t!(lang, "bingo-review-short", count = to_go),
        };
        Some(dotted([stage_label(view, lang, round, index), result]))
    };
    let lines: Vec<String> = counted()
        .flat_map(|(round, record)| {
            record.stages.iter().enumerate().filter_map(move |stage| line(round, stage))
        })
        .collect();
    if lines.is_empty() {
        return Evening::hand(view, scene);
    }
    let shares = || counted().filter_map(|(_, record)| record.shares().remove(&me));
    let (won, expected) =
        shares().fold((0.0, 0.0), |(won, expected), share| (won + share.won, expected + share.expected));
    Screen::lines([
        t!(lang, "bingo-review-title"),
        markup::clip(&lines.join("\n"), LIST_ROOM),
        // Nothing was to be expected from rounds that nobody won.
        when(expected > 0.0, || {
            t!(lang, "bingo-review-luck", won = format!("{won:.2}"), expected = format!("{expected:.2}"))
        }),
    ])
    .buttons([card_button(scene)])
}
