//! A bingo hall's display: the latest calls and the pattern above, every ball below.

use super::canvas::{Anchor, Area, Canvas, MARGIN, Point, WIDTH};
use super::colour::{GOLD, GREY, NAVY, SLATE, TEAL, WHITE};
use super::text::Style;
use crate::domain::picture::Flashboard;

const BALL_RADIUS: f32 = 92.0;
const HEADER: f32 = MARGIN + 2.0 * BALL_RADIUS + MARGIN;
const EARLIER_CALLS: usize = 4;
/// Beyond this many rows or columns nothing could be read, so the rest is left off.
const MAX_SIDE: usize = 20;

pub fn draw(board: &Flashboard) -> Canvas {
    let columns = usize::from(board.balls_per_row).clamp(1, MAX_SIDE);
    let rows = usize::from(board.balls).div_ceil(columns).min(MAX_SIDE);
    let letter_columns = usize::from(!board.row_letters.is_empty());
    let width = (WIDTH - 2.0 * MARGIN) / (columns + letter_columns) as f32;
    let height = if rows > 6 { 54.0 } else { 66.0 };
    let first = Area { left: MARGIN, top: HEADER, width, height };

    let mut canvas = Canvas::new(HEADER + rows as f32 * height + MARGIN);
    let pattern_left = pattern(&mut canvas, &board.pattern);
    calls(&mut canvas, board, pattern_left - MARGIN);

    for (row, letter) in board.row_letters.chars().take(rows).enumerate() {
        let (centre, style) = (first.step(row, 0).centre(), Style::bold(50.0));
        canvas.label(&letter.to_string(), centre, Anchor::Centre, width, style, TEAL);
    }
    for (place, ball) in (1..=board.balls).take(rows * columns).enumerate() {
        let cell = first.step(place / columns, place % columns + letter_columns);
        ball_cell(&mut canvas, cell, ball, &board.called);
    }
    canvas
}

fn ball_cell(canvas: &mut Canvas, cell: Area, ball: u16, called: &[u16]) {
    let size = (cell.width * 0.64).min(42.0);
    let (style, colour) = if called.last() == Some(&ball) {
        canvas.disc(cell.centre(), cell.shorter_side() / 2.0, GOLD);
        (Style::bold(size), NAVY)
    } else if called.contains(&ball) {
        canvas.tile(cell.inset(3.0), 10.0, WHITE);
        (Style::bold(size), NAVY)
    } else {
        canvas.tile(cell.inset(3.0), 10.0, SLATE);
        (Style::regular(size * 0.9), GREY)
    };
    canvas.label(&ball.to_string(), cell.centre(), Anchor::Centre, cell.width, style, colour);
}

/// Draws the pattern in the top right corner, and returns where its left side is.
fn pattern(canvas: &mut Canvas, pattern: &[Vec<bool>]) -> f32 {
    let rows = pattern.len().min(MAX_SIDE);
    let columns = pattern.iter().map(Vec::len).max().unwrap_or(0).min(MAX_SIDE);
    let side = (2.0 * BALL_RADIUS / rows.max(1) as f32).min(252.0 / columns.max(1) as f32).floor();
    let left = WIDTH - MARGIN - side * columns as f32;
    let first = Area { left, top: (HEADER - side * rows as f32) / 2.0, width: side, height: side };
    for (row, squares) in pattern.iter().take(rows).enumerate() {
        for (column, &needed) in squares.iter().take(columns).enumerate() {
            canvas.tile(first.step(row, column).inset(2.0), 7.0, if needed { TEAL } else { SLATE });
        }
    }
    left
}

/// Draws the newest ball, and between it and `right` the pattern's name, the earlier balls and the count.
fn calls(canvas: &mut Canvas, board: &Flashboard, right: f32) {
    newest_ball(canvas, (MARGIN + BALL_RADIUS, HEADER / 2.0), board.latest.as_deref());

    let left = 2.0 * (MARGIN + BALL_RADIUS);
    let room = right - left;
    canvas.label(&board.pattern_name, (left, 48.0), Anchor::Left, room, Style::bold(48.0), WHITE);

    let mut earlier = board.called.iter().rev().skip(1);
    for place in 0..EARLIER_CALLS {
        let centre = (left + 40.0 + place as f32 * 92.0, 124.0);
        match earlier.next() {
            Some(ball) => {
                canvas.disc(centre, 40.0, WHITE);
                canvas.label(&ball.to_string(), centre, Anchor::Centre, 72.0, Style::bold(48.0), NAVY);
            }
            None => canvas.ring(centre, 38.0, 4.0, SLATE),
        }
    }

    let (count, style) = (format!("{} / {}", board.called.len(), board.balls), Style::bold(32.0));
    canvas.text(&count, (left, 192.0), Anchor::Left, style, GREY);
    let indent = style.width(&format!("{0} / {0}", board.balls)) + 16.0;
    let track = Area { left: left + indent, top: 186.0, width: room - indent, height: 12.0 };
    let share = (board.called.len() as f32 / f32::from(board.balls.max(1))).min(1.0);
    canvas.tile(track, 6.0, SLATE);
    canvas.tile(Area { width: track.width * share, ..track }, 6.0, GREY);
}

fn newest_ball(canvas: &mut Canvas, centre @ (x, y): Point, call: Option<&str>) {
    let call = call.unwrap_or("★");
    canvas.disc(centre, BALL_RADIUS, GOLD);
    canvas.disc(centre, BALL_RADIUS - 18.0, WHITE);
    let mut write =
        |text, y, size| canvas.label(text, (x, y), Anchor::Centre, 128.0, Style::bold(size), NAVY);
    match call.split_once('-') {
        Some((letter, number)) => {
            write(letter, y - 42.0, 44.0);
            write(number, y + 16.0, 96.0);
        }
        None => write(call, y, 108.0),
    }
}
