//! What the screens say, and that they fit at their fullest.

use super::*;

use crate::domain::{Player, UserId};
use crate::domain::{Screen, Screens};
use crate::games::bingo::chances::Chances;
use crate::games::bingo::draw::commitment;
use crate::games::bingo::pattern::Pattern;
use crate::games::bingo::screens::{self, Page, wording};

fn public_length(screen: Screen) -> usize {
    markup::length(screen.without_files().text())
}

#[test]
fn every_pattern_has_a_name_and_a_rule() {
    for format in [Format::BALL_75, Format::BALL_90, Format::BALL_80, Format::BALL_30] {
        let names: HashSet<_> = Pattern::all(format)
            .map(|pattern| wording::pattern_name(Lang::ENGLISH, &pattern, format))
            .collect();
        assert_eq!(names.len(), Pattern::all(format).count());
        assert!(
            Pattern::all(format)
                .all(|pattern| wording::pattern_rule(Lang::ENGLISH, &pattern, format).starts_with("Cover"))
        );
    }
}

#[test]
fn one_who_returns_sees_the_pattern_the_count_and_the_last_five_calls() {
    let mut hall = begun(setup("x"), 1);
    hall.call_until(|hall| hall.calls() == 23);
    let (view, scene) = (hall.view_of(1), hall.english());
    let shows = |screen: &Screen, ball: &Ball| screen.text().contains(&Format::BALL_75.announce(*ball));
    for screen in [hall.board(&scene), Bingo::hand(&view, &scene)] {
        assert!(screen.text().contains("Call 23 · Letter X"), "{}", screen.text());
        assert!(view.called[18..].iter().all(|ball| shows(&screen, ball)));
        assert!(
            screen.rows().iter().flat_map(|row| row.actions()).any(|action| action.command == "bingo calls")
        );
    }
    assert!(view.called.iter().all(|ball| shows(&screens::all_calls(&view, &scene), ball)));
}

#[test]
fn a_card_marked_by_hand_never_asks_for_a_number_that_is_out() {
    let mut hall = begun(Setup { marking: Marking::Manual, ..setup("30 line") }, 1);
    hall.call_until(|hall| hall.calls() == 30);
    let text = |hall: &Hall| Bingo::hand(&hall.view_of(1), &hall.english()).text().to_owned();
    assert!(text(&hall).contains("\n3 to go\n"), "{}", text(&hall));
    hall.play(1, Move::Claim).unwrap();
    assert!(text(&hall).contains("Complete"));
}

#[test]
fn number_cards_fit_a_phone() {
    for programme in ["x", "90 two-lines", "80 x", "30 corners"] {
        let hall = begun(Setup { cards: 6, ..setup(programme) }, 1);
        let screen = Bingo::hand(&hall.view_of(1), &hall.english());
        let blocks: Vec<_> = screen.text().split("```").skip(1).step_by(2).collect();
        assert_eq!(blocks.len(), 6);
        assert!(blocks.iter().flat_map(|block| block.lines()).all(|line| line.chars().count() <= 30));
    }
}

#[test]
fn every_entry_of_a_word_card_is_readable() {
    let awkward = [
        "Supercalifragilisticexpialidocious".into(),
        "so it goes ".repeat(8) + "on",
        "猫が鳴く".into(),
        "🎉".into(),
    ];
    let list = [entries(20), awkward.to_vec()].concat();
    let mut hall = begun(Setup { claims: Claims::Auto, ..list_setup(words, list.clone(), 5, "line") }, 1);
    let screen = Bingo::hand(&hall.view_of(1), &hall.english());
    hall.wait(seconds(300));
    let won = Bingo::notice(hall.take_notices().last().unwrap(), &hall.english());
    for (entry, number) in list.iter().zip(1..) {
        assert!(won.text().contains(&format!("{entry} (#{number})")), "{entry} in {}", won.text());
        assert!(screen.text().contains(&format!("`{number}` {entry}\n")), "{entry} in {}", screen.text());
    }
}

#[test]
fn private_screens_fit_with_the_longest_words() {
    let setup = list_setup(words, (0..60).map(worst_text).collect(), 5, "two-lines");
    let mut hall = begun(Setup { cards: 6, marking: Marking::Manual, ..setup }, 1);
    let scene = hall.english();
    while hall.to_go(1) > 0 {
        hall.next();
        hall.play(1, Move::CatchUp).unwrap();
        if hall.to_go(1) > 0 {
            hall.play(1, Move::Claim).unwrap();
        }
        let view = hall.view_of(1);
        let pages =
            [Page::default(), Page { pad: true, ..Page::default() }, Page { plain: true, ..Page::default() }];
        let cards = pages
            .map(|page| screens::hand(&view, &scene, page).headed(&screens::what_is_missing(&view, &scene)));
        for screen in cards.into_iter().chain([
            screens::check(&view, &scene).unwrap(),
            screens::all_calls(&view, &scene),
            screens::panel(&view, &scene),
        ]) {
            assert!(
                !screen.text().contains("@everyone") && markup::length(screen.text()) <= Screen::PRIVATE_TEXT
            );
        }
    }
}

