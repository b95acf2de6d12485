//! Reads a sequence, and describes each possible next digit to the network.

use super::counts::{Counts, FADING, LIFETIME, longest_match};
use crate::games::digits::digit::Digit;

pub const FEATURES: usize = 103;
/// The features start with these: context models up to order 3 and the simplest habits. A linear model of them
/// alone is the mixer that the oracle is measured against.
pub const MIXER_FEATURES: usize = 46;

/// The longest sequence that the network is trained on.
pub const MAX_DIGITS: usize = 300;

/// The features of the digits 0, 1 and 2.
pub type Features = [[f32; FEATURES]; 3];

/// The ways to encode a sequence. Each makes different habits easy to see.
#[derive(Debug, Clone, Copy)]
enum Encoding {
    Digits,
    /// The same digit, one up, or one down.
    Steps,
    /// The same digit, onward in the last direction, or back.
    Turns,
}

use Encoding::{Digits, Steps, Turns};

const MIXER_MODELS: [(Encoding, usize); 8] =
    [(Digits, 0), (Digits, 1), (Digits, 2), (Digits, 3), (Steps, 0), (Steps, 1), (Steps, 2), (Steps, 3)];
const FURTHER_MODELS: [(Encoding, usize); 4] = [(Digits, 4), (Turns, 0), (Turns, 1), (Turns, 2)];

#[derive(Debug, Clone)]
pub struct Reader {
    /// The sequence so far, in each encoding.
    past: [Vec<usize>; 3],
    models: Vec<(Encoding, Counts)>,
    /// The last step that was not a repeat.
    direction: usize,
    /// Whether the first digit read was the first that its player wrote. People start differently.
    from_opening: bool,
}

impl Reader {
    pub fn opening() -> Self {
        let models = MIXER_MODELS.into_iter().chain(FURTHER_MODELS).flat_map(|(encoding, order)| {
            [LIFETIME, FADING].map(|memory| (encoding, Counts::new(order, memory)))
        });
        Self { past: Default::default(), models: models.collect(), direction: 1, from_opening: true }
    }

    /// For a stretch from the middle of a player's sequence.
    pub fn midway() -> Self {
        Self { from_opening: false, ..Self::opening() }
    }

    pub fn read(&mut self, digit: Digit) {
        let symbols = self.symbols(digit);
        for (encoding, counts) in &mut self.models {
            if let Some(symbol) = symbols[*encoding as usize] {
                counts.learn(&self.past[*encoding as usize], symbol);
            }
        }
        self.past.iter_mut().zip(symbols).for_each(|(past, symbol)| past.extend(symbol));
        self.direction = symbols[Steps as usize].filter(|&step| step != 0).unwrap_or(self.direction);
    }

    /// `digit` in each encoding. The first digit of a sequence is neither a step nor a turn.
    fn symbols(&self, digit: Digit) -> [Option<usize>; 3] {
        let step = self.step_from(1, digit);
        [Some(digit.index()), step, step.map(|step| step * self.direction % 3)]
    }

    fn step_from(&self, lag: usize, digit: Digit) -> Option<usize> {
        self.ago(Digits, lag).map(|earlier| digit.step_from(Digit::ALL[earlier]))
    }

    fn ago(&self, encoding: Encoding, lag: usize) -> Option<usize> {
        self.latest(encoding).nth(lag - 1)
    }

    fn latest(&self, encoding: Encoding) -> impl Iterator<Item = usize> {
        self.past[encoding as usize].iter().rev().copied().take(MAX_DIGITS)
    }

    pub fn features(&self) -> Features {
        let matches = [Digits, Steps].map(|encoding| {
            longest_match(&self.past[encoding as usize]).map(|length| (length as f32).ln_1p())
        });
        Digit::ALL.map(|digit| self.describe(digit, &matches).try_into().expect("FEATURES counts them"))
    }

    fn describe(&self, digit: Digit, matches: &[[f32; 3]; 2]) -> Vec<f32> {
        let symbols @ [value, step, turn] = self.symbols(digit);
        let written = self.past[Digits as usize].len().min(MAX_DIGITS);
        let evidence: Vec<f32> = (self.models.iter())
            .map(|&(encoding, ref counts)| {
                let past = &self.past[encoding as usize];
                symbols[encoding as usize].map_or(0.0, |symbol| counts.evidence(past, symbol))
            })
            .collect();
        let (mixer_evidence, further_evidence) = evidence.split_at(2 * MIXER_MODELS.len());
        let mut features = Vec::with_capacity(FEATURES);

        features.extend(mixer_evidence);
        features.extend(one_hot::<3>(value));
        features.extend(one_hot::<3>(value.filter(|_| written == 0)));
        features.extend((1..=5).flat_map(|lag| one_hot::<3>(self.step_from(lag, digit))));
        features.extend(one_hot::<9>(step.zip(self.ago(Steps, 1)).map(|(step, last)| 3 * last + step)));
        debug_assert_eq!(features.len(), MIXER_FEATURES);

        features.extend(further_evidence);
        features.extend(
            evidence.iter().zip(&self.models).map(|(evidence, (_, counts))| evidence * counts.trust()),
        );
        features.extend(one_hot::<3>(turn));
        features.extend((1..=4).flat_map(|lag| one_hot::<3>(self.ago(Turns, lag))));

        // People feel that a digit is overdue, and that a run has gone on for too long.
        let absence = self.latest(Digits).take_while(|&earlier| earlier != digit.index()).count();
        let run = self.latest(Steps).take_while(|&earlier| earlier == 0 && step == Some(0)).count();
        features.extend([absence, run].map(|length| (length as f32).ln_1p() / 2.0));
        for (encoding, lengths) in [Digits, Steps].into_iter().zip(matches) {
            let symbol = symbols[encoding as usize];
            let lately =
                self.latest(encoding).take(16).zip(1..).filter(|&(earlier, _)| Some(earlier) == symbol);
            features.push(lately.map(|(_, lag)| 0.75_f32.powi(lag) / 2.0).sum());
            features.push(symbol.map_or(0.0, |symbol| lengths[symbol] - lengths.iter().sum::<f32>() / 3.0));
        }

        let written = written as f32;
        features.extend([8.0, 40.0].map(|span| f32::from(self.from_opening) * (-written / span).exp()));
        features.extend([written.ln_1p() / 3.0 - 1.0, 1.0]);
        features
    }
}

fn one_hot<const N: usize>(index: Option<usize>) -> [f32; N] {
    std::array::from_fn(|place| f32::from(index == Some(place)))
}
