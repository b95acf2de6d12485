//! The results as a spreadsheet.

use std::collections::BTreeMap;

use super::stage_label;
use crate::domain::{Scene, t};
use crate::games::bingo::Holder;
use crate::games::bingo::screens::wording;
use crate::games::evening::View;

/// A row for each player, the winners first, and a column for each stage.
pub fn scoresheet(view: &View, scene: &Scene) -> Vec<u8> {
    let lang = scene.lang;
    let counted = || view.scoreboard.counted();
    let stages: Vec<_> = counted()
        .flat_map(|(round, scored)| {
            scored.record.stages.iter().enumerate().map(move |(index, stage)| (round, index, stage))
        })
        .collect();
    let to_go: Vec<String> = (0..=25).map(|count| t!(lang, "bingo-csv-to-go", count = count)).collect();
    let mut cells = BTreeMap::<Holder, Vec<String>>::new();
    for (column, &(round, index, stage)) in stages.iter().enumerate() {
        let mut set = |holder, text| {
            cells.entry(holder).or_insert_with(|| vec![String::new(); stages.len()])[column] = text
        };
        for entrant in &stage.entrants {
            set(entrant.holder, to_go[usize::from(entrant.to_go)].clone());
        }
        let won = t!(lang, "bingo-csv-won", call = stage.won_on, count = stage.winners.len());
        for winner in &stage.winners {
            set(winner.holder, won.clone());
        }
        if let Some(&seat) = view.scoreboard.rounds[round].drawn.get(&index) {
            set(Holder::Person(seat), t!(lang, "bingo-csv-drawn", result = won));
        }
    }
    let mut wins = BTreeMap::<Holder, f64>::new();
    for (holder, share) in counted().flat_map(|(_, scored)| scored.record.shares()) {
        *wins.entry(holder).or_default() += share.won;
    }
    let mut rows: Vec<_> = cells
        .into_iter()
        .map(|(holder, cells)| (wins.get(&holder).copied().unwrap_or(0.0), holder, cells))
        .collect();
    rows.sort_by(|left, right| right.0.total_cmp(&left.0));

    let labels = stages.iter().map(|&(round, stage, _)| stage_label(view, lang, round, stage));
    let head = [t!(lang, "bingo-csv-player"), t!(lang, "bingo-csv-wins")].into_iter().chain(labels).collect();
    let row = |(wins, holder, cells): (f64, Holder, Vec<String>)| {
        let wins = ((wins * 1e4).round() / 1e4).to_string();
        [vec![never_a_formula(wording::plain_holder_name(scene, holder)), wins], cells].concat()
    };
    to_csv(std::iter::once(head).chain(rows.into_iter().map(row)))
}

fn to_csv(rows: impl Iterator<Item = Vec<String>>) -> Vec<u8> {
    // Excel reads a file as UTF-8 only if it starts with this mark. Quoting every name keeps it in one cell
    // also where a spreadsheet splits at semicolons.
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer("\u{FEFF}".as_bytes().to_vec());
    for row in rows {
        writer.write_record(row).expect("the rows are equally long, and go to memory");
    }
    writer.into_inner().expect("memory needs no flushing")
}

/// A spreadsheet would run a name such as `=1+1`.
fn never_a_formula(name: String) -> String {
    let is_risky = name.starts_with(char::is_control)
        || name.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_risky { format!("'{name}") } else { name }
}
