//! Finds the list in text that is either plain lines or a spreadsheet's table.
//!
//! A CSV reader will not do: it takes every comma for a separator and lets one stray quotation mark swallow
//! the lines after it, and most lists are typed by hand, without CSV's quoting.

use super::{Cell, ListError, MAX_CHARACTERS, key, markers, tidy};

/// What people write above the column that holds the list.
const COLUMN_NAMES: &[&str] = &[
    "word",
    "words",
    "entry",
    "entries",
    "phrase",
    "phrases",
    "event",
    "events",
    "squares",
    "word list",
    "词语",
    "詞語",
    "词条",
    "詞條",
    "事件",
];

/// A row that is not blank.
struct Row {
    line: usize,
    cells: Vec<String>,
    /// Whether a separator stands where no writer would put a comma: with no space after it.
    tabular: bool,
}

/// The headings above the list, and its cells.
pub fn find(text: &str) -> Result<(Vec<String>, Vec<Cell>), ListError> {
    let mut rows = table(text);
    if let [row] = &rows[..]
        && row.filled().count() > 2
    {
        return Ok((Vec::new(), row.filled().map(|(_, text)| row.cell(text)).collect()));
    }
    let (header_rows, column) = match named_column(&rows) {
        Some((row, column)) => (row + 1, Some(column)),
        None => only_column(&rows)?,
    };
    let headings = rows.drain(..header_rows).map(|row| row.joined()).collect();
    let cell = |row: &Row| {
        let text = column.map_or_else(|| row.filled().last().map(|(_, text)| text), |at| row.get(at))?;
        Some(row.cell(text))
    };
    Ok((headings, rows.iter().filter_map(cell).collect()))
}

/// The rows, split at the separator that the text uses, if it uses one.
fn table(text: &str) -> Vec<Row> {
    // Excel's own way to name the separator.
    if let Some((first, _)) = text.split_once('\n')
        && let Some(Ok(separator)) = first.strip_prefix("sep=").map(str::parse::<char>)
    {
        return split(&text[first.len()..], separator);
    }
    let has_header =
        |rows: &[Row]| named_column(rows).is_some() && rows.iter().all(|row| row.cells.len() > 1);
    let is_table = |rows: &Vec<Row>| match &rows[..] {
        rows if has_header(rows) => true,
        // One entry is no list, so a lone line with many separators is a list written across.
        [row] => row.filled().count() >= 8,
        rows => 4 * rows.iter().filter(|row| row.tabular).count() >= 3 * rows.len(),
    };
    // Chinese puts no space after its commas, so only in a lone line are they sure to be separators.
    let chinese = ['、', '，', '；'].into_iter().filter(|_| !text.trim().contains('\n'));
    let mut tables = ['\t', ';', ',', '|'].into_iter().chain(chinese).map(|separator| split(text, separator));
    tables.find(is_table).unwrap_or_else(|| split(text, '\t'))
}

/// The header row and the column under a name such as "Words", among the first rows of a table.
fn named_column(rows: &[Row]) -> Option<(usize, usize)> {
    rows.iter().take(5).enumerate().find_map(|(index, row)| {
        let mut named =
            row.filled().filter(|(_, text)| COLUMN_NAMES.contains(&key(text).trim_end_matches(':')));
        // Directly under other entries of a plain list, such a word is an entry too.
        let is_set_off = |above: &Row| above.line + 1 < row.line || above.joined().starts_with("# ");
        let follows_one_gap = rows[..index].last().is_none_or(is_set_off)
            && rows.get(index + 1).is_none_or(|next| index == 0 || next.line == row.line + 1);
        let is_header = follows_one_gap || row.filled().count() > 1;
        let (column, _) = named.next()?;
        (is_header && named.next().is_none()).then_some((index, column))
    })
}

/// The number of header rows, and the one column that holds more than row numbers or bullets. There is no
/// such column when each row has a single cell, wherever it is: an indented list, say.
fn only_column(rows: &[Row]) -> Result<(usize, Option<usize>), ListError> {
    let wordy = |row: &Row| row.filled().filter(|(_, text)| !markers::is_counter(text)).count();
    let mut crowded = rows.iter().enumerate().filter(|(_, row)| wordy(row) > 1);
    let Some((index, row)) = crowded.next() else {
        let words = |row: &Row| row.filled().find(|(_, text)| !markers::is_counter(text)).map(|(at, _)| at);
        return Ok((0, rows.iter().filter(|row| row.filled().count() > 1).find_map(words)));
    };
    let below = &rows[index + 1..];
    if index < 4 && crowded.next().is_none() && !below.is_empty() {
        // Above a row numbered 2 stands an entry with a damaged number, not a header.
        let numbered = below.iter().all(|row| row.filled().count() > 1) && below[0].get(0) != Some("2");
        if let (true, (_, Some(column))) = (numbered, only_column(below)?) {
            return Ok((index + 1, Some(column)));
        }
    }
    let mut cells = row.filled().map(|(_, text)| text).filter(|text| !markers::is_counter(text));
    let mut next = || cells.next().unwrap_or_default().chars().take(MAX_CHARACTERS).collect();
    Err(ListError::SeveralColumns { line: row.line, first: next(), second: next() })
}

fn split(text: &str, separator: char) -> Vec<Row> {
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
        // A list copied out of a chat message comes with its code fence.
        if !is_blank && !row.cells[0].starts_with("```") {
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
    fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, text)| !text.is_empty())
    }

    fn get(&self, column: usize) -> Option<&str> {
        self.cells.get(column).map(String::as_str).filter(|text| !text.is_empty())
    }

    fn joined(&self) -> String {
        self.filled().map(|(_, text)| text).collect::<Vec<_>>().join(", ")
    }

    fn cell(&self, text: &str) -> Cell {
        Cell { line: self.line, text: text.to_owned() }
    }
}
