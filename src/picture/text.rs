//! Measuring, fitting and rasterizing text in the built-in font.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, Glyph, ScaleFont, point};
use unicode_normalization::UnicodeNormalization;

use super::canvas::Point;

static REGULAR: LazyLock<FontRef> = LazyLock::new(|| face(dejavu::sans_condensed::regular()));
static BOLD: LazyLock<FontRef> = LazyLock::new(|| face(dejavu::sans_condensed::bold()));

/// The height of a digit, as a share of the text size.
const DIGIT_HEIGHT: f32 = 0.63;
/// More than a line of any picture holds.
const MAX_CHARACTERS: usize = 120;

/// A face and a size. The size is the height of a line, in pixels.
#[derive(Clone, Copy)]
pub struct Style {
    face: &'static FontRef<'static>,
    pub size: f32,
}

impl Style {
    pub fn regular(size: f32) -> Self {
        Self { face: &REGULAR, size }
    }

    pub fn bold(size: f32) -> Self {
        Self { face: &BOLD, size }
    }

    pub fn width(self, text: &str) -> f32 {
        self.glyphs(text).last().map_or(0.0, |(_, right)| right)
    }

    /// The text as it can be drawn within `room`: up to 30% smaller, and then cut short.
    pub fn fit(self, text: &str, room: f32) -> (String, Self) {
        let mut text = drawable_part(text);
        let shrink = (room / self.width(&text).max(1.0) * 0.999).clamp(0.7, 1.0);
        let style = Self { size: self.size * shrink, ..self };
        if style.width(&text) > room {
            while !text.is_empty() && style.width(&text) + style.width("…") > room {
                text.pop();
            }
            text = format!("{}…", text.trim_end());
        }
        (text, style)
    }

    /// Lines broken at spaces. A word that is wider than `room` gets a line of its own.
    pub fn wrap(self, text: &str, room: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}")) <= room => line.extend([" ", word]),
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }

    /// The text with a hyphen and a space put into each word that is wider than `room`.
    pub fn hyphenate(self, text: &str, room: f32) -> String {
        let break_word = |word: &str| {
            let mut pieces = vec![String::new()];
            let fits = self.width(word) <= room;
            for letter in word.chars() {
                match pieces.last_mut() {
                    Some(piece) if fits || self.width(&format!("{piece}{letter}-")) <= room => {
                        piece.push(letter)
                    }
                    _ => pieces.push(letter.to_string()),
                }
            }
            pieces.join("- ")
        };
        text.split_whitespace().map(break_word).collect::<Vec<_>>().join(" ")
    }

    /// Calls `plot` with each pixel that the text touches, and how much of it the text covers.
    pub fn rasterize(self, text: &str, (left, middle): Point, mut plot: impl FnMut(i32, i32, f32)) {
        let baseline = (middle + self.size * DIGIT_HEIGHT / 2.0).round();
        for (mut glyph, _) in self.glyphs(text) {
            // On whole pixels every copy of a letter is identical, which compresses well.
            glyph.position = point((glyph.position.x + left).round(), baseline);
            let Some(outline) = self.face.outline_glyph(glyph) else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, coverage| {
                if coverage > 0.01 {
                    plot(corner.x as i32 + x as i32, corner.y as i32 + y as i32, coverage.min(1.0));
                }
            });
        }
    }

    /// Each glyph, placed from 0, with the position of its right side.
    fn glyphs(self, text: &str) -> impl Iterator<Item = (Glyph, f32)> {
        let font = self.face.as_scaled(self.size.max(1.0));
        text.chars().scan((0.0, None), move |(right, previous), letter| {
            let mut glyph = font.scaled_glyph(letter);
            glyph.position.x = *right + previous.map_or(0.0, |previous| font.kern(previous, glyph.id));
            (*right, *previous) = (glyph.position.x + font.h_advance(glyph.id), Some(glyph.id));
            Some((glyph, *right))
        })
    }
}

/// Whether all of the text can be drawn as it is.
pub fn is_drawable(text: &str) -> bool {
    text.chars().count() <= MAX_CHARACTERS && text.chars().all(has_glyph)
}

/// Decorative letters become plain ones, missing symbols go, and a run of missing letters becomes `…`.
fn drawable_part(text: &str) -> String {
    let mut kept = String::new();
    for letter in text.nfkc().take(MAX_CHARACTERS) {
        if letter.is_whitespace() {
            kept.push(' ');
        } else if has_glyph(letter) {
            kept.push(letter);
        } else if letter.is_alphanumeric() && !kept.ends_with('…') {
            kept.push('…');
        }
    }
    let says_nothing = kept.contains('…') && !kept.contains(char::is_alphanumeric);
    if says_nothing { String::new() } else { kept.split_whitespace().collect::<Vec<_>>().join(" ") }
}

/// The font has Arabic and Hebrew too, but they need shaping: placed one by one they would read backwards.
fn has_glyph(letter: char) -> bool {
    let stands_alone = matches!(letter, ' '..='~' | '\u{a0}'..='\u{52f}' | '\u{1e00}'..='\u{2027}' | '\u{2030}'..='\u{27bf}');
    stands_alone && BOLD.glyph_id(letter).0 != 0 && REGULAR.glyph_id(letter).0 != 0
}

fn face(file: &'static [u8]) -> FontRef<'static> {
    FontRef::try_from_slice(file).expect("the built-in font is valid")
}
