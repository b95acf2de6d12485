//! Cards and patterns as monospaced text and as pictures.

use super::wording;
use crate::domain::picture::{self, Face, Square, SquareState};
use crate::domain::{Illustration, Lang, Scene, markup, t};
use crate::games::bingo::card::{Card, FREE};
use crate::games::bingo::deal::{TICKET_COLUMNS, ticket_column};
use crate::games::bingo::format::{Ball, Cells, Format, Variant};
use crate::games::bingo::pattern::Pattern;
use crate::games::bingo::setup::Marking;
use crate::games::bingo::view::{OwnCard, View};

/// So that all of a card fits a message, even if every letter has to be escaped.
const LONGEST_SPOKEN_ENTRY: usize = 110;

/// A card as text, with `[12]` for a mark and `12?` for a mark on a number that is not out.
fn card_text(own: &OwnCard, format: Format, lang: Lang) -> String {
    let digits = format.balls().to_string().len().max(2);
    let is_ticket = format.variant() == Variant::Ball90;
    let square = |index: Option<usize>| {
        let Some(index) = index else { return "  ·".into() };
        match (own.card.squares()[index], own.marks >> index & 1, own.covered >> index & 1) {
            (FREE, ..) => markup::cell(&t!(lang, "bingo-free"), digits + 2),
            // Nine columns fit a phone only at three letters each.
            (ball, marked, called) if is_ticket => {
                format!("{:>3}", format!("{}{ball}", [" ", "?", "✓"][(marked + marked * called) as usize]))
            }
            (ball, 1, 1) => format!("[{ball:>digits$}]"),
            (ball, 1, _) => format!(" {ball:>digits$}?"),
            (ball, ..) => format!(" {ball:>digits$} "),
        }
    };
    let rows =
        places(&own.card, format).into_iter().map(|row| row.into_iter().map(square).collect::<String>());
    let letters: String = format.column_letters().chars().map(|letter| format!("  {letter} ")).collect();
    markup::block((!letters.is_empty()).then_some(letters).into_iter().chain(rows))
}

/// A card in sentences, for screen readers.
pub fn card_in_words(own: &OwnCard, view: &View, scene: &Scene) -> String {
    let lang = scene.lang;
    let square = |(index, &ball): (usize, &Ball)| {
        let name = match view.setup.word(ball) {
            Some(_) => markup::clip(&wording::ball_name(view, scene, ball), LONGEST_SPOKEN_ENTRY),
            None => ball.to_string(),
        };
        match own.marks >> index & 1 {
            _ if ball == FREE => t!(lang, "bingo-free"),
            1 => t!(lang, "bingo-square-marked", number = name),
            _ => name,
        }
    };
    let squares: Vec<String> = own.card.squares().iter().enumerate().map(square).collect();
    let row =
        |(squares, row): (&[String], usize)| t!(lang, "bingo-row", row = row, squares = lang.list(squares));
    squares.chunks(view.format().grid().columns()).zip(1..).map(row).collect::<Vec<_>>().join("\n")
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

/// A card's picture, with a `winning` way picked out. Its entries are numbered if buttons below mark them.
pub fn card_picture(
    title: String,
    alt: &str,
    own: &OwnCard,
    winning: Cells,
    view: &View,
    scene: &Scene,
) -> Illustration {
    let (format, marked) = (view.format(), own.marks & own.covered);
    let square = |index: Option<usize>| {
        let Some(index) = index else { return Square { face: Face::Blank, state: SquareState::Open } };
        let ball = own.card.squares()[index];
        let face = match view.setup.word(ball) {
            _ if ball == FREE => Face::Free,
            Some(word) if !scene.numbers_only => Face::Words { text: markup::plain(word), legend: ball },
            _ => Face::Number(ball),
        };
        let state = match (winning >> index & 1, marked >> index & 1) {
            (1, _) => SquareState::Winning,
            (_, 1) => SquareState::Called,
            _ => SquareState::Open,
        };
        Square { face, state }
    };
    let rows =
        places(&own.card, format).into_iter().map(|row| row.into_iter().map(square).collect()).collect();
    let is_numbered = view.setup.marking == Marking::Manual && winning == 0;
    let card = picture::Card { title, column_letters: format.column_letters().into(), rows, is_numbered };
    let entry = |(index, ball): (usize, Ball)| {
        let tick = if marked >> index & 1 == 1 { "✅" } else { "▫️" };
        Some((ball, format!("{tick} `{ball}` {}", scene.quote(view.setup.word(ball)?))))
    };
    let illustration =
        Illustration::new(picture::Picture::Card(card), alt, card_text(own, format, scene.lang));
    Illustration { legend: own.card.balls().filter_map(entry).collect(), ..illustration }
}

/// Row by row, the index of the square in each place. A 90-ball ticket has gaps, as its columns go by tens.
fn places(card: &Card, format: Format) -> Vec<Vec<Option<usize>>> {
    let columns = format.grid().columns();
    let row = |row: usize| {
        let indices = row * columns..(row + 1) * columns;
        if format.variant() != Variant::Ball90 {
            return indices.map(Some).collect();
        }
        let in_column =
            |column| indices.clone().find(|&index| ticket_column(card.squares()[index]) == column);
        (0..TICKET_COLUMNS).map(in_column).collect()
    };
    (0..format.grid().rows()).map(row).collect()
}
