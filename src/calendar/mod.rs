//! When something happens: times in plain words, time zones and repeats.
//!
//! A text is split (`words`), parsed in every way that uses all of it (`grammar`), and each such `phrase` is
//! looked up in the calendar (`reading`). `when` accepts the text if exactly one reading is left.

mod chinese;
mod clock;
mod grammar;
mod phrase;
mod reading;
#[cfg(test)]
mod tests;
mod when;
mod wording;
mod words;
pub mod zone;

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use serde::{Deserialize, Serialize};

pub use when::{WhenError, parse};
pub use wording::spelled_out;

/// A night's next date, and how later ones follow from it.
#[derive(Debug, Clone, PartialEq)]
pub struct Schedule {
    pub start: Timestamp,
    /// The time as the host gave it. Repeats count from this and not from `start`, so 20:00 stays 20:00
    /// across a clock change, and a time that one change skips is back the week after.
    pub local: DateTime,
    pub zone: TimeZone,
    pub repeat: Option<Interval>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Interval {
    Daily,
    #[default]
    Weekly,
    Fortnightly,
}

impl Interval {
    pub const ALL: [Self; 3] = [Self::Daily, Self::Weekly, Self::Fortnightly];

    pub fn days(self) -> i64 {
        match self {
            Self::Daily => 1,
            Self::Weekly => 7,
            Self::Fortnightly => 14,
        }
    }
}

impl Schedule {
    /// The first later date that is also after `now`, or none if the night does not repeat.
    ///
    /// At a clock change, a skipped time moves later by the gap, and a repeated one takes its first occurrence.
    pub fn following(&self, now: Timestamp) -> Option<Self> {
        self.local.series(self.repeat?.days().days()).skip(1).find_map(|local| {
            let start = self.zone.to_timestamp(local).ok()?;
            (start > now).then(|| Self { start, local, ..self.clone() })
        })
    }

    /// The first date after `now`, which may be earlier than its own.
    pub fn soonest(&self, now: Timestamp) -> Option<Self> {
        let days = self.repeat?.days();
        let steps = self.start.duration_since(now).as_hours() / (24 * days) + 2;
        let local = self.local.checked_sub(jiff::Span::new().try_days(steps * days).ok()?).ok()?;
        Self { local, ..self.clone() }.following(now)
    }
}
