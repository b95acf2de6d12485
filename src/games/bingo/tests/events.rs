//! Event bingo.

use super::*;

fn game(stages: &str) -> Hall {
    begun(list_setup(events, entries(20), 3, stages), 1)
}

/// Confirms the first row of seat 1's card, and returns it.
fn call_top_row(hall: &mut Hall) -> Vec<Ball> {
    let row = hall.view_of(1).cards()[0].card.squares()[..3].to_vec();
    row.iter().for_each(|&ball| hall.order(Call(ball)).unwrap());
    row
}

#[test]
fn nothing_is_drawn_and_wins_stand_when_the_host_ends_it() {
    let mut hall = game("line");
    assert_eq!(hall.order(Next { seen: None }), Err(Refusal::EventsAreNotDrawn.into()));
    let row = call_top_row(&mut hall);
    assert_eq!(hall.order(Call(row[0])), Err(Refusal::AlreadyCalled.into()));
    assert_eq!(hall.order(Call(21)), Err(Refusal::NoSuchEvent.into()));
    hall.tap(1, Claim).unwrap();
    hall.wait(seconds(13 * 24 * 3600));
    assert_eq!((hall.game().status(), hall.calls()), (Status::Live, 3));
    hall.order(HostMove::End).unwrap();
    assert_eq!((hall.winners(0, 0), hall.game().results(0)), (vec![person(1)], vec![]));
}

#[test]
fn a_win_is_announced_once_and_keeps_its_call() {
    let mut hall = game("line");
    let row = call_top_row(&mut hall);
    hall.posts.clear();
    hall.tap(1, Claim).unwrap();
    hall.order(Call((1..).find(|ball| !row.contains(ball)).unwrap())).unwrap();
    hall.order(HostMove::End).unwrap();
    assert!(matches!(hall.take_round_news()[..], [News::EventBingo(..)]));
    assert_eq!(hall.stage(0, 0).won_on, 3);
}

#[test]
fn taking_an_event_back_withdraws_only_a_win_that_relied_on_it() {
    let mut hall = game("line");
    let row = call_top_row(&mut hall);
    let other = (1..).find(|ball| !row.contains(ball)).unwrap();
    hall.order(Call(other)).unwrap();
    hall.tap(1, Claim).unwrap();
    hall.order(Uncall(other)).unwrap();
    assert_eq!(hall.round().claimants.count, 1);
    hall.posts.clear();
    hall.order(Uncall(row[1])).unwrap();
    assert!(
        matches!(&hall.take_round_news()[0], News::Uncalled { withdrawn, .. } if withdrawn.first == [person(1)])
    );
    assert_eq!(
        (hall.round().claimants.count, hall.order(Uncall(row[1]))),
        (0, Err(Refusal::NotCalled.into()))
    );
    hall.order(Call(row[1])).unwrap();
    hall.tap(1, Claim).unwrap();
    assert_eq!(hall.round().claimants.count, 1);
}

#[test]
fn it_reaches_back_into_a_closed_stage() {
    let mut hall = game("line > blackout");
    let row = call_top_row(&mut hall);
    hall.tap(1, Claim).unwrap();
    hall.next();
    assert_eq!(hall.winners(0, 0), [person(1)]);
    hall.order(Uncall(row[0])).unwrap();
    assert_eq!(hall.winners(0, 0), []);
}

#[test]
fn it_expires_after_fourteen_idle_days() {
    let mut hall = game("line");
    hall.wait(seconds(14 * 24 * 3600));
    assert_eq!(hall.view().phase, evening::Phase::Over(evening::Ending::Expired));
}
