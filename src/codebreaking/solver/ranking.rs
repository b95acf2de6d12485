//! Keeps the best guesses by a measure, and skips those that cannot beat them.

use std::collections::BinaryHeap;

use super::engine::Engine;
use super::measure::{Measure, ScoreFilter};
use super::scorer::{Block, Secret};
use super::simd::lanes;
use super::tally::Tally;
use crate::codebreaking::code::Code;

/// The best guesses so far.
pub struct Ranking<'a> {
    engine: &'a Engine,
    measure: Measure,
    tally: Tally<'a>,
    /// The worst of them is on top.
    kept: BinaryHeap<Entry>,
    keep: usize,
    /// The best score that 1, 2, 3... parts allow.
    bounds: Vec<u64>,
}

/// The fields are in the order of the tie-break.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    score: u64,
    probe: bool,
    guess: Code,
}

impl<'a> Ranking<'a> {
    pub fn new(engine: &'a Engine, measure: Measure) -> Self {
        let tally = Tally::new(&engine.scorer);
        Self { engine, measure, tally, kept: BinaryHeap::new(), keep: 1, bounds: Vec::new() }
    }

    /// Empties the ranking, which will keep the best `keep` guesses.
    pub fn begin(&mut self, secrets: usize, keep: usize) {
        let most_parts = secrets.min(self.engine.scorer.first_win + 1) as u32;
        self.bounds.clear();
        self.bounds.extend(
            (1..=most_parts).map(|parts| self.measure.lower_bound(self.engine, secrets as u32, parts)),
        );
        self.kept.clear();
        self.keep = keep;
    }

    /// The worst guess that is kept, which is also the best if only one is.
    pub fn worst_kept(&self) -> Option<Code> {
        self.kept.peek().map(|entry| entry.guess)
    }

    /// Best first.
    pub fn take_best(&mut self) -> Vec<Code> {
        std::mem::take(&mut self.kept).into_sorted_vec().into_iter().map(|entry| entry.guess).collect()
    }

    /// The worst score that would still be kept. With `smallest`, for a probe that is no smaller than it.
    fn limit(&self, smallest: Option<Code>) -> Option<u64> {
        match self.kept.peek().filter(|_| self.kept.len() == self.keep) {
            None => Some(u64::MAX),
            Some(last) if smallest.is_some_and(|smallest| !last.probe || last.guess < smallest) => {
                last.score.checked_sub(1)
            }
            Some(last) => Some(last.score),
        }
    }

    /// The fewest parts that a probe, no smaller than `smallest`, needs in order to be kept.
    pub fn parts_needed(&self, smallest: Code) -> Option<u8> {
        self.parts_within(self.limit(Some(smallest))?)
    }

    fn parts_within(&self, limit: u64) -> Option<u8> {
        let too_few = self.bounds.partition_point(|&lower_bound| lower_bound > limit);
        (too_few < self.bounds.len()).then(|| u8::try_from(too_few + 1).unwrap_or(u8::MAX))
    }

    /// Ranks the guesses of a block. Given the block's `smallest` code, it ranks only the probes.
    pub fn rank(&mut self, block: Block, secrets: &[Secret], smallest: Option<Code>) {
        let Some(limit) = self.limit(smallest) else { return };
        let mut promising = block.occupied();
        if self.measure == Measure::Parts || secrets.len() <= self.engine.scorer.replies.len() {
            let Some(needed) = self.parts_within(limit) else { return };
            let variety = self.tally.variety(block, secrets, needed);
            promising = if smallest.is_some() { variety.enough & !variety.winners } else { variety.enough };
            if promising == 0 {
                return;
            }
        }
        self.tally.count(block, secrets);
        if let Some(sizes) = self.tally.bytes() {
            promising &=
                self.engine.scorer.instructions.run(ScoreFilter { measure: self.measure, sizes, limit });
        }
        for lane in lanes(promising) {
            let score = self.measure.score(self.engine, self.tally.sizes(lane));
            if score > limit {
                continue;
            }
            let entry = Entry { score, probe: !self.tally.can_win(lane), guess: block.codes[lane] };
            if smallest.is_some() && !entry.probe {
                continue;
            }
            if self.kept.len() < self.keep {
                self.kept.push(entry);
            } else if let Some(mut last) = self.kept.peek_mut().filter(|last| entry < **last) {
                *last = entry;
            }
        }
    }
}
