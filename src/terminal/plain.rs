//! Discord's markup as a terminal shows it.

use crate::domain::{Lang, Time, markup, t};

/// What markup needs from its surroundings.
pub struct Context<'a> {
    pub lang: Lang,
    pub now: Time,
    pub zone: jiff::tz::TimeZone,
    /// The name behind a mentioned id.
    pub name: &'a dyn Fn(u64) -> Option<String>,
    /// Whether to use bold and dim type.
    pub styled: bool,
}

const BOLD: &str = "\x1b[1m";
const DIM: &str = "\x1b[2m";
const RESET: &str = "\x1b[0m";

pub fn render(text: &str, context: &Context) -> Vec<String> {
    let style = |code: &str, line: String| if context.styled { format!("{code}{line}{RESET}") } else { line };
    let mut in_block = false;
    let mut lines = Vec::new();
    for line in markup::plain(text).replace('\u{200B}', "").lines() {
        if line.starts_with("```") {
            in_block = !in_block;
        } else if in_block {
            lines.push(line.into());
        } else if let Some(small) = line.strip_prefix("-# ") {
            lines.push(style(DIM, inline(small, context)));
        } else if let Some(heading) =
            line.strip_prefix('#').and_then(|rest| rest.trim_start_matches('#').strip_prefix(' '))
        {
            lines.push(style(BOLD, inline(heading, context)));
        } else {
            lines.push(inline(line, context));
        }
    }
    lines
}

fn inline(line: &str, context: &Context) -> String {
    let (mut shown, mut rest, mut bold) = (String::new(), line, false);
    while let Some(symbol) = rest.chars().next() {
        let after = &rest[symbol.len_utf8()..];
        rest = if let Some(after) = rest.strip_prefix("**") {
            bold = !bold;
            if context.styled {
                shown.push_str(if bold { BOLD } else { RESET });
            }
            after
        } else if let Some(escaped) = after.chars().next().filter(|_| symbol == '\\') {
            shown.push(escaped);
            &after[escaped.len_utf8()..]
        } else if let Some((code, after)) = after.split_once('`').filter(|_| symbol == '`') {
            shown.push_str(code);
            after
        } else if symbol == '<'
            && let Some((tag, after)) = after.split_once('>')
            && let Some(meaning) = tag_meaning(tag, context)
        {
            shown.push_str(&meaning);
            after
        } else {
            shown.push(symbol);
            after
        };
    }
    shown
}

/// Mentions and timestamps.
fn tag_meaning(tag: &str, context: &Context) -> Option<String> {
    if let Some((seconds, style)) = tag.strip_prefix("t:").and_then(|rest| rest.split_once(':')) {
        let time = Time(seconds.parse::<i64>().ok()?.checked_mul(1000)?);
        let local = time.timestamp().to_zoned_datetime(context.zone.clone());
        return Some(match style {
            "R" => relative(time, context),
            _ => local.strftime("%a %-d %b %Y, %H:%M %Z").to_string(),
        });
    }
    let sign = tag.chars().next().filter(|sign| "@#".contains(*sign))?;
    let id = tag.trim_start_matches(['@', '&', '#']).parse().ok()?;
    Some(format!("{sign}{}", (context.name)(id).unwrap_or_else(|| "someone".into())))
}

fn relative(time: Time, context: &Context) -> String {
    let seconds = time.0.abs_diff(context.now.0).div_ceil(1000);
    let (count, unit) = match seconds {
        ..90 => (seconds, "seconds"),
        90..5_400 => ((seconds + 30) / 60, "minutes"),
        5_400..129_600 => ((seconds + 1_800) / 3_600, "hours"),
        _ => ((seconds + 43_200) / 86_400, "days"),
    };
    let span = t!(context.lang, format!("terminal-span.{unit}"), count = count);
    t!(context.lang, if time >= context.now { "terminal-in" } else { "terminal-ago" }, span = span)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_goes_and_escaped_text_returns_as_typed() {
        let context = Context {
            lang: Lang::ENGLISH,
            now: Time(0),
            zone: jiff::tz::TimeZone::UTC,
            name: &|_| Some("bo".into()),
            styled: false,
        };
        let name = "**@everyone** `x` <@7>";
        let text = format!("### Title\n**{}** <@7> <t:600:R>\n```\n a*b\n```\n-# ` 1`", markup::escape(name));
        assert_eq!(render(&text, &context), ["Title", &format!("{name} @bo in 10 min"), " a*b", " 1"]);
    }
}
