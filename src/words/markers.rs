//! Bullets and numbering, which belong to a list and not to its entries.

use std::collections::HashSet;

use super::{Cell, LeftOut, key};

/// Marks that can also begin an entry, as in `-5 degrees` or `*sigh*`, and so need a space after them.
const DASHES: [char; 7] = ['-', '*', '+', '–', '—', '>', '·'];
/// The last is how Word's bullet arrives when it is pasted.
const BULLETS: [char; 13] = ['•', '◦', '‣', '⁃', '▪', '▫', '●', '○', '■', '☐', '☑', '・', '\u{f0b7}'];
const CHECKBOXES: [&str; 3] = ["[ ] ", "[x] ", "[X] "];

/// Takes the markers off the cells, and removes the lines that stand out from the rest as headings.
pub fn strip(cells: &mut Vec<Cell>, left_out: &mut LeftOut) {
    cells.retain(|cell| !is_decoration(&cell.text));
    let is_marked = |cell: &Cell| without_bullet(&cell.text) != cell.text || numbered(&cell.text).is_some();
    let has_colon = |cell: &Cell| cell.text.ends_with([':', '：']);
    let are_headings = |is: &dyn Fn(&Cell) -> bool, least_entries| {
        let headings = cells.iter().filter(|cell| is(cell)).count();
        cells.first().is_some_and(is) && cells.len() - headings >= (2 * headings).max(least_entries)
    };
    let (by_marker, by_colon) = (are_headings(&|cell| !is_marked(cell), 4), are_headings(&has_colon, 2));
    let headings = cells.extract_if(.., |cell| by_marker && !is_marked(cell) || by_colon && has_colon(cell));
    left_out.headings.extend(headings.map(|cell| cell.text));

    // One `1. FC Köln` is a name. Numbers are numbering when they count up, or when most lines are marked.
    let numbers: HashSet<u16> = cells.iter().filter_map(|cell| Some(numbered(&cell.text)?.0)).collect();
    let is_numbering = numbers.iter().any(|number| numbers.contains(&(number + 1)))
        || 2 * cells.iter().filter(|cell| is_marked(cell)).count() > cells.len();
    for cell in cells {
        let text = without_bullet(&cell.text);
        cell.text = numbered(text).filter(|_| is_numbering).map_or(text, |(_, rest)| rest).to_owned();
    }
}

/// Whether a table's cell is only a row number, a score or a bullet.
pub fn is_counter(text: &str) -> bool {
    is_decoration(text) || is_number(text)
}

/// `3`, `#3`, `2.5`, `2,5` or `40%`.
pub fn is_number(text: &str) -> bool {
    let number = key(text).replace([',', ' '], "");
    number.trim_matches(['.', '(', ')', '#', '%']).parse::<f64>().is_ok_and(f64::is_finite)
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
