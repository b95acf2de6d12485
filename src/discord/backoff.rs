//! How long to wait before trying again.

use std::time::Duration;

use rand::{Rng, RngExt};

pub struct Backoff {
    first: Duration,
    longest: Duration,
}

impl Backoff {
    pub const fn new(first: Duration, longest: Duration) -> Backoff {
        Backoff { first, longest }
    }

    /// Doubles with each failure. Up to half is taken off by chance, so that those who failed together do not
    /// return together.
    pub fn wait(&self, failures: u32, rng: &mut impl Rng) -> Duration {
        let Some(doublings) = failures.checked_sub(1) else { return Duration::ZERO };
        let full = self.first.saturating_mul(2_u32.saturating_pow(doublings)).min(self.longest);
        full.mul_f64(rng.random_range(0.5..=1.0))
    }
}
