//! The grammar of a time in plain English: what the words say, before any calendar is consulted.

use jiff::Span;
use jiff::civil::{DateTime, Time, Weekday};

use super::WhenError;

pub const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
#[rustfmt::skip]
pub const MONTHS: [&str; 12] = [
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
];
const COUNTS: [&str; 10] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const FILLERS: [&str; 11] = ["at", "on", "the", "of", "in", "and", "this", "coming", "from", "@", "o'clock"];

/// The parts of a phrase, which may come in any order.
#[derive(Default)]
pub struct TimePhrase {
    pub weekday: Option<Weekday>,
    /// "Next Friday" is never today.
    pub not_today: bool,
    /// "Friday next week" is after the coming Sunday.
    pub next_week: bool,
    pub weekly: bool,
    /// The ways to read the date: two for `8/1`.
    pub dates: Vec<Day>,
    pub days_ahead: Option<i64>,
    /// "In 90 minutes", or "now".
    pub wait: Option<Span>,
    /// Begins with "in" or ends with "from now".
    pub counts_time: bool,
    pub clock: Option<Clock>,
    pub part_of_day: Option<PartOfDay>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PartOfDay {
    Morning,
    Afternoon,
    /// The evening, and the small hours that follow it.
    Night,
}

/// A date that may not exist.
#[derive(Clone, Copy, PartialEq)]
pub struct Day {
    pub year: Option<i16>,
    pub month: i8,
    pub day: i8,
}

#[derive(Clone, Copy)]
pub enum Clock {
    Exact(Time),
    /// `8:30`: on the 24-hour clock, unless a word says that it is evening.
    Plain(Time),
    /// `8` or `8:30 o'clock`, which need such a word.
    Hour(Time),
    /// The end of the day, not its start.
    Midnight,
}

impl TimePhrase {
    /// Reads text that is already in lower case.
    pub fn read(text: &str) -> Result<Self, WhenError> {
        let text = text.replace("a.m", "am").replace("p.m", "pm").replace("half an hour", "30 min");
        let words = words(&text.replace("day after tomorrow", "2 days").replace("next week", "nextweek"));
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let (mut phrase, mut rest) = (Self::default(), &words[..]);
        phrase.counts_time = words.first() == Some(&"in") || words.ends_with(&["from", "now"]);
        while let [word, ..] = rest {
            let taken = phrase
                .duration(rest)
                .or_else(|| phrase.named_date(rest))
                .or_else(|| phrase.numeric_date(word))
                .or_else(|| phrase.time_of_day(rest))
                .or_else(|| phrase.keyword(word))
                .ok_or_else(|| WhenError::unreadable(word))?;
            rest = &rest[taken..];
        }
        if phrase.next_week && phrase.weekday.is_none() {
            return Err(WhenError::unreadable("next week"));
        }
        Ok(phrase)
    }

    /// Takes the day or the time of day from `before`, if the phrase has only the other.
    pub fn complete_from(&mut self, before: DateTime) {
        let has_day = self.weekday.is_some() || self.days_ahead.is_some() || !self.dates.is_empty();
        match (has_day, self.clock) {
            _ if self.wait.is_some() || self.counts_time => {}
            (true, None) => self.clock = Some(Clock::Exact(before.time())),
            (false, Some(_)) => {
                self.dates = vec![Day { year: Some(before.year()), month: before.month(), day: before.day() }]
            }
            _ => {}
        }
    }

    // Each of the following takes its part from the front, once, and returns how many words that used.

