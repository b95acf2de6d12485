//! A [`Schedule`] as a game stores it, and next week's game.

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::calendar::Schedule;
use crate::calendar::zone;
use crate::domain::Time;
use crate::games::bingo::{Night, Setup};

/// A night's time on its host's clock.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct WallClock {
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
}

impl Setup {
    /// The same game on the night that is [following](Night::following).
    pub fn following(&self, now: Time) -> Option<Self> {
        Some(Self { night: Some(self.night.as_ref()?.following(now)?), ..self.clone() })
    }
}
