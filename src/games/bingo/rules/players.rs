//! The moves that anybody may make.

use std::time::Duration;

use rand::rngs::StdRng;

use super::{Bingo, Decision};
use crate::domain::{Seat, Time};
use crate::games::bingo::deal::deal_hand;
use crate::games::bingo::event::Event;
use crate::games::bingo::format::Ball;
use crate::games::bingo::moves::Refusal;
use crate::games::bingo::setup::{Claims, Marking, Setup};
use crate::games::bingo::table::{HeldCard, Holder};

/// So many false claims on one call earn a cooldown, which the next call ends early.
const FALSE_CLAIMS_ALLOWED: u8 = 3;
const COOLDOWN: Duration = Duration::from_secs(10);

impl Bingo {
    /// Joining twice changes nothing, and one who comes back gets the same cards.
    pub(super) fn join(&self, seat: Seat, rng: &mut StdRng) -> Decision {
        if self.players.contains(&seat) {
            return Ok(Vec::new());
        }
        if self.players.len() >= Setup::MAX_PLAYERS {
            return Err(Refusal::Full);
        }
        let mut events = vec![Event::Joined { seat }];
        if self.table.hand(Holder::Person(seat)).is_empty() {
            let cards =
                deal_hand(self.table.plan().format(), self.setup.cards.into(), self.table.dealt(), rng);
            events.push(Event::Dealt { hands: vec![(Holder::Person(seat), cards)] });
        }
        Ok(events)
    }

    pub(super) fn leave(&self, seat: Seat) -> Decision {
        if !self.players.contains(&seat) {
            return Err(Refusal::NotJoined);
        }
        Ok(vec![Event::Left { seat }])
    }

    pub(super) fn mark(&self, seat: Seat, ball: Ball) -> Decision {
        let holding = self.cards_to_mark(seat)?.iter().find(|held| held.card.square_of(ball) != 0);
        let held = holding.ok_or(Refusal::NotOnCard { ball })?;
        Ok(vec![Event::Marked { seat, ball, marked: held.marks & held.card.square_of(ball) == 0 }])
    }

    pub(super) fn catch_up(&self, seat: Seat) -> Decision {
        let is_behind = self.cards_to_mark(seat)?.iter().any(|held| held.marks != held.covered);
        Ok(is_behind.then_some(Event::CaughtUp { seat }).into_iter().collect())
    }

    /// Checks all of a player's cards against the calls. A true claim is looked for before any cooldown.
    pub(super) fn claim(&self, seat: Seat, now: Time) -> Decision {
        let (holder, cards) = (Holder::Person(seat), self.cards_of(seat)?);
        if self.record.is_none() {
            return Err(Refusal::NotBegun);
        }
        if self.claimants.contains(&holder) {
            return Err(Refusal::AlreadyClaimed);
        }
        if self.table.true_claim(holder).is_some() {
            return Ok(match self.setup.claims {
                Claims::Auto => self.claim_automatically(),
                Claims::Button => vec![Event::Claimed { holders: vec![holder] }],
            });
        }
        if self.table.called().is_empty() {
            return Err(Refusal::NothingCalled);
        }
        let in_play = cards.iter().filter(|held| !self.table.sits_out(held));
        let to_go =
            in_play.map(|held| self.table.pattern().to_go(held.covered)).min().ok_or(Refusal::SitsOut)?;
        match self.cooldown_ends(seat) {
            Some(until) if now < until => Err(Refusal::CoolingDown { until, to_go }),
            _ => Ok(vec![Event::ClaimedFalsely { seat }]),
        }
    }

    fn cooldown_ends(&self, seat: Seat) -> Option<Time> {
        let run = self.false_claims.get(&seat)?;
        (run.count >= FALSE_CLAIMS_ALLOWED && run.calls == self.table.called().len())
            .then(|| run.last + COOLDOWN)
    }

    fn cards_to_mark(&self, seat: Seat) -> Result<&[HeldCard], Refusal> {
        match self.setup.marking {
            Marking::Auto => Err(Refusal::MarksAreAutomatic),
            Marking::Manual => self.cards_of(seat),
        }
    }

    fn cards_of(&self, seat: Seat) -> Result<&[HeldCard], Refusal> {
        self.players.contains(&seat).then(|| self.table.hand(Holder::Person(seat))).ok_or(Refusal::NotJoined)
    }
}
