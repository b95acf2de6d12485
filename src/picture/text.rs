//! Fitting text into the room that it has.

use std::rc::Rc;

use unicode_normalization::UnicodeNormalization;

use super::fonts::{self, Layout, TextSpec};

/// More than a line of any picture holds.
const MAX_CHARACTERS: usize = 120;

/// A weight and a size. The size is the height of a line, in pixels.
#[derive(Clone, Copy)]
pub struct Style {
    is_bold: bool,
    pub size: f32,
}

impl Style {
    pub fn regular(size: f32) -> Self {
        Self { is_bold: false, size }
    }

    pub fn bold(size: f32) -> Self {
        Self { is_bold: true, size }
    }

    pub fn width(self, text: &str) -> f32 {
        self.line(text).width
    }

    pub fn line(self, text: &str) -> Rc<Layout> {
        self.lay_out(text, None)
    }

    /// Centred lines that are no wider than `room`.
    pub fn paragraph(self, text: &str, room: f32) -> Rc<Layout> {
        self.lay_out(text, Some(room as u16))
    }

    /// The text as it can be drawn within `room`: up to 30% smaller, and then cut short.
    pub fn fit(self, text: &str, room: f32) -> (String, Self) {
        // Decorative letters become plain ones.
        let letters =
            text.nfkc().take(MAX_CHARACTERS).map(|letter| if letter.is_control() { ' ' } else { letter });
        let mut text = self.drawable_words(&letters.collect::<String>());
        let shrink = (room / self.width(&text).max(1.0)).clamp(0.7, 1.0);
        let style = Self { size: (self.size * shrink).floor(), ..self };
        if style.width(&text) > room {
            while !text.is_empty() && style.width(&text) + style.width("…") > room {
                text.pop();
            }
            text = format!("{}…", text.trim_end());
        }
        (text, style)
    }

    /// Without the words that no font has. The screen's text says them.
    fn drawable_words(self, text: &str) -> String {
        let words = text.split_whitespace().filter(|word| self.line(word).is_complete);
        words.collect::<Vec<_>>().join(" ").trim_matches(['·', ' ']).into()
    }

    fn lay_out(self, text: &str, wrap_at: Option<u16>) -> Rc<Layout> {
        fonts::lay_out(TextSpec { text: text.into(), is_bold: self.is_bold, size: self.size as u16, wrap_at })
    }
}
