//! Cards and patterns as monospaced text and as pictures.

use crate::domain::picture::{self, Face, Square, SquareState};
use crate::domain::{Lang, Scene, markup, t};
use crate::games::bingo::card::{Card, FREE};
use crate::games::bingo::deal::{TICKET_COLUMNS, ticket_column};
use crate::games::bingo::format::{Ball, Cells, Format, Variant};
use crate::games::bingo::pattern::Pattern;
use crate::games::bingo::view::{OwnCard, View};

/// The room that a word card's entries may take in a private screen.
const LEGEND_ROOM: usize = 2800;

/// A card with `[12]` for a mark, and `12?` for a mark on a number that is not out.
///
/// Beside it stands the shape to make, unless that is simply a line or everything.
pub fn card_text(own: &OwnCard, pattern: &Pattern, format: Format, lang: Lang) -> String {
    let digits = format.balls().to_string().len().max(2);
    let square = |(index, &ball): (usize, &Ball)| match (own.marks >> index & 1, own.covered >> index & 1) {
        _ if ball == FREE => markup::cell(&t!(lang, "bingo-free"), digits + 2),
        (1, 1) => format!("[{ball:>digits$}]"),
        (1, _) => format!(" {ball:>digits$}?"),
        _ => format!(" {ball:>digits$} "),
    };
    let squares: Vec<String> = own.card.squares().iter().enumerate().map(square).collect();
    let mut rows: Vec<String> = squares.chunks(format.grid().columns()).map(<[String]>::concat).collect();
    if digits == 2 && format.variant() != Variant::Ball90 && !["line", "blackout"].contains(&pattern.name()) {
        let shape = shape_rows(pattern.closest_way(own.marks & own.covered), format, "");
        rows = rows.iter().zip(shape).map(|(row, shape)| format!("{row}   {shape}")).collect();
    }
    let letters: String = format.column_letters().chars().map(|letter| format!("  {letter} ")).collect();
    markup::block((!letters.is_empty()).then_some(letters).into_iter().chain(rows))
}

/// A card in sentences, for screen readers.
pub fn card_in_words(own: &OwnCard, format: Format, lang: Lang) -> String {
    let square = |(index, &ball): (usize, &Ball)| match own.marks >> index & 1 {
        _ if ball == FREE => t!(lang, "bingo-free"),
        1 => t!(lang, "bingo-square-marked", number = ball),
        _ => ball.to_string(),
    };
    let squares: Vec<String> = own.card.squares().iter().enumerate().map(square).collect();
    let row =
        |(squares, row): (&[String], usize)| t!(lang, "bingo-row", row = row, squares = lang.list(squares));
    squares.chunks(format.grid().columns()).zip(1..).map(row).collect::<Vec<_>>().join("\n")
}

/// What the numbers on a word card stand for, row by row. Empty for a number card.
pub fn legend(own: &OwnCard, view: &View, scene: &Scene) -> String {
    let entry = |(index, ball): (usize, Ball)| {
        let tick = if own.marks >> index & 1 == 1 { "✅" } else { "▫️" };
        let row = index / view.format().grid().columns() + 1;
        Some((row, format!("{tick} `{ball}` {}", scene.quote(view.setup.word(ball)?))))
    };
    let entries: Vec<(usize, String)> = own.card.balls().filter_map(entry).collect();
    let fits = entries.iter().map(|(_, entry)| markup::length(entry) + 1).sum::<usize>() <= LEGEND_ROOM;
    let limit = if fits { LEGEND_ROOM } else { LEGEND_ROOM / entries.len() };
    let rows = entries.chunk_by(|a, b| a.0 == b.0).flat_map(|row| {
        let entries = row.iter().map(|(_, entry)| markup::clip(entry, limit));
        [t!(scene.lang, "bingo-legend-row", row = row[0].0)].into_iter().chain(entries)
    });
    rows.collect::<Vec<_>>().join("\n")
}

/// One way to make a pattern. A whole card needs no picture.
pub fn pattern_text(pattern: &Pattern, format: Format) -> String {
    let way = pattern.ways()[0];
    if way == format.grid().all() { String::new() } else { markup::block(shape_rows(way, format, " ")) }
}

fn shape_rows(cells: Cells, format: Format, gap: &str) -> Vec<String> {
    let row = |row: Vec<bool>| {
        row.iter().map(|&needed| if needed { "■" } else { "·" }).collect::<Vec<_>>().join(gap)
    };
    format.grid().lay_out(cells).into_iter().map(row).collect()
}

/// A card with a `winning` way picked out. A 90-ball ticket gets its gaps back.
pub fn card_picture(
    title: String,
    card: &Card,
    covered: Cells,
    winning: Cells,
    view: &View,
    scene: &Scene,
) -> picture::Picture {
    let format = view.format();
    let square = |index: usize| {
        let ball = card.squares()[index];
        let face = match view.setup.word(ball) {
            _ if ball == FREE => Face::Free,
            Some(word) if !scene.numbers_only => Face::Words { text: markup::plain(word), legend: ball },
            _ => Face::Number(ball),
        };
        let state = match (winning >> index & 1, covered >> index & 1) {
            (1, _) => SquareState::Winning,
            (_, 1) => SquareState::Called,
            _ => SquareState::Open,
        };
        Square { face, state }
    };
    let row = |row: usize| {
        let indices = row * format.grid().columns()..(row + 1) * format.grid().columns();
        if format.variant() != Variant::Ball90 {
            return indices.map(square).collect();
        }
        let mut squares = vec![Square { face: Face::Blank, state: SquareState::Open }; TICKET_COLUMNS];
        for index in indices {
            squares[ticket_column(card.squares()[index])] = square(index);
        }
        squares
    };
    let rows = (0..format.grid().rows()).map(row).collect();
    picture::Picture::Card(picture::Card { title, column_letters: format.column_letters().into(), rows })
}
