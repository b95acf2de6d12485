//! Translated text. Every word that a player reads comes from the Fluent files in `locales/`.
//!
//! Each folder there is a language, which `build.rs` finds. A text that a folder lacks is shown in English.

mod bundle;
mod locale;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentValue};

use bundle::Bundle;

/// The text under a key, now: `t!(lang, "guesses-left", count = 3)`.
macro_rules! t {
    ($lang:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $lang.text(&$key, &[$((stringify!($name), $value.into())),*])
    };
}

/// A [`Phrase`], for when the reader's language is not known yet: `phrase!("too-short", needed = 4)`.
macro_rules! phrase {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::domain::Phrase { key: $key.into(), values: vec![$((stringify!($name), $value.into())),*] }
    };
}

pub(crate) use {phrase, t};

/// A key with its values: something to say, in no language yet.
#[derive(Debug, Clone, PartialEq)]
pub struct Phrase {
    pub key: Cow<'static, str>,
    pub values: Vec<(&'static str, Value)>,
}

/// What fills a gap in a text. Text goes in as it is, so escape what a user wrote.
#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    /// A whole number, which can choose a plural. Format fractions as text.
    Number(i64),
    Text(String),
    Phrase(Phrase),
}

/// A language, as its index in [`Lang::CODES`]. The default is English.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Lang(u8);

impl Lang {
    /// The names of the folders in `locales/`: `en`, then the others in alphabetical order.
    pub const CODES: &[&str] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));

    pub const ENGLISH: Lang = Lang(0);

    pub const ALL: [Lang; Lang::CODES.len()] = {
        let (mut all, mut index) = ([Lang::ENGLISH; _], 0);
        while index < Lang::CODES.len() {
            all[index] = Lang(index as u8);
            index += 1;
        }
        all
    };

    /// The name of its folder, which is also how it is stored and typed.
    pub const fn code(self) -> &'static str {
        Lang::CODES[self.0 as usize]
    }

    /// The language that best serves a locale such as `fr-CA`, or English if none does.
    pub fn for_locale(locale: &str) -> Lang {
        locale::best_match(Lang::CODES, locale).map_or(Lang::ENGLISH, |index| Lang::ALL[index])
    }

    /// Each of Discord's locales that has a translation, with the language that serves it.
    pub fn translated_locales() -> impl Iterator<Item = (&'static str, Lang)> {
        let served = locale::DISCORD.into_iter().map(|locale| (locale, Lang::for_locale(locale)));
        served.filter(|&(_, lang)| lang != Lang::ENGLISH)
    }

    /// What the language calls itself. If its folder does not say, its code is better than "English".
    pub fn name(self) -> String {
        let [own, english] = [self, Lang::ENGLISH].map(|lang| t!(lang, "language-name"));
        if own == english && self != Lang::ENGLISH { self.code().into() } else { own }
    }

    pub fn say(self, phrase: &Phrase) -> String {
        self.text(&phrase.key, &phrase.values)
    }

    /// The text under `key`, or under `message.attribute`. `t!` is the short way to call it.
    pub fn text(self, key: &str, values: &[(&'static str, Value)]) -> String {
        let text = self.lookup(key, values);
        debug_assert!(text.is_some(), "locales/ has no text for {key}");
        text.unwrap_or_else(|| key.into())
    }

    /// Like [`Lang::text`], for a text that even English need not have.
    pub fn lookup(self, key: &str, values: &[(&'static str, Value)]) -> Option<String> {
        // Every reader sees a language under its own name, so no folder has to list the others.
        if let Some(code) = key.strip_prefix("choice-language-") {
            return Some(Lang::for_locale(code).name());
        }
        let values: FluentArgs = values.iter().map(|(name, value)| (*name, self.fluent(value))).collect();
        self.bundle().text(Lang::ENGLISH.bundle(), key, &values)
    }

    /// Joins items as this language lists them.
    pub fn list(self, items: impl IntoIterator<Item = impl ToString>) -> String {
        items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(&t!(self, "list-separator"))
    }

    fn fluent(self, value: &Value) -> FluentValue<'_> {
        match value {
            Value::Number(number) => (*number).into(),
            Value::Text(text) => text.as_str().into(),
            Value::Phrase(phrase) => self.say(phrase).into(),
        }
    }

    fn bundle(self) -> &'static Bundle {
        static BUNDLES: [OnceLock<Bundle>; Lang::ALL.len()] = [const { OnceLock::new() }; _];
        BUNDLES[usize::from(self.0)].get_or_init(|| Bundle::load(self.code()))
    }
}

macro_rules! number_values {
    ($($number:ty),*) => {$(
        impl From<$number> for Value {
            fn from(number: $number) -> Value {
                Value::Number(i64::try_from(number).unwrap_or(i64::MAX))
            }
        }
    )*};
}

number_values!(u8, u16, u32, u64, usize, i32, i64);

impl From<String> for Value {
    fn from(text: String) -> Value {
        Value::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        Value::Text(text.into())
    }
}

impl From<Phrase> for Value {
    fn from(phrase: Phrase) -> Value {
        Value::Phrase(phrase)
    }
}
