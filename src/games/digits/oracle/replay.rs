//! The hypothesis that the player is copying an earlier game, perhaps from its middle or with the digits swapped.

use crate::games::digits::digit::Digit;

/// The six ways to relabel the digits, starting with leaving them alone.
const RELABELLINGS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// The chance that someone who is copying gets the next digit right.
const ACCURACY: f32 = 0.92;

/// How new weight is divided between copies that are exact, relabelled, and out of step.
const EXACT: f32 = 0.7;
const RELABELLED: f32 = 0.15;
const SHIFTED: f32 = 0.15;

#[derive(Debug, Clone)]
pub struct Replay {
    sources: Vec<Source>,
}

/// One digit of an earlier game.
#[derive(Debug, Clone)]
struct Source {
    digit: Digit,
    /// Its place in its game.
    place: usize,
    /// For each relabelling, the weight of the hypothesis that this digit is copied next.
    weights: [f32; 6],
}

impl Replay {
    pub fn of(games: &[Vec<Digit>]) -> Self {
        let digits = games.iter().flat_map(|game| game.iter().enumerate());
        Self { sources: digits.map(|(place, &digit)| Source { digit, place, weights: [0.0; 6] }).collect() }
    }

    /// The weight that all the hypotheses together put on each digit.
    pub fn weights(&self) -> [f32; 3] {
        let mut copied = [0.0; 3];
        for source in &self.sources {
            for (relabelling, weight) in RELABELLINGS.iter().zip(source.weights) {
                copied[relabelling[source.digit.index()]] += weight;
            }
        }
        std::array::from_fn(|digit| (0..3).map(|meant| copied[meant] * likelihood(meant == digit)).sum())
    }

    /// Weighs every hypothesis by how well it predicted `digit`, and moves it on by one place.
    pub fn read(&mut self, digit: Digit) {
        let mut carried = [0.0; 6];
        for source in &mut self.sources {
            let weighed = std::array::from_fn(|i| {
                source.weights[i] * likelihood(RELABELLINGS[i][source.digit.index()] == digit.index())
            });
            source.weights = std::mem::replace(&mut carried, weighed);
        }
    }

    /// Scales the hypotheses by `keep`, and spreads `fresh` weight over copies that start at this `place`.
    pub fn renew(&mut self, keep: f32, fresh: f32, place: usize) {
        let shifted = fresh * SHIFTED / (6 * self.sources.len()) as f32;
        let in_step = fresh / self.sources.iter().filter(|source| source.place == place).count() as f32;
        for source in &mut self.sources {
            for (relabelling, weight) in source.weights.iter_mut().enumerate() {
                *weight = keep * *weight + shifted;
                if source.place == place {
                    *weight += in_step * if relabelling == 0 { EXACT } else { RELABELLED / 5.0 };
                }
            }
        }
    }
}

fn likelihood(copied_right: bool) -> f32 {
    if copied_right { ACCURACY } else { (1.0 - ACCURACY) / 2.0 }
}
