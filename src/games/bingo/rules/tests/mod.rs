//! The contract, and what the scenario tests share.

mod claims;
mod events;
mod hosting;
mod nights;
mod screens;
mod weekly;

use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::domain::{Actor, Lang, Scene, markup};
use crate::games::bingo::format::{Ball, Format, Grid};
use crate::games::bingo::moves::Order;
use crate::games::bingo::programme::{Programme, RoundPlan};
use crate::games::bingo::setup::{Claims, Marking, Night};
use crate::games::bingo::view::News;
use crate::games::contract::{self, Rehearsal};

type Hall = Rehearsal<Bingo>;

const MODERATOR: Actor = Actor { seat: Seat(9), moderator: true };

const HOST: u32 = 0;

fn setup(programme: &str) -> Setup {
    Setup::new(Programme::parse(programme, None).unwrap())
}

fn list_setup(format: fn(usize, Grid) -> Format, words: Vec<String>, side: u8, stages: &str) -> Setup {
    let plan = RoundPlan::parse(stages, format(words.len(), Grid::square(side, true))).unwrap();
    Setup { words, ..Setup::new(plan) }
}

fn words(entries: usize, grid: Grid) -> Format {
    Format::words(entries, grid).unwrap()
}

fn events(entries: usize, grid: Grid) -> Format {
    Format::events(entries, grid).unwrap()
}

fn entries(count: usize) -> Vec<String> {
    (1..=count).map(|number| format!("entry {number}")).collect()
}

fn night(setup: Setup, starts_in: Duration) -> Setup {
    let night = Night {
        title: Some("Friday".into()),
        starts: Hall::START + starts_in,
        minutes: Some(40),
        next: None,
        clock: Default::default(),
    };
    Setup { night: Some(night), ..setup }
}

const fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

/// A game that seats 1 to `players` have joined and the host has begun.
fn begun(setup: Setup, players: u32) -> Hall {
    let mut hall = Hall::new(setup);
    (1..=players).for_each(|seat| hall.play(seat, Move::Join).unwrap());
    hall.order(Order::Begin).unwrap();
    hall
}

impl Hall {
    fn order(&mut self, order: Order) -> Result<(), Refusal> {
        self.play(HOST, order.into())
    }

    fn next(&mut self) {
        self.order(Order::Next { seen: None }).unwrap();
    }

    fn calls(&self) -> usize {
        self.game().table.called().len()
    }

    fn view_of(&self, seat: u32) -> View {
        self.game().view(Some(Seat(seat)))
    }

    fn to_go(&self, seat: u32) -> u32 {
        let view = self.view_of(seat);
        view.cards().iter().map(|own| view.pattern().to_go(own.covered)).min().unwrap()
    }

    fn call_until(&mut self, done: impl Fn(&Hall) -> bool) {
        while !done(self) {
            self.next();
        }
    }

    fn winners(&self, round: usize, stage: usize) -> Vec<Holder> {
        self.game().records[round].stages[stage].winners.iter().map(|claim| claim.holder).collect()
    }

    /// The notices since the last look.
    fn take_notices(&mut self) -> Vec<Notice> {
        let notice = |post| if let Post::Notice(notice) = post { Some(notice) } else { None };
        self.posts.drain(..).filter_map(notice).collect()
    }

    fn english(&self) -> Scene {
        self.scene(Lang::ENGLISH)
    }
}

fn person(seat: u32) -> Holder {
    Holder::Person(Seat(seat))
}

/// Entries and texts as long as they may be, and all of it markup.
fn worst_text(number: usize) -> String {
    format!("{number:*<91}@everyone")
}