#[test]
fn three_hundred_tied_winners_fit_and_fifty_are_pinged() {
    let setup = list_setup(words, (0..24).map(worst_text).collect(), 5, "blackout");
    let mut hall = begun(Setup { claims: Claims::Auto, prize: Some(worst_text(0)), ..setup }, 300);
    hall.wait(seconds(300));
    let scene = hall.english();
    let won = Bingo::notice(hall.take_notices().last().unwrap(), &scene);
    assert!(won.text().contains("300 winners") && won.text().contains("and 250 more"));
    assert_eq!(won.pings().len(), 50);
    assert!(public_length(won).max(public_length(hall.board(&scene))) <= Screen::PUBLIC_TEXT);
    let sheet = screens::results(&hall.game().view(None), &scene).attachment().unwrap().bytes.clone();
    assert_eq!(String::from_utf8(sheet).unwrap().matches("shared on call 24").count(), 300);
}

#[test]
fn the_longest_night_fits_from_sign_up_to_recap() {
    let mut setup = night(
        setup(&"hard-way-six-pack > inside-corners > railroad-tracks > checkerboard > blackout;".repeat(20)),
        seconds(60),
    );
    setup.night.as_mut().unwrap().title = Some(worst_text(1));
    let mut hall = Hall::new(Setup { claims: Claims::Auto, prize: Some(worst_text(0)), bots: 20, ..setup });
    for seat in 1..=100 {
        hall.play(seat, Move::ToggleReminder).unwrap();
    }
    (1..=12).for_each(|seat| hall.play(seat, Move::Join).unwrap());
    let scene = hall.english();
    assert!(public_length(hall.board(&scene)) <= Screen::PUBLIC_TEXT);
    hall.wait(seconds(6 * 3600));
    let notices = hall.take_notices().iter().map(|notice| Bingo::notice(notice, &scene)).collect::<Vec<_>>();
    assert_eq!(notices[0].pings().len() + notices[1].pings().len(), 100);
    assert!(hall.board(&scene).attachment().is_some());
    assert!(
        notices
            .into_iter()
            .chain([hall.board(&scene)])
            .all(|screen| public_length(screen) <= Screen::PUBLIC_TEXT)
    );
    assert!(screens::review(&hall.view_of(1), &scene).text().contains("Round 1: Hard-way six-pack"));
}

#[test]
fn a_name_never_becomes_a_formula() {
    let mut hall = begun(Setup { claims: Claims::Auto, ..setup("30 line") }, 2);
    hall.wait(seconds(400));
    let scene = hall.english();
    for (seat, name) in [(1, "=1+1"), (2, "a;=\"b\",c")] {
        scene.roster.set(Seat(seat), Some(Player { id: UserId(seat.into()), name: name.into() }));
    }
    let sheet = screens::results(&hall.game().view(None), &scene).attachment().unwrap().bytes.clone();
    let names: BTreeSet<_> =
        csv::Reader::from_reader(&sheet[..]).records().map(|row| row.unwrap()[0].to_owned()).collect();
    assert_eq!(Vec::from_iter(names), ["'=1+1", "a;=\"b\",c"]);
}

#[test]
fn the_published_hash_verifies_afterwards_and_not_a_changed_order() {
    let mut hall = begun(Setup { claims: Claims::Auto, ..setup("line") }, 1);
    let scene = hall.english();
    let opening = Bingo::notice(&hall.take_notices()[0], &scene);
    assert_eq!(screens::verification(&hall.game().view(None), &scene, 0), None);
    hall.wait(seconds(800));
    let mut view = hall.game().view(None);
    let text = screens::verification(&view, &scene, 0).unwrap().text().to_owned();
    let proof = text.split("printf %s ").nth(1).unwrap().split(' ').next().unwrap();
    assert!(text.contains("checks out") && opening.text().contains(&commitment(proof)));
    Arc::make_mut(&mut view.records[0]).reveal.as_mut().unwrap().called.swap(0, 1);
    assert!(screens::verification(&view, &scene, 0).unwrap().text().contains("does not check out"));
}

#[test]
fn a_hint_gives_the_exact_chance_of_the_next_call() {
    let mut hall = begun(setup("corners"), 1);
    hall.call_until(|hall| hall.to_go(1) == 1);
    let view = hall.view_of(1);
    let cards = [view.cards()[0].card.clone()];
    let chances =
        Chances::of(&cards, view.pattern(), view.format(), &view.called, &mut StdRng::seed_from_u64(1));
    let expected = format!("On the next call: **{:.0}%**", 100.0 / (75 - hall.calls()) as f64);
    assert!(screens::chances(&view, &hall.english(), &chances).text().contains(&expected));
}
