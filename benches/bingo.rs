//! What a bingo round costs as its room grows: `cargo bench --bench bingo`.
//!
//! Every player holds one 75-ball card unless a benchmark says otherwise, and any line wins.

use divan::{Bencher, black_box};
use parlor::internals::bingo;
use parlor::internals::domain::{Actor, Game, GameId, Input, Lang, Roster, Scene, Screens, Seat, Time};
use parlor::internals::evening::{Evening, HostMove, Move, Programme, Setup};
use rand::SeedableRng;
use rand::rngs::StdRng;

const PLAYERS: [u32; 3] = [100, 1_000, 10_000];
/// Ten thousand cards have their first line after about this many calls.
const CALLS: usize = 8;

fn main() {
    divan::main();
}

/// Draws a ball and covers it on the third of all cards that hold it.
#[divan::bench(args = PLAYERS, sample_count = 30, sample_size = 1)]
fn call(bencher: Bencher, players: u32) {
    bencher.with_inputs(|| Room::new(players, 1)).bench_local_refs(Room::call);
}

/// The largest room there can be.
#[divan::bench(sample_count = 10, sample_size = 1)]
fn call_on_60_000_cards(bencher: Bencher) {
    bencher.with_inputs(|| Room::new(10_000, 6)).bench_local_refs(Room::call);
}

/// Deals a latecomer a card that nobody has, with the calls so far covered.
#[divan::bench(args = PLAYERS, sample_count = 30, sample_size = 1)]
fn join(bencher: Bencher, players: u32) {
    bencher
        .with_inputs(|| Room::new(players - 1, 1))
        .bench_local_refs(|room| room.play(players, bingo::Move::Join.into()));
}

/// Checks a claim against the calls, and finds it false.
#[divan::bench(args = PLAYERS)]
fn claim(bencher: Bencher, players: u32) {
    let mut room = Room::new(players, 1);
    bencher.bench_local(|| room.game.decide(input(1, bingo::Move::Claim.into()), Time(0), &mut room.rng));
}

/// Takes a player's view and writes their card.
#[divan::bench(args = PLAYERS)]
fn my_card(bencher: Bencher, players: u32) {
    let (room, scene) = (Room::new(players, 1), scene());
    bencher.bench_local(|| Evening::hand(&room.game.view(black_box(Some(Seat(1)))), &scene));
}

/// Takes the public view and writes the board, without drawing its picture.
#[divan::bench(args = PLAYERS)]
fn board(bencher: Bencher, players: u32) {
    let (room, scene) = (Room::new(players, 1), scene());
    bencher.bench_local(|| Evening::board(&room.game.view(black_box(None)), &scene));
}

/// Closes a round and deals everybody in for the next.
#[divan::bench(args = PLAYERS, sample_count = 10, sample_size = 1)]
fn next_round(bencher: Bencher, players: u32) {
    let skip = |room: &mut Room| room.play(0, HostMove::Skip { round: None }.into());
    bencher.with_inputs(|| Room::new(players, 1)).bench_local_refs(skip);
}

/// The first of two rounds, some calls in.
struct Room {
    game: Evening,
    rng: StdRng,
}

impl Room {
    fn new(players: u32, cards: u8) -> Self {
        let programme = Programme::parse("line; line", None).expect("a valid programme");
        let game = Evening::new(Setup { cards, ..Setup::new(programme) }, Time(0));
        let mut room = Self { game, rng: StdRng::seed_from_u64(1) };
        (1..=players).for_each(|seat| room.play(seat, bingo::Move::Join.into()));
        room.play(0, HostMove::Begin.into());
        (0..CALLS).for_each(|_| room.call());
        room
    }

    fn call(&mut self) {
        self.play(0, bingo::HostMove::Next { seen: None }.into());
    }

    fn play(&mut self, seat: u32, choice: Move) {
        for event in self.game.decide(input(seat, choice), Time(0), &mut self.rng).expect("a legal move") {
            self.game.apply(&event, Time(0));
        }
    }
}

fn input(seat: u32, choice: Move) -> Input<Move> {
    Input::Move(Actor { seat: Seat(seat), moderator: false }, choice)
}

fn scene() -> Scene {
    Scene::new(Lang::ENGLISH, GameId(1), Roster::default())
}
