//! Splits a time into the words that the grammar reads.

/// A dash with no space on either side, as in `2027-01-08` and `8-10pm`.
pub const HYPHEN: &str = "-";
/// The dash of `UTC-5`, or one with a space before it and a digit after it, as in `20:00 -05:00`.
pub const MINUS: &str = "−";
/// Any other dash.
pub const DASH: &str = "–";

#[derive(PartialEq)]
enum Class {
    Space,
    Sign,
    Digit,
    Letter,
}

/// Splits at spaces and punctuation, and between letters and digits. `8:30`, `8/1` and `8th` stay whole.
pub fn split(text: &str) -> Vec<String> {
    let text = text.replace("a.m", "am").replace("p.m", "pm").replace('’', "'").replace("o clock", "o'clock");
    let letters: Vec<char> = text.chars().collect();
    let class = |at: usize| match letters.get(at) {
        None | Some(' ' | ',' | ';' | '!' | '?' | '(' | ')' | '[' | ']' | '|' | '"' | '·') => Class::Space,
        Some('+' | '-' | '\u{2010}'..='\u{2015}' | '−' | '~' | '〜' | '@') => Class::Sign,
        Some('0'..='9') => Class::Digit,
        Some(':' | '.' | '/') if at > 0 && letters[at - 1].is_ascii_digit() => Class::Digit,
        Some('.' | ':') => Class::Space,
        Some(_) => Class::Letter,
    };
    let places: Vec<usize> = (0..letters.len()).collect();
    let mut words: Vec<String> = Vec::new();
    for run in places.chunk_by(|&a, &b| class(a) == class(b) && class(a) != Class::Sign) {
        let (at, word) = (run[0], String::from_iter(run.iter().map(|&at| letters[at])));
        let (before, after) = (class(at.wrapping_sub(1)), class(at + 1));
        match (class(at), word.as_str(), words.last_mut()) {
            (Class::Space, ..) => {}
            (Class::Sign, "+" | "@", _) => words.push(word),
            (Class::Sign, _, Some(zone))
                if ["utc", "gmt"].contains(&zone.as_str()) && before == Class::Letter =>
            {
                words.push(MINUS.into())
            }
            (Class::Sign, "-" | "−", _) if before == Class::Space && after == Class::Digit => {
                words.push(MINUS.into())
            }
            (Class::Sign, "-" | "−", _) if before != Class::Space && after != Class::Space => {
                words.push(HYPHEN.into())
            }
            (Class::Sign, ..) => words.push(DASH.into()),
            (Class::Letter, "st" | "nd" | "rd" | "th", Some(number)) if before == Class::Digit => {
                number.push_str("th")
            }
            _ => {
                let word = word.trim_matches(['/', ':']);
                // The dot of `8. januar` or of a sentence's end, but not the second one of `8.1.`.
                let word = word.strip_suffix('.').filter(|rest| !rest.contains('.')).unwrap_or(word);
                words.extend((!word.is_empty()).then(|| word.to_owned()));
            }
        }
    }
    words
}

/// The words after any of the `leads` that they begin with.
pub fn without<'a>(leads: &[&str], words: &'a [&'a str]) -> &'a [&'a str] {
    &words[words.iter().take_while(|word| leads.contains(word)).count()..]
}

/// The place of the name that `word` spells out, or shortens to three letters or more.
pub fn named(names: &[&str], word: &str) -> Option<usize> {
    names.iter().position(|name| word.len() >= 3 && name.starts_with(word))
}

/// A whole number in digits, or up to twelve in letters.
pub fn count(word: &str) -> Option<u32> {
    const NAMES: [&str; 12] =
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
    NAMES.iter().position(|&name| name == word).map_or(word.parse().ok(), |at| Some(at as u32 + 1))
}
