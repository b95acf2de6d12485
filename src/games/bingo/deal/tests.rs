use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;
use crate::games::bingo::format::Grid;
use crate::games::bingo::seeded_cases;

fn balls(card: &Card) -> Vec<Ball> {
    card.balls().map(|(_, ball)| ball).collect()
}

fn check_ticket(ticket: &Card) {
    assert_eq!(ticket.squares().len(), 15);
    for row in ticket.squares().chunks(5) {
        assert!(row.is_sorted_by(|&left, &right| ticket_column(left) < ticket_column(right)), "{ticket:?}");
    }
    for column in 0..TICKET_COLUMNS {
        let downwards: Vec<_> =
            balls(ticket).into_iter().filter(|&ball| ticket_column(ball) == column).collect();
        assert!((1..=3).contains(&downwards.len()) && downwards.is_sorted(), "{ticket:?}");
    }
}

proptest! {
    #![proptest_config(seeded_cases(256))]

    #[test]
    fn each_column_holds_its_own_range(seed: u64) {
        let rng = &mut StdRng::seed_from_u64(seed);
        for (format, side, range, count) in
            [(Format::BALL_75, 5, 15, 24), (Format::BALL_80, 4, 20, 16), (Format::BALL_30, 3, 10, 9)]
        {
            let card = deal_card(format, rng);
            prop_assert_eq!(balls(&card).into_iter().collect::<HashSet<_>>().len(), count);
            prop_assert_eq!(card.covered(|_| false), format.grid().free());
            for (square, ball) in card.balls() {
                prop_assert_eq!(usize::from(ball - 1) / range, square % side);
            }
        }
    }

    #[test]
    fn a_strip_is_six_legal_tickets_with_every_number_once(seed: u64) {
        let strip = deal_hand(Format::BALL_90, 6, &HashSet::new(), &mut StdRng::seed_from_u64(seed));
        strip.iter().for_each(check_ticket);
        let mut all: Vec<_> = strip.iter().flat_map(balls).collect();
        all.sort_unstable();
        prop_assert_eq!(all, (1..=90).collect::<Vec<_>>());
    }

    #[test]
    fn a_word_card_never_repeats_an_entry(seed: u64, side in 3..=5u8, free: bool, spare in 0..40usize) {
        let grid = Grid::square(side, free);
        let format = Format::words(grid.filled_squares() + spare, grid).unwrap();
        let entries = balls(&deal_card(format, &mut StdRng::seed_from_u64(seed)));
        prop_assert!(entries.iter().all(|entry| (1..=format.balls()).contains(entry)));
        prop_assert_eq!(entries.into_iter().collect::<HashSet<_>>().len(), grid.filled_squares());
    }
}

#[test]
fn ticket_columns_run_from_1_to_9_and_from_80_to_90() {
    assert_eq!([1, 9, 10, 19, 79, 80, 90].map(ticket_column), [0, 0, 1, 1, 7, 8, 8]);
}

#[test]
fn cards_differ_even_where_chance_alone_would_repeat_them() {
    // Eight entries have 40,320 arrangements, so 6,000 independent cards would hold some 400 repeats.
    let format = Format::words(8, Grid::square(3, true)).unwrap();
    let hands = deal_hands_beside(HashSet::new(), format, 1000, 6, &mut StdRng::seed_from_u64(1));
    assert_eq!(hands.iter().flatten().collect::<HashSet<_>>().len(), 6000);
}

#[test]
fn every_ball_is_equally_likely_in_a_square() {
    let rng = &mut StdRng::seed_from_u64(2);
    let mut seen = [0.0_f64; 15];
    for _ in 0..15_000 {
        seen[usize::from(deal_card(Format::BALL_75, rng).squares()[0]) - 1] += 1.0;
    }
    let chi_squared: f64 = seen.iter().map(|count| (count - 1000.0).powi(2) / 1000.0).sum();
    assert!(chi_squared < 36.1, "{chi_squared} is past the 99.9th percentile for 14 degrees of freedom");
}
