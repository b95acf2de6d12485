//! Discord's message markup: writing it, and keeping users' text out of it.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{ChannelId, Time, UserId};

/// Makes a user's text show as typed, on one line: no formatting, link, invite, mention or custom emoji.
pub fn escape(text: &str) -> String {
    let line = defused(text);
    let mut escaped = String::with_capacity(line.len() + 8);
    let mut only_digits_so_far = true;
    for (at, symbol) in line.char_indices() {
        let opens_list =
            (at == 0 && "-+#".contains(symbol)) || (at > 0 && only_digits_so_far && symbol == '.');
        if "\\*_~`|<>[]".contains(symbol) || opens_list {
            escaped.push('\\');
        }
        escaped.push(symbol);
        only_digits_so_far &= symbol.is_ascii_digit();
    }
    escaped
}

/// A user's text as one cell of a table inside a code block, exactly `width` columns wide.
pub fn cell(text: &str, width: usize) -> String {
    let mut cell = defused(text).replace('`', "'");
    if cell.width() > width {
        cell = cut(&cell, width, |symbol| symbol.width().unwrap_or(0));
    }
    let padding = width.saturating_sub(cell.width());
    cell + &" ".repeat(padding)
}

/// Monospaced lines. About 30 columns fit a phone.
pub fn block(lines: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let body: String = lines.into_iter().map(|line| format!("{}\n", line.as_ref().trim_end())).collect();
    format!("```\n{body}```")
}

/// Shows as "in 5 minutes", and counts down by itself.
pub fn countdown(time: Time) -> String {
    format!("<t:{}:R>", time.0.div_euclid(1000))
}

/// Shows the weekday, date and time in each reader's own zone.
pub fn date_and_time(time: Time) -> String {
    format!("<t:{}:F>", time.0.div_euclid(1000))
}

/// Shows the user's name. It notifies them only if the screen also lists them in its pings.
pub fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

/// Shows the channel's name, as a link to it.
pub fn channel(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

/// A count with its thousands apart: `1,000,000`.
pub fn grouped(count: u32) -> String {
    match count {
        ..10_000 => count.to_string(),
        10_000..1_000_000 => format!("{},{:03}", count / 1000, count % 1000),
        _ => format!("{},{:03},{:03}", count / 1_000_000, count / 1000 % 1000, count % 1000),
    }
}

/// The length as Discord's limits count it at their strictest.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Cuts a text to a limit, and shows the cut.
pub fn clip(text: &str, limit: usize) -> String {
    if length(text) <= limit { text.into() } else { cut(text, limit, char::len_utf16) }
}

/// The text on one line, with an invisible break in whatever Discord would take for a mention, a link or an
/// invite. It finds an invite even with no `https://`, and ignores backslashes there.
pub fn defused(text: &str) -> String {
    let line = one_line(text);
    let mut defused = String::with_capacity(line.len() + 8);
    for (at, symbol) in line.char_indices() {
        defused.push(symbol);
        let rest = &line[at + symbol.len_utf8()..];
        let in_address = match symbol {
            ':' => rest.starts_with('/'),
            '.' => rest.starts_with(|next: char| next.is_ascii_alphabetic()),
            _ => false,
        };
        if in_address || symbol == '@' {
            defused.push('\u{200B}');
        }
    }
    defused
}

/// As much of the text as fits `limit` with `…` after it, when each character takes up `size`.
fn cut(text: &str, limit: usize, size: fn(char) -> usize) -> String {
    let mut room = limit.saturating_sub(1);
    let fits = |&symbol: &char| room.checked_sub(size(symbol)).map(|left| room = left).is_some();
    text.chars().take_while(fits).chain(['…']).collect()
}

/// Line breaks and direction overrides would let one user's text rearrange the lines around it.
fn one_line(text: &str) -> String {
    let overrides = |symbol: &char| matches!(symbol, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let breaks = |symbol: char| symbol.is_control() || matches!(symbol, '\u{2028}' | '\u{2029}');
    text.trim().chars().filter(|symbol| !overrides(symbol)).map(|c| if breaks(c) { ' ' } else { c }).collect()
}

/// A signed number with one decimal, which is never `-0.0`.
pub fn tenths(number: f64) -> String {
    format!("{:+.1}", (10.0 * number).round() / 10.0 + 0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn users_text_loses_its_markup() {
        assert_eq!(escape("**@everyone**"), "\\*\\*@\u{200B}everyone\\*\\*");
        assert_eq!(escape("<@1>\n# [a](https://b)"), "\\<@\u{200B}1\\> # \\[a\\](https:\u{200B}//b)");
        assert_eq!(escape("discord.gg/x"), "discord.\u{200B}gg/x");
        assert_eq!(cell("discord.gg/x", 12), "discord.\u{200B}gg/x");
        assert_eq!(escape("# big"), "\\# big");
        assert_eq!(escape("12. item 1.5"), "12\\. item 1.5");
    }

    #[test]
    fn a_cell_has_its_width_and_cannot_close_the_block() {
        assert_eq!(cell("a```b", 6), "a'''b ");
        assert_eq!(cell("猫が鳴く", 6), "猫が… ");
    }

    #[test]
    fn a_tiny_shortfall_is_not_minus_zero() {
        assert_eq!([-0.01, -0.26, 1.0].map(tenths), ["+0.0", "-0.3", "+1.0"]);
    }

    #[test]
    fn clipping_counts_an_emoji_as_two() {
        assert_eq!(clip("🎉🎉🎉", 6), "🎉🎉🎉");
        assert_eq!(clip("🎉🎉🎉", 5), "🎉🎉…");
    }
}
