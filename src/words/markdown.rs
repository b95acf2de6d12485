//! Takes the headings, notes and formatting out of a Markdown page, and leaves its entries on their lines.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::{LeftOut, tidy};

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Heading,
    /// An item of a list, or a row of a table with tabs between its cells.
    Item,
    Prose,
    /// A comment or front matter.
    Hidden,
}

struct Line {
    /// Where it starts in the page, in bytes.
    at: usize,
    role: Role,
    text: String,
}

/// Text with no sign of Markdown comes back as it is, so `*sigh*` keeps its stars in a plain list.
pub fn strip(page: String, left_out: &mut LeftOut) -> String {
    if !is_markdown(&page) {
        return page;
    }
    let mut lines = parse(&page);
    lines.retain(|line| !tidy(&line.text).is_empty());
    // Unless every line is bold.
    let is_bold = |line: &Line| {
        page[page[..line.at].rfind('\n').map_or(0, |end| end + 1)..].lines().next().is_some_and(is_a_title)
    };
    if !lines.iter().all(is_bold) {
        lines
            .iter_mut()
            .filter(|line| line.role == Role::Prose && is_bold(line))
            .for_each(|line| line.role = Role::Heading);
    }
    let count = |role| lines.iter().filter(|line| line.role == role).count();
    // Under "# Pets", plain lines are the list, unless it has items of its own.
    let prose_is_listed = count(Role::Prose) > count(Role::Item);
    let (mut list, mut done) = (String::new(), 0);
    for Line { at, role, text } in lines {
        match role {
            Role::Heading => left_out.headings.push(tidy(&text)),
            Role::Item | Role::Prose if role == Role::Item || prose_is_listed => {
                let breaks = page[done.min(at)..at].matches('\n').count().max(usize::from(done > 0));
                list.extend(["\n".repeat(breaks), text]);
                done = at;
            }
            _ => left_out.other.push(tidy(&text)),
        }
    }
    list
}

/// Whether there is a heading, front matter or a table, or a list with bold text, a link or an indented line.
fn is_markdown(page: &str) -> bool {
    let is_item = |line: &str| {
        let number = line.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let marks: &[char] = if number.len() < line.len() { &['.', ')'] } else { &['-', '*', '+'] };
        number.strip_prefix(marks).is_some_and(|rest| rest.starts_with(' '))
    };
    let has_items = page.lines().any(is_item);
    let has_front_matter = page
        .strip_prefix("---\n")
        .is_some_and(|rest| rest.lines().next().is_some_and(|line| line.contains(": ")));
    has_front_matter
        || page.lines().any(|line| {
            let is_rule = line.len() >= 3 && line.trim_end().chars().all(|mark| "|-: ".contains(mark));
            let is_indented = line.starts_with("  ") && !line.trim().is_empty();
            line.starts_with('#') && line.trim_start_matches('#').starts_with(' ')
                || line.starts_with("===")
                || is_a_title(line)
                || is_rule && line.contains('|') && line.contains('-')
                || has_items
                    && (line.contains("**") || line.contains("](") || is_indented || line.starts_with('\t'))
        })
}

fn parse(page: &str) -> Vec<Line> {
    let options =
        Options::ENABLE_TABLES | Options::ENABLE_TASKLISTS | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let (mut lines, mut role, mut depth) = (Vec::<Line>::new(), Role::Prose, 0);
    let mut is_open = false;
    for (event, place) in Parser::new_ext(page, options).into_offset_iter() {
        let source = page[place.clone()].trim();
        let begins = match &event {
            // A rule under many lines does not make them one heading.
            Event::Start(Tag::Heading { .. }) if source.lines().count() > 2 => Some(Role::Prose),
            Event::Start(Tag::Heading { .. }) => Some(Role::Heading),
            Event::Start(Tag::Paragraph | Tag::CodeBlock(_)) if depth == 0 => Some(Role::Prose),
            Event::Start(Tag::TableHead) if source.trim_matches('|').contains('|') => Some(Role::Item),
            Event::Start(Tag::TableHead) => Some(Role::Heading),
            Event::Start(Tag::Item | Tag::TableRow) => Some(Role::Item),
            Event::Start(Tag::HtmlBlock | Tag::MetadataBlock(_)) => Some(Role::Hidden),
            // A line with no bullet and no indent does not continue the item above.
            Event::SoftBreak | Event::HardBreak
                if depth == 0 || !page[place.end..].starts_with([' ', '\t']) =>
            {
                Some(if role == Role::Item { Role::Prose } else { role })
            }
            _ => None,
        };
        if let Some(next) = begins {
            (role, is_open) = (next, false);
            continue;
        }
        let text = match &event {
            Event::Text(text) | Event::Code(text) | Event::Html(text) => text.as_ref(),
            Event::InlineHtml(tag) if !tag.starts_with("<!--") && !tag.starts_with("<br") => tag,
            Event::SoftBreak | Event::HardBreak | Event::InlineHtml(_) | Event::End(TagEnd::Paragraph) => " ",
            Event::End(TagEnd::TableCell) => "\t",
            Event::Start(Tag::List(_)) => {
                // An item with a list inside it is that list's heading.
                if let Some(parent) = lines.last_mut().filter(|_| depth > 0 && is_open) {
                    parent.role = Role::Heading;
                }
                depth += 1;
                continue;
            }
            Event::End(TagEnd::List(_)) => {
                depth -= 1;
                continue;
            }
            _ => continue,
        };
        match lines.last_mut().filter(|_| is_open) {
            Some(line) => line.text.push_str(text),
            None => lines.push(Line { at: place.start, role, text: text.into() }),
        }
        is_open = true;
    }
    lines
}

/// `**Food**` on a line of its own.
fn is_a_title(line: &str) -> bool {
    line.starts_with("**")
        && line.trim_end_matches([':', ' ']).ends_with("**")
        && line.contains(char::is_alphanumeric)
}
