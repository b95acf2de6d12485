//! Reads files of digit sequences, as editors and spreadsheets save them.

use std::path::Path;

use anyhow::{Context, bail, ensure};

use crate::domain::text_of;
use crate::games::digits::{Digit, Stray};

/// The sequences in a file, or in standard input for `-`. There is at least one, and none is empty.
pub fn read(path: &Path) -> anyhow::Result<Vec<Vec<Digit>>> {
    let read = || parse(&crate::cli::read_input(path, u64::MAX)?);
    read().with_context(|| format!("cannot read {}", path.display()))
}

fn parse(bytes: &[u8]) -> anyhow::Result<Vec<Vec<Digit>>> {
    let text = text_of(bytes).context("it is not a text file: save it as CSV or plain text, in UTF-8")?;
    let mut sequences = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        // Only a lone `#` opens a comment, or a spreadsheet's `#N/A` would drop a player unnoticed.
        if line.split_whitespace().next() == Some("#") {
            continue;
        }
        // A spreadsheet that took the line for a number adds `.0`, which must not pass for one more digit.
        ensure!(
            !is_decimal(line.trim()),
            "line {number} looks like a decimal number: save the sequences as text, or separate every digit"
        );
        match Digit::parse_all(&line.replace(['"', '\'', '[', ']'], "")) {
            Ok(digits) if digits.is_empty() => {}
            Ok(digits) => sequences.push(digits),
            Err(Stray { found, after }) => bail!(
                "line {number} has {found:?} where digit {} should be 0, 1 or 2 (to skip a line, start it with '# ')",
                after + 1
            ),
        }
    }
    ensure!(!sequences.is_empty(), "it holds no digits");
    Ok(sequences)
}

fn is_decimal(line: &str) -> bool {
    let cells = line.split([',', ';', '\t', ' ', '"']);
    let mut decimals = cells.filter_map(|cell| cell.split_once('.'));
    decimals.any(|(whole, fraction)| !whole.is_empty() && fraction == "0")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_reads_alike() {
        let utf16: Vec<u8> = "\u{feff}012\r\n21".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let texts = [
            "\u{feff}012\r\n\r\n21\r\n",
            "012\r21",
            "# moves\n0,1,2\n,,\n2;1;",
            "\"012\"\n[2, 1]",
            "0.1.2\n2 1",
        ];
        for bytes in texts.map(str::as_bytes).into_iter().chain([&utf16[..]]) {
            assert_eq!(parse(bytes).unwrap(), parse(b"012\n21\n").unwrap(), "{bytes:?}");
        }
    }

    #[test]
    fn errors_name_the_line_and_the_cause() {
        let error = |text: &str| parse(text.as_bytes()).unwrap_err().to_string();
        assert!(error("012\r\n\r\n0132").starts_with("line 3 has '3' where digit 3 should be"));
        assert!(error("1.0,2.0").starts_with("line 1 looks like a decimal number"));
        assert!(error("#N/A,0,1").starts_with("line 1 has '#'"));
        assert_eq!(error(" \n"), "it holds no digits");
        assert!(error("PK\u{3}\u{4}\u{14}\0").starts_with("it is not a text file"));
    }
}
