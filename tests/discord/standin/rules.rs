//! What Discord accepts in messages, forms, suggestions and command definitions.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::rest::Refusal;
use super::wire::{list, text};

/// A mistake of the bot's own, as opposed to a refusal that it could not have foreseen.
#[derive(Debug)]
pub struct Violation {
    pub rule: Rule,
    pub detail: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    UnknownRoute,
    InvalidBody,
    AnsweredTwice,
    AnsweredLate,
    /// What was meant to be private was shown to everybody.
    Exposed,
    Gateway,
}

type Checked = Result<(), Refusal>;

pub fn message(body: &Value, uploads: &[String], is_v2: bool) -> Checked {
    length("content", &body["content"], 0..=2000)?;
    length("nonce", &body["nonce"], 0..=25)?;
    count("pinged users", &body["allowed_mentions"]["users"], 0..=100)?;
    let mut in_embeds = 0;
    for embed in count("embeds", &body["embeds"], 0..=10)? {
        in_embeds += length("embed title", &embed["title"], 0..=256)?;
        in_embeds += length("embed description", &embed["description"], 0..=4096)?;
    }
    require(in_embeds <= 6000, "the embeds hold over 6000 characters")?;
    for attachment in count("attachments", &body["attachments"], 0..=10)? {
        length("alt text", &attachment["description"], 0..=1024)?;
        let is_uploaded = attachment["id"].as_u64().is_none_or(|id| id < uploads.len() as u64);
        require(is_uploaded, "an attachment was not uploaded")?;
    }
    if is_v2 {
        require(list(&body["embeds"]).is_empty(), "a message in Components V2 has no embeds")?;
        return layout(&body["components"], uploads);
    }
    let rows = count("rows", &body["components"], 0..=5)?;
    rows.iter().try_for_each(row)?;
    distinct("custom_id", rows.iter().flat_map(|row| list(&row["components"])))
}

/// Components V2, in which a file shows only through a component.
fn layout(components: &Value, uploads: &[String]) -> Checked {
    fn inside(component: &Value) -> &[Value] {
        if component["type"] == 17 { list(&component["components"]) } else { std::slice::from_ref(component) }
    }
    let blocks = Vec::from_iter(list(components).iter().flat_map(inside));
    let controls = || blocks.iter().flat_map(|block| list(&block["components"]));
    let containers = list(components).iter().filter(|component| component["type"] == 17).count();
    require(containers + blocks.len() + controls().count() <= 40, "over 40 components")?;
    let (mut characters, mut shown) = (0, Vec::new());
    for block in &blocks {
        match block["type"].as_u64() {
            Some(1) => row(block)?,
            Some(10) => characters += length("text", &block["content"], 1..=4000)?,
            Some(12) => {
                for item in count("pictures", &block["items"], 1..=10)? {
                    length("alt text", &item["description"], 0..=1024)?;
                    shown.push(text(&item["media"]["url"]));
                }
            }
            Some(13) => shown.push(text(&block["file"]["url"])),
            kind => return Err(invalid(&format!("a component of type {kind:?} cannot stand there"))),
        }
    }
    require(characters <= 4000, "the texts hold over 4000 characters")?;
    let attached = uploads.iter().map(|name| format!("attachment://{name}"));
    require(attached.eq(shown), "the files that are shown are not those that are attached")?;
    distinct("custom_id", controls())
}

fn row(row: &Value) -> Checked {
    require(row["type"] == 1, "a row was expected")?;
    let controls = count("controls in a row", &row["components"], 1..=5)?;
    for control in controls {
        length("custom_id", &control["custom_id"], 1..=100)?;
        if control["type"] == 2 {
            let least = usize::from(control["emoji"].is_null());
            length("button label", &control["label"], least..=80)?;
            continue;
        }
        require(controls.len() == 1, "a menu shares its row")?;
        length("menu placeholder", &control["placeholder"], 0..=150)?;
        if control["type"] == 3 {
            let options = count("menu options", &control["options"], 1..=25)?;
            choices(options, "label")?;
            distinct("value", options)?;
        }
    }
    Ok(())
}

