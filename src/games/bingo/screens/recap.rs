//! The final board, and the results as a spreadsheet.

use std::collections::{BTreeMap, HashSet};

use super::{dotted, small_print, verify_button, when, wording};
use crate::commands::requests::{Leaderboard, Review};
use crate::domain::{Button, Lang, Scene, Screen, markup, t};
use crate::games::bingo::event::Ending;
use crate::games::bingo::requests;
use crate::games::bingo::results::{RoundRecord, StageRecord, open_tie};
use crate::games::bingo::rules::KIND;
use crate::games::bingo::table::Holder;
use crate::games::bingo::view::{Crowd, View};
use crate::standings::Period;

/// The room for the list of winners in a public screen.
const WINNERS_ROOM: usize = 1200;
const FILE_NAME: &str = "bingo-results.csv";

pub fn final_board(view: &View, scene: &Scene, ending: Ending) -> Screen {
    let lang = scene.lang;
    let title = format!("### 🏁 {}", wording::title(view, scene));
    let next = view.setup.night.as_ref().and_then(|night| night.next);
    let next =
        next.map(|next| t!(lang, "bingo-night-next", date = markup::date_and_time(next))).unwrap_or_default();
    let again = scene.button("button-again", requests::Again).primary();
    if view.records.is_empty() {
        let why = match ending {
            Ending::Displaced => t!(lang, "bingo-ended-displaced"),
            _ if view.setup.night.is_none() => t!(lang, "lobby-closed"),
            Ending::Empty => t!(lang, "bingo-night-empty"),
            _ => t!(lang, "bingo-night-off"),
        };
        return Screen::lines([title, why, next]).buttons(view.setup.night.is_none().then_some(again));
    }
    let why = match ending {
        Ending::Stopped => t!(lang, "bingo-ended-stopped"),
        Ending::Displaced => t!(lang, "bingo-ended-displaced"),
        Ending::Cancelled => t!(lang, "bingo-ended-cancelled"),
        Ending::Expired => t!(lang, "bingo-ended-expired"),
        Ending::Empty => t!(lang, "bingo-ended-empty"),
        Ending::Played | Ending::Missed | Ending::CrowdedOut => String::new(),
    };
    let screen = Screen::lines([title, why, winners(view, scene), next, attendance(view, lang)]);
    let table = Leaderboard { game: Some(KIND), period: Some(Period::Month), ..Leaderboard::default() };
    let table = Button::new(t!(lang, "bingo-button-table"), table);
    let table = view.records.iter().any(|record| record.is_ranked()).then_some(table);
    let has_draw = view.records[view.round].commitment.is_some();
    let wants_draw = view.setup.prize.is_some() && open_tie(&view.records).is_some();
    let screen = screen
        .buttons([again, scene.button("button-review", Review::default())].into_iter().chain(table))
        .buttons(
            [
                has_draw.then(|| verify_button(scene, view.round)),
                Some(scene.button("bingo-button-results", requests::Results)),
                wants_draw.then(|| scene.button("bingo-button-tiebreak", requests::BreakTie::default())),
            ]
            .into_iter()
            .flatten(),
        );
    if view.setup.night.is_some() { screen.file(FILE_NAME, scoresheet(view, scene)) } else { screen }
}

/// The results so far, with every player in a file.
pub fn results(view: &View, scene: &Scene) -> Screen {
    if view.records.iter().all(|record| record.stages.is_empty()) {
        return Screen::new(t!(scene.lang, "bingo-no-results"));
    }
    Screen::lines([
        format!("### 📋 {}", wording::title(view, scene)),
        winners(view, scene),
        attendance(view, scene.lang),
    ])
    .file(FILE_NAME, scoresheet(view, scene))
}

