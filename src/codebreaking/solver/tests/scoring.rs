//! Both kinds of vector must agree with `Rules::score`, and so with each other.

use super::*;
use crate::codebreaking::solver::engine::Engine;
use crate::codebreaking::solver::scorer::{Panel, Terms};
use crate::codebreaking::solver::simd::{Instructions, LANES};
use crate::codebreaking::solver::tally::Tally;
use crate::codebreaking::solver::{engine::Position, player::Player};

#[test]
fn every_lane_counts_what_plain_scoring_counts() {
    let mut rng = rng(1);
    for _ in 0..60 {
        let rules = any_rules(70_000, &mut rng);
        let guesses: Vec<Code> =
            (0..rng.random_range(1..=LANES)).map(|_| rules.random_code(&mut rng)).collect();
        let count = [3, 20, 255, 256, 600][rng.random_range(0..5)];
        let codes: Vec<Code> = (1..count).map(|_| rules.random_code(&mut rng)).chain([guesses[0]]).collect();
        for instructions in [Instructions::PORTABLE, Instructions::detect()] {
            let scorer = &Engine::new(rules, instructions).scorer;
            let secrets: Vec<_> = codes.iter().map(|&code| scorer.secret(code)).collect();
            let mut panel = Panel::new(scorer, 1);
            panel.fill(scorer, 0, &guesses, Terms::Reply);
            let mut tally = Tally::new(scorer);
            let variety = tally.variety(panel.block(0), &secrets, 1);
            tally.count(panel.block(0), &secrets);
            for (lane, &guess) in guesses.iter().enumerate() {
                let parts = parts(rules, guess, &codes);
                let sizes =
                    scorer.replies.iter().map(|reply| parts.get(reply).map_or(0, |part| part.len() as u32));
                assert!(tally.sizes(lane).eq(sizes), "{rules:?} {instructions:?} {guess}");
                let expected = parts.len() + usize::from(codes.contains(&guess));
                assert_eq!(usize::from(variety.each[lane]), expected, "{rules:?} {instructions:?} {guess}");
            }
        }
    }
}

#[test]
fn portable_and_native_vectors_choose_alike_for_the_same_work() {
    let mut rng = rng(2);
    for _ in 0..20 {
        let rules = any_rules(700, &mut rng);
        let (_, clues) = any_game(rules, 40, &mut rng);
        for strategy in
            [Strategy::Minimax, Strategy::Size, Strategy::Entropy, Strategy::Parts, Strategy::Optimal]
        {
            let [portable, native] = [Instructions::PORTABLE, Instructions::detect()].map(|instructions| {
                let engine = Engine::new(rules, instructions);
                let (position, mut budget) = (Position::after(&engine.scorer, &clues), Budget::ranked());
                let mut player = Player::new(&engine, strategy, Pool::All);
                (player.choose(&position, &clues, &mut budget, &mut rng), budget.left())
            });
            assert_eq!(portable, native, "{rules:?} {clues:?} {strategy:?}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn slow_a_variety_always_fits_in_a_byte() {
    for (length, symbols) in [(8, 5), (7, 7)] {
        let engine = Engine::of(Rules::new(length, symbols, true, Scoring::Pairs).unwrap());
        let start = Position::after(&engine.scorer, &[]);
        let guesses = start.symmetry.guesses(start.symmetry.interchangeable(&start.secrets));
        for guess in guesses.into_iter().filter(|guess| guess.symbols().is_sorted()) {
            assert!(start.split(&engine.scorer, guess).len() + 2 < usize::from(u8::MAX), "{guess}");
        }
    }
}
