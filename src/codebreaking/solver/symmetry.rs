//! Finds the guesses that differ only in the names of symbols and the order of places.
//!
//! Such guesses are equally good, so only the smallest of them, the *canonical* one, is scored.

use super::scorer::Secret;
use super::simd::lanes;
use crate::codebreaking::code::{Code, MAX_LENGTH, MAX_SYMBOLS, Rules};

/// Only this many places are reordered: beyond 720 orders, checking costs more than it saves.
const REORDERED: usize = 6;

/// The ways to rename symbols and reorder places that leave every guess so far as it is.
#[derive(Clone, Debug)]
pub struct Symmetry {
    rules: Rules,
    /// All but the identity.
    mappings: Vec<Mapping>,
    /// The symbols that no guess has used.
    fresh: u16,
}

impl Symmetry {
    /// Before the first guess.
    pub fn new(rules: Rules) -> Self {
        Self { rules, mappings: Mapping::all(rules).split_off(1), fresh: (1 << rules.symbols()) - 1 }
    }

    pub fn after(&self, guess: Code) -> Self {
        let mappings = self.mappings.iter().filter_map(|mapping| mapping.extended(guess, guess)).collect();
        Self { rules: self.rules, mappings, fresh: self.fresh & !guess.symbol_set() }
    }

    /// Whether any guesses are alike, other than through symbols that are ruled out.
    pub fn is_useful(&self) -> bool {
        !self.mappings.is_empty() || self.fresh.count_ones() > 1
    }

    /// Whether all guesses are alike, as they are at the start of a game without repeats.
    pub fn leaves_one_guess(&self) -> bool {
        !self.rules.repeats() && self.fresh.count_ones() == u32::from(self.rules.symbols())
    }

    pub fn interchangeable(&self, secrets: &[Secret]) -> Interchangeable {
        let live = secrets.iter().fold(0, |set, secret| set | secret.symbols);
        let dead = ((1 << self.rules.symbols()) - 1) & !live;
        Interchangeable { fresh: self.fresh & live, dead, repeats: self.rules.repeats() }
    }

    pub fn is_canonical(&self, guess: Code, interchangeable: Interchangeable) -> bool {
        (interchangeable.is_empty() || !interchangeable.lowers(&Mapping::IDENTITY, guess))
            && !self.mappings.iter().any(|mapping| interchangeable.lowers(mapping, guess))
    }

    /// The smallest guess that is as good as this one by symmetry alone.
    pub fn canonical(&self, guess: Code, interchangeable: Interchangeable) -> Code {
        let smallest_image = |mapping: &Mapping| {
            let mut renaming = Renaming::new(interchangeable);
            Code::from_symbols((0..guess.length()).map(|place| renaming.name(mapping.image(guess, place))))
        };
        self.mappings.iter().map(smallest_image).fold(smallest_image(&Mapping::IDENTITY), Code::min)
    }

    /// Every canonical guess, in ascending order.
    pub fn guesses(&self, interchangeable: Interchangeable) -> Vec<Code> {
        let mut guesses = Vec::new();
        self.complete(Code::EMPTY, 0, interchangeable, &mut guesses);
        guesses
    }

    fn complete(&self, start: Code, used: u16, interchangeable: Interchangeable, guesses: &mut Vec<Code>) {
        let place = start.length();
        let Interchangeable { fresh, dead, repeats } = interchangeable;
        let spent = if repeats { 0 } else { used };
        let all_but_first = |set: u16| set & set.wrapping_sub(1);
        let barred = spent | all_but_first(fresh & !used) | all_but_first(dead & !spent);
        for symbol in (0..self.rules.symbols()).filter(|symbol| barred >> symbol & 1 == 0) {
            let code = start.with(place, symbol);
            if place + 1 < usize::from(self.rules.length()) {
                self.complete(code, used | 1 << symbol, interchangeable, guesses);
            } else if !self.mappings.iter().any(|mapping| interchangeable.lowers(mapping, code)) {
                guesses.push(code);
            }
        }
    }
}

/// Two sets of symbols, within each of which a canonical guess takes the smallest first.
#[derive(Clone, Copy, Debug)]
pub struct Interchangeable {
    /// Never guessed, and so all alike.
    fresh: u16,
    /// In no candidate. With repeats, one of them can stand for all.
    dead: u16,
    repeats: bool,
}

