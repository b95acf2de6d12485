//! Fitting the network to people's sequences, by Adam on the log loss. Equal input gives equal weights.

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::network::{Member, Network, Units, add_scaled, softmax};
use super::reader::{FEATURES, Features, MAX_DIGITS, MIXER_FEATURES, Reader};
use crate::games::digits::LENGTH;
use crate::games::digits::digit::Digit;

const MEMBERS: u64 = 4;
const EPOCHS: usize = 4;
/// A small file is passed over more often, until it has had this many updates.
const MIN_STEPS: usize = 200;
const BATCH: usize = 256;
const LEARNING_RATE: f32 = 0.004;
const WEIGHT_DECAY: f32 = 4e-4;

/// A player has only one opening, so game-length stretches, this far apart, are also used as examples.
const STRIDE: usize = 20;
/// The weight of a real opening, where such a stretch has 1.
const OPENING_WEIGHT: f32 = 2.0;
const BACKGROUND_WEIGHT: f32 = 0.4;

/// One person's sequence, and the examples drawn from it.
pub struct Player {
    pub digits: Vec<Digit>,
    /// Played under other conditions: worth learning from, but not worth being measured on.
    pub background: bool,
    /// The whole sequence read from its opening, and then the stretches.
    examples: Vec<Example>,
}

struct Example {
    features: Features,
    digit: Digit,
    weight: f32,
}

impl Player {
    pub fn new(mut digits: Vec<Digit>, background: bool) -> Self {
        digits.truncate(MAX_DIGITS);
        let stretches =
            digits.windows(LENGTH).skip(STRIDE / 2).step_by(STRIDE).map(|stretch| (stretch, false));
        let mut examples = Vec::new();
        for (digits, from_opening) in [(&digits[..], true)].into_iter().chain(stretches) {
            let mut reader = if from_opening { Reader::opening() } else { Reader::midway() };
            for (place, &digit) in digits.iter().enumerate() {
                let weight = if from_opening && place < LENGTH { OPENING_WEIGHT } else { 1.0 }
                    * if background { BACKGROUND_WEIGHT } else { 1.0 };
                examples.push(Example { features: reader.features(), digit, weight });
                reader.read(digit);
            }
        }
        Self { digits, background, examples }
    }
}

/// The oracle's network for these players.
pub fn oracle(players: &[&Player]) -> Network {
    let examples = players.iter().flat_map(|player| &player.examples);
    let examples: Vec<_> = examples.map(|example| (example, example.weight)).collect();
    let members = (0..MEMBERS).into_par_iter().map(|seed| {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut member = Member::linear(FEATURES);
        for row in member.input.iter_mut().chain([&mut member.output]) {
            row[1..].fill_with(|| rng.random_range(-0.15..0.15));
        }
        train(member, examples.clone(), WEIGHT_DECAY, &mut rng)
    });
    Network(members.collect())
}

/// The baseline: logistic regression on the mixer's features, over whole sequences, with an L2 weight of 1.
pub(super) fn mixer(players: &[&Player]) -> Network {
    let examples = players.iter().flat_map(|player| &player.examples[..player.digits.len()]);
    let examples: Vec<_> = examples.map(|example| (example, 1.0)).collect();
    let decay = 1.0 / examples.len() as f32;
    let mut rng = StdRng::seed_from_u64(0);
    // Three times the passes, so that it converges.
    Network(vec![train(Member::linear(MIXER_FEATURES), examples.repeat(3), decay, &mut rng)])
}

fn train(mut member: Member, mut examples: Vec<(&Example, f32)>, decay: f32, rng: &mut StdRng) -> Member {
    let batches = examples.len().div_ceil(BATCH).max(1);
    let epochs = EPOCHS.max(MIN_STEPS / batches);
    let batch_weight = examples.iter().map(|(_, weight)| weight).sum::<f32>() / batches as f32;
    let mut moments = vec![(0.0_f32, 0.0_f32); member.weights_mut().count()];
    for epoch in 0..epochs {
        examples.shuffle(rng);
        for (index, batch) in examples.chunks(BATCH).enumerate() {
            let mut gradient =
                Member { input: vec![Units::default(); member.input.len()], output: Units::default() };
            for &(example, weight) in batch {
                member.add_gradient(example, weight / batch_weight, &mut gradient);
            }
            let rate = LEARNING_RATE * (1.0 - (epoch * batches + index) as f32 / (epochs * batches) as f32);
            for ((weight, slope), (mean, square)) in
                member.weights_mut().zip(gradient.weights_mut()).zip(&mut moments)
            {
                let slope = *slope + decay * *weight;
                *mean += 0.1 * (slope - *mean);
                *square += 0.01 * (slope * slope - *square);
                *weight -= rate * *mean / (square.sqrt() + 1e-6);
            }
        }
    }
    // Four decimals lose nothing, and keep the file small.
    member.weights_mut().for_each(|weight| *weight = (*weight * 1e4).round() / 1e4);
    member
}

impl Member {
    /// Only its linear unit is connected. A ReLU whose weights are all 0 never learns.
    fn linear(features: usize) -> Self {
        let output = std::array::from_fn(|unit| f32::from(unit == 0));
        Self { input: vec![Units::default(); features], output }
    }

    fn add_gradient(&self, example: &Example, weight: f32, gradient: &mut Self) {
        let hidden = example.features.each_ref().map(|features| self.hidden(features));
        let odds = softmax(hidden.each_ref().map(|hidden| self.score(hidden)));
        for (digit, (hidden, features)) in hidden.iter().zip(&example.features).enumerate() {
            let error = weight * (odds[digit] - f32::from(digit == example.digit.index()));
            add_scaled(&mut gradient.output, hidden, error);
            let active = |unit: usize| f32::from(unit == 0 || hidden[unit] > 0.0);
            let hidden_error = std::array::from_fn(|unit| error * self.output[unit] * active(unit));
            for (row, &feature) in gradient.input.iter_mut().zip(features) {
                add_scaled(row, &hidden_error, feature);
            }
        }
    }
}
