//! The review of a finished game of Memory.

use super::board::again;
use super::face_text;
use crate::domain::{Lang, Scene, Screen, Seat, markup, t};
use crate::games::buttons;
use crate::games::memory::plan::{Goal, solo};
use crate::games::memory::record::{Ending, Mode, Who};
use crate::games::memory::review::{Fault, Slip, Verdict};
use crate::games::memory::table::TurnEnd;
use crate::games::memory::view::{Phase, View};

const MOST_ON_A_PAGE: usize = 18;
const FORGOTTEN_SHOWN: usize = 5;

/// One page, from 0, of the turns that `seat` played.
pub fn review(view: &View, seat: Seat, page: usize, scene: &Scene) -> Screen {
    let lang = scene.lang;
    let own = view.table.history().zip(&view.movers).filter(|(_, (who, _))| *who == Who::Person(seat));
    let turns: Vec<(Verdict, Goal)> = own
        .filter_map(|((turn, before), &(_, goal))| Some((Verdict::of(turn, before, goal)?, goal)))
        .collect();
    if turns.is_empty() {
        return Screen::new(t!(lang, "memory-review-empty"));
    }

    let pages = turns.len().div_ceil(MOST_ON_A_PAGE);
    let page = page.min(pages - 1);
    let each = turns.len().div_ceil(pages);
    let rows = (1..).zip(&turns).skip(page * each).take(each);
    let rows = rows.map(|(number, (verdict, goal))| row(number, verdict, *goal, view));
    let verdicts: Vec<Verdict> = turns.iter().map(|&(verdict, _)| verdict).collect();
    let legend = match (turns[0].1, turns[turns.len() - 1].1) {
        (Goal::FewestTurns, _) => t!(lang, "memory-review-legend-turns"),
        (Goal::Win { .. }, _) => t!(lang, "memory-review-legend-win"),
        (_, Goal::Win { .. }) => t!(lang, "memory-review-legend-both"),
        _ => t!(lang, "memory-review-legend-pairs"),
    };

    Screen::lines([
        t!(lang, "memory-review-title"),
        summary(&verdicts, view, lang),
        markup::block([t!(lang, "memory-review-columns")].into_iter().chain(rows)),
        forgotten(&verdicts, view, lang),
        lesson(&verdicts, view, lang),
        t!(lang, "memory-review-legend"),
        legend,
    ])
    .buttons(buttons::under_review(scene, again(view), view.mode == Mode::Solo, page, pages))
}

fn summary(verdicts: &[Verdict], view: &View, lang: Lang) -> String {
    let skill = verdicts.iter().map(|verdict| usize::from(verdict.skill)).sum::<usize>() / verdicts.len();
    let summary = t!(lang, "memory-review-skill", skill = skill, turns = verdicts.len());
    if view.mode == Mode::Versus || view.phase != Phase::Over(Ending::Cleared) {
        return summary;
    }
    let total = |part: fn(&Verdict) -> f64| verdicts.iter().map(part).sum::<f64>();
    let luck = total(|verdict| verdict.luck);
    let account = t!(
        lang,
        if luck >= 0.0 { "memory-review-lucky" } else { "memory-review-unlucky" },
        par = format!("{:.1}", solo::optimal_mean(view.table.pairs())),
        cost = format!("{:.1}", total(|verdict| verdict.cost)),
        luck = format!("{:.1}", luck.abs()),
    );
    format!("{summary}\n{account}")
}

fn row(number: usize, verdict: &Verdict, goal: Goal, view: &View) -> String {
    let [first, second] = verdict.turn.cards.map(|card| view.layout().name(card));
    let link = if verdict.turn.outcome == TurnEnd::Match { '=' } else { ' ' };
    // Adding zero turns -0 into 0.
    let luck = match goal {
        Goal::Win { .. } => format!("{:+}%", (100.0 * verdict.luck).round() + 0.0),
        Goal::FewestTurns | Goal::MostPairs { .. } => markup::tenths(verdict.luck),
    };
    let better = verdict.slip.map(|slip| view.layout().name(slip.better)).unwrap_or_default();
    format!("{number:>2} {first}{link}{second} {:>3} {:>5} {luck:>4} {better}", verdict.unseen, verdict.skill)
}

fn forgotten(verdicts: &[Verdict], view: &View, lang: Lang) -> String {
    let lapses: Vec<String> = (1_usize..)
        .zip(verdicts)
        .filter_map(|(turn, verdict)| {
            let Slip { fault: Fault::Forgot(face), better } = verdict.slip? else { return None };
            let (face, card) = (face_text(face, lang), view.layout().name(better));
            Some(t!(lang, "memory-review-forgot", turn = turn, face = face, card = card))
        })
        .collect();
    let heading = t!(lang, "memory-review-forgotten", count = lapses.len());
    [heading].into_iter().chain(lapses.into_iter().take(FORGOTTEN_SHOWN)).collect::<Vec<_>>().join("\n")
}

/// The kind of slip that cost the most in all, told by its worst example.
fn lesson(verdicts: &[Verdict], view: &View, lang: Lang) -> String {
    let slips: Vec<(usize, &str, Slip, f64)> = (1..)
        .zip(verdicts)
        .filter_map(|(turn, verdict)| {
            let key = match verdict.slip?.fault {
                Fault::Forgot(_) => "memory-lesson-forgot",
                Fault::LookedAgain => "memory-lesson-looked-again",
                Fault::ShowedTooMuch => "memory-lesson-showed",
            };
            Some((turn, key, verdict.slip?, verdict.cost))
        })
        .collect();
    let cost_of_kind = |key| slips.iter().filter(|slip| slip.1 == key).map(|slip| slip.3).sum::<f64>();
    let worst =
        slips.iter().max_by(|a, b| cost_of_kind(a.1).total_cmp(&cost_of_kind(b.1)).then(a.3.total_cmp(&b.3)));
    match worst {
        Some(&(turn, key, slip, _)) => t!(lang, key, turn = turn, card = view.layout().name(slip.better)),
        None if matches!(view.phase, Phase::Over(Ending::Cleared | Ending::AllPassed)) => {
            t!(lang, "memory-lesson-perfect")
        }
        None => format!("💡 {}", t!(lang, "lesson-unfinished")),
    }
}
