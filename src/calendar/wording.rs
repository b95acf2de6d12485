//! How a time on the host's clock is written, and how a refused one is explained.

use jiff::civil::{Date, DateTime};

use super::WhenError;
use crate::domain::{Phrase, markup, phrase};

/// `Friday 8 January 2027, 20:00`, which nobody can take for another day.
pub fn spelled_out(local: DateTime) -> Phrase {
    phrase!("night-date-and-time", date = day(local.date()), time = local.strftime("%R").to_string())
}

fn day(date: Date) -> Phrase {
    phrase!(
        "night-date",
        weekday = phrase!("night-weekday", number = i32::from(date.weekday().to_monday_one_offset())),
        day = i32::from(date.day()),
        month = phrase!("night-month", number = i32::from(date.month())),
        year = i32::from(date.year()),
    )
}

impl WhenError {
    /// What the host could type instead, where the choice is between a few times.
    pub fn readings(&self) -> Vec<String> {
        let typed = |local: DateTime| local.strftime("%F %R").to_string();
        match *self {
            Self::Ambiguous { readings } => readings.map(typed).into(),
            Self::Skipped { instead, .. } => vec![typed(instead)],
            Self::Twice { local, offsets } => {
                offsets.map(|offset| format!("{} UTC{offset}", typed(local))).into()
            }
            _ => Vec::new(),
        }
    }
}

impl From<WhenError> for Phrase {
    fn from(error: WhenError) -> Phrase {
        let mut readings = error.readings().into_iter();
        let mut typed = || readings.next().unwrap_or_default();
        match error {
            WhenError::Unreadable { word } => phrase!("night-when-unreadable", word = markup::escape(&word)),
            WhenError::NoTimeOfDay => phrase!("night-when-no-time"),
            WhenError::NoSuchDate => phrase!("night-when-no-such-date"),
            WhenError::WrongWeekday { date } => phrase!("night-when-weekday", date = day(date)),
            WhenError::Conflicting => phrase!("night-when-conflict"),
            WhenError::Ambiguous { readings: [first, second] } => phrase!(
                "night-when-ambiguous",
                first = spelled_out(first),
                second = spelled_out(second),
                one = typed(),
                other = typed(),
            ),
            WhenError::Skipped { local, .. } => {
                phrase!("night-when-skipped", time = spelled_out(local), instead = typed())
            }
            WhenError::Twice { local, .. } => {
                phrase!("night-when-twice", time = spelled_out(local), one = typed(), other = typed())
            }
            WhenError::Past { local } => phrase!("night-when-past", time = spelled_out(local)),
            WhenError::TooFar => phrase!("night-when-too-far"),
        }
    }
}
