//! The code asks for no text that is missing, and there is no text that it never asks for.

use std::collections::BTreeSet;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::texts;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

#[test]
fn every_key_in_the_code_has_a_text() {
    let english = texts("en");
    let source: String = source(&Path::new(ROOT).join("src")).split_whitespace().collect();
    let mut found = 0;
    for opening in ["phrase!(\"", "lang,\"", "lang(),\"", "scene.button(\""] {
        let keys = source.split(opening).skip(1).filter_map(|rest| rest.split('"').next());
        for key in keys.filter(|key| key.contains('-') && !key.contains('{')) {
            assert!(english.contains_key(key), "locales/en has no {key}");
            found += 1;
        }
    }
    assert!(found > 300, "the search found only {found} keys");
}

#[test]
fn every_text_is_used() {
    let english = texts("en");
    let mut code = Vocabulary::default();
    code.read(source(&Path::new(ROOT).join("src")).parse().unwrap());
    let of_commands = command_keys(|key| english.contains_key(key));
    let is_used = |key: &String| {
        if key.starts_with("cmd-") || key.starts_with("choice-") {
            return of_commands.contains(key);
        }
        code.strings.contains(key)
            || code.strings.iter().any(|template| template.contains('-') && code.fills(template, key))
            || english.values().any(|text| text.references.contains(key))
    };
    let unused: Vec<_> = english.keys().filter(|key| !is_used(key)).collect();
    assert!(unused.is_empty(), "nothing says {unused:?}");
}

/// The keys that describe commands, options and choices. They are read from the manual's reference, which
/// another test keeps in step with the commands.
fn command_keys(exists: impl Fn(&str) -> bool) -> BTreeSet<String> {
    let reference = std::fs::read_to_string(Path::new(ROOT).join("docs/commands.md")).unwrap();
    let mut keys = BTreeSet::new();
    for section in reference.split("\n## /").skip(1) {
        let name = section.lines().next().unwrap();
        let command = format!("cmd-{}", name.replace(' ', "-"));
        // An option's row is like "| `mode` | `solo`, `coop` | How to play |".
        for row in section.lines().filter(|line| line.starts_with("| `")) {
            let mut quoted = row.split('|').take(3).flat_map(|cell| cell.split('`').skip(1).step_by(2));
            let option = quoted.next().unwrap();
            keys.insert(format!("{command}.{option}"));
            for value in quoted {
                let own = format!("{command}.{option}-{value}");
                keys.insert(if exists(&own) { own } else { format!("choice-{option}-{value}") });
            }
        }
        keys.extend([command, format!("cmd-{}", name.split(' ').next().unwrap())]);
    }
    keys
}

/// What the code can make a key of.
#[derive(Default)]
struct Vocabulary {
    strings: BTreeSet<String>,
    /// The variants of enums, in lower case.
    variants: BTreeSet<String>,
}

impl Vocabulary {
    fn read(&mut self, tokens: TokenStream) {
        let mut in_enum = false;
        for token in tokens {
            match token {
                TokenTree::Ident(word) => in_enum |= word == "enum",
                TokenTree::Literal(literal) => {
                    self.strings.extend(literal.to_string().split('"').nth(1).map(String::from));
                }
                TokenTree::Group(group) => {
                    if group.delimiter() == Delimiter::Brace && std::mem::take(&mut in_enum) {
                        let names = group.stream().into_iter().filter(|t| matches!(t, TokenTree::Ident(_)));
                        self.variants.extend(names.map(|name| name.to_string().to_lowercase()));
                    }
                    self.read(group.stream());
                }
                TokenTree::Punct(_) => {}
            }
        }
    }

    /// Whether `key` is a template such as `help-{topic}` with a string or a variant in each gap.
    fn fills(&self, template: &str, key: &str) -> bool {
        let Some((stem, gap)) = template.split_once('{') else { return template == key };
        let (Some(key), Some((_, rest))) = (key.strip_prefix(stem), gap.split_once('}')) else {
            return false;
        };
        let is_name =
            |name: &str| self.strings.contains(name) || self.variants.contains(&name.replace('-', ""));
        // A template with no stem, such as `{letter}-{ball}`, would fit too many keys.
        !stem.is_empty() && (1..=key.len()).any(|end| is_name(&key[..end]) && self.fills(rest, &key[end..]))
    }
}

/// The Rust code in a folder, without tests and comments: a text that only they mention is still unused.
fn source(path: &Path) -> String {
    if path.file_stem().is_some_and(|name| name == "tests") {
        return String::new();
    }
    if path.is_dir() {
        return path.read_dir().unwrap().map(|entry| source(&entry.unwrap().path())).collect();
    }
    let is_rust = path.extension().is_some_and(|ending| ending == "rs");
    let file = if is_rust { std::fs::read_to_string(path).unwrap() } else { String::new() };
    let code = file.lines().take_while(|&line| line != "mod tests {");
    code.filter(|line| !line.trim_start().starts_with("//")).flat_map(|line| [line, "\n"]).collect()
}