    fn duration(&mut self, words: &[&str]) -> Option<usize> {
        let [count, unit, rest @ ..] = words else { return None };
        let count: f64 = match *count {
            "a" | "an" => 1.0,
            word => COUNTS
                .iter()
                .position(|&name| name == word)
                .map_or(word.parse().ok(), |at| Some(at as f64 + 1.0))?,
        };
        if !(0.0..=1e6).contains(&count) {
            return None;
        }
        let (mut seconds, mut taken) = match *unit {
            "d" | "day" | "days" | "w" | "week" | "weeks" => {
                let days = count * if unit.starts_with('w') { 7.0 } else { 1.0 };
                *self.days_ahead.get_or_insert(0) += (days.fract() == 0.0).then_some(days as i64)?;
                return Some(2);
            }
            "s" | "sec" | "secs" | "second" | "seconds" => (count, 2),
            "m" | "min" | "mins" | "minute" | "minutes" => (count * 60.0, 2),
            "hr" | "hrs" | "hour" | "hours" => (count * 3600.0, 2),
            // `in 2h` is a wait, but `friday 20h` is a time.
            "h" if self.counts_time => (count * 3600.0, 2),
            _ => return None,
        };
        if let (true, [minutes]) = (unit.starts_with('h'), rest) {
            (seconds, taken) =
                minutes.parse::<u8>().map_or((seconds, 2), |more| (seconds + f64::from(more) * 60.0, 3));
        }
        let before = self.wait.map_or(0, |wait| wait.get_seconds());
        self.wait = Some(Span::new().try_seconds(before + seconds as i64).ok()?);
        Some(taken)
    }

    /// `8 jan`, `8th of january 2027` or `jan 8`.
    fn named_date(&mut self, words: &[&str]) -> Option<usize> {
        let month = |word: &str| named(&MONTHS, word).map(|index| index as i8 + 1);
        let (day, month, taken) = match *words {
            [day, "of", name, ..] => (day, month(name)?, 3),
            [first, second, ..] => month(first)
                .map(|month| (second, month, 2))
                .or(month(second).map(|month| (first, month, 2)))?,
            _ => return None,
        };
        let year = words.get(taken).filter(|word| word.len() == 4).and_then(|word| word.parse().ok());
        self.set_dates(vec![Day { year, month, day: day.parse().ok()? }])?;
        Some(taken + usize::from(year.is_some()))
    }

    /// `2027-01-08`, or `8/1/27` and `8.1.` in either order.
    fn numeric_date(&mut self, word: &str) -> Option<usize> {
        let parts: Vec<&str> = word.trim_end_matches('.').split(['-', '/', '.']).collect();
        let (first, second, year) = match parts[..] {
            [year, month, day] if year.len() == 4 => {
                let (year, month, day) = (year.parse().ok()?, month.parse().ok()?, day.parse().ok()?);
                return self.set_dates(vec![Day { year: Some(year), month, day }]);
            }
            [first, second, year] if year.len() == 2 => {
                (first, second, Some(2000 + year.parse::<i16>().ok()?))
            }
            [first, second, year] => (first, second, Some(year.parse().ok()?)),
            // `20.30` is a time, and `8-10` a range of them.
            [first, second] if word.contains('/') || word.ends_with('.') => (first, second, None),
            _ => return None,
        };
        let (first, second) = (first.parse().ok()?, second.parse().ok()?);
        self.set_dates(vec![Day { year, month: second, day: first }, Day { year, month: first, day: second }])
    }

    fn set_dates(&mut self, mut dates: Vec<Day>) -> Option<usize> {
        dates.dedup();
        self.dates.is_empty().then(|| self.dates = dates).map(|()| 1)
    }

