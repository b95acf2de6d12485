//! A bingo card, with its called squares and the pattern that won.

use super::canvas::{Anchor, Area, Canvas, MARGIN, WIDTH};
use super::colour::{Colour, GOLD, GREY, NAVY, SLATE, TEAL, WHITE};
use super::text::{self, Style};
use crate::domain::picture::{Card, Face, Square, SquareState};

const TITLE_HEIGHT: f32 = 80.0;
const LETTERS_HEIGHT: f32 = 88.0;
/// More rows or columns than any card has.
const MAX_SIDE: usize = 9;
/// Text sizes for words, from the best to the least that can be read.
const WORD_SIZES: [f32; 6] = [38.0, 34.0, 30.0, 27.0, 24.0, 21.0];

pub fn draw(card: &Card) -> Canvas {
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
    for (row, squares) in rows.iter().enumerate() {
        for (column, each) in squares.iter().take(columns).enumerate() {
            square(&mut canvas, first.step(row, column).inset(5.0), each, has_words);
        }
    }
    canvas
}

fn square(canvas: &mut Canvas, area: Area, square: &Square, among_words: bool) {
    if square.face == Face::Blank {
        canvas.frame(area.inset(1.0), 16.0, 2.0, SLATE);
        return;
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
        Face::Words { text, legend } => match wrapped(text, area.inset(12.0)) {
            Some((lines, style)) => paragraph(canvas, area, &lines, style, colour),
            None => write(&format!("#{legend}"), size * 0.6),
        },
    }
}

/// Paints a square's state, and returns the colour that can be read on it.
fn background(canvas: &mut Canvas, area: Area, state: SquareState, among_words: bool) -> Colour {
    match state {
        SquareState::Open => {
            canvas.tile(area, 16.0, SLATE);
            return GREY;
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
pub(super) fn wrapped(words: &str, area: Area) -> Option<(Vec<String>, Style)> {
    if !text::is_drawable(words) {
        return None;
    }
    let fitted = |words: &str, style: Style| {
        let lines = style.wrap(words, area.width);
        let fits = lines.len() as f32 * style.size <= area.height
            && lines.iter().all(|line| style.width(line) <= area.width);
        fits.then_some((lines, style))
    };
    let styles = WORD_SIZES.map(Style::bold);
    let whole = styles.iter().find_map(|&style| fitted(words, style));
    whole.or_else(|| styles[3..].iter().find_map(|&style| fitted(&style.hyphenate(words, area.width), style)))
}

fn paragraph(canvas: &mut Canvas, area: Area, lines: &[String], style: Style, colour: Colour) {
    let (x, middle) = area.centre();
    let first = middle - (lines.len() as f32 - 1.0) * style.size / 2.0;
    for (index, line) in lines.iter().enumerate() {
        canvas.text(line, (x, first + index as f32 * style.size), Anchor::Centre, style, colour);
    }
}
