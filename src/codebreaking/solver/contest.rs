//! Keeping the best guesses by a measure, and telling which others cannot catch up with them.

use std::collections::BinaryHeap;

use super::engine::Engine;
use super::measure::{Measure, Screen};
use super::scorer::{Block, Secret};
use super::simd::lanes;
use super::tally::Tally;
use crate::codebreaking::code::Code;

/// The best guesses so far.
pub struct Contest<'a> {
    engine: &'a Engine,
    measure: Measure,
    tally: Tally<'a>,
    /// The worst of them is on top.
    leaders: BinaryHeap<Entry>,
    places: usize,
    /// The best score that 1, 2, 3... parts allow.
    floors: Vec<u64>,
}

/// The fields are in the order of the tie-break.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    score: u64,
    probe: bool,
    guess: Code,
}

impl<'a> Contest<'a> {
    pub fn new(engine: &'a Engine, measure: Measure) -> Self {
        let tally = Tally::new(&engine.scorer);
        Self { engine, measure, tally, leaders: BinaryHeap::new(), places: 1, floors: Vec::new() }
    }

    /// Starts afresh, with so many places to be won.
    pub fn begin(&mut self, secrets: usize, places: usize) {
        let most_parts = secrets.min(self.engine.scorer.first_win + 1) as u32;
        self.floors.clear();
        self.floors
            .extend((1..=most_parts).map(|parts| self.measure.floor(self.engine, secrets as u32, parts)));
        self.leaders.clear();
        self.places = places;
    }

    /// The holder of the last place, which is the winner if there is only one.
    pub fn last_leader(&self) -> Option<Code> {
        self.leaders.peek().map(|entry| entry.guess)
    }

    /// Best first.
    pub fn take_leaders(&mut self) -> Vec<Code> {
        std::mem::take(&mut self.leaders).into_sorted_vec().into_iter().map(|entry| entry.guess).collect()
    }

    /// The highest score that can take a place, for probes from `smallest` up, or for any guess.
    fn limit(&self, smallest: Option<Code>) -> Option<u64> {
        match self.leaders.peek().filter(|_| self.leaders.len() == self.places) {
            None => Some(u64::MAX),
            Some(last) if smallest.is_some_and(|smallest| !last.probe || last.guess < smallest) => {
                last.score.checked_sub(1)
            }
            Some(last) => Some(last.score),
        }
    }

    /// The fewest parts with which a probe from `smallest` up could take a place.
    pub fn parts_needed(&self, smallest: Code) -> Option<u8> {
        self.parts_within(self.limit(Some(smallest))?)
    }

    fn parts_within(&self, limit: u64) -> Option<u8> {
        let too_few = self.floors.partition_point(|&floor| floor > limit);
        (too_few < self.floors.len()).then(|| u8::try_from(too_few + 1).unwrap_or(u8::MAX))
    }

    /// Enters the guesses of a block: all of them, or only its probes, if the smallest code is given.
    pub fn enter(&mut self, block: Block, secrets: &[Secret], smallest: Option<Code>) {
        let Some(limit) = self.limit(smallest) else { return };
        let mut hopeful = block.occupied();
        if self.measure == Measure::Parts || secrets.len() <= self.engine.scorer.replies.len() {
            let Some(needed) = self.parts_within(limit) else { return };
            let variety = self.tally.variety(block, secrets, needed);
            hopeful = if smallest.is_some() { variety.enough & !variety.winners } else { variety.enough };
            if hopeful == 0 {
                return;
            }
        }
        self.tally.count(block, secrets);
        if let Some(sizes) = self.tally.bytes() {
            hopeful &= self.engine.scorer.instructions.run(Screen { measure: self.measure, sizes, limit });
        }
        for lane in lanes(hopeful) {
            let score = self.measure.score(self.engine, self.tally.sizes(lane));
            if score > limit {
                continue;
            }
            let entry = Entry { score, probe: !self.tally.can_win(lane), guess: block.codes[lane] };
            if smallest.is_some() && !entry.probe {
                continue;
            }
            if self.leaders.len() < self.places {
                self.leaders.push(entry);
            } else if let Some(mut last) = self.leaders.peek_mut().filter(|last| entry < **last) {
                *last = entry;
            }
        }
    }
}
