//! The one place that knows the time.

use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use tokio::time::Instant;

use crate::domain::Time;

pub enum Clock {
    System {
        started: Instant,
    },
    /// Stands still until [`Runtime::skip`](super::Runtime::skip) moves it.
    Simulated(AtomicI64),
}

impl Clock {
    pub fn system() -> Clock {
        Clock::System { started: Instant::now() }
    }

    pub fn simulated(start: Time) -> Clock {
        Clock::Simulated(AtomicI64::new(start.0))
    }

    pub fn is_simulated(&self) -> bool {
        matches!(self, Clock::Simulated(_))
    }

    /// The time on the calendar, which jumps when somebody sets the system's clock.
    pub fn now(&self) -> Time {
        match self {
            Clock::System { .. } => jiff::Timestamp::now().into(),
            Clock::Simulated(now) => Time(now.load(Ordering::SeqCst)),
        }
    }

    /// A count of time that never jumps, for rate limits.
    pub(super) fn uptime(&self) -> Duration {
        match self {
            Clock::System { started } => started.elapsed(),
            Clock::Simulated(_) => self.now().since(Time(0)),
        }
    }

    /// Moves a simulated clock forward.
    pub(super) fn advance_to(&self, time: Time) {
        if let Clock::Simulated(now) = self {
            now.fetch_max(time.0, Ordering::SeqCst);
        }
    }
}
