use proptest::prelude::*;

use super::*;
use crate::games::bingo::format::Grid;
use crate::games::bingo::seeded_cases;

fn parse(text: &str) -> Result<Pattern, PatternError> {
    Pattern::parse(text, Format::BALL_75)
}

/// The number of ways, and the fewest and most numbers that one needs.
fn measure(name: &str, format: Format) -> (usize, u32, u32) {
    let pattern = Pattern::parse(name, format).unwrap();
    let sizes = || pattern.ways().iter().map(|way| (way & !format.grid().free()).count_ones());
    (pattern.ways().len(), sizes().min().unwrap(), sizes().max().unwrap())
}

#[test]
fn every_75_ball_pattern_has_the_ways_and_sizes_of_the_halls() {
    #[rustfmt::skip]
    let expected = [
        ("Any line", 12, 4, 5), ("Hard-way line", 8, 5, 5), ("Double line", 66, 8, 10),
        ("Triple line", 220, 11, 15), ("Four corners", 1, 4, 4), ("Line or corners", 13, 4, 5),
        ("Inside corners", 1, 4, 4), ("Postage stamp", 4, 4, 4), ("Double stamp", 6, 8, 8),
        ("Cloverleaf", 1, 16, 16), ("Six-pack", 24, 5, 6), ("Hard-way six-pack", 12, 6, 6),
        ("Eight-pack", 16, 7, 8), ("Nine-pack", 9, 8, 8), ("Letter X", 1, 8, 8), ("Plus", 1, 8, 8),
        ("Letter T", 1, 8, 8), ("Crazy T", 4, 8, 8), ("Letter L", 1, 9, 9), ("Crazy L", 4, 9, 9),
        ("Letter H", 1, 12, 12), ("Letter Z", 1, 12, 12), ("Lucky 7", 1, 8, 8), ("Kite", 1, 6, 6),
        ("Crazy kite", 4, 6, 6), ("Arrow", 1, 8, 8), ("Crazy arrow", 4, 8, 8), ("Large frame", 1, 16, 16),
        ("Small frame", 1, 8, 8), ("Diamond", 1, 8, 8), ("Small diamond", 1, 4, 4), ("Pyramid", 1, 8, 8),
        ("Top and bottom", 1, 10, 10), ("Railroad tracks", 1, 10, 10), ("Layer cake", 1, 14, 14),
        ("Checkerboard", 1, 12, 12), ("Blackout", 1, 24, 24),
    ];
    assert_eq!(Pattern::all(Format::BALL_75).count(), expected.len());
    for (name, ways, fewest, most) in expected {
        assert_eq!(measure(name, Format::BALL_75), (ways, fewest, most), "{name}");
    }
}

#[test]
fn only_rows_count_on_a_ticket() {
    let names: Vec<_> = Pattern::all(Format::BALL_90).map(|pattern| pattern.name).collect();
    assert_eq!(names, ["line", "blackout", "two-lines"]);
    assert_eq!(Pattern::parse("line", Format::BALL_90).unwrap().ways(), [0x1f, 0x1f << 5, 0x1f << 10]);
    assert_eq!(measure("two lines", Format::BALL_90), (3, 10, 10));
    assert_eq!(measure("full house", Format::BALL_90), (1, 15, 15));
    assert_eq!(Pattern::parse("x", Format::BALL_90), Err(PatternError::NotOnThisCard { name: "x" }));
    assert_eq!(Pattern::parse("XXXXX/...../.....", Format::BALL_90), Err(PatternError::MaskOnTicket));
}

#[test]
fn small_cards_have_their_own_shapes() {
    assert_eq!(measure("line", Format::BALL_80), (10, 4, 4));
    assert_eq!(measure("centre", Format::BALL_80), (1, 4, 4));
    assert_eq!(measure("x", Format::BALL_80), (1, 8, 8));
    assert_eq!(measure("line", Format::BALL_30), (3, 3, 3));
    assert_eq!(measure("line", Format::words(20, Grid::square(3, true)).unwrap()), (8, 2, 3));
}

#[test]
fn a_mask_is_read_as_phones_type_it() {
    let corners = parse("corners").unwrap();
    assert_eq!(parse("x…x/…../…../…../X…X").unwrap().ways(), corners.ways());
    assert_eq!(parse("10001 / 00000 / 00000 / 00000 / 10001").unwrap().ways(), corners.ways());
    assert_eq!(
        parse("crazy XX.../XX.../..F../...X./....X").unwrap().ways(),
        parse("crazy kite").unwrap().ways()
    );
}

#[test]
fn a_bad_mask_is_refused_with_its_cause() {
    assert_eq!(parse("X.X/.X./X.X"), Err(PatternError::MaskSize { side: 5 }));
    assert_eq!(parse("X...?/...../...../...../....."), Err(PatternError::MaskSymbol { symbol: '?' }));
    assert_eq!(parse("...../...../..F../...../....."), Err(PatternError::MaskEmpty));
    assert_eq!(parse("Banana"), Err(PatternError::Unknown { text: "banana".into() }));
}

proptest! {
    #![proptest_config(seeded_cases(128))]

    #[test]
    fn a_mark_brings_a_card_at_most_one_closer_and_never_spoils_it(covered in 0..1u32 << 25, square in 0..25) {
        for pattern in Pattern::all(Format::BALL_75) {
            let (before, after) = (pattern.to_go(covered), pattern.to_go(covered | 1u32 << square));
            prop_assert!(after == before || after + 1 == before);
            prop_assert_eq!(before == 0, pattern.is_complete(covered));
            prop_assert!(pattern.is_complete(covered | pattern.closest_way(covered)));
        }
    }

    #[test]
    fn a_drawn_pattern_reads_back_from_its_name(mask in "(crazy )?X[X.]{4}(/[X.]{5}){4}") {
        let pattern = parse(&mask).unwrap();
        prop_assert_eq!(pattern.name(), mask);
        prop_assert!(pattern.ways().iter().all(|way| way.count_ones() == pattern.ways()[0].count_ones()));
    }

    #[test]
    fn whatever_is_accepted_needs_a_ball(text in "[xX./ Ff…]{0,32}|\\PC{0,12}") {
        if let Ok(pattern) = parse(&text) {
            prop_assert!(!pattern.is_complete(Format::BALL_75.grid().free()));
        }
    }
}

#[test]
fn the_name_on_a_board_can_be_typed_in_every_language() {
    use crate::games::bingo::screens::wording::pattern_name;
    for format in [Format::BALL_75, Format::BALL_90] {
        for pattern in Pattern::all(format) {
            for lang in crate::domain::Lang::ALL {
                assert_eq!(
                    Pattern::parse(&pattern_name(lang, &pattern, format), format).as_ref(),
                    Ok(&pattern)
                );
            }
        }
    }
}
