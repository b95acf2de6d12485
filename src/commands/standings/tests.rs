//! The boards' fairness, and their pages.

use rand::SeedableRng;
use rand::distr::Distribution;
use rand::distr::weighted::WeightedIndex;
use rand::rngs::StdRng;
use unicode_width::UnicodeWidthStr;

use super::board::Board;
use super::page::{Page, signed};
use crate::codebreaking::code::Preset;
use crate::codebreaking::solver::{Strategy, long_run};
use crate::domain::{Kind, Lang, Screen, UserId};
use crate::standings::{FAIR_DIE, GAMES_FOR_RANK, Period, Scale, Tally, Who, rank, shrunk_mean};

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
        let Scale::Mean { ordinary, .. } = Board::Codes(preset).scale() else { panic!("ranked by mean") };
        let topped = servers_topped_by_luck(preset, |tally| shrunk_mean(tally, ordinary));
        assert!(topped < SERVERS / 20, "{preset:?}: {topped} of {SERVERS}");
    }
    let with_plain_means = servers_topped_by_luck(Preset::Classic, |tally| tally.mean().unwrap());
    assert!(with_plain_means > SERVERS * 9 / 10, "{with_plain_means} of {SERVERS}");
}

/// A page of 50 players, of whom the first is the best, seen by the last.
fn page(board: Board, number: usize, name: &str, lang: Lang) -> Screen {
    let tally = |id: u64| Tally { games: 500, total: 2700.0 + id as f64, ..Tally::default() };
    let rows = rank(&board.scale(), (1..=50).map(|id| (Who::Person(UserId(id)), tally(id))));
    Page {
        board,
        period: Period::Week,
        number,
        scale: board.scale(),
        headline: String::new(),
        rows,
        strategies: Vec::new(),
        names: (1..=50).map(|id| (UserId(id), name.into())).collect(),
        asker: UserId(50),
        lang,
    }
    .screen()
}

#[test]
fn every_page_of_every_board_fits_a_message_and_shows_the_asker() {
    for (board, lang) in Board::all().flat_map(|board| Lang::ALL.map(|lang| (board, lang))) {
        for number in 1..=3 {
            let screen = page(board, number, &"𝒲".repeat(32), lang);
            assert!(crate::domain::markup::length(screen.text()) <= Screen::PUBLIC_TEXT);
            assert_eq!(screen.text().matches('👈').count(), 1, "{}", screen.text());
        }
    }
}

#[test]
fn a_name_stays_plain_text_in_a_narrow_table() {
    let screen = page(Board::Codes(Preset::Classic), 1, "@everyone```\n<@1>", Lang::English);
    let parts: Vec<&str> = screen.text().split("```").collect();
    assert_eq!(parts.len(), 3);
    assert!(parts[1].lines().all(|line| line.width() <= 31), "{}", parts[1]);
    assert!(!screen.text().contains("@everyone") && screen.pings().is_empty());
}

#[test]
fn options_name_a_board_or_are_refused() {
    let find = |kind, rules, duels| Board::find(kind, rules, duels).map_err(|refusal| refusal.key);
    assert_eq!(find(None, None, false), Ok(Board::Codes(Preset::Classic)));
    assert_eq!(find(None, Some("super"), true), Ok(Board::Races(Preset::Super)));
    assert_eq!(find(None, Some("90"), false), Ok(Board::Bingo(Some("90"))));
    assert_eq!(find(Some(Kind::Bingo), None, false), Ok(Board::Bingo(None)));
    assert_eq!(find(Some(Kind::Memory), Some("super"), false), Err("standings-refuse-rules".into()));
    assert_eq!(find(Some(Kind::Digits), None, true), Err("standings-refuse-duels".into()));
    assert!(Board::all().all(|board| Board::from_key(&board.key()) == Some(board)));
}

#[test]
fn the_charts_die_concedes_what_the_tables_does() {
    let mean: f64 = super::chart::fair_die().iter().map(|&(hits, share)| f64::from(hits) * share).sum();
    assert!((mean - FAIR_DIE).abs() < 1e-9);
}

#[test]
fn a_tiny_shortfall_is_not_minus_zero() {
    assert_eq!([signed(-0.01), signed(-0.26), signed(1.0)], ["+0.0", "-0.3", "+1.0"]);
}
