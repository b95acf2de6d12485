//! The chart of a player's scores over those of the best possible play.

use std::collections::BTreeSet;

use super::columns::{Line, align};
use super::table::{Means, Table};

use crate::domain::picture::{Chart, Picture, Scale, Series, Shape};
use crate::domain::{Illustration, Lang, Screen, t};

use crate::standings::{CHAMPION, Played, shares};

/// Smaller shares of the yardstick's scores are left out, so that its tails do not stretch the axis.
const VISIBLE: f64 = 0.002;

/// Adds the chart. `champion` holds the best strategy's games on the same secrets, for a table with no yardstick.
pub fn add(
    screen: Screen,
    table: &Table,
    means: &Means,
    games: &[Played],
    champion: &[Played],
    lang: Lang,
) -> Screen {
    let spread = |games: &[Played]| shares(games.iter().map(|game| (game.score, 1.0)));
    let (unit, mut yardstick) = (means.unit, means.yardstick.clone().unwrap_or_else(|| spread(champion)));
    yardstick.retain(|&(_, share)| share >= VISIBLE);
    let own = spread(games);
    let rival =
        |lang: Lang| if means.opponent.is_some() { t!(lang, "standings-die") } else { CHAMPION.into() };
    let word = |lang: Lang, name: &str| t!(lang, format!("stats-chart.{name}"));

    let scores: BTreeSet<i32> = own.iter().chain(&yardstick).map(|&(score, _)| score).collect();
    let percent = |points: &[(i32, f64)], score: i32| {
        let share = points.iter().find(|point| point.0 == score).map_or(0.0, |point| point.1);
        format!("{:.0}%", 100.0 * share)
    };
    let mut lines = vec![Line::new(word(lang, unit), [word(lang, "player"), rival(lang)])];
    // With hints and penalties there can be more scores than a message has room for.
    let scores = scores.into_iter().take(30);
    lines.extend(
        scores.map(|score| Line::new(score.to_string(), [percent(&own, score), percent(&yardstick, score)])),
    );
    let commonest = own.iter().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |point| point.0);
    let alt = t!(lang, "stats-chart.alt", rival = rival(lang), commonest = commonest);

    let chart = Chart {
        title: lang.say(&table.name),
        x_label: word(lang, unit),
        y_label: word(lang, "share"),
        y_scale: Scale::Percent,
        series: vec![
            Series { name: word(lang, "player"), shape: Shape::Bars, points: own },
            Series { name: rival(lang), shape: Shape::Line, points: yardstick },
        ],
        marks: Vec::new(),
    };
    screen.picture(Illustration::new(Picture::Chart(chart), &alt, align(&lines)))
}
