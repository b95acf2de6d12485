//! Which language serves a locale.

/// The locales that Discord knows. It refuses a command that is translated into any other.
pub const DISCORD: [&str; 32] = [
    "bg", "cs", "da", "de", "el", "en-GB", "en-US", "es-419", "es-ES", "fi", "fr", "hi", "hr", "hu", "id",
    "it", "ja", "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr", "uk", "vi", "zh-CN",
    "zh-TW",
];

/// The index of the code that equals `locale`, or else of the first with the same language: `fr` for `fr-CA`.
pub fn best_match(codes: &[&str], locale: &str) -> Option<usize> {
    let exact = codes.iter().position(|code| code.eq_ignore_ascii_case(locale));
    exact.or_else(|| codes.iter().position(|code| language(code).eq_ignore_ascii_case(language(locale))))
}

fn language(locale: &str) -> &str {
    locale.split_once('-').map_or(locale, |(language, _region)| language)
}
