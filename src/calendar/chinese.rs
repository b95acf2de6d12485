//! Times in Chinese, such as 周五晚上八点半 or 兩小時後, put into the English that `grammar` reads.

use super::grammar::{MONTHS, WEEKDAYS};
use super::words::DASH;
use super::{WhenError, zone};

/// The spellings of each word, and what stands for it: English, or a mark that only a rule below can read.
#[rustfmt::skip]
const WORDS: &[(&str, &str)] = &[
    ("周 週 星期 礼拜 禮拜", "周"), ("年", "年"), ("月", "月"), ("日 号 號", "日"), ("天", "天"), ("下", "下"),
    ("点 點 时 時", "点"), ("半", "半"), ("刻", "刻"), ("后 後 之后 之後 以后 以後", "后"), ("中午", "午"),
    ("小时 小時 钟头 鐘頭", "hours"), ("分", "min"), ("每", "每"), ("隔", "隔"), ("这 這 本", "这"),
    ("现在 現在", "now"), ("只办一次 只辦一次", "once"),
    ("到 至", "to"), ("每晚 每天晚上", "every night"), ("双周 雙週 每双周 每雙週", "每 2 周"),
    ("今天 今日", "today"), ("今晚 今夜", "tonight"), ("今早", "this morning"), ("明天 明日", "tomorrow"),
    ("后天 後天", "day after tomorrow"), ("大后天 大後天", "3 天 后"),
    ("明早", "tomorrow morning"), ("明晚", "tomorrow night"), ("凌晨 早上 早晨 上午 早", "morning"),
    ("下午", "afternoon"), ("傍晚 晚上 晚 夜里 夜裡 半夜 深夜", "night"), ("午夜", "night"),
    ("个 個 的 钟 鐘 整 从 從 在 于 於 起 开始 開始 左右 时间 時間 、 。", ""),
];

const NUMERALS: [&str; 11] = ["零〇", "一", "二两兩", "三", "四", "五", "六", "七", "八", "九", "十"];
const TEN: usize = 10;

pub fn is_chinese(text: &str) -> bool {
    text.chars().any(|letter| matches!(letter, '\u{4E00}'..='\u{9FFF}'))
}

/// What is not Chinese stays as it is.
pub fn in_english(text: &str) -> Result<String, WhenError> {
    let unreadable = || WhenError::unreadable(text);
    // `1月8日(五)` is how Taiwan writes the weekday.
    let text = "一二三四五六日"
        .chars()
        .fold(text.to_owned(), |text, day| text.replace(&format!("({day})"), &format!(" 周{day} ")));
    let tokens = tokens(&text).ok_or_else(unreadable)?;
    let tokens: Vec<&str> = tokens.iter().map(String::as_str).collect();
    let (mut english, mut rest) = (Vec::new(), &tokens[..]);
    while let [token, ..] = rest {
        let unchanged = || (token.is_ascii() || *token == DASH).then(|| (token.to_string(), 1));
        let part = repeat(rest)
            .or_else(|| wait(rest))
            .or_else(|| day(rest))
            .or_else(|| time_of_day(rest))
            .or_else(unchanged);
        let (words, taken) = part.ok_or_else(unreadable)?;
        english.push(words);
        rest = &rest[taken..];
    }
    Ok(english.join(" "))
}

// Each of the following reads its part from the front, and returns it with how many tokens that used.

fn repeat(tokens: &[&str]) -> Option<(String, usize)> {
    let (times, taken): (u32, _) = match *tokens {
        // "With one week between" is every other week.
        ["每", "隔", "1", ..] => (2, 3),
        ["每", "隔", "周" | "天", ..] => (2, 2),
        ["隔", "周", ..] => (2, 1),
        ["每", "周" | "天" | "日" | "月" | "年", ..] => (1, 1),
        ["每", times, ..] => (times.parse().ok()?, 2),
        _ => return None,
    };
    let unit = match *tokens.get(taken)? {
        "周" => "weeks",
        "天" | "日" => "days",
        "月" => "months",
        "年" => "years",
        _ => return None,
    };
    // In 每周五 one 周 serves the repeat and the weekday.
    Some((format!("every {times} {unit}"), taken + usize::from(day(&tokens[taken..]).is_none())))
}

fn wait(tokens: &[&str]) -> Option<(String, usize)> {
    let count = tokens[0].parse::<u32>().ok();
    Some(match *tokens {
        ["后", ..] => ("from now".into(), 1),
        ["半", "hours", ..] => ("30 min".into(), 2),
        [_, "半", "hours", ..] | [_, "hours", "半", ..] => (format!("{} hours 30 min", count?), 3),
        [_, "刻", ..] => (format!("{} min", count?.checked_mul(15)?), 2),
        [_, "天", ..] => (format!("{} days", count?), 2),
        [_, "周", "后", ..] => (format!("{} weeks", count?), 3),
        _ => return None,
    })
}