/// A line for each stage, naming as many winners as there is room for.
fn winners(view: &View, scene: &Scene) -> String {
    let lines = |most_named| -> Vec<String> {
        view.records
            .iter()
            .enumerate()
            .flat_map(|(round, record)| round_lines(view, scene, round, record, most_named))
            .collect()
    };
    let fits =
        |lines: &[String]| lines.iter().map(|line| markup::length(line) + 1).sum::<usize>() <= WINNERS_ROOM;
    let mut lines = [10, 3].into_iter().map(lines).find(|lines| fits(lines)).unwrap_or_else(|| lines(1));
    let all = lines.len();
    while !fits(&lines) {
        lines.pop();
    }
    if lines.len() < all {
        lines.push(t!(scene.lang, "bingo-more-in-file", count = all - lines.len()));
    }
    lines.join("\n")
}

fn round_lines(
    view: &View,
    scene: &Scene,
    round: usize,
    record: &RoundRecord,
    most_named: usize,
) -> Vec<String> {
    let lang = scene.lang;
    let line =
        |stage: usize, outcome: String| format!("**{}** · {outcome}", stage_label(view, lang, round, stage));
    let outcome = |stage: &StageRecord| {
        if stage.winners.is_empty() {
            return t!(lang, "bingo-result-none");
        }
        let names =
            wording::names(scene, &Crowd::of(stage.winners.iter().map(|winner| winner.holder)), most_named);
        let drawn = stage.drawn.map(|seat| t!(lang, "bingo-result-drawn", name = scene.name(seat)));
        dotted([t!(lang, "bingo-result-won", names = names, call = stage.won_on), drawn.unwrap_or_default()])
    };
    match (record.void, record.stages.is_empty()) {
        (true, _) => vec![line(0, t!(lang, "bingo-result-void"))],
        (_, true) => record.reveal.iter().map(|_| line(0, t!(lang, "bingo-result-none"))).collect(),
        _ => record.stages.iter().enumerate().map(|(index, stage)| line(index, outcome(stage))).collect(),
    }
}

pub(super) fn stage_label(view: &View, lang: Lang, round: usize, stage: usize) -> String {
    let plan = view.setup.plan(round);
    let pattern = wording::pattern_name(lang, &plan.stages()[stage], plan.format());
    if view.setup.rounds() == 1 {
        pattern
    } else {
        t!(lang, "bingo-round-pattern", round = round + 1, pattern = pattern)
    }
}

fn attendance(view: &View, lang: Lang) -> String {
    let stages = || view.records.iter().flat_map(|record| &record.stages);
    let people = stages().flat_map(StageRecord::people).collect::<HashSet<_>>().len().max(view.players.count);
    let near_misses: usize = stages().map(StageRecord::near_misses).sum();
    let is_won = stages().any(|stage| !stage.winners.is_empty());
    let is_unranked = view.records.iter().all(|record| !record.is_ranked() && !record.void);
    small_print([
        t!(lang, "bingo-players", count = people),
        when(near_misses > 0, || t!(lang, "bingo-near-misses", count = near_misses)),
        when(is_won && is_unranked, || t!(lang, "bingo-unranked")),
    ])
}

/// A row for each player, the winners first, and a column for each stage.
fn scoresheet(view: &View, scene: &Scene) -> Vec<u8> {
    let lang = scene.lang;
    let counted = || view.records.iter().enumerate().filter(|(_, record)| !record.void);
    let stages: Vec<_> = counted()
        .flat_map(|(round, record)| {
            record.stages.iter().enumerate().map(move |(index, stage)| (round, index, stage))
        })
        .collect();
    let to_go: Vec<String> = (0..=25).map(|count| t!(lang, "bingo-csv-to-go", count = count)).collect();
    let mut cells = BTreeMap::<Holder, Vec<String>>::new();
    for (column, (_, _, stage)) in stages.iter().enumerate() {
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
        if let Some(seat) = stage.drawn {
            set(Holder::Person(seat), t!(lang, "bingo-csv-drawn", result = won));
        }
    }
    let mut wins = BTreeMap::<Holder, f64>::new();
    for (holder, share) in counted().flat_map(|(_, record)| record.shares()) {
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