pub fn form(form: &Value) -> Checked {
    length("form title", &form["title"], 1..=45)?;
    length("custom_id", &form["custom_id"], 1..=100)?;
    for row in count("form rows", &form["components"], 1..=5)? {
        let field = &count("fields in a row", &row["components"], 1..=1)?[0];
        length("field label", &field["label"], 1..=45)?;
        length("field placeholder", &field["placeholder"], 0..=100)?;
    }
    Ok(())
}

pub fn suggestions(data: &Value) -> Checked {
    choices(count("suggestions", &data["choices"], 0..=25)?, "name").map(drop)
}

pub fn commands(commands: &Value) -> Checked {
    let commands = count("commands", commands, 0..=100)?;
    for command in commands {
        let size = definition(command)?;
        require(size <= 8000, &format!("/{} holds {size} characters", text(&command["name"])))?;
    }
    distinct("name", commands)
}

/// Checks a command, a subcommand or an option, and returns how many characters it counts for.
fn definition(item: &Value) -> Result<usize, Refusal> {
    let name = text(&item["name"]);
    let is_allowed =
        |letter: char| !letter.is_uppercase() && (letter.is_alphanumeric() || "-_'".contains(letter));
    require(name.chars().all(is_allowed), &format!("{name:?} is not a valid name"))?;
    let offered = count("choices", &item["choices"], 0..=25)?;
    require(offered.is_empty() || item["autocomplete"] != true, "choices together with autocomplete")?;
    let options = count("options", &item["options"], 0..=25)?;
    require(options.is_sorted_by_key(|option| option["required"] != true), "a required option comes late")?;
    distinct("name", options)?;
    let nested: usize = options.iter().map(definition).sum::<Result<_, _>>()?;
    Ok(translated(item, "name", 32)?
        + translated(item, "description", 100)?
        + choices(offered, "name")?
        + nested)
}

fn choices(choices: &[Value], label: &str) -> Result<usize, Refusal> {
    let size =
        |choice: &Value| Ok(translated(choice, label, 100)? + length("value", &choice["value"], 1..=100)?);
    choices.iter().map(size).sum()
}

/// The length of a field's longest translation.
fn translated(item: &Value, field: &str, most: usize) -> Result<usize, Refusal> {
    let translations =
        item[format!("{field}_localizations")].as_object().into_iter().flat_map(|all| all.values());
    translations
        .chain([&item[field]])
        .try_fold(0, |longest, one| Ok(length(field, one, 1..=most)?.max(longest)))
}

fn length(what: &str, value: &Value, allowed: RangeInclusive<usize>) -> Result<usize, Refusal> {
    let length = text(value).chars().count();
    match allowed.contains(&length) {
        true => Ok(length),
        false => Err(invalid(&format!("{what} has {length} characters, not {allowed:?}: {value}"))),
    }
}

fn count<'a>(what: &str, value: &'a Value, allowed: RangeInclusive<usize>) -> Result<&'a [Value], Refusal> {
    match list(value) {
        items if allowed.contains(&items.len()) => Ok(items),
        items => Err(invalid(&format!("{} {what}, not {allowed:?}", items.len()))),
    }
}

fn distinct<'a>(field: &str, items: impl IntoIterator<Item = &'a Value>) -> Checked {
    let mut seen = HashSet::new();
    let repeated = items.into_iter().map(|item| text(&item[field])).find(|value| !seen.insert(*value));
    repeated.map_or(Ok(()), |value| Err(invalid(&format!("the {field} {value:?} comes twice"))))
}

pub fn require(holds: bool, otherwise: &str) -> Checked {
    if holds { Ok(()) } else { Err(invalid(otherwise)) }
}

pub fn invalid(detail: &str) -> Refusal {
    Refusal::new(400, 50035, detail).breaking(Rule::InvalidBody)
}
