//! A bingo card, with its called squares and the pattern that won.

use std::rc::Rc;

use super::canvas::{Anchor, Area, Canvas, MARGIN, WIDTH};
use super::colour::{Colour, GOLD, NAVY, SLATE, TEAL, WHITE};
use super::fonts::Layout;
use super::text::Style;
use crate::domain::picture::{Card, Face, Square, SquareState};

const TITLE_HEIGHT: f32 = 80.0;
const LETTERS_HEIGHT: f32 = 88.0;
/// More rows or columns than any card has.
const MAX_SIDE: usize = 9;
/// Text sizes for words, from the best to the least that can be read.
const WORD_SIZES: [f32; 6] = [54.0, 46.0, 40.0, 35.0, 31.0, 27.0];
/// The room at the top of a square for an entry's number.
const NUMBER_HEIGHT: f32 = 34.0;

/// Also returns the entries that it shows as their numbers.
pub fn draw(card: &Card) -> (Canvas, Vec<u16>) {
    let rows = &card.rows[..card.rows.len().min(MAX_SIDE)];
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0).clamp(1, MAX_SIDE);
    let has_words = rows.iter().flatten().any(|square| matches!(square.face, Face::Words { .. }));
    let room = WIDTH - 2.0 * MARGIN;
    let width = room / columns as f32;
    // Discord shrinks a tall picture, so squares are no higher than their faces need.
    let height = width.clamp(124.0, if has_words { 184.0 } else { 136.0 });
    let letters_top = MARGIN + if card.title.is_empty() { 0.0 } else { TITLE_HEIGHT };
    let top = letters_top + if card.column_letters.is_empty() { 0.0 } else { LETTERS_HEIGHT };

    let mut canvas = Canvas::new(top + rows.len() as f32 * height + MARGIN);
    canvas.label(&card.title, (WIDTH / 2.0, MARGIN + 32.0), Anchor::Centre, room, Style::bold(54.0), WHITE);
    let first = Area { left: MARGIN, top: letters_top, width, height: LETTERS_HEIGHT };
    for (column, letter) in card.column_letters.chars().take(columns).enumerate() {
        let centre = first.step(0, column).centre();
        canvas.label(&letter.to_string(), centre, Anchor::Centre, width, Style::bold(84.0), TEAL);
    }
    let first = Area { top, height, ..first };
    let mut numbered = Vec::new();
    for (row, squares) in rows.iter().enumerate() {
        for (column, each) in squares.iter().take(columns).enumerate() {
            let area = first.step(row, column).inset(5.0);
            numbered.extend(square(&mut canvas, area, each, has_words, card.is_numbered));
        }
    }
    (canvas, numbered)
}

/// Returns an entry's number if that stands in for its words.
fn square(
    canvas: &mut Canvas,
    area: Area,
    square: &Square,
    among_words: bool,
    is_numbered: bool,
) -> Option<u16> {
    if square.face == Face::Blank {
        canvas.frame(area.inset(1.0), 16.0, 2.0, SLATE);
        return None;
    }
    let colour = background(canvas, area, square.state, among_words);
    let size = area.shorter_side() * 0.62;
    let mut write = |text: &str, size| {
        canvas.label(text, area.centre(), Anchor::Centre, area.width, Style::bold(size), colour);
    };
    match &square.face {
        Face::Blank => {}
        Face::Free => write("★", size * 1.2),
        Face::Number(number) => write(&number.to_string(), size),
        &Face::Words { ref text, legend } => {
            let top = if is_numbered { NUMBER_HEIGHT } else { 0.0 };
            let room = Area { top: area.top + top, height: area.height - top, ..area }.inset(8.0);
            let Some(layout) = wrapped(text, room) else {
                write(&format!("#{legend}"), size * 0.6);
                return Some(legend);
            };
            canvas.write(&layout, room.centre(), colour);
            if is_numbered {
                canvas.text(
                    &legend.to_string(),
                    (area.left + 12.0, area.top + 24.0),
                    Anchor::Left,
                    Style::regular(NUMBER_HEIGHT),
                    colour,
                );
            }
        }
    }
    None
}

/// Paints a square's state, and returns the colour that can be read on it.
fn background(canvas: &mut Canvas, area: Area, state: SquareState, among_words: bool) -> Colour {
    match state {
        SquareState::Open => {
            canvas.tile(area, 16.0, SLATE);
            return WHITE;
        }
        SquareState::Called if among_words => canvas.tile(area, 16.0, WHITE),
        SquareState::Called => {
            canvas.tile(area, 16.0, SLATE);
            canvas.disc(area.centre(), area.shorter_side() * 0.45, WHITE);
        }
        SquareState::Winning => {
            canvas.tile(area, 16.0, GOLD);
            canvas.frame(area.inset(6.0), 11.0, 4.0, NAVY);
        }
    }
    NAVY
}

/// The words at the largest size that fits, breaking a word only when no size holds it whole.
pub(super) fn wrapped(words: &str, area: Area) -> Option<Rc<Layout>> {
    let words = &words.replace(char::is_control, " ");
    let styles = WORD_SIZES.map(Style::bold);
    // Chinese has no spaces, and breaks anywhere.
    let spelled =
        || words.split(|letter: char| letter.is_whitespace() || letter == '-' || letter >= '\u{2e80}');
    let holds_words = |style: &&Style| spelled().all(|word| style.width(word) <= area.width);
    let fitted = |style: &Style| {
        let lines = style.paragraph(words, area.width).lines as f32;
        // Four Chinese letters stand as two and two, not as three and one.
        let even = (style.width(words) + style.size) / lines;
        let room = if spelled().all(str::is_empty) { even.min(area.width) } else { area.width };
        let layout = Some(style.paragraph(words, room)).filter(|layout| layout.lines as f32 == lines);
        layout
            .or_else(|| Some(style.paragraph(words, area.width)))
            .filter(|layout| layout.lines as f32 * style.size <= area.height)
    };
    styles
        .iter()
        .filter(holds_words)
        .chain(styles.last())
        .find_map(fitted)
        .filter(|layout| layout.is_complete)
}
