//! Time zones by the names that people know them by.

use jiff::tz::{self, Offset, TimeZone};
use unicode_normalization::UnicodeNormalization;

/// Everyday names, most used first. Someone who says `EST` in July means New York's clocks, not UTC-5.
/// `IST` is left out: it is India's, Ireland's and Israel's.
const NICKNAMES: [(&str, &[&str]); 19] = [
    ("UTC", &["gmt", "z"]),
    ("America/New_York", &["et", "est", "edt", "eastern"]),
    ("America/Chicago", &["ct", "cst", "cdt", "central"]),
    ("America/Denver", &["mt", "mst", "mdt", "mountain"]),
    ("America/Los_Angeles", &["pt", "pst", "pdt", "pacific"]),
    ("America/Sao_Paulo", &["brt", "brasilia"]),
    ("Europe/London", &["uk", "bst", "britain", "england"]),
    ("Europe/Berlin", &["cet", "cest", "germany"]),
    ("Europe/Paris", &["france"]),
    ("Europe/Athens", &["eet", "eest"]),
    ("Europe/Moscow", &["msk"]),
    ("Asia/Kolkata", &["india", "delhi", "mumbai"]),
    ("Asia/Shanghai", &["china", "beijing", "中国", "中國", "北京", "上海"]),
    ("Asia/Taipei", &["taiwan", "台湾", "台灣", "臺灣", "台北", "臺北"]),
    ("Asia/Hong_Kong", &["hkt", "香港"]),
    ("Asia/Singapore", &["sgt", "新加坡"]),
    ("Asia/Tokyo", &["jst", "japan"]),
    ("Australia/Sydney", &["aet", "aest", "aedt"]),
    ("Pacific/Auckland", &["nzst", "nzdt", "new zealand"]),
];

/// The zone for `Europe/Berlin`, `new york`, `CET` or `UTC+5:30`, in any letter case.
pub fn find(text: &str) -> Option<TimeZone> {
    let wanted = plain(text);
    let wanted =
        [" time", "时间", "時間"].iter().find_map(|word| wanted.strip_suffix(word)).unwrap_or(&wanted);
    if let Some(offset) = offset(wanted) {
        return Some(TimeZone::fixed(offset));
    }
    let nicknamed = NICKNAMES.iter().find(|(_, nicknames)| nicknames.contains(&wanted));
    let name = nicknamed.map_or(text.trim(), |(name, _)| name);
    TimeZone::get(name).ok().filter(|zone| !zone.is_unknown()).or_else(|| {
        let is_wanted = |name: &String| plain(name) == wanted || plain(name).ends_with(&format!("/{wanted}"));
        TimeZone::get(&places().into_iter().find(is_wanted)?).ok()
    })
}

/// The name to show and to store, which [`find`] reads back.
pub fn name(zone: &TimeZone) -> String {
    match (zone.iana_name(), zone.to_fixed_offset()) {
        (Some(name), _) => name.to_owned(),
        (None, offset) => format!("UTC{}", offset.unwrap_or(Offset::UTC)),
    }
}

/// Completions for a partly typed zone, the likeliest first.
pub fn suggest(typed: &str) -> Vec<String> {
    let wanted = plain(typed);
    let starts_a_word = |name: &str| {
        let name = plain(name);
        name.match_indices(&wanted).any(|(at, _)| at == 0 || name[..at].ends_with(['/', ' ']))
    };
    let well_known = NICKNAMES
        .iter()
        .filter(|(name, nicknames)| starts_a_word(name) || nicknames.iter().any(|name| starts_a_word(name)))
        .map(|&(name, _)| name.to_owned());
    let mut names: Vec<String> = find(typed).as_ref().map(name).into_iter().collect();
    for name in well_known.chain(places().into_iter().filter(|name| starts_a_word(name))) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// The zones that are named for a place. `Etc/GMT+2` is not offered, because it means UTC-2.
fn places() -> Vec<String> {
    let is_place = |name: &String| {
        name.split_once('/').is_some_and(|(area, _)| !["Etc", "posix", "right", "SystemV"].contains(&area))
    };
    let mut names: Vec<String> = tz::db().available().map(|name| name.to_string()).filter(is_place).collect();
    names.sort();
    names
}

/// `+2`, `utc-03` or `gmt+5:30`.
fn offset(text: &str) -> Option<Offset> {
    let text = text.strip_prefix("utc").or(text.strip_prefix("gmt")).unwrap_or(text).replace(' ', "");
    let digits = text.strip_prefix(['+', '-'])?;
    let split = digits.split_once(':').or_else(|| digits.split_at_checked(2).filter(|_| digits.len() == 4));
    let (hours, minutes) = split.unwrap_or((digits, "0"));
    let (hours, minutes) = (hours.parse::<u8>().ok()?, minutes.parse::<u8>().ok()?);
    let seconds = (hours <= 14 && minutes < 60).then(|| i32::from(hours) * 3600 + i32::from(minutes) * 60)?;
    Offset::from_seconds(if text.starts_with('-') { -seconds } else { seconds }).ok()
}

/// Lower case with no accents or underscores, so that `São Paulo` matches `Sao_Paulo`.
fn plain(text: &str) -> String {
    let is_accent = |letter: &char| unicode_normalization::char::is_combining_mark(*letter);
    let letters: String = text.trim().nfkd().filter(|letter| !is_accent(letter)).collect();
    letters.to_lowercase().replace('_', " ").replace('−', "-")
}
