//! Limits on thinking, counted in work and not in time.
//!
//! Work is counted the same on every machine, so the same budget always gives the same guess.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// The work that one core with AVX2 does in about a second.
pub const SECOND: u64 = 600_000_000;

/// The work that is allowed even when the budget is spent: a few milliseconds.
pub const MIN_WORK: u64 = SECOND / 200;

/// How much thinking a move may take.
#[derive(Clone, Debug)]
pub struct Budget {
    work: u64,
    /// The work that is still allowed after `stop` is raised.
    grace: u64,
    stop: Option<Arc<AtomicBool>>,
}

impl Budget {
    /// About 0.25 s of work. Nothing else limits it, so a busy machine plays the same moves.
    pub fn ranked() -> Self {
        Self::of(SECOND / 4)
    }

    /// About 2 s of work, or less if the caller raises `stop`. The first few milliseconds are always done.
    pub fn hint(stop: Arc<AtomicBool>) -> Self {
        Self { work: 2 * SECOND, grace: MIN_WORK, stop: Some(stop) }
    }

    pub(super) fn of(work: u64) -> Self {
        Self { work, grace: 0, stop: None }
    }

    pub(super) fn unlimited() -> Self {
        Self::of(u64::MAX)
    }

    /// Gives a job up to `most` of this budget, but at least [`MIN_WORK`], and subtracts what it used.
    pub(super) fn lend<T>(&mut self, most: u64, job: impl FnOnce(&mut Self) -> T) -> T {
        let work = most.min(self.work).max(MIN_WORK);
        let mut loan = Self { work, ..self.clone() };
        let outcome = job(&mut loan);
        self.work = self.work.saturating_sub(work - loan.work);
        outcome
    }

    /// Two budgets of half the work, which stop together.
    pub(super) fn halves(&self) -> [Self; 2] {
        std::array::from_fn(|_| Self { work: self.work / 2, ..self.clone() })
    }

    pub(super) fn left(&self) -> u64 {
        let is_stopped = self.stop.as_ref().is_some_and(|stop| stop.load(Ordering::Relaxed));
        if is_stopped { self.work.min(self.grace) } else { self.work }
    }

    pub(super) fn spend(&mut self, work: u64) -> Result<(), Exhausted> {
        self.work = self.left().saturating_sub(work);
        self.grace = self.grace.saturating_sub(work);
        if self.work == 0 { Err(Exhausted) } else { Ok(()) }
    }
}

/// The budget ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exhausted;