    /// `20:00`, `20.00`, `2000`, `20h30`, `8 pm`, `8:30pm` or `noon`.
    fn time_of_day(&mut self, words: &[&str]) -> Option<usize> {
        let (clock, taken) = match *words {
            ["noon" | "midday", ..] => (Clock::Exact(Time::constant(12, 0, 0, 0)), 1),
            ["midnight", ..] | ["24:00", ..] => (Clock::Midnight, 1),
            [time, half @ ("am" | "pm"), ..] => {
                let time = time_in_digits(time)?;
                let hour = match (time.hour(), half) {
                    (hour @ 0..=12, "am") => hour % 12,
                    (hour @ 1.., "pm") => hour % 12 + 12,
                    _ => return None,
                };
                (Clock::Exact(time.with().hour(hour).build().ok()?), 2)
            }
            [hour, "h", minutes, ..] if minutes.len() == 2 && minutes.parse::<u8>().is_ok() => {
                (Clock::Exact(time_in_digits(&format!("{hour}:{minutes}"))?), 3)
            }
            [time, "h", ..] => (Clock::Exact(time_in_digits(time)?), 2),
            [digits, ref rest @ ..] => match time_in_digits(digits)? {
                time if digits.starts_with('0') || time.hour() > 12 => (Clock::Exact(time), 1),
                time if digits.len() <= 3 || rest.first() == Some(&"o'clock") => (Clock::Hour(time), 1),
                time => (Clock::Plain(time), 1),
            },
            [] => return None,
        };
        self.clock.is_none().then(|| self.clock = Some(clock)).map(|()| taken)
    }

    fn keyword(&mut self, word: &str) -> Option<usize> {
        match word {
            "now" => self.wait = self.wait.or(self.days_ahead.is_none().then(Span::new)),
            "today" | "tonight" | "tomorrow" | "tmrw" if self.days_ahead.is_none() => {
                self.days_ahead = Some(i64::from(!matches!(word, "today" | "tonight")));
                self.part_of_day = self.part_of_day.or((word == "tonight").then_some(PartOfDay::Night));
            }
            "morning" => self.part_of_day = Some(PartOfDay::Morning),
            "afternoon" => self.part_of_day = Some(PartOfDay::Afternoon),
            "evening" | "night" => self.part_of_day = Some(PartOfDay::Night),
            "next" => self.not_today = true,
            "nextweek" => self.next_week = true,
            "every" | "each" | "weekly" => self.weekly = true,
            _ if FILLERS.contains(&word) => {}
            _ if self.weekday.is_none() => {
                let index = named(&WEEKDAYS, word).or_else(|| named(&WEEKDAYS, word.strip_suffix('s')?))?;
                self.weekday = Some(Weekday::Monday.wrapping_add(index as i64));
                self.weekly |= word.ends_with("days");
            }
            _ => return None,
        }
        Some(1)
    }
}

/// Splits at spaces and commas and between letters and digits, and drops the `th` of `8th`.
fn words(text: &str) -> Vec<String> {
    let is_numeric = |letter: char| letter.is_ascii_digit() || ":./-".contains(letter);
    let mut words = Vec::new();
    for chunk in text.split([' ', ',']) {
        let letters: Vec<char> = chunk.chars().collect();
        for (index, run) in letters.chunk_by(|&a, &b| is_numeric(a) == is_numeric(b)).enumerate() {
            let word: String = run.iter().collect();
            let word = word.trim_matches(['-', '/']).trim_start_matches('.');
            let is_joint = index > 0 && matches!(word, "st" | "nd" | "rd" | "th" | "t");
            if !word.is_empty() && !is_joint {
                // The dot of `8. januar` or of a sentence's end, but not the second one of `8.1.`.
                words.push(
                    word.strip_suffix('.').filter(|rest| !rest.contains('.')).unwrap_or(word).to_owned(),
                );
            }
        }
    }
    words
}

/// The place of the name that `word` spells out, or shortens to three letters or more.
fn named(names: &[&str], word: &str) -> Option<usize> {
    names.iter().position(|name| word.len() >= 3 && name.starts_with(word))
}

fn time_in_digits(word: &str) -> Option<Time> {
    let (hour, minute, second) = match word.split([':', '.']).collect::<Vec<_>>()[..] {
        [hour] if hour.len() <= 2 => (hour, "00", "00"),
        [both] => (both.get(..both.len() - 2)?, both.get(both.len() - 2..)?, "00"),
        [hour, minute] => (hour, minute, "00"),
        [hour, minute, second] => (hour, minute, second),
        _ => return None,
    };
    let minute = minute.parse().ok().filter(|_| minute.len() == 2)?;
    Time::new(hour.parse().ok()?, minute, second.parse().ok()?, 0).ok()
}
