//! Bullets and numbering, which belong to a list and not to its entries.

use std::collections::HashSet;

use super::{Cell, key};

/// Marks that can also begin an entry, as in `-5 degrees` or `*sigh*`, and so need a space after them.
const DASHES: [char; 7] = ['-', '*', '+', '–', '—', '>', '·'];
/// The last is how Word's bullet arrives when it is pasted.
const BULLETS: [char; 13] = ['•', '◦', '‣', '⁃', '▪', '▫', '●', '○', '■', '☐', '☑', '・', '\u{f0b7}'];
const CHECKBOXES: [&str; 3] = ["[ ] ", "[x] ", "[X] "];

/// Takes the markers off the cells, and removes and returns the list's title if it has one.
pub fn strip(cells: &mut Vec<Cell>) -> Option<String> {
    cells.retain(|cell| !is_decoration(&cell.text));
    let is_marked = |cell: &Cell| without_bullet(&cell.text) != cell.text || numbered(&cell.text).is_some();
    let has_title = match &cells[..] {
        [first, rest @ ..] if rest.len() > 1 => {
            let stands_out = |is: &dyn Fn(&Cell) -> bool| is(first) && !rest.iter().any(is);
            stands_out(&|cell| cell.text.trim_start_matches('#').starts_with(' '))
                || (rest.len() >= 8 && stands_out(&|cell| !is_marked(cell)))
                || (stands_out(&|cell| cell.text.ends_with(':')))
        }
        _ => false,
    };
    let title = has_title.then(|| cells.remove(0).text);

    // One `1. FC Köln` is a name. Numbers are numbering when they count up, or when most lines are marked.
    let numbers: HashSet<u16> = cells.iter().filter_map(|cell| Some(numbered(&cell.text)?.0)).collect();
    let is_numbering = numbers.iter().any(|number| numbers.contains(&(number + 1)))
        || 2 * cells.iter().filter(|cell| is_marked(cell)).count() > cells.len();
    for cell in cells {
        let text = without_bullet(&cell.text);
        cell.text = numbered(text).filter(|_| is_numbering).map_or(text, |(_, rest)| rest).to_owned();
    }
    title
}

/// Whether a table's cell is only a row number, a score or a bullet.
pub fn is_counter(text: &str) -> bool {
    is_decoration(text)
        || key(text).trim_matches(['.', '(', ')', '#']).parse::<f64>().is_ok_and(f64::is_finite)
}

/// A bullet with nothing after it, or a rule such as `---`.
fn is_decoration(text: &str) -> bool {
    text.chars().all(|mark| BULLETS.contains(&mark))
        || text == "-"
        || (text.len() >= 3 && text.chars().all(|mark| "-=_*".contains(mark)))
}

fn without_bullet(text: &str) -> &str {
    let after_dash = text.strip_prefix(DASHES).and_then(|rest| rest.strip_prefix(' '));
    let text = after_dash.or_else(|| text.strip_prefix(BULLETS)).unwrap_or(text).trim_start();
    CHECKBOXES.iter().find_map(|checkbox| text.strip_prefix(checkbox)).unwrap_or(text)
}

/// The number and the entry in `1. Cat`, `1.Cat`, `1) Cat`, `(1) Cat`, `1: Cat` or `1 - Cat`.
fn numbered(text: &str) -> Option<(u16, &str)> {
    let text = text.strip_prefix('(').unwrap_or(text);
    let (digits, rest) = text.split_at(text.bytes().take(4).take_while(u8::is_ascii_digit).count());
    let rest = [".)", ".", ")", ": ", " - ", " – ", "、"].iter().find_map(|mark| rest.strip_prefix(mark))?;
    let is_decimal = rest.starts_with(|letter: char| letter.is_ascii_digit());
    let number = digits.parse().ok().filter(|&number| number <= 1100)?;
    (!is_decimal && !rest.is_empty()).then(|| (number, rest.trim_start()))
}
