//! Joining, marking, claiming and what it scores.

use std::collections::HashSet;

use super::*;
use crate::domain::Entrant;
use crate::games::bingo::screens::what_is_missing;

#[test]
fn joining_twice_or_coming_back_gives_the_same_cards() {
    let mut hall = begun(Setup { cards: 3, ..setup("line") }, 1);
    let cards = hall.view_of(1).cards().to_vec();
    hall.tap(1, Join).unwrap();
    hall.tap(1, Leave).unwrap();
    assert_eq!(hall.tap(1, Claim), Err(Refusal::NotJoined.into()));
    hall.tap(1, Join).unwrap();
    assert_eq!((cards.len(), hall.view_of(1).cards()), (3, &cards[..]));
}

#[test]
fn a_claim_one_short_names_the_number_and_calling_goes_on() {
    let mut hall = begun(setup("corners"), 1);
    hall.call_until(|hall| hall.to_go(1) == 1);
    hall.posts.clear();
    let (calls, due) = (hall.calls(), hall.game().deadline());
    hall.tap(1, Claim).unwrap();
    let own = hall.view_of(1).cards()[0].clone();
    let missing = own.card.balls_in(hall.round().pattern().ways()[0] & !own.covered).next().unwrap();
    let answer = what_is_missing(&hall.view_of(1), &hall.english());
    assert!(
        answer.ends_with(&format!("you still need **{}**.", Format::BALL_75.announce(missing))),
        "{answer}"
    );
    assert_eq!((hall.posts.len(), hall.game().deadline()), (0, due));
    hall.wait_for_deadline();
    assert_eq!(hall.calls(), calls + 1);
}

#[test]
fn a_cooldown_never_blocks_a_true_claim() {
    let mut hall = begun(setup("30 blackout"), 1);
    hall.next();
    while hall.to_go(1) > 0 {
        (0..3).for_each(|_| hall.tap(1, Claim).unwrap());
        assert!(matches!(hall.tap(1, Claim), Err(evening::Refusal::Round(Refusal::CoolingDown { .. }))));
        hall.next();
    }
    hall.tap(1, Claim).unwrap();
    assert_eq!(hall.round().phase, Phase::Window);
}

#[test]
fn claims_in_the_window_share_one_win_and_a_double_tap_counts_once() {
    let mut hall = begun(setup("line"), 4);
    hall.call_until(|hall| (1..=3).all(|seat| hall.to_go(seat) == 0));
    let calls = hall.calls();
    hall.tap(2, Claim).unwrap();
    assert_eq!(hall.tap(2, Claim), Err(Refusal::AlreadyClaimed.into()));
    assert_eq!(hall.order(Next { seen: None }), Err(Refusal::WindowOpen.into()));
    hall.wait(seconds(9));
    hall.tap(1, Claim).unwrap();
    hall.wait(seconds(1));
    assert_eq!(hall.tap(3, Claim), Err(Refusal::Over.into()));
    assert_eq!((hall.winners(0, 0), hall.calls()), (vec![person(2), person(1)], calls));
    let scores: Vec<_> =
        hall.game().results(0).iter().map(|outcome| (outcome.score, outcome.expected)).collect();
    assert_eq!(scores, [(0.5, 0.25), (0.5, 0.25), (0.0, 0.25), (0.0, 0.25)]);
}

#[test]
fn the_window_starts_when_it_has_been_posted() {
    let mut hall = begun(setup("line"), 1);
    hall.call_until(|hall| hall.to_go(1) == 0);
    hall.delivering = false;
    hall.tap(1, Claim).unwrap();
    hall.wait(seconds(300));
    hall.tell(Input::Posted);
    assert_eq!((hall.round().phase, hall.game().deadline()), (Phase::Window, Some(hall.now + seconds(10))));
}

#[test]
fn a_card_that_is_complete_on_arrival_waits_for_the_next_stage() {
    let mut hall = begun(setup("line > blackout"), 1);
    hall.call_until(|hall| hall.calls() == 71);
    hall.tap(2, Join).unwrap();
    assert_eq!(hall.tap(2, Claim), Err(Refusal::SitsOut.into()));
    hall.tap(1, Claim).unwrap();
    hall.wait_for_deadline();
    hall.call_until(|hall| hall.to_go(2) == 0);
    hall.tap(2, Claim).unwrap();
    hall.wait_for_deadline();
    assert_eq!((hall.winners(0, 0), hall.winners(0, 1)), (vec![person(1)], vec![person(2)]));
}

#[test]
fn claims_go_by_the_calls_and_not_by_the_marks() {
    let mut hall = begun(Setup { marking: Marking::Manual, ..setup("30 blackout") }, 2);
    hall.next();
    let own = |hall: &Hall| hall.view_of(1).cards()[0].clone();
    let balls: Vec<Ball> = own(&hall).card.squares().to_vec();
    balls.iter().for_each(|&ball| hall.tap(1, Mark(ball)).unwrap());
    hall.tap(1, Claim).unwrap();
    assert_eq!((own(&hall).marks, hall.round().phase), (0x1ff, Phase::Calling));
    hall.tap(1, Mark(balls[0])).unwrap();
    assert_eq!(own(&hall).marks, 0x1fe);
    assert_eq!(hall.tap(1, Mark(0)), Err(Refusal::NotOnCard { ball: 0 }.into()));
    hall.call_until(|hall| hall.to_go(2) == 0);
    hall.tap(1, CatchUp).unwrap();
    assert_eq!(own(&hall).marks, own(&hall).covered);
    hall.tap(2, Claim).unwrap();
    assert_eq!(hall.round().phase, Phase::Window);
}

