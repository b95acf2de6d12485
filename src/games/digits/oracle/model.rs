//! The file that `parlor fit` writes and the bot is built with.
//!
//! `weights.json` was fitted to the moves in Brockbank and Vul, "Repeated rock, paper, scissors play reveals
//! limits in adaptive sequential behavior", Cognitive Psychology 151 (2024), which are published under CC0.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::network::Network;
use super::validate::{Score, Trial};
use crate::games::digits::strategy::Strategy;

/// The weights and their measured hit rates share a file, so the figures shown to players stay true.
#[derive(Debug, Serialize, Deserialize)]
pub struct Model {
    pub held_out: Vec<Score>,
    pub network: Network,
}

impl Model {
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Model> = LazyLock::new(|| {
            serde_json::from_str(include_str!("weights.json")).expect("`parlor fit` wrote it")
        });
        &SHIPPED
    }

    /// A strategy's hit rate on the first game of people who were held out of the fit.
    pub fn hit_rate(&self, strategy: Strategy) -> f64 {
        let trial = match strategy {
            Strategy::Original => Trial::Original,
            Strategy::Learner => Trial::Learner,
            Strategy::Oracle => Trial::Oracle,
        };
        self.held_out.iter().find(|score| score.trial == trial).expect("every fit runs this trial").hit_rate
    }
}
