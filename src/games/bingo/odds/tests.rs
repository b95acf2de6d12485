//! The formula against known figures, against counting, and against the game's own dealer and draw.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;
use crate::games::bingo::deal::deal_hands_beside;
use crate::games::bingo::draw::Draw;
use crate::games::bingo::format::Grid;

fn room(format: Format, pattern: &str, cards: u32) -> Room {
    Room { format, pattern: Pattern::parse(pattern, format).unwrap(), cards }
}

fn exact(format: Format, pattern: &str, cards: u32) -> Odds {
    room(format, pattern, cards).exact_odds().unwrap()
}

fn simulate(room: &Room, games: u64, seed: u64) -> Odds {
    Simulation { room, games, seed }.run(&AtomicBool::new(false), |_| {}).unwrap()
}

fn words(entries: usize, side: u8) -> Format {
    Format::words(entries, Grid::square(side, true)).unwrap()
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not within {tolerance} of {expected}");
}

#[test]
fn one_card_has_the_known_distribution() {
    for (format, pattern, mean, quantiles) in [
        (Format::BALL_75, "line", 8_491_934.0 / 205_275.0, [28, 42, 54, 71]),
        (Format::BALL_75, "corners", 304.0 / 5.0, [43, 64, 74, 75]),
        (Format::BALL_75, "x", 608.0 / 9.0, [58, 70, 75, 75]),
        (Format::BALL_75, "blackout", 1824.0 / 25.0, [70, 74, 75, 75]),
        (Format::BALL_90, "line", 11375.0 / 176.0, [47, 66, 79, 88]),
        (Format::BALL_90, "two-lines", 6825.0 / 88.0, [67, 79, 86, 89]),
        (Format::BALL_90, "blackout", 1365.0 / 16.0, [79, 87, 90, 90]),
        (Format::BALL_80, "X.../..../..../....", 40.5, [8, 40, 72, 80]),
    ] {
        let odds = exact(format, pattern, 1);
        assert_near(odds.mean(), mean, 1e-10);
        assert_eq!([0.1, 0.5, 0.9, 1.0].map(|share| odds.quantile(share)), quantiles, "{pattern}");
    }
}

#[test]
fn tiny_chances_keep_their_precision() {
    let line = exact(Format::BALL_75, "line", 1);
    assert_eq!(line.cdf[..4], [0.0; 4]);
    assert_near(line.cdf[4], 2.0 / 607_725.0, 1e-18);
    assert_near(exact(Format::BALL_75, "blackout", 1).cdf[25], 9.697_929e-19, 1e-25);
    assert_near(exact(words(1000, 5), "blackout", 1).mean(), 24.0 * 1001.0 / 25.0, 1e-8);
}

#[test]
fn many_cards_share_their_draw() {
    for (cards, mean, median, by_15) in
        [(2, 35.823_445, 36, 0.011_695), (100, 16.151_902, 16, 0.419_619), (1000, 10.820_051, 11, 0.968_467)]
    {
        let odds = exact(Format::BALL_75, "line", cards);
        assert_near(odds.mean(), mean, 1e-6);
        assert_near(odds.cdf[15], by_15, 1e-6);
        assert_eq!(odds.quantile(0.5), median);
    }
}

#[test]
fn every_pattern_of_a_small_card_agrees_with_counting() {
    // With as many entries as squares, the calls so far are an evenly chosen set of squares.
    let format = words(16, 4);
    for pattern in Pattern::all(format) {
        let (mut wins, mut sets) = ([0.0; 17], [0.0; 17]);
        for covered in 0..1_u32 << 16 {
            sets[covered.count_ones() as usize] += 1.0;
            wins[covered.count_ones() as usize] += f64::from(pattern.is_complete(covered));
        }
        for (calls, share) in exact(format, pattern.name(), 1).cdf.into_iter().enumerate() {
            assert_near(share, wins[calls] / sets[calls], 1e-12);
        }
    }
}

#[test]
fn simulation_agrees_with_the_formula() {
    let lone_cards = Pattern::all(Format::BALL_75).map(|pattern| room(Format::BALL_75, pattern.name(), 1));
    let others = [
        room(Format::BALL_75, "six-pack", 20),
        room(Format::BALL_75, "X..../X..../X..../...../..X.X", 100),
        room(Format::BALL_80, "two-lines", 10),
        room(Format::BALL_30, "blackout", 30),
        room(Format::BALL_90, "two-lines", 1),
        room(words(40, 3), "line", 10),
    ];
    for (room, seed) in lone_cards.chain(others).zip(0..) {
        let (exact, simulated) = (room.exact_odds().unwrap(), simulate(&room, 2000, seed));
        assert_near(simulated.mean(), exact.mean(), 4.0 * simulated.sample.unwrap().standard_error);
        // The Kolmogorov-Smirnov bound that a true sample of 2,000 passes 9,999 times in 10,000.
        exact.cdf.iter().zip(&simulated.cdf).for_each(|(&exact, &found)| assert_near(found, exact, 0.05));
    }
}

