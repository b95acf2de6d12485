//! The date of an evening that is planned, and its repeats.

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::calendar::{Interval, Schedule, zone};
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
    /// It counts only if there is a `next`. Format 1 has none, and means a week.
    #[serde(default)]
    interval: Interval,
}

impl Night {
    pub fn new(title: Option<String>, schedule: &Schedule, minutes: Option<u32>) -> Self {
        Self {
            title,
            starts: schedule.start.into(),
            minutes,
            next: schedule.following(schedule.start).map(|next| next.start.into()),
            clock: WallClock {
                local: schedule.local,
                zone: zone::name(&schedule.zone),
                interval: schedule.repeat.unwrap_or_default(),
            },
        }
    }

    pub fn schedule(&self) -> Schedule {
        Schedule {
            start: self.starts.timestamp(),
            local: self.clock.local,
            zone: zone::find(&self.clock.zone).unwrap_or(TimeZone::UTC),
            repeat: self.repeat(),
        }
    }

    pub fn repeat(&self) -> Option<Interval> {
        self.next.map(|_| self.clock.interval)
    }

    /// The same night on its first later date that is after `now`, if it repeats.
    pub fn following(&self, now: Time) -> Option<Self> {
        Some(Self::new(self.title.clone(), &self.schedule().following(now.timestamp())?, self.minutes))
    }

    /// The same night on its first date after `now`, which may be earlier than its own, if it repeats.
    pub fn soonest(&self, now: Time) -> Option<Self> {
        Some(Self::new(self.title.clone(), &self.schedule().soonest(now.timestamp())?, self.minutes))
    }
}
