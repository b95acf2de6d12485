//! A player who never tires: any legal move, and a new game when one ends.

use rand::rngs::StdRng;
use rand::seq::{IteratorRandom, SliceRandom};

use super::{Message, Pending, Player};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pastime {
    Bulls,
    Memory,
    Digits,
}

pub struct Gamer {
    pub player: Player,
    pub pastime: Pastime,
    /// The last board seen, if its game goes on.
    pub board: Option<Message>,
    start: String,
    rng: StdRng,
}

impl Gamer {
    /// `options` are those of the game's `start` command.
    pub fn new(player: Player, pastime: Pastime, options: &str, rng: StdRng) -> Gamer {
        let start = format!("/{} start {options}", pastime.name()).trim_end().into();
        Gamer { player, pastime, board: None, start, rng }
    }

    /// Makes a move. With no board it starts a game, which also shows one that is running.
    pub fn act(&mut self) -> Pending {
        let Some(board) = &self.board else { return self.player.run(&self.start) };
        match moves(board).choose(&mut self.rng) {
            Some(id) => self.player.tap_id(board, id),
            None => loop {
                let mut digits: Vec<char> = ('0'..='9').collect();
                digits.shuffle(&mut self.rng);
                let code = String::from_iter(&digits[..4]);
                if !board.says(&code) {
                    return self.player.run(&format!("/bulls guess code:{code}"));
                }
            },
        }
    }

    /// Takes in the answer. After a refusal, or none, the player asks for the board again.
    pub fn see(&mut self, answer: Option<Message>) {
        self.board = answer
            .filter(|board| board.offers("Type…") || board.offers("Guess") || moves(board).next().is_some());
    }
}

impl Pastime {
    pub fn name(self) -> &'static str {
        match self {
            Pastime::Bulls => "bulls",
            Pastime::Memory => "memory",
            Pastime::Digits => "digits",
        }
    }
}

/// The ids of the digits, and of the tiles that lie face down.
fn moves(board: &Message) -> impl Iterator<Item = &str> {
    let is_move = |&(_, id): &(&str, &str)| {
        id.starts_with("digits enter") || id.starts_with("memory flip") && board.is_plain(id)
    };
    board.buttons().filter(is_move).map(|(_, id)| id)
}
