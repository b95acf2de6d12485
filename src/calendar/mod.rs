//! When something happens: times in plain words, time zones and weekly repeats.

mod chinese;
mod grammar;
#[cfg(test)]
mod tests;
mod when;
mod wording;
pub mod zone;

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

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
    pub weekly: bool,
}

impl Schedule {
    /// The first later date that is also after `now`, or none if the night does not repeat.
    ///
    /// At a clock change, a skipped time moves later by the gap, and a repeated one takes its first occurrence.
    pub fn following(&self, now: Timestamp) -> Option<Self> {
        if !self.weekly {
            return None;
        }
        self.local.series(1.week()).skip(1).find_map(|local| {
            let start = self.zone.to_timestamp(local).ok()?;
            (start > now).then(|| Self { start, local, ..self.clone() })
        })
    }
}
