//! The kinds of bingo, and the card and balls that each is played with.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

/// A ball, numbered from 1. In word and event bingo it is an entry's place in the list.
pub type Ball = u16;

/// A set of a card's squares: bit `row * columns + column`.
pub type Cells = u32;

/// What a round is played with.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Format {
    variant: Variant,
    grid: Grid,
    balls: Ball,
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, VariantNames, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Variant {
    #[serde(rename = "75")]
    #[strum(serialize = "75")]
    Ball75,
    #[serde(rename = "90")]
    #[strum(serialize = "90")]
    Ball90,
    #[serde(rename = "80")]
    #[strum(serialize = "80")]
    Ball80,
    #[serde(rename = "30")]
    #[strum(serialize = "30")]
    Ball30,
    /// The bot draws from a list as it would numbers.
    Words,
    /// Nothing is drawn: a host confirms what happened.
    Events,
}

/// The squares of a card. A 90-ball ticket is three rows of five: its gaps follow from its numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid {
    rows: u8,
    columns: u8,
    free_centre: bool,
}

/// A word list with fewer entries than a card has squares to fill.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ListTooShort {
    pub entries: usize,
    pub needed: usize,
}

impl Format {
    pub const BALL_75: Self = Self { variant: Variant::Ball75, grid: Grid::square(5, true), balls: 75 };
    pub const BALL_90: Self =
        Self { variant: Variant::Ball90, grid: Grid { rows: 3, columns: 5, free_centre: false }, balls: 90 };
    pub const BALL_80: Self = Self { variant: Variant::Ball80, grid: Grid::square(4, false), balls: 80 };
    pub const BALL_30: Self = Self { variant: Variant::Ball30, grid: Grid::square(3, false), balls: 30 };

    /// Called words, from a list of so many distinct entries.
    pub fn words(entries: usize, grid: Grid) -> Result<Self, ListTooShort> {
        let needed = grid.filled_squares();
        if entries < needed {
            return Err(ListTooShort { entries, needed });
        }
        Ok(Self { variant: Variant::Words, grid, balls: Ball::try_from(entries).unwrap_or(Ball::MAX) })
    }

    /// Events, from a list of so many distinct entries.
    pub fn events(entries: usize, grid: Grid) -> Result<Self, ListTooShort> {
        Ok(Self { variant: Variant::Events, ..Self::words(entries, grid)? })
    }

    pub fn variant(self) -> Variant {
        self.variant
    }

    pub fn grid(self) -> Grid {
        self.grid
    }

    /// Balls are numbered from 1 to this.
    pub fn balls(self) -> Ball {
        self.balls
    }

    pub fn has_numbers(self) -> bool {
        self.variant.format().is_some()
    }

    /// How many balls belong to each column, where the columns divide them evenly.
    pub fn balls_per_column(self) -> Option<Ball> {
        matches!(self.variant, Variant::Ball75 | Variant::Ball80 | Variant::Ball30)
            .then(|| self.balls / Ball::from(self.grid.columns))
    }

    /// The letters over a card's columns, or none.
    pub fn column_letters(self) -> &'static str {
        if self.variant == Variant::Ball75 { "BINGO" } else { "" }
    }

    /// A number as the caller says it: `B-12` in 75-ball, `12` elsewhere.
    pub fn announce(self, ball: Ball) -> String {
        match self.column_letters().chars().nth(usize::from(ball.saturating_sub(1) / 15)) {
            Some(letter) => format!("{letter}-{ball}"),
            None => ball.to_string(),
        }
    }
}

impl Variant {
    /// The name that commands use.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Reads `90`, `90-ball` or `Words`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        text.trim_end_matches("ball").trim_end_matches(['-', ' ']).parse().ok()
    }

    /// The format of a number variant. The others depend on their list.
    pub fn format(self) -> Option<Format> {
        match self {
            Self::Ball75 => Some(Format::BALL_75),
            Self::Ball90 => Some(Format::BALL_90),
            Self::Ball80 => Some(Format::BALL_80),
            Self::Ball30 => Some(Format::BALL_30),
            Self::Words | Self::Events => None,
        }
    }
}

impl Grid {
    /// The sides that a square card can have.
    pub const SIDES: RangeInclusive<u8> = 3..=5;

    /// A square card, its side kept within [`Self::SIDES`]. An even side has no centre to give away.
    pub const fn square(side: u8, free_centre: bool) -> Self {
        let side = match side {
            ..=3 => 3,
            4 => 4,
            5.. => 5,
        };
        Self { rows: side, columns: side, free_centre: free_centre && side % 2 == 1 }
    }

    pub fn rows(self) -> usize {
        self.rows.into()
    }

    pub fn columns(self) -> usize {
        self.columns.into()
    }

    pub fn squares(self) -> usize {
        self.rows() * self.columns()
    }

    /// How many squares hold a number or an entry.
    pub fn filled_squares(self) -> usize {
        self.squares() - usize::from(self.free_centre)
    }

    pub fn all(self) -> Cells {
        (1 << self.squares()) - 1
    }

    /// The free square, or the empty set.
    pub fn free(self) -> Cells {
        Cells::from(self.free_centre) << (self.squares() / 2)
    }

    pub fn cell(self, row: usize, column: usize) -> Cells {
        1 << (row * self.columns() + column)
    }

    /// The squares whose row and column pass the test.
    pub fn cells_where(self, test: impl Fn(usize, usize) -> bool) -> Cells {
        (0..self.squares())
            .filter(|square| test(square / self.columns(), square % self.columns()))
            .fold(0, |cells, square| cells | 1 << square)
    }

    /// A set of squares laid out row by row.
    pub fn lay_out(self, cells: Cells) -> Vec<Vec<bool>> {
        let row = |row| (0..self.columns()).map(|column| cells & self.cell(row, column) != 0).collect();
        (0..self.rows()).map(row).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_75_ball_calls_have_a_letter() {
        let calls = [1, 15, 16, 45, 46, 75].map(|ball| Format::BALL_75.announce(ball));
        assert_eq!(calls, ["B-1", "B-15", "I-16", "N-45", "G-46", "O-75"]);
        assert_eq!(Format::BALL_90.announce(12), "12");
    }

    #[test]
    fn a_list_must_fill_the_card() {
        for (side, free, needed) in
            [(3, true, 8), (3, false, 9), (4, true, 16), (5, true, 24), (5, false, 25)]
        {
            let grid = Grid::square(side, free);
            assert!(Format::words(needed, grid).is_ok());
            assert_eq!(Format::words(needed - 1, grid), Err(ListTooShort { entries: needed - 1, needed }));
        }
    }
}
