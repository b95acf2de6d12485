//! The AI's turns: its next guess in a reverse game, and every strategy's run at a finished game's secret.

use rand::rngs::StdRng;

use super::record::{Event, ReverseEvent, Terms};
use super::rules::Move;
use crate::codebreaking::code::{Clue, Code, Rules};
use crate::codebreaking::solver::{self, Advice, Budget, Pool, Strategy};
use crate::domain::Question;

#[derive(Debug, Clone, PartialEq)]
pub enum Turn {
    /// The AI's next guess in a reverse game.
    Guess { rules: Rules, clues: Vec<Clue>, strategy: Strategy },
    /// The secret only scores the strategies' guesses. They do not see it.
    Compare { terms: Terms, secret: Code },
}

impl Question<Move> for Turn {
    fn is_long(&self) -> bool {
        let (Turn::Guess { rules, .. } | Turn::Compare { terms: Terms { rules, .. }, .. }) = self;
        rules.is_large()
    }

    fn think(self, rng: &mut StdRng) -> Move {
        Move::Machine(match self {
            Turn::Guess { rules, clues, strategy } => {
                let advice = solver::advise(rules, &clues, strategy, Pool::All, &Budget::ranked(), rng);
                let propose = |Advice { guess, candidates, .. }| ReverseEvent::Proposed { guess, candidates };
                Event::Reverse(advice.map_or(ReverseEvent::Stuck, propose))
            }
            Turn::Compare { terms, secret } => {
                let (mut scores, mut opponent) = (Vec::new(), Vec::new());
                for strategy in contenders(&terms) {
                    let clues = solver::play(terms.rules, secret, strategy, rng);
                    let solved = clues.last().is_some_and(|clue| clue.guess == secret);
                    scores.push((strategy, if solved { clues.len() as u32 } else { terms.penalty() }));
                    if terms.opponent == Some(strategy) {
                        opponent = clues.iter().map(|clue| clue.guess).collect();
                    }
                }
                Event::Compared { scores, opponent }
            }
        })
    }
}

/// All strategies play a preset. Other rules can be slow, so there only a named opponent does.
pub fn contenders(terms: &Terms) -> impl Iterator<Item = Strategy> {
    let plays = |&strategy: &Strategy| terms.rules.preset().is_some() || terms.opponent == Some(strategy);
    Strategy::ALL.into_iter().filter(plays)
}