/// Plays as a hall does: distinct cards, and after each ball a look at every one.
fn mean_at_the_table(room: &Room, games: u32) -> (f64, f64) {
    let rng = &mut StdRng::seed_from_u64(7);
    let game = |_| {
        let cards = deal_hands_beside(HashSet::new(), room.format, room.cards as usize, 1, rng).concat();
        let mut out = [false; 91];
        let wins = |&ball: &u16| {
            out[usize::from(ball)] = true;
            cards.iter().any(|card| room.pattern.is_complete(card.covered(|ball| out[usize::from(ball)])))
        };
        Draw::new(room.format, rng).order().iter().position(wins).unwrap() as f64 + 1.0
    };
    let (calls, games) = ((0..games).map(game).collect::<Vec<_>>(), f64::from(games));
    let mean = calls.iter().sum::<f64>() / games;
    (mean, (calls.iter().map(|call| (call - mean).powi(2)).sum::<f64>() / (games - 1.0) / games).sqrt())
}

#[test]
fn the_real_dealer_and_draw_agree_with_both() {
    let hall = room(Format::BALL_75, "line", 100);
    let (mean, error) = mean_at_the_table(&hall, 3000);
    assert_near(mean, hall.exact_odds().unwrap().mean(), 3.0 * error);
    assert!(
        mean - 15.879 > 3.0 * error,
        "cards that finished independently would give 15.879, and got {mean}"
    );

    let hall = room(Format::BALL_90, "line", 10);
    let ((mean, error), simulated) = (mean_at_the_table(&hall, 1000), simulate(&hall, 2000, 1));
    assert_eq!(hall.exact_odds(), None);
    assert_near(mean, simulated.mean(), 3.0 * error.hypot(simulated.sample.unwrap().standard_error));
}

#[test]
fn the_standard_error_is_the_spread_over_the_root_of_the_games() {
    let sample = simulate(&room(Format::BALL_75, "line", 1), 10_000, 1).sample.unwrap();
    assert_eq!(sample.games, 10_000);
    assert_near(sample.standard_error, 9.8545 / 100.0, 0.003);
}

#[test]
fn games_that_share_a_deal_still_agree_with_the_formula() {
    let hall = room(Format::BALL_30, "blackout", 4000);
    let odds = simulate(&hall, 203, 1);
    let Sample { games, standard_error } = odds.sample.unwrap();
    assert_eq!(games, 203);
    assert!((0.04..0.2).contains(&standard_error), "calls spread by about 1.5, and got {standard_error}");
    assert_near(odds.mean(), hall.exact_odds().unwrap().mean(), 4.0 * standard_error);
}

#[test]
fn a_seed_gives_the_same_odds_on_any_number_of_threads() {
    let hall = room(Format::BALL_30, "line", 3);
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| simulate(&hall, 500, 1))
    };
    assert_eq!(on(1), on(3));
    assert_ne!(on(1), simulate(&hall, 500, 2));
}

#[test]
fn stopping_keeps_the_games_played() {
    let (hall, stop) = (room(Format::BALL_90, "line", 2), AtomicBool::new(false));
    let deals = std::sync::atomic::AtomicU32::new(0);
    let stop_after_ten = |_| {
        let order = std::sync::atomic::Ordering::Relaxed;
        stop.fetch_or(deals.fetch_add(1, order) >= 10, order);
    };
    let odds = Simulation { room: &hall, games: 5000, seed: 1 }.run(&stop, stop_after_ten).unwrap();
    assert!((10..1000).contains(&odds.sample.unwrap().games));
    assert_eq!(hall.odds(1, &stop), None);
}

#[test]
fn the_table_steps_in_round_numbers() {
    assert_eq!(
        exact(Format::BALL_75, "line", 1).table(7),
        [
            "  10    0.1%",
            "  20    2.3%",
            "  30   14.4% ██",
            "  40   44.6% █████",
            "  50   81.4% ██████████",
            "  60   98.6% ████████████",
            "  66   99.9% ████████████",
        ]
    );
}