#[test]
fn after_the_last_ball_the_round_shows_who_had_it_first() {
    let mut hall = begun(setup("line > blackout"), 3);
    hall.call_until(|hall| (1..=3).any(|seat| hall.to_go(seat) == 0));
    let first = (hall.calls(), (1..=3).find(|&seat| hall.to_go(seat) == 0).unwrap());
    hall.call_until(|hall| hall.round().phase == Phase::LastChance);
    hall.wait(seconds(10));
    let stage = hall.stage(0, 0);
    assert_eq!((stage.sleepers[0].since_call, stage.sleepers[0].holder), (first.0, person(first.1)));
    assert_eq!(
        (hall.game().status(), stage.winners.len(), hall.game().results(0)),
        (Status::Over, 0, vec![])
    );
}

#[test]
fn automatic_claims_take_every_complete_card_on_the_first_call_that_makes_one() {
    let mut hall = begun(Setup { claims: Claims::Auto, cards: 2, ..setup("30 line") }, 200);
    hall.wait(seconds(400));
    let complete: Vec<_> = (1..=200).filter(|&seat| hall.to_go(seat) == 0).map(person).collect();
    let stage = hall.stage(0, 0);
    assert!(!complete.is_empty() && stage.winners.iter().all(|winner| winner.since_call == stage.calls));
    assert_eq!(hall.winners(0, 0), complete);
}

#[test]
fn a_host_cannot_shut_the_window_on_other_winners() {
    for order in [HostMove::End, HostMove::Skip { round: None }] {
        let mut hall = begun(setup("line"), 3);
        hall.call_until(|hall| (1..=3).all(|seat| hall.to_go(seat) == 0));
        hall.tap(2, Claim).unwrap();
        hall.order(order).unwrap();
        assert_eq!(hall.winners(0, 0), [2, 1, 3].map(person));
    }
}

#[test]
fn house_bots_claim_for_themselves_and_stand_on_the_table_together() {
    let mut hall = begun(Setup { bots: 9, ..setup("line > x") }, 3);
    hall.wait(seconds(800));
    let results = hall.game().results(0);
    assert_eq!((results.len(), &results[0].entrant), (4, &Entrant::Strategy("house".into())));
    assert!((results[0].score - 1.0).abs() < 1e-9 && (results[0].expected - 0.75).abs() < 1e-9);
}

#[test]
fn only_timed_number_rounds_of_three_people_are_ranked() {
    let ranked = |setup: Setup, players| {
        let mut hall = begun(Setup { claims: Claims::Auto, bots: 2, ..setup }, players);
        hall.call_until(|hall| hall.game().status() == Status::Over);
        !hall.game().results(0).is_empty()
    };
    assert!(ranked(setup("line"), 3));
    assert!(!ranked(setup("line"), 2));
    assert!(!ranked(Setup { pace: Pace::BY_HAND, ..setup("line") }, 3));
    assert!(!ranked(list_setup(words, entries(30), 5, "line"), 3));
}

#[test]
fn walking_out_does_not_undo_a_loss() {
    let mut hall = begun(Setup { claims: Claims::Auto, ..setup("line") }, 4);
    hall.tap(4, Leave).unwrap();
    hall.next();
    hall.tap(3, Leave).unwrap();
    hall.wait(seconds(800));
    let entrants: Vec<_> = hall.game().results(0).into_iter().map(|outcome| outcome.entrant).collect();
    assert_eq!(entrants, [1, 2, 3].map(|seat| Entrant::Seat(Seat(seat))));
}

#[test]
fn the_running_counts_match_a_recount_after_every_call() {
    let mut hall = begun(Setup { cards: 3, ..setup("two-lines") }, 20);
    for seat in 1..=75 {
        hall.next();
        hall.tap(seat % 30 + 1, if seat % 3 == 0 { Leave } else { Join }).ok();
        let mut expected = [0; 26];
        for view in (1..=30).map(|seat| hall.view_of(seat)) {
            for own in view.cards().iter().filter(|own| !own.sits_out) {
                expected
                    [view.pattern().to_go(own.card.covered(|ball| view.called.contains(&ball))) as usize] +=
                    1;
            }
        }
        assert_eq!(hall.round().by_distance, expected);
    }
}

#[test]
fn the_ten_thousand_and_first_player_is_refused() {
    let mut hall = Hall::new(setup("30 line"));
    (1..=10_000).for_each(|seat| hall.tap(seat, Join).unwrap());
    assert_eq!(hall.tap(10_001, Join), Err(Refusal::Full.into()));
    let cards: HashSet<_> = (1..=10_000).map(|seat| hall.view_of(seat).cards()[0].card.clone()).collect();
    assert_eq!(cards.len(), 10_000);
}
