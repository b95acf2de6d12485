//! Code-breaking on the leaderboard: each preset has a table of solo games and one of races.

use super::requests::{Start, StartMode};
use super::rules::KIND;
use crate::codebreaking::code::Preset;
use crate::codebreaking::solver::{Strategy, long_run};
use crate::commands::table::{Means, Ranking, Table};
use crate::domain::{Contest, phrase};
use crate::standings::{League, Scale, shares};

pub fn of(preset: Preset) -> [Table; 2] {
    let strategies =
        Strategy::ALL.map(|strategy| (strategy.name(), long_run(preset, strategy).score(preset.rules())));
    let best = long_run(preset, Strategy::Optimal).histogram;
    let league = |contest| League::new(KIND, contest, preset.name());
    let means = Means {
        scale: Box::new(move || Scale::Mean { ordinary: ordinary(preset), long_run: strategies.into() }),
        decimals: 2,
        unit: "guesses",
        yardstick: Some(shares((1..).zip(best.iter().copied().map(f64::from)))),
        teams: Some(league(Contest::Coop)),
        opponent: None,
    };
    let table = |contest, name, mode, ranking| {
        let start = Start { mode: Some(mode), rules: Some(preset), ..Start::default() };
        Table { rules: Some(preset.name()), ..Table::new(league(contest), name, start, ranking) }
    };
    let name = phrase!(format!("bulls-name-{}", preset.name()));
    let legend = Some(phrase!("standings-legend-codes", ordinary = ordinary(preset).to_string()));
    let solo = table(Contest::Solo, name.clone(), StartMode::Solo, Ranking::Mean(means));
    let races =
        table(Contest::Duel, phrase!("standings-name-races", game = name), StartMode::Race, Ranking::Rating);
    [Table { menu_group: 0, legend, ..solo }, races]
}

/// The guesses that a careful player with no plan takes.
fn ordinary(preset: Preset) -> f64 {
    match preset {
        Preset::Classic => 6.5,
        Preset::Mastermind => 5.5,
        Preset::Repeats | Preset::Super => 7.0,
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::distr::Distribution;
    use rand::distr::weighted::WeightedIndex;
    use rand::rngs::StdRng;

    use super::*;
    use crate::standings::{GAMES_FOR_RANK, Tally, shrunk_mean};

    const SERVERS: usize = 200;

    /// In how many servers one of 30 players as strong as `first` is ahead of `optimal` at any time in their
    /// first 100 games. That is harder to pass than a look at the table at one time.
    fn servers_topped_by_luck(preset: Preset, figure: impl Fn(&Tally) -> f64) -> usize {
        let guesses = WeightedIndex::new(long_run(preset, Strategy::First).histogram).unwrap();
        let optimal = long_run(preset, Strategy::Optimal).score(preset.rules());
        let mut rng = StdRng::seed_from_u64(1);
        let mut gets_ahead = || {
            let mut tally = Tally::default();
            (0..100).any(|_| {
                tally.games += 1;
                tally.total += (guesses.sample(&mut rng) + 1) as f64;
                tally.games >= GAMES_FOR_RANK && figure(&tally) < optimal
            })
        };
        (0..SERVERS).filter(|_| (0..30).any(|_| gets_ahead())).count()
    }

    #[test]
    fn luck_tops_the_table_in_under_one_server_in_twenty() {
        for preset in Preset::ALL {
            let topped = servers_topped_by_luck(preset, |tally| shrunk_mean(tally, ordinary(preset)));
            assert!(topped < SERVERS / 20, "{preset:?}: {topped} of {SERVERS}");
        }
        let with_plain_means = servers_topped_by_luck(Preset::Classic, |tally| tally.mean().unwrap());
        assert!(with_plain_means > SERVERS * 9 / 10, "{with_plain_means} of {SERVERS}");
    }
}
