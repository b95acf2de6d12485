//! What a host chooses before a game.

use std::ops::RangeInclusive;
use std::time::Duration;

use rand::Rng;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::chances::first_bingo;
use super::deal::deal_card;
use super::draw::Draw;
use super::format::Ball;
use super::night::WallClock;
use super::programme::{Programme, RoundPlan};
use crate::domain::Time;

/// How long others may still claim after the first true claim, or after the last ball.
pub const CLAIM_WINDOW: Duration = Duration::from_secs(10);
pub const BREAK_BETWEEN_ROUNDS: Duration = Duration::from_secs(60);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub programme: Programme,
    /// The entries of the programme's word rounds: ball 1 is the first.
    pub words: Vec<String>,
    pub pace: Pace,
    /// For each player, up to [`MAX_CARDS`](super::deal::MAX_CARDS).
    pub cards: u8,
    pub marking: Marking,
    pub claims: Claims,
    pub bots: u8,
    pub prize: Option<String>,
    /// Its starter had host rights. Such a game does not give way to a night.
    #[serde(default)]
    pub by_moderator: bool,
    pub night: Option<Night>,
}

/// What makes a game a night: it takes sign-ups, and starts itself.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Night {
    pub title: Option<String>,
    pub starts: Time,
    /// See [`Setup::estimate_minutes`].
    pub minutes: Option<u32>,
    /// When a repeating night comes round again.
    pub next: Option<Time>,
    #[serde(default)]
    pub clock: WallClock,
}

/// The seconds between calls, or 0 for calls by hand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Pace(u8);

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, VariantNames, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Marking {
    Auto,
    Manual,
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, VariantNames, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Claims {
    Button,
    Auto,
}

impl Setup {
    pub const MAX_BOTS: u8 = 20;
    pub const MAX_PLAYERS: usize = 10_000;
    /// The most characters in a prize or a title.
    pub const MAX_TEXT: usize = 100;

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

    /// What a round's balls stand for: nothing in a number round.
    pub fn words_of(&self, round: usize) -> &[String] {
        if self.plan(round).format().has_numbers() { &[] } else { &self.words }
    }

    pub fn word(&self, round: usize, ball: Ball) -> Option<&str> {
        self.words_of(round).get(usize::from(ball).checked_sub(1)?).map(String::as_str)
    }

    /// About how long the programme takes with a middling crowd, unless it is called by hand. The crowd
    /// matters little: ten times the players saves about a sixth of the calls.
    pub fn estimate_minutes(&self, rng: &mut impl Rng) -> Option<u32> {
        const CROWD: usize = 25;
        let interval = self.pace.interval()?;
        let cards = (CROWD + usize::from(self.bots)) * usize::from(self.cards);
        let round = |plan: &RoundPlan| {
            interval.mul_f64(mean_calls(plan, cards, rng)) + CLAIM_WINDOW * plan.stages().len() as u32
        };
        let playing: Duration = self.programme.rounds().iter().map(round).sum();
        let breaks = BREAK_BETWEEN_ROUNDS * (self.rounds() as u32 - 1);
        Some((playing + breaks).as_secs().div_ceil(60) as u32)
    }
}

/// A round lasts until each of its stages has been won.
fn mean_calls(plan: &RoundPlan, cards: usize, rng: &mut impl Rng) -> f64 {
    const DRAWS: usize = 40;
    let format = plan.format();
    let cards: Vec<_> = (0..cards).map(|_| deal_card(format, rng)).collect();
    let mut turn = vec![0; usize::from(format.balls()) + 1];
    let calls = |_| {
        for (place, &ball) in Draw::new(format, rng).order().iter().enumerate() {
            turn[usize::from(ball)] = place + 1;
        }
        let won_on = |pattern| first_bingo(&cards, pattern, &turn, format.balls().into());
        plan.stages().iter().map(won_on).max().unwrap_or(0)
    };
    (0..DRAWS).map(calls).sum::<usize>() as f64 / DRAWS as f64
}

impl Pace {
    pub const BY_HAND: Self = Self(0);
    pub const DEFAULT: Self = Self(10);
    /// Any faster, and a phone could not show a call before the next replaced it.
    pub const TIMED: RangeInclusive<u8> = 3..=120;

    pub fn from_seconds(seconds: i64) -> Option<Self> {
        u8::try_from(seconds).ok().filter(|seconds| *seconds == 0 || Self::TIMED.contains(seconds)).map(Self)
    }

    pub fn seconds(self) -> u8 {
        self.0
    }

    pub fn interval(self) -> Option<Duration> {
        (self != Self::BY_HAND).then(|| Duration::from_secs(self.0.into()))
    }
}