fn random_setup(rng: &mut StdRng) -> Setup {
    let list = || (0..27).map(worst_text).collect();
    let mut setup = match rng.random_range(0..7) {
        0 => setup("line > corners"),
        1 => setup("90 line > two-lines"),
        2 => list_setup(words, list(), rng.random_range(3..=5), "line > blackout"),
        3 => list_setup(events, list(), 3, "line > x"),
        4 => setup("80 crazy XX../X.../..../...."),
        _ => night(setup("30 line; 30 line > blackout"), seconds(60)),
    };
    setup.pace = Pace::from_seconds(*[0, 3, 3, 5].choose(rng).unwrap()).unwrap();
    setup.cards = *[1, 2, 6].choose(rng).unwrap();
    setup.marking = *[Marking::Auto, Marking::Manual].choose(rng).unwrap();
    setup.claims = *[Claims::Button, Claims::Button, Claims::Auto].choose(rng).unwrap();
    setup.bots = *[0, 0, 3].choose(rng).unwrap();
    setup.prize = rng.random_bool(0.5).then(|| worst_text(0));
    setup
}

fn random_move(game: &Bingo, rng: &mut StdRng) -> (Actor, Move) {
    let ball: Ball = rng.random_range(0..30);
    let choice = match rng.random_range(0..200) {
        0..30 => Move::Join,
        30..35 => Move::Leave,
        35..40 => Move::ToggleReminder,
        40..55 => Move::Mark(ball),
        55..58 => Move::CatchUp,
        58..95 => Move::Claim,
        95..100 => Order::Begin.into(),
        100..104 => Order::Pause.into(),
        104..114 => Order::Resume.into(),
        114..150 => Order::Next { seen: None }.into(),
        150..180 => Order::Call(ball).into(),
        180..188 => Order::Uncall(ball).into(),
        188..190 => Order::SetPace(Pace::DEFAULT).into(),
        190..192 => Order::HandOver(Seat(1)).into(),
        192..195 => Order::BreakTie { of: None }.into(),
        195..197 => Order::Revise(Box::new(night(
            setup("30 line; 30 line"),
            game.last_active.since(Hall::START) + seconds(30),
        )))
        .into(),
        197 => Order::Skip { round: None }.into(),
        198 => Order::Void { round: None }.into(),
        _ => Order::End.into(),
    };
    (Actor { seat: Seat(rng.random_range(0..5)), moderator: rng.random_bool(0.5) }, choice)
}

#[test]
fn bingo_keeps_the_contract() {
    contract::check::<Bingo>(36, random_setup, random_move);
}

#[test]
fn nobody_can_see_a_ball_that_is_still_to_come() {
    let [mut one, mut other] = [(); 2].map(|()| begun(setup("line"), 2));
    for hall in [&mut one, &mut other] {
        hall.call_until(|hall| hall.calls() == 10);
    }
    other.session.game_mut().draw = Some(Draw::new(Format::BALL_75, &mut StdRng::seed_from_u64(9)));
    assert_ne!(one.game().draw, other.game().draw);
    for viewer in [None, Some(Seat(HOST)), Some(Seat(1))] {
        assert_eq!(one.game().view(viewer), other.game().view(viewer));
    }
}

#[test]
fn the_stored_form_stays_readable() {
    let setup = r#"{"programme":[{"format":{"variant":"30","grid":{"rows":3,"columns":3,"free_centre":false},
        "balls":30},"stages":[{"name":"line","ways":[7,56,448]}]}],"words":[],"pace":10,"cards":1,
        "marking":"auto","claims":"button","bots":0,"prize":null,"night":null}"#;
    let log = r#"[{"type":"joined","seat":1},{"type":"dealt","hands":[[{"seat":1},[[1,11,21,2,12,22,3,13,23]]]]},
        {"type":"round_opened","draw":{"order":[1,11,21],"salt":"00"}},{"type":"delivered"},
        {"type":"called","ball":1,"by":null},{"type":"called","ball":11,"by":0},{"type":"called","ball":21,"by":null},
        {"type":"claimed","holders":[{"seat":1}]},{"type":"stage_closed"},{"type":"round_closed"},
        {"type":"ended","ending":"played"}]"#;
    let mut game = Bingo::new(serde_json::from_str(setup).unwrap(), Hall::START);
    serde_json::from_str::<Vec<Event>>(log).unwrap().iter().for_each(|event| game.apply(event, Hall::START));
    assert_eq!(game.phase(), Phase::Over(Ending::Played));
    assert_eq!(game.records[0].stages[0].winners, [Claim { holder: person(1), card: 0, since_call: 3 }]);
}
