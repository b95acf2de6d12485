//! Time zones by the names that people know them by.

use std::sync::LazyLock;

use jiff::Timestamp;
use jiff::tz::{self, Offset, TimeZone};
use unicode_normalization::UnicodeNormalization;

/// Everyday names, most used first. Someone who says `EST` in July means New York's clocks, not UTC-5.
/// `IST` is left out: it is India's, Ireland's and Israel's.
const NICKNAMES: [(&str, &[&str]); 19] = [
    ("UTC", &["gmt", "z"]),
    ("America/New_York", &["et", "est", "edt", "eastern", "美东", "美東"]),
    ("America/Chicago", &["ct", "cst", "cdt", "central"]),
    ("America/Denver", &["mt", "mst", "mdt", "mountain"]),
    ("America/Los_Angeles", &["pt", "pst", "pdt", "pacific", "美西"]),
    ("America/Sao_Paulo", &["brt", "brasilia"]),
    ("Europe/London", &["uk", "bst", "britain", "england", "british"]),
    ("Europe/Berlin", &["cet", "cest", "germany", "central european"]),
    ("Europe/Paris", &["france"]),
    ("Europe/Athens", &["eet", "eest"]),
    ("Europe/Moscow", &["msk"]),
    ("Asia/Kolkata", &["india", "delhi", "mumbai"]),
    ("Asia/Shanghai", &["china", "beijing", "中国", "中國", "北京", "上海"]),
    ("Asia/Taipei", &["taiwan", "台湾", "台灣", "臺灣", "台北", "臺北"]),
    ("Asia/Hong_Kong", &["hkt", "香港"]),
    ("Asia/Singapore", &["sgt", "新加坡"]),
    ("Asia/Tokyo", &["jst", "japan", "日本", "东京", "東京"]),
    ("Australia/Sydney", &["aet", "aest", "aedt"]),
    ("Pacific/Auckland", &["nzst", "nzdt", "new zealand"]),
];

/// Cities that are also everyday words. Nobody who writes `christmas 8pm` means the island.
const NOT_CITIES: [&str; 13] = [
    "christmas",
    "easter",
    "wake",
    "reunion",
    "center",
    "midway",
    "troll",
    "general",
    "continental",
    "north",
    "south",
    "east",
    "west",
];

/// The zones that are named for a place, each after its [`plain`] name. `Etc/GMT+2` is left out: it means UTC-2.
static PLACES: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let is_place = |name: &String| {
        name.split_once('/').is_some_and(|(area, _)| !["Etc", "posix", "right", "SystemV"].contains(&area))
    };
    let names = tz::db().available().map(|name| name.to_string()).filter(is_place);
    let mut places = Vec::from_iter(names.map(|name| (plain(&name), name)));
    places.sort();
    places
});

/// The zones that a name can mean on a server whose own is `home`. There, `home`'s abbreviations mean `home`.
pub fn meanings(text: &str, home: &TimeZone) -> Vec<TimeZone> {
    let wanted = plain(text);
    // January and July of 2027.
    let seasons = [1_800_000_000, 1_815_000_000].map(|second| Timestamp::constant(second, 0));
    let is_own =
        seasons.iter().any(|&at| home.to_offset_info(at).abbreviation().eq_ignore_ascii_case(&wanted));
    match wanted.as_str() {
        // In a British summer, some mean their clock by it and some mean UTC.
        "gmt" if is_own => vec![home.clone(), TimeZone::UTC],
        _ if is_own => vec![home.clone()],
        "ist" => ["Asia/Kolkata", "Asia/Jerusalem", "Europe/Dublin"].into_iter().filter_map(find).collect(),
        _ => Vec::from_iter(find(text)),
    }
}

/// The zone for `Europe/Berlin`, `new york`, `CET` or `UTC+5:30`, in any letter case.
pub fn find(text: &str) -> Option<TimeZone> {
    let wanted = plain(text);
    let wanted = [" standard time", " daylight time", " time", "时间", "時間"]
        .iter()
        .find_map(|word| wanted.strip_suffix(word))
        .unwrap_or(&wanted);
    if let Some(offset) = offset(wanted) {
        return Some(TimeZone::fixed(offset));
    }
    let nicknamed = NICKNAMES.iter().find(|(_, nicknames)| nicknames.contains(&wanted));
    let name = nicknamed.map_or(text.trim(), |(name, _)| name);
    TimeZone::get(name).ok().filter(|zone| !zone.is_unknown()).or_else(|| {
        let is_city = |place: &str| place.strip_suffix(wanted).is_some_and(|area| area.ends_with('/'));
        let is_wanted = |place: &str| place == wanted || is_city(place) && !NOT_CITIES.contains(&wanted);
        TimeZone::get(&PLACES.iter().find(|(place, _)| is_wanted(place))?.1).ok()
    })
}

/// The name to show and to store, which [`find`] reads back.
pub fn name(zone: &TimeZone) -> String {
    match (zone.iana_name(), zone.to_fixed_offset()) {
        (Some(name), _) => name.to_owned(),
        (None, offset) => format!("UTC{}", offset.unwrap_or(Offset::UTC)),
    }
}

/// The Chinese name that `text` begins with, and the zone's own.
pub fn chinese_name(text: &str) -> Option<(&'static str, &'static str)> {
    let names =
        NICKNAMES.iter().flat_map(|&(zone, nicknames)| nicknames.iter().map(move |&name| (name, zone)));
    names.filter(|(name, _)| !name.is_ascii()).find(|(name, _)| text.starts_with(name))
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
    for name in
        well_known.chain(PLACES.iter().map(|(_, name)| name.clone()).filter(|name| starts_a_word(name)))
    {
        if !names.contains(&name) {
            names.push(name);
        }
    }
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
