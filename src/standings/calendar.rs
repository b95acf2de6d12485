//! Days, weeks and months in a server's time zone.

use jiff::ToSpan;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::domain::Time;

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantNames, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Period {
    All,
    Month,
    /// From Monday.
    Week,
}

impl Period {
    pub const ALL: [Period; 3] = [Period::All, Period::Month, Period::Week];

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// When the period that holds `now` began, if it has a beginning.
    pub fn start(self, now: Time, zone: &TimeZone) -> Option<Time> {
        let today = date_at(now, zone);
        let since_monday = i64::from(today.weekday().to_monday_zero_offset());
        match self {
            Period::All => None,
            Period::Month => Some(midnight(today.first_of_month(), zone)),
            Period::Week => Some(midnight(today.saturating_sub(since_monday.days()), zone)),
        }
    }
}

/// A date, and when it gives way to the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Day {
    pub date: Date,
    pub ends: Time,
}

impl Day {
    pub fn of(date: Date, zone: &TimeZone) -> Day {
        Day { date, ends: midnight(date.saturating_add(1.day()), zone) }
    }

    /// The day of the daily code, given the last one that had a secret drawn.
    ///
    /// That one runs to its end and no date comes twice, so a change of zone grants no second attempt.
    pub fn current(last: Option<Day>, now: Time, zone: &TimeZone) -> Day {
        match last {
            Some(last) if now < last.ends => last,
            Some(last) => Day::of(date_at(now, zone).max(last.date.saturating_add(1.day())), zone),
            None => Day::of(date_at(now, zone), zone),
        }
    }

    pub fn start(self, zone: &TimeZone) -> Time {
        midnight(self.date, zone)
    }
}

pub fn date_at(time: Time, zone: &TimeZone) -> Date {
    zone.to_datetime(time.timestamp()).date()
}

/// The first moment of a date, also where the clocks skip midnight.
fn midnight(date: Date, zone: &TimeZone) -> Time {
    zone.to_timestamp(date.at(0, 0, 0, 0)).map_or(Time(i64::MAX), Time::from)
}
