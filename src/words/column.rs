//! Finds the cells that hold the list, in text that is plain lines, a table or a whole bingo card.

use super::table::{Row, split};
use super::{Cell, LeftOut, ListError, MAX_CHARACTERS, key, markers};

const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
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
/// These name that column only beside other names, since alone they could be entries.
const VAGUE_NAMES: &[&str] =
    &["text", "goal", "goals", "item", "items", "square", "prompt", "名称", "名稱", "内容", "內容"];
const TOTALS: &[&str] =
    &["total", "totals", "grand total", "subtotal", "sum", "summe", "gesamt", "合计", "合計", "总计", "總計"];
const FREE: &[&str] =
    &["free", "free space", "free square", "free spot", "free cell", "免费", "免費", "自由"];

pub fn find(text: &str, left_out: &mut LeftOut) -> Result<Vec<Cell>, ListError> {
    if let Some(cells) = SEPARATORS.into_iter().find_map(|separator| card(&split(text, separator), left_out))
    {
        return Ok(cells);
    }
    let mut rows = table(text);
    if let [row] = &rows[..]
        && row.filled().count() > 2
    {
        return Ok(row.filled().map(|(_, text)| row.cell(text)).collect());
    }
    remove_total(&mut rows, left_out);
    let (header_rows, column) = match named_column(&rows) {
        Some((row, column)) => (row + 1, Some(column)),
        None => only_column(&rows)?,
    };
    // A second table repeats the header of the first.
    let header =
        header_rows.checked_sub(1).map(|row| rows[row].cells.clone()).filter(|cells| cells.len() > 1);
    left_out.headings.extend(rows.drain(..header_rows).map(|row| row.joined()));
    left_out
        .headings
        .extend(rows.extract_if(.., |row| Some(&row.cells) == header.as_ref()).map(|row| row.joined()));
    let mut cells = Vec::new();
    for row in &rows {
        let column = column.or_else(|| Some(row.filled().last()?.0));
        for (at, text) in row.filled() {
            if Some(at) == column {
                cells.push(row.cell(text));
            } else if Some(at) > column || !markers::is_counter(text) {
                left_out.other.push(text.into());
            }
        }
    }
    Ok(cells)
}

/// The squares of a card with a side of three to five, which may have a title and `B,I,N,G,O` above it.
fn card(rows: &[Row], left_out: &mut LeftOut) -> Option<Vec<Cell>> {
    let columns: Vec<usize> = rows.last()?.filled().map(|(at, _)| at).collect();
    let side = Some(columns.len()).filter(|side| (3..=5).contains(side))?;
    let (above, grid) = rows.split_at(rows.len().checked_sub(side)?);
    let is_heading =
        |row: &Row| row.filled().count() == 1 || row.filled().all(|(_, text)| text.chars().count() == 1);
    let squares: Vec<_> =
        grid.iter().flat_map(|row| columns.iter().map(move |&at| (row, row.get(at)))).collect();
    let centre = (side % 2 == 1).then_some(side * side / 2);
    let is_full =
        squares.iter().enumerate().all(|(index, (_, text))| text.is_some() || Some(index) == centre);
    // A table has a column of numbers or named columns, and a few typed lines have spaces after their commas.
    let is_numbers = |&at: &usize| grid[1..].iter().filter_map(|row| row.get(at)).all(markers::is_counter);
    let is_table = columns.iter().any(is_numbers) && !columns.iter().all(is_numbers)
        || side < 5 && named_column(grid).is_some();
    let is_square = |row: &Row| row.filled().count() <= side && (row.tabular || side == 5);
    if above.len() > 3 || !above.iter().all(is_heading) || !is_full || is_table || !grid.iter().all(is_square)
    {
        return None;
    }
    left_out.headings.extend(above.iter().map(Row::joined));
    let mut cells = Vec::new();
    for (index, (row, text)) in squares.into_iter().enumerate() {
        let is_free = |text| {
            let word = key(text);
            let word = word.trim_matches(|letter: char| !letter.is_alphanumeric());
            FREE.contains(&word) || ["★", "⭐", "*"].contains(&text)
        };
        match text {
            Some(text) if Some(index) == centre && is_free(text) => left_out.other.push(text.into()),
            text => cells.extend(text.map(|text| row.cell(text))),
        }
    }
    Some(cells)
}

/// A last row such as `Total,42` or `Total: 42`. With no number and no other column, `Total` is an entry.
fn remove_total(rows: &mut Vec<Row>, left_out: &mut LeftOut) {
    let is_total = |last: &[Row]| {
        let text = key(&last.iter().map(Row::joined).collect::<Vec<_>>().join(" "));
        let label = text.trim_matches(|letter: char| !letter.is_alphabetic());
        TOTALS.contains(&label)
            && text.starts_with(label)
            && (text.contains(char::is_numeric) || last[0].cells.len() > 1)
    };
    // The sum may stand under its label.
    let start = (rows.len().saturating_sub(2).max(1)..rows.len()).find(|&start| is_total(&rows[start..]));
    left_out.other.extend(rows.drain(start.unwrap_or(rows.len())..).map(|row| row.joined()));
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
        // As in a program's list, only the last line lacks its comma.
        [above @ .., _]
            if above.len() > 1 && above.iter().all(|row| row.tabular && row.filled().count() == 1) =>
        {
            true
        }
        rows => 4 * rows.iter().filter(|row| row.tabular).count() >= 3 * rows.len(),
    };
    // Chinese puts no space after its commas, so only in a lone line are they sure to be separators.
    let chinese = ['、', '，', '；'].into_iter().filter(|_| !text.trim().contains('\n'));
    // In `Dog barks;⇥2` the tab only lines the columns up.
    let is_padded = text.match_indices('\t').all(|(at, _)| text[..at].ends_with([';', ',', '|', '\t']));
    let separators = SEPARATORS.into_iter().skip(usize::from(is_padded)).chain(chinese);
    let mut tables = separators.map(|separator| split(text, separator));
    tables.find(is_table).unwrap_or_else(|| split(text, '\t'))
}

/// The header row and the column under a name such as "Words", among the first rows of a table.
fn named_column(rows: &[Row]) -> Option<(usize, usize)> {
    rows.iter().take(5).enumerate().find_map(|(index, row)| {
        let among = |names: &[&str]| {
            let named = row.filled().filter(|(_, text)| names.contains(&key(text).trim_end_matches(':')));
            named.map(|(at, _)| at).collect::<Vec<_>>()
        };
        let is_first_of_table =
            row.filled().count() > 1 && rows[..index].iter().all(|above| above.filled().count() == 1);
        let mut named = among(COLUMN_NAMES);
        if named.is_empty() && is_first_of_table && !row.filled().any(|(_, text)| markers::is_number(text)) {
            named = among(VAGUE_NAMES);
        }
        // Directly under other entries of a plain list, such a word is an entry too.
        let is_set_off = |above: &Row| above.line + 1 < row.line;
        let follows_one_gap = rows[..index].last().is_none_or(is_set_off)
            && rows.get(index + 1).is_none_or(|next| index == 0 || next.line == row.line + 1);
        let is_header = follows_one_gap || row.filled().count() > 1;
        (is_header && named.len() == 1).then(|| (index, named[0]))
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
