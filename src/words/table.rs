//! Splits text into rows of cells.
//!
//! A CSV reader will not do: it lets one stray quotation mark swallow the lines after it, and most lists are
//! typed by hand, without CSV's quoting.

use super::{Cell, tidy};

/// A row that is not blank.
pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
    /// Whether a separator stands where no writer would put a comma: with no space after it.
    pub tabular: bool,
}

pub fn split(text: &str, separator: char) -> Vec<Row> {
    let mut rows = Vec::new();
    let (mut rest, mut line) = (text, 1);
    while !rest.is_empty() {
        let mut row = Row { line, cells: Vec::new(), tabular: false };
        loop {
            let (cell, after) = quoted(rest, separator).unwrap_or_else(|| {
                let (cell, after) = rest.split_at(rest.find([separator, '\n']).unwrap_or(rest.len()));
                (cell.to_owned(), after)
            });
            line += cell.matches('\n').count();
            row.cells.push(tidy(&cell));
            let Some(next) = after.strip_prefix(separator) else {
                rest = after.strip_prefix('\n').unwrap_or(after);
                break;
            };
            row.tabular |= separator == '\t' || !(next.starts_with(' ') || groups_digits(&cell, next));
            rest = next;
        }
        line += 1;
        // A spreadsheet writes a blank row as its separators alone, whichever those are.
        let is_blank = row.cells.iter().all(|cell| cell.trim_matches([',', ';']).is_empty());
        if !is_blank {
            rows.push(row);
        }
    }
    rows
}

/// A cell in CSV's quotation marks at the start of `text`, and what follows it.
fn quoted(text: &str, separator: char) -> Option<(String, &str)> {
    let mut rest = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut cell = String::new();
    loop {
        let (part, after) = rest.split_once('"')?;
        cell.push_str(part);
        let Some(after) = after.strip_prefix('"') else {
            let after = after.trim_start_matches(' ');
            let closes = after.is_empty() || after.starts_with([separator, '\n']);
            // A cell may hold a few lines; more than that is two stray marks.
            return (closes && cell.matches('\n').count() < 3).then_some((cell, after));
        };
        cell.push('"');
        rest = after;
    }
}

/// Whether the separator between two texts is the one in `1,000`.
fn groups_digits(before: &str, after: &str) -> bool {
    before.ends_with(|letter: char| letter.is_ascii_digit())
        && after.bytes().take(4).take_while(u8::is_ascii_digit).count() == 3
}

impl Row {
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, text)| !text.is_empty())
    }

    pub fn get(&self, column: usize) -> Option<&str> {
        self.cells.get(column).map(String::as_str).filter(|text| !text.is_empty())
    }

    pub fn joined(&self) -> String {
        self.filled().map(|(_, text)| text).collect::<Vec<_>>().join(", ")
    }

    pub fn cell(&self, text: &str) -> Cell {
        Cell { line: self.line, text: text.to_owned() }
    }
}
