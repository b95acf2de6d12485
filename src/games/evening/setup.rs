//! What a host chooses before an evening.

use std::time::Duration;

use rand::Rng;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::night::Night;
use super::programme::Programme;
use crate::games::bingo::plan::RoundPlan;
use crate::games::bingo::{self, Claims, Marking, Pace};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub programme: Programme,
    /// The entries of the programme's word rounds.
    pub words: Vec<String>,
    pub pace: Pace,
    pub cards: u8,
    pub marking: Marking,
    pub claims: Claims,
    pub bots: u8,
    pub prize: Option<String>,
    /// Its starter had host rights. Such an evening does not give way to a night.
    #[serde(default)]
    pub by_moderator: bool,
    pub night: Option<Night>,
}

/// Some fields of a [`Setup`], as they are stored. An edit of the title must not store a long word list again.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Changes(Map<String, Value>);

impl Setup {
    /// A programme with every other choice at its default.
    pub fn new(programme: impl Into<Programme>) -> Self {
        Self {
            programme: programme.into(),
            words: Vec::new(),
            pace: Pace::DEFAULT,
            cards: 1,
            marking: Marking::Auto,
            claims: Claims::Button,
            bots: 0,
            prize: None,
            by_moderator: false,
            night: None,
        }
    }

    pub fn plan(&self, round: usize) -> &RoundPlan {
        &self.programme.rounds()[round]
    }

    pub fn rounds(&self) -> usize {
        self.programme.rounds().len()
    }

    /// The setup of one round, with nobody in it yet.
    pub fn round(&self, round: usize) -> bingo::Setup {
        let (&Setup { pace, cards, marking, claims, bots, .. }, plan) = (self, self.plan(round).clone());
        bingo::Setup {
            words: if plan.format().has_numbers() { Vec::new() } else { self.words.clone() },
            plan,
            pace,
            cards,
            marking,
            claims,
            bots,
            prize: self.prize.clone(),
            round,
            rounds: self.rounds(),
            players: Default::default(),
            pause: None,
        }
    }

    /// About how long the programme takes, unless it is called by hand.
    pub fn estimate_minutes(&self, rng: &mut impl Rng) -> Option<u32> {
        let length: Option<Duration> = (0..self.rounds()).map(|round| self.round(round).estimate(rng)).sum();
        Some(length?.as_secs().div_ceil(60) as u32)
    }

    pub(super) fn changes_to(&self, new: &Setup) -> Changes {
        let old = self.fields();
        Changes(new.fields().into_iter().filter(|(name, value)| old[name] != *value).collect())
    }

    pub(super) fn changed(&self, changes: &Changes) -> Setup {
        let fields = self.fields().into_iter().chain(changes.0.clone()).collect();
        serde_json::from_value(Value::Object(fields)).expect("changes are fields of a setup")
    }

    fn fields(&self) -> Map<String, Value> {
        serde_json::to_value(self)
            .and_then(serde_json::from_value)
            .expect("a setup is a struct of plain data")
    }
}
