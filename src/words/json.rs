//! Lists in JSON: arrays of strings or of objects with a name, nested in any way.

use serde_json::{Deserializer, Map, Value};

use super::{LeftOut, ListError, check_length, tidy};

/// The keys that hold an entry's text, the likeliest first.
const NAMES: &[&str] =
    &["name", "text", "goal", "title", "label", "word", "entry", "phrase", "event", "content"];
/// The keys under which a named object holds a list, and so is a heading. Any other array, such as a goal's
/// `types`, only describes it.
const LISTS: &[&str] = &[
    "items",
    "goals",
    "objectives",
    "entries",
    "words",
    "phrases",
    "events",
    "squares",
    "tiles",
    "cells",
    "list",
    "children",
];

/// Whether a text is JSON or tries to be, as a script that holds an array does. `[x] Cat` is neither.
pub fn is_json(text: &str) -> bool {
    let opens = |line: &str| {
        let line: String = line.chars().filter(|letter| !letter.is_whitespace()).take(200).collect();
        let inside = line.trim_start_matches(['[', '{']);
        line.contains("=[") && !line.contains("=[]") && line.ends_with(['[', ';', ',', '{'])
            || inside.len() < line.len()
                && (inside.is_empty() || inside.starts_with(['"', '“', '\'']) || inside.starts_with("name:"))
    };
    text.lines().any(opens) || serde_json::from_str::<Vec<Value>>(text).is_ok()
}

pub fn entries(text: &str, left_out: &mut LeftOut) -> Result<Vec<String>, ListError> {
    // A file may also hold one value a line.
    let values: Result<Vec<Value>, _> = Deserializer::from_str(text).into_iter().collect();
    let values = values.map_err(|error| ListError::BrokenJson { line: error.line() })?;
    let mut search = Search { entries: Vec::new(), left_out };
    match &values[..] {
        [Value::Object(fields)] => search.group(fields),
        values => search.array(values),
    }
    let line_of = |entry: &str| {
        let start: String = entry.chars().take(20).collect();
        text.lines().position(|line| line.contains(&start)).unwrap_or(0) + 1
    };
    let entries = search.entries.into_iter().filter(|entry| !entry.is_empty());
    let entries: Vec<String> = entries.map(|entry| check_length(entry, line_of)).collect::<Result<_, _>>()?;
    if entries.is_empty() { Err(ListError::NoListInJson) } else { Ok(entries) }
}

struct Search<'a> {
    entries: Vec<String>,
    left_out: &'a mut LeftOut,
}

impl Search<'_> {
    fn array(&mut self, items: &[Value]) {
        let has_entries = items.iter().filter_map(Value::as_object).any(|fields| name(fields).is_some());
        for item in items {
            match item {
                Value::Null => {}
                Value::Array(items) => self.array(items),
                Value::Object(fields) if holds_a_list(fields) => self.group(fields),
                Value::Object(fields) => match name(fields) {
                    Some(name) => {
                        let others = fields
                            .iter()
                            .filter(|(key, _)| is_one_of(NAMES, key))
                            .filter_map(|(_, it)| text(it));
                        self.left_out.other.extend(others.filter(|other| *other != name));
                        self.entries.push(name);
                    }
                    None if has_entries => self.left_out.other.push(item.to_string()),
                    None => self.group(fields),
                },
                Value::Bool(_) => self.left_out.other.push(item.to_string()),
                Value::String(_) | Value::Number(_) => self.entries.extend(text(item)),
            }
        }
    }

    /// An object that is no entry, but may hold some.
    fn group(&mut self, fields: &Map<String, Value>) {
        let has_lists = holds_a_list(fields);
        for (key, value) in fields {
            match value {
                _ if is_one_of(NAMES, key) && value.is_string() => self.left_out.headings.extend(text(value)),
                Value::Array(items) if !has_lists || is_one_of(LISTS, key) => self.array(items),
                Value::Object(fields) if !has_lists || is_one_of(LISTS, key) => self.group(fields),
                _ => self.left_out.other.push(format!(
                    "{}: {}",
                    tidy(key),
                    text(value).unwrap_or_else(|| value.to_string())
                )),
            }
        }
    }
}

fn name(fields: &Map<String, Value>) -> Option<String> {
    NAMES.iter().find_map(|name| text(fields.iter().find(|(key, _)| key.eq_ignore_ascii_case(name))?.1))
}

fn holds_a_list(fields: &Map<String, Value>) -> bool {
    fields.iter().any(|(key, value)| is_one_of(LISTS, key) && (value.is_array() || value.is_object()))
}

fn is_one_of(keys: &[&str], key: &str) -> bool {
    keys.iter().any(|known| known.eq_ignore_ascii_case(key))
}

fn text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(tidy(text)),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}
