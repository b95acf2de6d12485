//! The oracle against random digits, patterns, copied games and misleading histories.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::fit::Player;
use super::*;
use crate::games::digits::LENGTH;
use crate::games::digits::strategy::{Predictor, Strategy};

fn noise(length: usize, rng: &mut StdRng) -> Vec<Digit> {
    (0..length).map(|_| Digit::random(rng)).collect()
}

fn cycle(pattern: &str) -> Vec<Digit> {
    Digit::parse_all(pattern).unwrap().into_iter().cycle().take(LENGTH).collect()
}

fn hits(earlier: &[Vec<Digit>], digits: &[Digit]) -> usize {
    Strategy::Oracle.predictor(earlier).hits(digits, &mut StdRng::seed_from_u64(0))
}

/// What someone with the source code would type: always the digit that the oracle expects least.
fn winning_sequence() -> Vec<Digit> {
    let mut oracle = Oracle::new(&Model::shipped().network, &[]);
    let least_expected = |_| {
        let odds = oracle.odds();
        let digit =
            Digit::ALL.into_iter().min_by(|a, b| odds[a.index()].total_cmp(&odds[b.index()])).unwrap();
        oracle.observe(digit, false);
        digit
    };
    (0..LENGTH).map(least_expected).collect()
}

#[test]
fn the_shipped_weights_read_every_feature() {
    let members = &Model::shipped().network.0;
    assert!(!members.is_empty() && members.iter().all(|member| member.input.len() == reader::FEATURES));
}

#[test]
fn a_die_is_hit_one_time_in_three() {
    let mut rng = StdRng::seed_from_u64(1);
    let games: Vec<_> = (0..300).map(|_| noise(LENGTH, &mut rng)).collect();
    let total: usize =
        (0..300).map(|game: usize| hits(&games[game.saturating_sub(2)..game], &games[game])).sum();
    assert!(total.abs_diff(3000) < 135, "{total} hits are more than three deviations from a third");
}

#[test]
fn patterns_are_found_quickly() {
    for pattern in ["2", "012", "01", "001122", "0121"] {
        assert!(hits(&[], &cycle(pattern)) >= 20, "{pattern}: {}", hits(&[], &cycle(pattern)));
    }
}

#[test]
fn no_sequence_shuts_the_oracle_out() {
    let (sequence, mut rng) = (winning_sequence(), StdRng::seed_from_u64(2));
    let total: usize = (0..100).map(|_| Strategy::Oracle.predictor(&[]).hits(&sequence, &mut rng)).sum();
    assert!((500..700).contains(&total), "{total} hits in 100 games");
}

#[test]
fn a_winning_sequence_works_only_once_even_in_disguise() {
    const GAMES: usize = 40;
    let (sequence, mut rng) = (winning_sequence(), StdRng::seed_from_u64(3));
    let relabelled: Vec<_> = sequence.iter().map(|digit| Digit::ALL[(digit.index() + 1) % 3]).collect();
    let shifted = [&sequence[7..], &sequence[..7]].concat();
    // A die scores 10 hits, give or take 2.6 in one game but only 0.4 in the mean of 40.
    let mut mean_hits = |digits: &[Digit]| {
        let play = |_| {
            let mut earlier: Vec<_> = (0..REMEMBERED_GAMES).map(|_| noise(LENGTH, &mut rng)).collect();
            earlier[0] = sequence.clone();
            Strategy::Oracle.predictor(&earlier).hits(digits, &mut rng)
        };
        (0..GAMES).map(play).sum::<usize>() as f64 / GAMES as f64
    };

    assert!(hits(std::slice::from_ref(&sequence), &sequence) >= 27);
    for (copy, digits, least) in
        [("exact", &sequence, 23.0), ("relabelled", &relabelled, 18.0), ("shifted", &shifted, 14.0)]
    {
        let mean = mean_hits(digits);
        assert!(mean >= least, "the {copy} copy is hit {mean} times a game");
    }
}

#[test]
fn a_misleading_history_is_soon_discounted() {
    for (taught, played) in [("0", "12"), ("012", "021"), ("01", "2")] {
        let misled = hits(&vec![cycle(taught); REMEMBERED_GAMES], &cycle(played));
        assert!(misled + 3 >= hits(&[], &cycle(played)), "{taught} then {played}: {misled}");
    }
}

#[test]
fn fitting_is_repeatable_and_learns_what_players_share() {
    let habit = &cycle("0221")[..8];
    let player = Player::new(habit.to_vec(), false);
    let network = fit::oracle(&[&player]);
    assert_eq!(network, fit::oracle(&[&player]));
    assert_eq!(Predictor::oracle(&network, &[]).hits(habit, &mut StdRng::seed_from_u64(0)), 8);
}

#[test]
fn cross_validation_gains_nothing_from_the_players_that_it_tests() {
    let mut rng = StdRng::seed_from_u64(4);
    let dice = (0..5).map(|_| Player::new(noise(6, &mut rng), false)).collect();
    let scores = validate::cross_validate(&[dice], || ());
    let oracle = scores.iter().find(|score| score.trial == validate::Trial::Oracle).unwrap();
    assert_eq!(oracle.players, 5);
    assert!(oracle.hit_rate < 0.5, "{oracle:?}");
}
