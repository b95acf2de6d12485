//! What the search has learned about sets of secrets.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use crate::codebreaking::code::Code;
use crate::codebreaking::solver::scorer::Secret;

/// A 128-bit hash of a set of secrets, whatever their order. Collisions are too rare to check for.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Fingerprint([u64; 2]);

impl Fingerprint {
    pub fn of(secrets: &[Secret]) -> Self {
        let sum =
            secrets.iter().fold(0, |sum: u128, secret| sum.wrapping_add(u128::from(secret.hash).pow(2)));
        Self([(sum >> 64) as u64, sum as u64])
    }
}

/// What is known about the cost of a set: the fewest guesses that find all its secrets, added up.
#[derive(Clone, Copy)]
pub struct Knowledge {
    /// The cost is at least this.
    pub bound: u32,
    /// No guess has a greater variety, on this set or any part of it.
    pub variety: u8,
    pub stage: Stage,
    /// The best guess if solved; one of the greatest variety if scanned.
    pub guess: Code,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// The variety is only a ceiling.
    Estimated,
    /// Some guess has the variety.
    Scanned,
    /// The bound is the cost.
    Solved,
}

/// A transposition table, which drops the cheapest entries when it is full.
pub struct Table {
    sets: HashMap<Fingerprint, Knowledge, BuildHasherDefault<IdentityHasher>>,
    capacity: usize,
}

impl Table {
    pub fn new(capacity: usize) -> Self {
        Self { sets: HashMap::default(), capacity }
    }

    pub fn get(&self, set: Fingerprint) -> Option<Knowledge> {
        self.sets.get(&set).copied()
    }

    pub fn put(&mut self, set: Fingerprint, knowledge: Knowledge) {
        // Low bounds belong to small sets, which are the quickest to work out again.
        let mut cheap = 8;
        if self.sets.len() >= self.capacity {
            while self.sets.len() > self.capacity / 4 {
                self.sets.retain(|_, known| known.bound > cheap);
                cheap += cheap / 2;
            }
        }
        self.sets.insert(set, knowledge);
    }

    pub fn clear(&mut self) {
        self.sets.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.sets.is_empty()
    }
}

/// A fingerprint is already random, so its first bytes are its hash.
#[derive(Default)]
struct IdentityHasher(u64);

impl Hasher for IdentityHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.first_chunk().copied().map_or(self.0, u64::from_ne_bytes);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
