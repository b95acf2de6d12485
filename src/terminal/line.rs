//! Reads a typed command: `/bulls guess code:0123`, or without the option's name where that is clear.

use crate::commands::Command;
use crate::domain::{Opt, Phrase, Takes, phrase};
use crate::games::CATALOG;

/// The listed command that a line starts with, and the rest of the line.
pub fn command(line: &str) -> Option<(&'static Command, &str)> {
    let line = line.strip_prefix('/').unwrap_or(line);
    CATALOG.listed_commands().find_map(|command| {
        let rest = command.name.split(' ').try_fold(line, |rest, word| {
            let (first, rest) = split_word(rest);
            first.eq_ignore_ascii_case(word).then_some(rest)
        })?;
        Some((command, rest))
    })
}

pub fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

/// Each option with its text. As on Discord, a text runs up to the next `name:`.
pub fn options<'a>(command: &'a Command, mut rest: &str) -> Result<Vec<(&'a Opt, String)>, Phrase> {
    let listed = || command.listed_options();
    let mut given: Vec<(&'a Opt, String)> = Vec::new();
    while !rest.is_empty() {
        let labelled = rest.split_once(':').filter(|(name, _)| is_name(name));
        let named =
            labelled.and_then(|(name, value)| Some((listed().find(|option| option.name == name)?, value)));
        if let Some((option, value)) = named {
            let (value, after) = take_value(value);
            given.push((option, value.into()));
            rest = after;
            continue;
        }
        let (word, after) = take_value(rest);
        rest = after;
        match given.last_mut() {
            Some((option, text)) if is_prose(option) || text.is_empty() => {
                *text = format!("{text} {word}").trim().into()
            }
            _ => {
                let unused = |option: &&Opt| given.iter().all(|(used, _)| used.name != option.name);
                let option = listed().filter(unused).find(|option| labelled.is_none() && takes(option, word));
                let option = option.ok_or_else(|| unknown_option(command, word))?;
                given.push((option, if option.takes == Takes::Flag { "true" } else { word }.into()));
            }
        }
    }
    Ok(given)
}

fn unknown_option(command: &Command, word: &str) -> Phrase {
    let names: Vec<&str> = command.listed_options().map(|option| option.name).collect();
    phrase!("terminal-unknown-option", word = word, count = names.len(), options = names.join(", "))
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|letter| letter.is_ascii_lowercase() || letter == '-')
}

fn is_prose(option: &Opt) -> bool {
    matches!(option.takes, Takes::Text { .. } | Takes::Player | Takes::File)
}

/// Whether a word with no name before it could be meant for this option.
fn takes(option: &Opt, word: &str) -> bool {
    match option.takes {
        Takes::OneOf(values) => values.iter().any(|value| value.eq_ignore_ascii_case(word)),
        Takes::Flag => word == option.name,
        Takes::Number { .. } => word.parse::<u64>().is_ok(),
        Takes::Text { .. } | Takes::Player | Takes::File => true,
        Takes::Role | Takes::Channel => false,
    }
}

/// A word, or all that stands between quotes.
fn take_value(text: &str) -> (&str, &str) {
    let quoted = ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.split_once(quote));
    match quoted {
        Some((value, rest)) => (value, rest.trim_start()),
        None if text.starts_with(char::is_whitespace) => ("", text.trim_start()),
        None => split_word(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(line: &str) -> Result<String, Phrase> {
        let (command, rest) = command(line).unwrap();
        let options =
            options(command, rest)?.into_iter().map(|(option, text)| format!(" {}={text};", option.name));
        Ok(command.name.to_owned() + &options.collect::<String>())
    }

    #[test]
    fn options_are_read_with_or_without_their_names() {
        for (line, meaning) in [
            ("/bulls guess 0 1 2 3", "bulls guess code=0 1 2 3;"),
            ("BULLS  guess code: 0123", "bulls guess code=0123;"),
            ("/bulls start solo practice rules:super", "bulls start mode=solo; practice=true; rules=super;"),
            (
                "/bulls solve 0123 1A1B, 4567 0A2B pool:all",
                "bulls solve history=0123 1A1B, 4567 0A2B; pool=all;",
            ),
            ("/bulls solve history:\"0123 pool:x\"", "bulls solve history=0123 pool:x;"),
        ] {
            assert_eq!(read(line).unwrap(), meaning);
        }
    }

    #[test]
    fn a_word_that_fits_no_option_is_refused() {
        assert_eq!(read("/bulls start sollo").unwrap_err().key, "terminal-unknown-option");
        assert_eq!(read("/bulls guess cod:0123").unwrap_err().key, "terminal-unknown-option");
    }
}
