//! The reverse game: the player holds the code and answers the AI's guesses.

use unicode_normalization::UnicodeNormalization;

use super::record::ReverseEvent;
use super::refusal::Refusal;
use crate::codebreaking::code::{Clue, Code, Reply, Rules};
use crate::domain::{Lang, t};

/// The whole state, none of which is secret.
#[derive(Debug, Clone, PartialEq)]
pub struct Reverse {
    rules: Rules,
    pub clues: Vec<Clue>,
    pub state: State,
    /// How many codes fitted at each of the AI's guesses.
    candidates: Vec<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum State {
    Thinking,
    Asking {
        guess: Code,
        candidates: u32,
    },
    /// No code fits the answers.
    Stuck,
    Found,
    OutOfGuesses,
    Revealed(Code),
}

impl Reverse {
    pub fn new(rules: Rules) -> Reverse {
        Reverse { rules, clues: Vec::new(), state: State::Thinking, candidates: Vec::new() }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.state, State::Found | State::OutOfGuesses | State::Revealed(_))
    }

    /// Reads what the player typed: a score, `undo`, or their code to reveal it.
    pub fn answer(&self, text: &str) -> Result<ReverseEvent, Refusal> {
        let word = text.trim().nfkc().collect::<String>();
        if Lang::ALL.iter().any(|lang| t!(lang, "bulls-button-undo").eq_ignore_ascii_case(&word)) {
            return if self.clues.is_empty() {
                Err(Refusal::NothingToUndo)
            } else {
                Ok(ReverseEvent::Undone)
            };
        }
        match (self.rules.parse_reply(text), self.state) {
            (Ok(reply), State::Asking { .. }) => Ok(ReverseEvent::Answered { reply }),
            (_, State::Stuck) => self.reveal(text).or(Err(Refusal::Conflicting)),
            (Ok(_), _) => Err(Refusal::NothingToAnswer),
            (Err(error), _) => Err(Refusal::Reply(error)),
        }
    }

    pub fn reveal(&self, text: &str) -> Result<ReverseEvent, Refusal> {
        Ok(ReverseEvent::Revealed { code: self.rules.parse_code(text).map_err(Refusal::Code)? })
    }

    pub fn apply(&mut self, event: ReverseEvent) {
        self.state = match (event, self.state) {
            (ReverseEvent::Proposed { guess, candidates }, _) => State::Asking { guess, candidates },
            (ReverseEvent::Answered { reply }, State::Asking { guess, candidates }) => {
                self.clues.push(Clue { guess, reply });
                self.candidates.push(candidates);
                self.after_answer(guess, reply)
            }
            (ReverseEvent::Undone, state) => match self.clues.pop().zip(self.candidates.pop()) {
                Some((clue, candidates)) => State::Asking { guess: clue.guess, candidates },
                None => state,
            },
            (ReverseEvent::Stuck, _) => State::Stuck,
            (ReverseEvent::Revealed { code }, _) => State::Revealed(code),
            (ReverseEvent::Answered { .. }, state) => state,
        };
    }

    /// The rows, counted from 0, that `code` would have answered otherwise, with the right answers.
    pub fn mistakes(&self, code: Code) -> impl Iterator<Item = (usize, Reply)> {
        let truths = self.clues.iter().map(move |clue| self.rules.score(clue.guess, code)).enumerate();
        truths.filter(|&(row, truth)| truth != self.clues[row].reply)
    }

    fn after_answer(&self, guess: Code, reply: Reply) -> State {
        if self.rules.wins(reply) {
            // The AI may have been probing with a code that earlier answers rule out.
            if self.mistakes(guess).next().is_none() { State::Found } else { State::Stuck }
        } else if self.clues.len() >= self.rules.guess_limit().into() {
            State::OutOfGuesses
        } else {
            State::Thinking
        }
    }
}
