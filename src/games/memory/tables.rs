//! Memory on the leaderboard.

use super::requests::Start;
use super::rules::KIND;
use super::{RANKED_PAIRS, Strategy, means};
use crate::commands::table::{Means, Ranking, Table};
use crate::domain::{Contest, phrase};
use crate::standings::{League, Scale};

/// The turns that a careful player with no plan takes.
const ORDINARY: f64 = 24.0;

pub fn all() -> Vec<Table> {
    let long_run = || Strategy::ALL.map(|strategy| (strategy.name(), means::ranked(strategy).turns)).into();
    let scale = Box::new(move || Scale::Mean { ordinary: ORDINARY, long_run: long_run() });
    let means = Means { scale, decimals: 1, unit: "turns", yardstick: None, teams: None, opponent: None };
    let [solo, duels] =
        [Contest::Solo, Contest::Duel].map(|contest| League::new(KIND, contest, RANKED_PAIRS));
    let legend = Some(phrase!("standings-legend-memory", ordinary = ORDINARY.to_string()));
    vec![
        Table { legend, ..Table::new(solo, phrase!("game-memory"), Start::default(), Ranking::Mean(means)) },
        Table::new(duels, phrase!("standings-name-memory-duels"), Start::versus(), Ranking::Rating),
    ]
}
