//! The date of an evening that is planned, and next week's.

use jiff::Span;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::calendar::{Schedule, zone};
use crate::domain::Time;

/// What makes an evening a night: it takes sign-ups, and starts itself.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Night {
    pub title: Option<String>,
    pub starts: Time,
    /// About how long it takes.
    pub minutes: Option<u32>,
    /// When a repeating night comes round again.
    pub next: Option<Time>,
    clock: WallClock,
}

/// A night's time on its host's clock.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct WallClock {
    local: DateTime,
    zone: String,
}

impl Night {
    pub fn new(title: Option<String>, schedule: &Schedule, minutes: Option<u32>) -> Self {
        Self {
            title,
            starts: schedule.start.into(),
            minutes,
            next: schedule.following(schedule.start).map(|next| next.start.into()),
            clock: WallClock { local: schedule.local, zone: zone::name(&schedule.zone) },
        }
    }

    pub fn schedule(&self) -> Schedule {
        Schedule {
            start: self.starts.timestamp(),
            local: self.clock.local,
            zone: zone::find(&self.clock.zone).unwrap_or(TimeZone::UTC),
            weekly: self.next.is_some(),
        }
    }

    /// The same night on its first later date that is after `now`, if it repeats.
    pub fn following(&self, now: Time) -> Option<Self> {
        Some(Self::new(self.title.clone(), &self.schedule().following(now.timestamp())?, self.minutes))
    }

    /// The same night on its first date after `now`, which may be earlier than its own, if it repeats.
    pub fn soonest(&self, now: Time) -> Option<Self> {
        let schedule = self.schedule();
        let weeks = self.starts.since(now).as_secs() / (7 * 24 * 60 * 60) + 2;
        let local = schedule.local.checked_sub(Span::new().try_weeks(weeks as i64).ok()?).ok()?;
        let schedule = Schedule { local, ..schedule }.following(now.timestamp())?;
        Some(Self::new(self.title.clone(), &schedule, self.minutes))
    }
}