impl Interchangeable {
    /// Pairs `(earlier, symbol)`: a canonical guess has `symbol` only if it has `earlier`. `None` means never.
    pub fn order(self) -> impl Iterator<Item = (Option<usize>, usize)> {
        let neighbours = |set: u16| lanes(set.into()).zip(lanes(set.into()).skip(1));
        let fresh = neighbours(self.fresh).map(|(earlier, symbol)| (Some(earlier), symbol));
        fresh.chain(
            neighbours(self.dead).map(move |(earlier, symbol)| ((!self.repeats).then_some(earlier), symbol)),
        )
    }

    fn is_empty(self) -> bool {
        self.fresh.count_ones() < 2 && self.dead.count_ones() < 2
    }

    /// Whether a mapping, and then the best renaming, turn a guess into a smaller one.
    #[inline]
    fn lowers(self, mapping: &Mapping, guess: Code) -> bool {
        let mut renaming = Renaming::new(self);
        for (place, symbol) in guess.symbols().enumerate() {
            let name = renaming.name(mapping.image(guess, place));
            if name != symbol {
                return name < symbol;
            }
        }
        false
    }
}

/// Gives interchangeable symbols the smallest names, in order of appearance.
struct Renaming {
    sets: Interchangeable,
    /// The names that are left.
    unused: Interchangeable,
    /// Four bits for each fresh symbol: its name plus one, or 0 if it has not appeared.
    names: u64,
}

impl Renaming {
    fn new(sets: Interchangeable) -> Self {
        Self { sets, unused: sets, names: 0 }
    }

    #[inline]
    fn name(&mut self, symbol: u8) -> u8 {
        let Interchangeable { fresh, dead, repeats } = self.sets;
        if (fresh | dead) >> symbol & 1 == 0 {
            symbol
        } else if dead >> symbol & 1 == 1 {
            if repeats { dead.trailing_zeros() as u8 } else { take_smallest(&mut self.unused.dead) }
        } else {
            if self.names >> (4 * symbol) & 0xF == 0 {
                self.names |= u64::from(take_smallest(&mut self.unused.fresh) + 1) << (4 * symbol);
            }
            (self.names >> (4 * symbol) & 0xF) as u8 - 1
        }
    }
}

fn take_smallest(set: &mut u16) -> u8 {
    let smallest = set.trailing_zeros() as u8;
    *set &= *set - 1;
    smallest
}

/// A new order of places, with new names for the symbols that have been fixed so far.
#[derive(Clone, Copy, Debug)]
pub struct Mapping {
    /// The place that each place takes its symbol from.
    sources: [u8; MAX_LENGTH],
    names: [u8; MAX_SYMBOLS],
    /// The symbols that have been given a name, and the names given.
    named: u16,
    given: u16,
}

impl Mapping {
    const IDENTITY: Self =
        Self { sources: [0, 1, 2, 3, 4, 5, 6, 7], names: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], named: 0, given: 0 };

    /// Every order of places, with no symbol fixed. The identity is first.
    pub fn all(rules: Rules) -> Vec<Self> {
        let mut mappings = vec![Self::IDENTITY];
        for place in 1..usize::from(rules.length()).min(REORDERED) {
            for (index, earlier) in
                (0..mappings.len()).flat_map(|index| (0..place).map(move |earlier| (index, earlier)))
            {
                let mut mapping = mappings[index];
                mapping.sources.swap(place, earlier);
                mappings.push(mapping);
            }
        }
        mappings
    }

    /// This mapping with the names that it needs to turn `from` into `to`, if it can.
    pub fn extended(mut self, from: Code, to: Code) -> Option<Self> {
        for (source, name) in self.sources.into_iter().zip(to.symbols()) {
            let symbol = from.at(usize::from(source));
            if self.named >> symbol & 1 == 0 && self.given >> name & 1 == 0 {
                self.name(symbol, name);
            } else if self.named >> symbol & 1 == 0 || self.names[usize::from(symbol)] != name {
                return None;
            }
        }
        Some(self)
    }

    /// What a code becomes, where symbols with no name yet take the smallest names that are left.
    pub fn translate(mut self, code: Code) -> Code {
        for symbol in code.symbols() {
            if self.named >> symbol & 1 == 0 {
                self.name(symbol, self.given.trailing_ones() as u8);
            }
        }
        Code::from_symbols((0..code.length()).map(|place| self.image(code, place)))
    }

    fn name(&mut self, symbol: u8, name: u8) {
        self.names[usize::from(symbol)] = name;
        self.named |= 1 << symbol;
        self.given |= 1 << name;
    }

    /// The symbol that a code has at a place once it is mapped.
    fn image(&self, code: Code, place: usize) -> u8 {
        self.names[usize::from(code.at(usize::from(self.sources[place])))]
    }
}
