//! One language's texts, with English wherever it has none.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentError, FluentResource};
use include_dir::{Dir, include_dir};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

pub struct Bundle(FluentBundle<FluentResource>);

impl Bundle {
    pub fn load(code: &str) -> Bundle {
        Bundle::new(code, if code == "en" { Vec::new() } else { files(code) })
    }

    /// Lays `translated` over the English files, so that a translation can refer to a message that it lacks.
    pub fn new(code: &str, translated: Vec<&'static str>) -> Bundle {
        let mut bundle = FluentBundle::new_concurrent(code.parse().into_iter().collect());
        // Isolation marks would end up inside code blocks, mentions and timestamps.
        bundle.set_use_isolating(false);
        for source in files("en").into_iter().chain(translated) {
            // A syntax error loses only the message that it is in, and the tests report it.
            let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(readable, _)| readable);
            bundle.add_resource_overriding(resource);
        }
        Bundle(bundle)
    }

    /// A translated message replaces the English one with all its attributes, so `english` is asked for those
    /// that the translation left out. It also stands in for a translation that cannot be filled in.
    pub fn text(&self, english: &Bundle, key: &str, values: &FluentArgs) -> Option<String> {
        let translated = self.format(key, values).filter(|(_, errors)| errors.is_empty());
        let (text, errors) = translated.or_else(|| english.format(key, values))?;
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(text)
    }

    fn format(&self, key: &str, values: &FluentArgs) -> Option<(String, Vec<FluentError>)> {
        let pattern = match key.split_once('.') {
            Some((message, attribute)) => self.0.get_message(message)?.get_attribute(attribute)?.value(),
            None => self.0.get_message(key)?.value()?,
        };
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(values), &mut errors).into_owned();
        Some((text, errors))
    }
}

/// The contents of each Fluent file in `locales/<code>/`.
fn files(code: &str) -> Vec<&'static str> {
    let files = LOCALES.get_dir(code).into_iter().flat_map(Dir::files);
    let fluent = files.filter(|file| file.path().extension().is_some_and(|ending| ending == "ftl"));
    fluent.filter_map(|file| file.contents_utf8()).collect()
}
