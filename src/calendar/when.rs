//! Turns a time in plain words into a timestamp. It refuses ambiguous ones, as players would miss the event.

use jiff::civil::{Date, DateTime};
use jiff::tz::{AmbiguousOffset, Offset, TimeZone};
use jiff::{SignedDuration, Timestamp};
use unicode_normalization::UnicodeNormalization;

use super::phrase::TimePhrase;
use super::reading::Reading;
use super::{Schedule, chinese, grammar};

/// A time further ahead than this probably has a mistyped year.
const HORIZON: SignedDuration = SignedDuration::from_hours(24 * 366 * 5);

/// Why a text does not name exactly one time in the future.
#[derive(Debug, Clone, PartialEq)]
pub enum WhenError {
    /// The first word that means nothing here.
    Unreadable { word: String },
    /// Only a day, as in `friday`.
    NoTimeOfDay { date: Option<Date> },
    /// Only a week, as in `next week at 8pm`.
    NoDay,
    /// Such as 30 February.
    NoSuchDate,
    /// The weekday given is not that of the date given.
    WrongWeekday { date: Date },
    /// Two days or two times, as in `friday saturday 8pm` and `8pm in the morning`.
    Conflicting,
    /// Two or more, the earliest first.
    Ambiguous { readings: Vec<Reading> },
    /// A repeat that is not an [`Interval`](super::Interval).
    UnknownInterval,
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

/// Reads `friday 20:00`, `in 2 hours`, `every friday 8pm EST`, `周五晚上八点` and the like, on the clocks of `home`
/// unless the text names a zone.
///
/// When a night is moved, `before` is its old time: `21:00` then keeps the day, and `saturday` the time of day.
pub fn parse(
    text: &str,
    home: &TimeZone,
    before: Option<DateTime>,
    now: Timestamp,
) -> Result<Schedule, WhenError> {
    let text = text.nfkc().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ");
    if let Some(start) = timestamp(&text) {
        let local = home.to_datetime(start);
        check_ahead(start, local, now)?;
        return Ok(Schedule { start, local, zone: home.clone(), repeat: None });
    }
    let mut phrases = if chinese::is_chinese(&text) {
        grammar::phrases(&chinese::in_english(&text.to_lowercase())?, home).map_err(|error| match error {
            // The word would come from the English translation, which the host never typed.
            WhenError::Unreadable { .. } => WhenError::unreadable(&text),
            error => error,
        })?
    } else {
        grammar::phrases(&text.to_lowercase(), home)?
    };
    // `2030` is a year only beside a month.
    phrases.retain(|phrase| {
        phrase.year.is_none() || phrase.dates.iter().flatten().any(|day| day.month.is_some())
    });
    // If all fail, the first one's cause is given: that of a phrase with a time, and with no day that is a guess.
    phrases.sort_by_key(|phrase| (phrase.clock.is_none(), phrase.dates.is_some()));
    if phrases.is_empty() {
        return Err(WhenError::unreadable(&text));
    }
    if let Some(before) = before {
        phrases.iter_mut().for_each(|phrase| phrase.complete_from(before));
    }

    let reading = only_reading(&phrases, home, now)?;
    if reading.time.is_none() {
        return Err(WhenError::NoTimeOfDay { date: Some(reading.date) });
    }
    let (local, zone) = (reading.local(), reading.zone.unwrap_or_else(|| home.clone()));
    let start = reading.instant.map_or_else(|| unambiguous(local, &zone), Ok)?;
    // An offset that only picks one of a repeated hour's two times must not stop the repeats following the zone.
    let picks_a_fold = zone.iana_name().is_none() && home.to_datetime(start) == local;
    Ok(Schedule {
        start,
        local,
        zone: if picks_a_fold { home.clone() } else { zone },
        repeat: reading.repeat,
    })
}

/// Discord's `<t:1799438400:F>`, or RFC 3339 as programs write it. `2027-01-09 11:00-13:00` is a person's range.
fn timestamp(text: &str) -> Option<Timestamp> {
    match text.strip_prefix("<t:").and_then(|rest| rest.strip_suffix('>')) {
        Some(inner) => Timestamp::from_second(inner.split(':').next()?.parse().ok()?).ok(),
        None => text
            .parse()
            .ok()
            .filter(|_| text.contains(['T', 't', 'Z', 'z', '+']) || text.matches(':').count() > 2),
    }
}

/// The one reading that exists and lies ahead.
fn only_reading(phrases: &[TimePhrase], home: &TimeZone, now: Timestamp) -> Result<Reading, WhenError> {
    let (mut sensible, mut first_error) = (Vec::new(), None);
    for phrase in phrases {
        for zone in phrase.zones.as_deref().unwrap_or(std::slice::from_ref(home)) {
            let readings = phrase.readings(zone, now).map_err(|error| _ = first_error.get_or_insert(error));
            // The latest comes first, as the likeliest to be meant by a time that has passed.
            for reading in readings.into_iter().flatten().rev() {
                let start =
                    reading.instant.or(zone.to_timestamp(reading.local()).ok()).ok_or(WhenError::TooFar);
                match start.and_then(|start| check_ahead(start, reading.local(), now)) {
                    Ok(start) => sensible.push((start, reading)),
                    Err(error) => _ = first_error.get_or_insert(error),
                }
            }
        }
    }
    sensible.sort_by_key(|&(start, _)| start);
    sensible.dedup_by_key(|&mut (start, _)| start);
    let mut readings = Vec::from_iter(sensible.into_iter().map(|(_, reading)| reading));
    match readings.len() {
        0 => Err(first_error.unwrap_or(WhenError::NoSuchDate)),
        1 => Ok(readings.remove(0)),
        _ => Err(WhenError::Ambiguous { readings }),
    }
}

fn check_ahead(start: Timestamp, local: DateTime, now: Timestamp) -> Result<Timestamp, WhenError> {
    match start.duration_since(now) {
        ahead if ahead.is_negative() => Err(WhenError::Past { local }),
        ahead if ahead > HORIZON => Err(WhenError::TooFar),
        _ => Ok(start),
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
