//! Small hints: one true deduction that leaves the move to the player.

use std::cmp::Reverse;

use super::engine::{Engine, Position};
use super::heuristic::Heuristic;
use super::measure::Measure;
use super::{Budget, Pool, candidates};
use crate::codebreaking::code::{Clue, Code, MAX_LENGTH, MAX_SYMBOLS, Reply, Rules};

/// A true statement about the secret. Clues and places are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nudge {
    /// Nothing is known yet, and a good opening has this many different symbols.
    Opening { distinct: u8 },
    /// The last guess could not have won: as the secret, it would have answered `clue` with `would_score`.
    Contradicted { clue: usize, would_score: Reply },
    /// The secret holds this symbol.
    In { symbol: u8 },
    /// The secret does not hold this symbol.
    Out { symbol: u8 },
    /// The secret holds this symbol at least twice.
    Repeated { symbol: u8 },
    /// This symbol is at this place.
    At { symbol: u8, place: u8 },
    /// This symbol is not at this place.
    NotAt { symbol: u8, place: u8 },
    /// Of the symbols in doubt, this one is in the most codes that still fit.
    Likeliest { symbol: u8, percent: u8 },
    /// This many codes still fit; 0 if the clues conflict.
    CodesLeft { count: u32 },
}

/// The most useful thing to point out, preferring what no single clue shows.
pub fn nudge(rules: Rules, clues: &[Clue]) -> Nudge {
    let Some((last, earlier)) = clues.split_last() else {
        return Nudge::Opening { distinct: opening(rules).symbol_set().count_ones() as u8 };
    };
    let [now, before] = [clues, earlier].map(|clues| Counts::of(&candidates(rules, clues)));
    let codes_left = Nudge::CodesLeft { count: now.codes };
    if now.codes == 0 {
        return codes_left;
    }
    let singly: Vec<Counts> = clues.iter().map(|&clue| Counts::of(&candidates(rules, &[clue]))).collect();
    let is_hidden = |&fact: &Nudge| now.proves(fact) && !singly.iter().any(|counts| counts.proves(fact));
    // The player has probably not seen what the last reply revealed, or what the last guess went against.
    let last_guess = Counts::of(&[last.guess]);
    let novelty = |fact| u8::from(!before.proves(fact)) + u8::from(!last_guess.proves(fact));
    let best_of = |facts: Vec<Nudge>| {
        let new = facts.into_iter().filter(is_hidden).filter(|&fact| novelty(fact) > 0);
        new.min_by_key(|&fact| Reverse(novelty(fact)))
    };
    let contradiction = earlier.iter().enumerate().find_map(|(clue, earlier)| {
        let would_score = rules.score(earlier.guess, last.guess);
        (would_score != earlier.reply).then_some(Nudge::Contradicted { clue, would_score })
    });
    // A probe contradicts the clues on purpose, so only a guess that taught little is called out first.
    contradiction
        .filter(|_| 3 * now.codes > before.codes)
        .or_else(|| best_of(statements(rules).collect()))
        .or_else(|| best_of(now.exclusions(rules).collect()))
        .or(contradiction)
        .or_else(|| now.likeliest())
        .or_else(|| statements(rules).filter(is_hidden).last())
        .unwrap_or(codes_left)
}

fn opening(rules: Rules) -> Code {
    let engine = Engine::of(rules);
    let start = Position::after(&engine.scorer, &[]);
    Heuristic::new(&engine, Measure::Size, Pool::All).choose(&start, &mut Budget::ranked()).guess
}

/// The strong statements that could be made, starting with those that give away least.
fn statements(rules: Rules) -> impl Iterator<Item = Nudge> {
    let symbols = move || 0..rules.symbols();
    let held = symbols().map(|symbol| Nudge::In { symbol });
    let missing = symbols().map(|symbol| Nudge::Out { symbol });
    let repeated = symbols().map(|symbol| Nudge::Repeated { symbol });
    let placed =
        (0..rules.length()).flat_map(move |place| symbols().map(move |symbol| Nudge::At { symbol, place }));
    held.chain(missing).chain(repeated).chain(placed)
}

/// How many codes of a set have each feature.
#[derive(Default)]
struct Counts {
    codes: u32,
    holding: [u32; MAX_SYMBOLS],
    repeating: [u32; MAX_SYMBOLS],
    placing: [[u32; MAX_SYMBOLS]; MAX_LENGTH],
}

impl Counts {
    fn of(codes: &[Code]) -> Self {
        let mut counts = Self { codes: codes.len() as u32, ..Self::default() };
        for code in codes {
            let mut copies = [0u8; MAX_SYMBOLS];
            for (place, symbol) in code.symbols().map(usize::from).enumerate() {
                copies[symbol] += 1;
                counts.holding[symbol] += u32::from(copies[symbol] == 1);
                counts.repeating[symbol] += u32::from(copies[symbol] == 2);
                counts.placing[place][symbol] += 1;
            }
        }
        counts
    }

    fn proves(&self, fact: Nudge) -> bool {
        let placing = |symbol: u8, place: u8| self.placing[usize::from(place)][usize::from(symbol)];
        match fact {
            Nudge::In { symbol } => self.holding[usize::from(symbol)] == self.codes,
            Nudge::Out { symbol } => self.holding[usize::from(symbol)] == 0,
            Nudge::Repeated { symbol } => self.repeating[usize::from(symbol)] == self.codes,
            Nudge::At { symbol, place } => placing(symbol, place) == self.codes,
            Nudge::NotAt { symbol, place } => placing(symbol, place) == 0,
            _ => false,
        }
    }

    /// The places that could be ruled out for symbols that may still be in the code.
    fn exclusions(&self, rules: Rules) -> impl Iterator<Item = Nudge> {
        let possible = (0..rules.symbols()).filter(|&symbol| self.holding[usize::from(symbol)] > 0);
        possible.flat_map(move |symbol| (0..rules.length()).map(move |place| Nudge::NotAt { symbol, place }))
    }

    fn likeliest(&self) -> Option<Nudge> {
        let in_doubt = (0u8..).zip(self.holding).filter(|&(_, codes)| 0 < codes && codes < self.codes);
        let (symbol, codes) = in_doubt.min_by_key(|&(_, codes)| self.codes - codes)?;
        let percent = ((100 * codes + self.codes / 2) / self.codes).clamp(1, 99) as u8;
        Some(Nudge::Likeliest { symbol, percent })
    }
}