fn day(tokens: &[&str]) -> Option<(String, usize)> {
    let nth = |names: &[&'static str], number: &str| {
        names.get(number.parse::<usize>().ok()?.checked_sub(1)?).copied()
    };
    Some(match *tokens {
        ["这", "周", ..] => ("this week".into(), 1),
        ["下", "周", ..] => ("next week".into(), 1),
        ["下", "下", "周", ..] => ("week after next".into(), 2),
        // The first 周 of 下周周五.
        ["周", "周", ..] => (String::new(), 1),
        ["周", "日" | "天", ..] => ("sunday".into(), 2),
        ["周", _, "点", ..] => return None,
        ["周", number, ..] => (nth(&WEEKDAYS, number)?.into(), 2),
        [year, "年", month, "月", day, "日", ..] => (format!("{year}-{month}-{day}"), 6),
        [month, "月", day, "日", ..] => (format!("{day}th {}", nth(&MONTHS, month)?), 4),
        [month, "月", day, ..] if tokens.get(3) != Some(&"点") => {
            (format!("{day}th {}", nth(&MONTHS, month)?), 3)
        }
        [day, "日", ..] => (format!("the {day}th"), 2),
        _ => return None,
    })
}

fn time_of_day(tokens: &[&str]) -> Option<(String, usize)> {
    let (minutes, taken): (u8, _) = match *tokens {
        ["午", ref rest @ ..] => return around_noon(rest.first()).map(|words| (words.into(), 1)),
        [_, "点", "半", ..] => (30, 3),
        [_, "点", quarters, "刻", ..] => (quarters.parse::<u8>().ok()?.checked_mul(15)?, 4),
        [_, "点", minutes, "min", ..] => (minutes.parse().ok()?, 4),
        [_, "点", _, "年" | "月" | "日" | "天" | "点", ..] => (0, 2),
        [_, "点", ref rest @ ..] => {
            rest.first().and_then(|next| next.parse().ok()).map_or((0, 2), |minutes| (minutes, 3))
        }
        _ => return None,
    };
    // 八点半 is as often in the evening as in the morning, and "o'clock" leaves that open.
    let time = format!("{}:{minutes:02} o'clock", tokens[0].parse::<u8>().ok()?);
    Some((if time == "24:00 o'clock" { "midnight".into() } else { time }, taken))
}

/// 中午 is noon by itself, and otherwise tells the half of the day for an hour near it.
fn around_noon(next: Option<&&str>) -> Option<&'static str> {
    match next.and_then(|time| time.split(':').next()?.parse::<u8>().ok()) {
        None => Some("noon"),
        Some(11) => Some("morning"),
        Some(12 | 13 | 1 | 2) => Some("afternoon"),
        Some(_) => None,
    }
}

/// Known words, numbers in digits, and runs of ASCII. `None` if there is anything else.
fn tokens(text: &str) -> Option<Vec<String>> {
    let (mut tokens, mut rest) = (Vec::<String>::new(), text);
    while let Some(first) = rest.chars().next() {
        // In 周五八点 the weekday's number runs straight into the hour, but 每周20:00 names no weekday.
        let follows_week = tokens.last().is_some_and(|last| last == "周");
        let most = if follows_week && numeral(first).is_some() { 1 } else { usize::MAX };
        let run =
            |belongs: fn(&char) -> bool| rest.chars().take_while(belongs).take(most).collect::<String>();
        let is_dash = |letter: &char| matches!(letter, '-' | '~' | '–' | '—' | '〜');
        let before_hour = |run: &str| rest[run.len()..].trim_start().starts_with(['点', '點', '时', '時']);
        let ascii = run(|&letter| letter.is_ascii_graphic() && !"(),".contains(letter));
        let (typed, token) = if is_dash(&first) && (ascii.len() <= 1 || before_hour(&ascii)) {
            (first.into(), DASH.into())
        } else if let Some((start, _)) = ascii.split_once(|it| is_dash(&it)).filter(|_| before_hour(&ascii)) {
            // The first hour of 8-10点.
            (start.into(), start.into())
        } else if !ascii.is_empty() {
            (ascii.clone(), ascii)
        } else if numeral(first).is_some() {
            let numerals = run(|&letter| numeral(letter).is_some());
            (numerals.clone(), in_digits(&numerals)?)
        } else if first.is_ascii() {
            (first.into(), String::new())
        } else if let Some((name, zone)) = zone::chinese_name(rest) {
            (name.into(), zone.to_lowercase())
        } else {
            let spellings =
                WORDS.iter().flat_map(|(spellings, word)| spellings.split(' ').map(move |it| (it, *word)));
            let (spelling, word) =
                spellings.filter(|(it, _)| rest.starts_with(it)).max_by_key(|(it, _)| it.len())?;
            (spelling.into(), word.into())
        };
        rest = &rest[typed.len()..];
        tokens.extend(token.split_whitespace().map(String::from));
    }
    Some(tokens)
}

fn numeral(letter: char) -> Option<usize> {
    NUMERALS.iter().position(|spellings| spellings.contains(letter))
}

/// 两三 is "two or three", and so no number.
fn in_digits(numerals: &str) -> Option<String> {
    let number = match *numerals.chars().filter_map(numeral).collect::<Vec<_>>() {
        [only] | [0, only] => only,
        [TEN, ones] => 10 + ones,
        [tens, TEN] => 10 * tens,
        [tens, TEN, ones] => 10 * tens + ones,
        [2, 0, tens, ones] => 2000 + 10 * tens + ones,
        _ => return None,
    };
    Some(number.to_string())
}
