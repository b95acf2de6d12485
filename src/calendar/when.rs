//! Turns a time in plain words into a timestamp. It refuses ambiguous ones, as players would miss the event.

use jiff::civil::{Date, DateTime, Time, Weekday};
use jiff::tz::{AmbiguousOffset, Offset, TimeZone};
use jiff::{SignedDuration, Span, Timestamp, ToSpan};
use unicode_normalization::UnicodeNormalization;

use super::grammar::{Clock, Day, PartOfDay, TimePhrase};
use super::{Schedule, chinese};
use crate::calendar::zone;

/// A time further ahead than this probably has a mistyped year.
const HORIZON: SignedDuration = SignedDuration::from_hours(24 * 366 * 5);

/// "Friday night at one" is on Saturday, and so is every hour before this one.
const SMALL_HOURS: i8 = 4;

/// Why a text does not name exactly one time in the future.
#[derive(Debug, Clone, PartialEq)]
pub enum WhenError {
    /// The first word that means nothing here, or that says again what another has said.
    Unreadable { word: String },
    /// Only a day, as in `friday`.
    NoTimeOfDay,
    /// Such as 30 February.
    NoSuchDate,
    /// The weekday given is not that of the date given.
    WrongWeekday { date: Date },
    /// Two ways to name a day, or a wait and a time of day, as in `tomorrow 8 jan`.
    Conflicting,
    /// Day and month in either order, or morning and evening.
    Ambiguous { readings: [DateTime; 2] },
    /// The clocks jump over this time.
    Skipped { local: DateTime, instead: DateTime },
    /// The clocks go back, so this time comes once under each offset.
    Twice { local: DateTime, offsets: [Offset; 2] },
    /// It has already gone by on the local clock.
    Past { local: DateTime },
    /// Beyond [`HORIZON`].
    TooFar,
}

impl WhenError {
    pub(super) fn unreadable(word: &str) -> WhenError {
        WhenError::Unreadable { word: word.chars().take(30).collect() }
    }
}

/// Reads `friday 20:00`, `in 2 hours`, `2027-01-08 8pm`, `周五晚上八点` and the like, on the clocks of `zone` unless the text
/// ends in a zone of its own. `every friday` makes the schedule weekly.
///
/// When a night is moved, `before` is its old time: `21:00` then keeps the day, and `saturday` the time of day.
pub fn parse(
    text: &str,
    zone: &TimeZone,
    before: Option<DateTime>,
    now: Timestamp,
) -> Result<Schedule, WhenError> {
    let text = text.nfkc().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ");
    let schedule = match timestamp(&text) {
        Some(start) => Schedule { start, local: zone.to_datetime(start), zone: zone.clone(), weekly: false },
        None if chinese::is_chinese(&text) => {
            match in_words(&chinese::in_english(&text.to_lowercase())?, zone, before, now) {
                // The word would come from the English translation, which the host never typed.
                Err(WhenError::Unreadable { .. }) => return Err(WhenError::unreadable(&text)),
                outcome => outcome?,
            }
        }
        None => in_words(&text.to_lowercase(), zone, before, now)?,
    };
    match schedule.start.duration_since(now) {
        ahead if ahead.is_negative() => Err(WhenError::Past { local: schedule.local }),
        ahead if ahead > HORIZON => Err(WhenError::TooFar),
        _ => Ok(schedule),
    }
}

/// RFC 3339, or Discord's `<t:1799438400:F>`.
fn timestamp(text: &str) -> Option<Timestamp> {
    match text.strip_prefix("<t:").and_then(|rest| rest.strip_suffix('>')) {
        Some(inner) => Timestamp::from_second(inner.split(':').next()?.parse().ok()?).ok(),
        None => text.parse().ok(),
    }
}

fn in_words(
    text: &str,
    usual_zone: &TimeZone,
    before: Option<DateTime>,
    now: Timestamp,
) -> Result<Schedule, WhenError> {
    let (mut phrase, zone) = match TimePhrase::read(text) {
        Ok(phrase) => (phrase, usual_zone.clone()),
        Err(error) => {
            let with_zone = |(at, _)| Some((TimePhrase::read(&text[..at]).ok()?, zone::find(&text[at..])?));
            text.rmatch_indices(' ').take(3).find_map(with_zone).ok_or(error)?
        }
    };
    if let Some(before) = before {
        phrase.complete_from(before);
    }
    let (start, local) = match phrase.clock {
        Some(_) if phrase.wait.is_some() => return Err(WhenError::Conflicting),
        Some(clock) => {
            let local = on_the_clock(&phrase, clock, zone.to_datetime(now))?;
            (unambiguous(local, &zone)?, local)
        }
        None => {
            let start = after_waiting(&phrase, &zone, now)?;
            (start, zone.to_datetime(start))
        }
    };
    // An offset that only picks one of a repeated hour's two times must not stop the repeats following the zone.
    let picks_a_fold = zone.iana_name().is_none() && usual_zone.to_datetime(start) == local;
    let zone = if picks_a_fold { usual_zone.clone() } else { zone };
    Ok(Schedule { start, local, zone, weekly: phrase.weekly })
}

