//! Exact odds.
//!
//! Cards on one draw do not finish independently: a draw that is heavy in one column helps them all alike,
//! so `1 - (1 - p)^n` promises a bingo too early. But once it is known how many balls are out *in each
//! column*, the cards are independent. So this finds one card's chance for every such tuple of counts,
//! raises it to the number of cards, and weighs the tuples by how many draws lead to each.

use std::collections::HashMap;

use super::{Odds, Room};
use crate::games::bingo::format::{Cells, Variant};

/// Squares whose numbers are picked evenly from balls that no other square uses.
struct Column {
    cells: Cells,
    balls: usize,
}

/// A number for each tuple of counts, one count a column. The first column's count changes fastest.
type Table = Vec<f64>;

impl Room {
    /// None for several 90-ball tickets, whose rows depend on which balls are out and not just how many.
    pub fn exact_odds(&self) -> Option<Odds> {
        let columns = self.columns()?;
        let balls = usize::from(self.format.balls());
        let mut winning_draws = vec![0.0; balls + 1];
        for (chance, (calls, draws)) in self.chances_of_one_card(&columns).into_iter().zip(draws(&columns)) {
            // `1 - (1 - chance)^cards`, without losing a tiny chance to rounding.
            winning_draws[calls] -= draws * ((-chance.min(1.0)).ln_1p() * f64::from(self.cards)).exp_m1();
        }
        let mut cdf: Vec<f64> = Vec::with_capacity(balls + 1);
        for (calls, winning) in winning_draws.into_iter().enumerate() {
            let share = winning / choose(balls, calls);
            cdf.push(if share > 1.0 - 1e-12 { 1.0 } else { share.max(cdf.last().copied().unwrap_or(0.0)) });
        }
        Some(Odds { cdf, sample: None })
    }

    fn columns(&self) -> Option<Vec<Column>> {
        let grid = self.format.grid();
        match self.format.balls_per_column() {
            Some(balls) if self.cards > 1 => {
                let cells = |index| grid.cells_where(|_, column| column == index) & !grid.free();
                let column = |index| Column { cells: cells(index), balls: balls.into() };
                Some((0..grid.columns()).map(column).collect())
            }
            None if self.cards > 1 && self.format.variant() == Variant::Ball90 => None,
            // To one card all balls are alike, and word cards have no columns anyway.
            _ => Some(vec![Column { cells: grid.all() & !grid.free(), balls: self.format.balls().into() }]),
        }
    }

    /// By the number of balls out in each column.
    fn chances_of_one_card(&self, columns: &[Column]) -> Table {
        let mut terms = vec![0.0; columns.iter().map(|column| column.squares() + 1).product()];
        for (union, weight) in inclusion_exclusion(self.pattern.ways()) {
            let place = |place, column: &Column| {
                place * (column.squares() + 1) + (union & column.cells).count_ones() as usize
            };
            terms[columns.iter().rev().fold(0, place)] += weight as f64;
        }
        // The terms alternate in sign. They cancel here, among whole numbers, where nothing is rounded, into
        // how many sets of covered squares win.
        let winning_sets = transform(terms, columns, Column::squares, |column, needed, covered| {
            covered.checked_sub(needed).map_or(0.0, |extra| choose(column.squares() - needed, extra))
        });
        transform(winning_sets, columns, |column| column.balls, Column::chance_of_covering)
    }
}

impl Column {
    fn squares(&self) -> usize {
        self.cells.count_ones() as usize
    }

    /// The chance that `out` balls cover a given set of `covered` squares and no others.
    fn chance_of_covering(&self, covered: usize, out: usize) -> f64 {
        let missing_the_card = |misses| choose(self.balls - self.squares(), misses);
        out.checked_sub(covered).map_or(0.0, missing_the_card) / choose(self.balls, out)
    }
}

/// Weights such that "some way is covered" equals the weighted sum of "this union of ways is covered".
///
/// Equal unions are merged as they arise, which keeps 220 ways to a few thousand terms and not 2^220.
fn inclusion_exclusion(ways: &[Cells]) -> HashMap<Cells, i64> {
    let mut terms = HashMap::new();
    for &way in ways {
        let overlaps: Vec<(Cells, i64)> =
            terms.iter().map(|(union, weight): (_, &i64)| (union | way, -weight)).collect();
        for (union, weight) in overlaps.into_iter().chain([(way, 1)]) {
            *terms.entry(union).or_default() += weight;
        }
        terms.retain(|_, weight| *weight != 0);
    }
    terms
}

/// From a table by counts of squares to one by other counts, which run up to `most`. Each old entry adds to
/// each new one with the product of the columns' `factor(column, old count, new count)`.
///
/// A product can be applied one column at a time. Each pass moves its column from first to last.
fn transform(
    table: Table,
    columns: &[Column],
    most: impl Fn(&Column) -> usize,
    factor: impl Fn(&Column, usize, usize) -> f64,
) -> Table {
    columns.iter().fold(table, |table, column| {
        let mut next = Vec::new();
        for new in 0..=most(column) {
            let factors: Vec<f64> = (0..=column.squares()).map(|old| factor(column, old, new)).collect();
            let weigh =
                |run: &[f64]| run.iter().zip(&factors).map(|(entry, factor)| entry * factor).sum::<f64>();
            next.extend(table.chunks(factors.len()).map(weigh));
        }
        next
    })
}

/// For each tuple of balls out, in a [`Table`]'s order: their sum, and how many sets of balls have that tuple.
fn draws(columns: &[Column]) -> Vec<(usize, f64)> {
    columns.iter().fold(vec![(0, 1.0)], |table, column| {
        let with = |out| {
            let sets = choose(column.balls, out);
            table.iter().map(move |&(calls, draws)| (calls + out, draws * sets))
        };
        (0..=column.balls).flat_map(with).collect()
    })
}

/// The longest word list gives `choose(1000, 500)`, about 10^299, which a float still holds.
fn choose(all: usize, some: usize) -> f64 {
    let Some(rest) = all.checked_sub(some) else { return 0.0 };
    (0..some.min(rest)).fold(1.0, |sets, taken| sets * (all - taken) as f64 / (taken + 1) as f64)
}
