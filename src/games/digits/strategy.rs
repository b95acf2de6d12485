//! The three predictors under one type. A prediction is asked for before its digit is handed over.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::classic::Classic;
use super::digit::Digit;
use super::oracle::{Model, Network, Oracle};

/// From the weakest to the strongest.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, VariantNames, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Strategy {
    #[serde(rename = "1978")]
    #[strum(serialize = "1978")]
    Original,

    Learner,

    Oracle,
}

impl Strategy {
    pub const ALL: [Self; 3] = [Self::Original, Self::Learner, Self::Oracle];

    pub const fn name(self) -> &'static str {
        self.into_str()
    }

    /// A predictor at the start of a game. Only `oracle` reads the player's earlier games, oldest first.
    pub fn predictor(self, earlier: &[Vec<Digit>]) -> Predictor<'static> {
        match self {
            Self::Original => Predictor::Classic(Box::new(Classic::original())),
            Self::Learner => Predictor::Classic(Box::new(Classic::learner())),
            Self::Oracle => Predictor::oracle(&Model::shipped().network, earlier),
        }
    }
}

/// A strategy in the middle of a game.
#[derive(Debug, Clone)]
pub enum Predictor<'a> {
    Classic(Box<Classic>),
    Oracle(Box<Oracle<'a>>),
}

/// A digit and the prediction that was made for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub prediction: Digit,
    pub digit: Digit,
}

impl Round {
    pub fn is_hit(self) -> bool {
        self.prediction == self.digit
    }
}

impl<'a> Predictor<'a> {
    pub fn oracle(network: &'a Network, earlier: &[Vec<Digit>]) -> Self {
        Self::Oracle(Box::new(Oracle::new(network, earlier)))
    }

    /// Predicts, and only then looks at `digit`.
    pub fn play(&mut self, digit: Digit, rng: &mut impl Rng) -> Round {
        let round = Round { prediction: self.predict(rng), digit };
        self.observe(round);
        round
    }

    /// Plays all of `digits`, and counts the hits.
    pub fn hits(mut self, digits: &[Digit], rng: &mut impl Rng) -> usize {
        digits.iter().filter(|&&digit| self.play(digit, rng).is_hit()).count()
    }

    fn predict(&self, rng: &mut impl Rng) -> Digit {
        match self {
            Self::Classic(classic) => classic.predict(|| rng.random()),
            Self::Oracle(oracle) => oracle.predict(rng),
        }
    }

    pub fn observe(&mut self, round: Round) {
        match self {
            Self::Classic(classic) => classic.observe(round.digit, round.is_hit()),
            Self::Oracle(oracle) => oracle.observe(round.digit, round.is_hit()),
        }
    }

    /// The digit that it expects least, or `None` while it is guessing at random.
    pub fn least_expected(&self) -> Option<Digit> {
        let scores = match self {
            Self::Classic(classic) => classic.scores().map(|score| score as f32),
            Self::Oracle(oracle) if oracle.is_outguessed() => return None,
            Self::Oracle(oracle) => oracle.odds(),
        };
        Digit::ALL.into_iter().min_by(|a, b| scores[a.index()].total_cmp(&scores[b.index()]))
    }
}