fn after_waiting(phrase: &TimePhrase, zone: &TimeZone, now: Timestamp) -> Result<Timestamp, WhenError> {
    let names_a_day = phrase.weekday.is_some() || !phrase.dates.is_empty();
    let counts_days = phrase.days_ahead.is_some() && phrase.counts_time;
    match (phrase.wait, names_a_day) {
        (Some(_), true) => return Err(WhenError::Conflicting),
        (None, _) if names_a_day || !counts_days => return Err(WhenError::NoTimeOfDay),
        _ => {}
    }
    let span = phrase.wait.unwrap_or_default().try_days(phrase.days_ahead.unwrap_or(0));
    let start = span.and_then(|span| now.to_zoned_datetime(zone.clone()).checked_add(span));
    start.map(|start| start.timestamp()).map_err(|_| WhenError::TooFar)
}

fn on_the_clock(phrase: &TimePhrase, clock: Clock, now: DateTime) -> Result<DateTime, WhenError> {
    let hours = |time: Time, hour: i8| i64::from(hour).hours().minutes(time.minute()).seconds(time.second());
    let times = match (clock, phrase.part_of_day) {
        (Clock::Midnight, _) => vec![24.hours()],
        (Clock::Exact(time), Some(PartOfDay::Night)) if time.hour() < SMALL_HOURS => {
            vec![hours(time, 24 + time.hour())]
        }
        (Clock::Exact(time), _) | (Clock::Plain(time), None) => vec![hours(time, time.hour())],
        (Clock::Hour(time) | Clock::Plain(time), part) => {
            let after = |start: i8| hours(time, start + time.hour() % 12);
            match part {
                Some(PartOfDay::Night) if time.hour() % 12 < SMALL_HOURS => vec![after(24)],
                Some(PartOfDay::Afternoon | PartOfDay::Night) => vec![after(12)],
                // Twelve in the morning is noon to some, and midnight to others.
                _ if time.hour() == 12 => vec![after(12), after(24)],
                Some(PartOfDay::Morning) => vec![after(0)],
                None => vec![after(0), after(12)],
            }
        }
    };
    let mut readings = Vec::new();
    for time in times {
        readings.extend(readings_at(phrase, time, now)?);
    }
    readings.sort();
    match readings[..] {
        [only] => Ok(only),
        [first, .., last] => Err(WhenError::Ambiguous { readings: [first, last] }),
        [] => Err(WhenError::NoSuchDate),
    }
}

/// Each date that the phrase can mean, at `time` after its start.
fn readings_at(phrase: &TimePhrase, time: Span, now: DateTime) -> Result<Vec<DateTime>, WhenError> {
    let today = now.date();
    let at = |date: Date| DateTime::from(date).checked_add(time).map_err(|_| WhenError::TooFar);
    let is_the_weekday =
        |date: &Date| phrase.weekday.is_none_or(|weekday: Weekday| date.weekday() == weekday);
    let dates: Vec<Date> = match (phrase.days_ahead, &phrase.dates[..]) {
        (Some(_), [_, ..]) => return Err(WhenError::Conflicting),
        (Some(days), []) => {
            let date = Span::new().try_days(days).and_then(|days| today.checked_add(days));
            vec![date.map_err(|_| WhenError::TooFar)?]
        }
        (None, []) => {
            let until_monday = 7 - today.weekday().to_monday_zero_offset() as usize;
            let skipped = if phrase.next_week { until_monday } else { phrase.not_today.into() };
            let days = today.series(1.day()).skip(skipped).take(8);
            let is_ahead = |&date: &Date| at(date).is_ok_and(|local| local > now);
            Vec::from_iter(days.filter(is_the_weekday).find(is_ahead))
        }
        (None, days) => days.iter().filter_map(|&day| next_date(day, today)).collect(),
    };
    match dates[..] {
        [date, ..] if !dates.iter().any(is_the_weekday) => Err(WhenError::WrongWeekday { date }),
        _ => dates.into_iter().filter(is_the_weekday).map(at).collect(),
    }
}

/// With no year, a date means its next occurrence.
fn next_date(Day { year, month, day }: Day, today: Date) -> Option<Date> {
    let in_year = |year| Date::new(year, month, day).ok();
    match year {
        Some(year) => in_year(year),
        None => (today.year()..).take(2).filter_map(in_year).find(|&date| date >= today),
    }
}

fn unambiguous(local: DateTime, zone: &TimeZone) -> Result<Timestamp, WhenError> {
    let ambiguous = zone.to_ambiguous_timestamp(local);
    let start = ambiguous.compatible().map_err(|_| WhenError::TooFar)?;
    match ambiguous.offset() {
        AmbiguousOffset::Unambiguous { .. } => Ok(start),
        AmbiguousOffset::Gap { .. } => Err(WhenError::Skipped { local, instead: zone.to_datetime(start) }),
        AmbiguousOffset::Fold { before, after } => Err(WhenError::Twice { local, offsets: [before, after] }),
    }
}
