//! Draws [`Picture`]s as PNG files, with a built-in font and one look.
//!
//! Pictures are opaque, so they read the same in a light and a dark theme, and about three times as wide as
//! a phone shows them, so no text is small. States differ in lightness or shape as well as in hue.

mod axis;
mod canvas;
mod card;
mod chart;
mod colour;
mod flashboard;
#[cfg(test)]
mod tests;
mod text;

use crate::domain::picture::Picture;

/// The picture as a PNG file. Data that makes no sense gives a poor picture, never a panic or a huge file.
pub fn draw(picture: &Picture) -> Vec<u8> {
    let canvas = match picture {
        Picture::Flashboard(board) => flashboard::draw(board),
        Picture::Card(card) => card::draw(card),
        Picture::Chart(chart) => chart::draw(chart),
    };
    canvas.into_png()
}
