//! Times of day: how they are written, and which minutes of a day they can mean.

use super::words::{count, without};

const HOUR: i32 = 60;
const NOON: i32 = 12 * HOUR;
const DAY: i32 = 24 * HOUR;
/// "Friday night at one" is on Saturday, and so is every time before this one.
pub const SMALL_HOURS: i32 = 4 * HOUR;

/// Each holds minutes after midnight.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Clock {
    /// `8pm`, `20:00`, or `midnight`, which is the end of the day.
    Exact(i32),
    /// `8:30` or `07:30`: on the 24-hour clock, unless other words say that it is evening.
    Plain(i32),
    /// `8` or `8:30 o'clock`, which need such words.
    EitherHalf(i32),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum PartOfDay {
    Morning,
    Afternoon,
    /// The evening, and the small hours that follow it.
    Night,
    /// Both `Night` and `Morning`, as in "tonight at five in the morning".
    AfterMidnight,
}

impl Clock {
    /// Reads `20:00`, `20.00`, `2000`, `20h30`, `8 pm`, `8:30pm`, `eight o'clock` or `noon`.
    pub fn read<'a>(words: &'a [&'a str]) -> Option<(Self, &'a [&'a str])> {
        let (clock, rest) = match words {
            ["noon" | "midday", rest @ ..] | ["12" | "12:00", "noon", rest @ ..] => (Self::Exact(NOON), rest),
            ["12" | "12:00", "midnight", rest @ ..] | ["midnight" | "24:00", rest @ ..] => {
                (Self::Exact(DAY), rest)
            }
            [hour, "h", minutes, rest @ ..] if minutes.len() == 2 && minutes.parse::<u8>().is_ok() => {
                (Self::Exact(in_digits(&format!("{hour}:{minutes}"))?), rest)
            }
            [time, "h" | "uhr", rest @ ..] => (Self::Exact(in_digits(time)?), rest),
            [time, "hrs" | "hours", rest @ ..] if time.len() > 3 => (Self::Exact(in_digits(time)?), rest),
            [word, rest @ ..] => {
                let time = in_digits(word)
                    .or(count(word).filter(|&hour| hour <= 12).map(|hour| hour as i32 * HOUR))?;
                let after = without(&["o'clock", "oclock"], rest);
                let has_minutes = word.len() > 3 && count(word).is_none_or(|number| number > 12);
                let clock = match after {
                    ["am", rest @ ..] => {
                        return (time < NOON + HOUR).then_some((Self::Exact(time % NOON), rest));
                    }
                    ["pm" | "p", rest @ ..] => {
                        return (time >= HOUR).then_some((Self::Exact(time % NOON + NOON), rest));
                    }
                    _ if !(HOUR..NOON + HOUR).contains(&time) => Self::Exact(time),
                    _ if word.starts_with('0') || has_minutes && after.len() == rest.len() => {
                        Self::Plain(time)
                    }
                    _ => Self::EitherHalf(time),
                };
                (clock, after)
            }
            [] => return None,
        };
        Some((clock, rest))
    }

    /// Reads `half past 8`, `quarter to 9pm` or `10 past 7`.
    pub fn read_relative<'a>(words: &'a [&'a str]) -> Option<(Self, &'a [&'a str])> {
        let [amount, rest @ ..] = without(&["a"], words) else { return None };
        let minutes = match *amount {
            "half" => 30,
            "quarter" => 15,
            word => count(word).filter(|minutes| [5, 10, 20, 25].contains(minutes))? as i32,
        };
        let (minutes, rest) = match rest {
            ["past" | "after", rest @ ..] => (minutes, rest),
            ["to", rest @ ..] if minutes < 30 => (-minutes, rest),
            _ => return None,
        };
        // In `20 to 22` and `5 to 8:30pm` both numbers are hours.
        let is_an_hour = rest.first().is_some_and(|word| {
            word.starts_with(char::is_alphabetic) || count(word).is_some_and(|hour| hour <= 12)
        });
        match Self::read(rest).filter(|_| is_an_hour)? {
            (Self::Exact(time), rest) => Some((Self::Exact(time + minutes), rest)),
            (Self::Plain(time) | Self::EitherHalf(time), rest) => {
                Some((Self::EitherHalf(time + minutes), rest))
            }
        }
    }

    /// The minutes after the day's start that this can mean. There are none if `part` or `end` contradicts it.
    pub fn meanings(self, part: Option<PartOfDay>, end: Option<Clock>) -> Vec<i32> {
        use PartOfDay::{AfterMidnight, Afternoon, Morning, Night};
        let mut starts = match (self, part) {
            (Self::Exact(time), Some(Night | AfterMidnight)) if time < 6 * HOUR => vec![DAY + time],
            (Self::Exact(time), Some(Afternoon)) if time < NOON => Vec::new(),
            (Self::Exact(time), Some(Night)) if time < 15 * HOUR => Vec::new(),
            (Self::Exact(time), Some(Morning | AfterMidnight)) if time >= NOON => Vec::new(),
            (Self::Exact(time), _) => vec![time],
            // The end of `8:00-10:00pm` tells the half of the day.
            (Self::Plain(time), None) if !matches!(end, Some(Self::Exact(_))) => vec![time],
            (Self::Plain(time) | Self::EitherHalf(time), part) => {
                let (is_twelve, time) = (time >= NOON, time % NOON);
                match part {
                    Some(AfterMidnight) => vec![DAY + time],
                    Some(Night) if time < SMALL_HOURS => vec![DAY + time],
                    Some(Afternoon | Night) => vec![NOON + time],
                    // Twelve in the morning is noon to some, and midnight to others.
                    Some(Morning) if is_twelve => vec![time, NOON + time],
                    _ if is_twelve => vec![NOON + time, DAY + time],
                    Some(Morning) => vec![time],
                    None => vec![time, NOON + time],
                }
            }
        };
        let ends = match end {
            None => return starts,
            Some(Self::Exact(time)) => vec![time],
            Some(Self::Plain(time) | Self::EitherHalf(time)) => vec![time, time + NOON],
        };
        starts.retain(|start| ends.iter().any(|end| (1..=NOON).contains(&(end - start).rem_euclid(DAY))));
        starts
    }
}

/// `8`, `830`, `8:30`, `8.30` or `08:30:00`.
fn in_digits(word: &str) -> Option<i32> {
    let (hour, minute) = match word.split([':', '.']).collect::<Vec<_>>()[..] {
        [hour] if hour.len() <= 2 => (hour, "00"),
        [both] if both.len() <= 4 => both.split_at_checked(both.len() - 2)?,
        [hour, minute] | [hour, minute, "00" | ""] => (hour, minute),
        [hour, minute, second] if !word.contains('.') && second.parse().is_ok_and(|it: u8| it < 60) => {
            (hour, minute)
        }
        _ => return None,
    };
    let (hour, minute) = (hour.parse::<u8>().ok()?, minute.parse::<u8>().ok().filter(|_| minute.len() == 2)?);
    (hour < 24 && minute < 60).then(|| i32::from(hour) * HOUR + i32::from(minute))
}
