//! Holds the translations to the English texts, and the English texts to the code.

mod usage;

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use include_dir::{Dir, include_dir};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// Any other language may leave texts out.
const COMPLETE: [&str; 3] = ["en", "zh-CN", "zh-TW"];

/// What a text needs in order to be filled in.
#[derive(Default)]
struct Text {
    /// The variables that it shows.
    shown: BTreeSet<&'static str>,
    /// The variables that choose between its variants, such as singular and plural.
    selectors: BTreeSet<&'static str>,
    /// The names of those variants.
    variants: BTreeSet<&'static str>,
    /// The keys of the texts that it includes.
    references: BTreeSet<String>,
}

impl Text {
    fn read(&mut self, pattern: &Pattern<&'static str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.read_expression(expression);
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<&'static str>) {
        match expression {
            Expression::Select { selector, variants } => {
                if let InlineExpression::VariableReference { id } = selector {
                    self.selectors.insert(id.name);
                }
                for variant in variants {
                    if let VariantKey::Identifier { name } = variant.key {
                        self.variants.insert(name);
                    }
                    self.read(&variant.value);
                }
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                self.shown.insert(id.name);
            }
            Expression::Inline(InlineExpression::MessageReference { id, attribute }) => {
                let attribute = attribute.as_ref().map(|attribute| format!(".{}", attribute.name));
                self.references.insert(format!("{}{}", id.name, attribute.unwrap_or_default()));
            }
            Expression::Inline(InlineExpression::Placeable { expression }) => {
                self.read_expression(expression)
            }
            Expression::Inline(_) => {}
        }
    }
}

/// Each message and attribute in a language's own folder, by key.
fn texts(code: &str) -> BTreeMap<String, Text> {
    let (mut texts, mut messages) = (BTreeMap::<String, Text>::new(), BTreeSet::new());
    let files = LOCALES.get_dir(code).unwrap().files();
    for file in files.filter(|file| file.path().extension().is_some_and(|ending| ending == "ftl")) {
        let resource = fluent_syntax::parser::parse(file.contents_utf8().expect("texts are in UTF-8"))
            .unwrap_or_else(|(_, errors)| panic!("syntax in {}: {errors:?}", file.path().display()));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let name = message.id.name;
            assert!(messages.insert(name), "locales/{code} has {name} twice");
            if let Some(value) = &message.value {
                texts.entry(name.into()).or_default().read(value);
            }
            for attribute in &message.attributes {
                texts.entry(format!("{name}.{}", attribute.id.name)).or_default().read(&attribute.value);
            }
        }
    }
    texts
}

#[test]
fn the_shipped_languages_are_complete() {
    let english = texts("en");
    for code in COMPLETE {
        let translated = texts(code);
        let missing: Vec<_> = english.keys().filter(|key| !translated.contains_key(*key)).collect();
        assert!(missing.is_empty(), "{code} lacks {missing:?}");
    }
}

#[test]
fn a_translation_takes_the_values_of_its_english_text() {
    let english = texts("en");
    for code in LOCALES.dirs().filter_map(|folder| folder.path().to_str()) {
        for (key, text) in &texts(code) {
            let original = english.get(key).unwrap_or_else(|| panic!("{code} alone has {key}"));
            let (used, given) = (&text.shown | &text.selectors, &original.shown | &original.selectors);
            // A value that chooses an English plural may go unused.
            let needed = &original.shown - &original.selectors;
            assert!(needed.is_subset(&used) && used.is_subset(&given), "the variables of {key} in {code}");
            for reference in &text.references {
                assert!(english.contains_key(reference), "{key} in {code} refers to {reference}");
            }
        }
    }
}

/// English also stands in under other languages' plural rules, where `one` may take in 0 or 21, or nothing.
#[test]
fn english_plurals_go_by_the_number() {
    for (key, text) in texts("en") {
        assert!(!text.variants.contains("one"), "write [1] for [one] in {key}");
    }
}
