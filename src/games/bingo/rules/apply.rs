//! How each event changes the game.

use std::mem;
use std::sync::Arc;

use super::{Bingo, FalseClaims};
use crate::domain::{Seat, Time};
use crate::games::bingo::draw::{Draw, commitment};
use crate::games::bingo::event::{Ending, Event};
use crate::games::bingo::format::Ball;
use crate::games::bingo::pattern::Pattern;
use crate::games::bingo::results::{Reveal, RoundRecord, StageRecord};
use crate::games::bingo::setup::{Pace, Setup};
use crate::games::bingo::table::{Claim, Holder, Table};

impl Bingo {
    pub(super) fn fold(&mut self, event: &Event, at: Time) {
        self.last_active = at;
        match *event {
            Event::Joined { seat } => {
                self.players.insert(seat);
                self.table.arrive(Holder::Person(seat));
            }
            Event::Left { seat } => {
                self.sign_up.to_remind.remove(&seat);
                if self.players.remove(&seat) {
                    self.table.leave(Holder::Person(seat));
                }
            }

            Event::ReminderSet { seat, wanted: true } => _ = self.sign_up.to_remind.insert(seat),
            Event::ReminderSet { seat, wanted: false } => _ = self.sign_up.to_remind.remove(&seat),
            Event::Reminded { .. } => {
                self.sign_up.to_remind.clear();
                self.sign_up.reminder_sent = true;
            }
            Event::Revised { ref setup } => self.adopt(setup, at),
            Event::KeptWaiting { .. } => self.sign_up.last_kept_waiting = Some(at),

            Event::TableLaid { round } => {
                self.round = round;
                self.table = Table::new(self.setup.plan(round).clone());
                self.forget_claims();
                self.false_claims.clear();
            }
            Event::Dealt { ref hands } => {
                hands.iter().for_each(|(holder, cards)| self.table.deal(*holder, cards))
            }
            Event::RoundOpened { ref draw } => self.start_record(draw.clone(), at),
            Event::Called { ball, by } => {
                self.table.call(ball);
                self.timer = None;
                self.last_call_by_hand = by.map(|seat| (seat, at));
                if self.pace == Pace::BY_HAND && self.records[self.round].timed {
                    self.record_mut(self.round).timed = false;
                }
            }
            Event::Uncalled { ball, .. } => self.uncall(ball),
            Event::Marked { seat, ball, marked } => self.table.mark(Holder::Person(seat), ball, marked),
            Event::CaughtUp { seat } => self.table.catch_up(Holder::Person(seat)),
            Event::Claimed { ref holders } => self.accept_claims(holders),
            Event::ClaimedFalsely { seat } => self.count_false_claim(seat, at),
            Event::StageClosed => {
                let stage = StageRecord::close(&self.table, mem::take(&mut self.claims));
                self.record_mut(self.round).stages.push(stage);
            }
            Event::StageOpened => {
                self.table.next_stage();
                self.forget_claims();
                self.timer = None;
            }
            Event::RoundClosed => {
                let reveal = Reveal { called: self.table.called().to_vec(), draw: self.draw.take() };
                self.record_mut(self.round).reveal = Some(reveal);
            }
            Event::Ended { ending } => self.finish(ending, at),

            Event::Paused { cause } => self.pause = Some(cause),
            Event::Resumed => {
                self.pause = None;
                self.restart_timer(at);
            }
            Event::PaceSet { pace } => {
                self.pace = pace;
                self.restart_timer(at);
            }
            Event::HandedOver { to } => self.host = to,
            Event::Skipped { .. } => {}
            Event::Voided { round, .. } => self.record_mut(round).void = true,
            Event::TieBroken { round, stage, seat } => {
                self.record_mut(round).stages[stage].drawn = Some(seat)
            }

            Event::Delivered => self.timer = Some(at),
            Event::Renewed => {
                self.restart_timer(at);
                self.last_call_by_hand = None;
                self.false_claims.clear();
            }
        }
    }

    fn adopt(&mut self, setup: &Setup, at: Time) {
        let starts = |setup: &Setup| setup.night.as_ref().map(|night| night.starts);
        if starts(setup) != starts(&self.setup) {
            self.sign_up.announced = at;
            self.sign_up.moved_from = starts(&self.setup);
            self.sign_up.reminder_sent = false;
            self.sign_up.last_kept_waiting = None;
        }
        self.pace = setup.pace;
        self.setup = Arc::new(setup.clone());
    }

    /// Stopping a weekly night before it begins cancels the series. After downtime, its next date may be later.
    fn finish(&mut self, ending: Ending, at: Time) {
        let goes_on = ending != Ending::Cancelled && (ending != Ending::Stopped || self.has_begun());
        if let Some(night) = &mut Arc::make_mut(&mut self.setup).night {
            night.next = night.following(at).filter(|_| goes_on).map(|next| next.starts);
        }
        self.ending = Some(ending);
    }

    fn start_record(&mut self, draw: Option<Draw>, at: Time) {
        self.records.push(Arc::new(RoundRecord {
            variant: self.table.plan().format().variant(),
            began: at,
            commitment: draw.as_ref().map(|draw| commitment(&draw.proof(self.setup.words_of(self.round)))),
            stages: Vec::new(),
            timed: true,
            void: false,
            reveal: None,
        }));
        self.draw = draw;
        self.timer = None;
    }

    fn accept_claims(&mut self, holders: &[Holder]) {
        if self.claims.is_empty() {
            self.timer = None;
        }
        self.claims.extend(holders.iter().filter_map(|&holder| self.table.true_claim(holder)));
        self.claimants.extend(holders);
    }

    fn count_false_claim(&mut self, seat: Seat, at: Time) {
        let calls = self.table.called().len();
        let earlier =
            self.false_claims.get(&seat).filter(|run| run.calls == calls).map_or(0, |run| run.count);
        self.false_claims.insert(seat, FalseClaims { count: earlier.saturating_add(1), calls, last: at });
    }

    /// A win stays if any of its holder's cards still has the pattern, in closed stages too.
    fn uncall(&mut self, ball: Ball) {
        self.table.uncall(ball);
        let table = &self.table;
        let still_stands = |claim: &mut Claim, pattern: &Pattern| {
            let card = table.hand(claim.holder).iter().position(|held| pattern.is_complete(held.covered));
            card.map(|card| claim.card = card).is_some()
        };
        let closed =
            Arc::make_mut(&mut self.records[self.round]).stages.iter_mut().map(|stage| &mut stage.winners);
        for (pattern, wins) in table.plan().stages().iter().zip(closed.chain([&mut self.claims])) {
            wins.retain_mut(|claim| still_stands(claim, pattern));
        }
        self.claimants = self.claims.iter().map(|claim| claim.holder).collect();
    }

    fn forget_claims(&mut self) {
        self.claims.clear();
        self.claimants.clear();
    }

    /// A timer that is still waiting for its post goes on waiting.
    fn restart_timer(&mut self, at: Time) {
        self.timer = self.timer.and(Some(at));
    }

    fn record_mut(&mut self, round: usize) -> &mut RoundRecord {
        Arc::make_mut(&mut self.records[round])
    }
}
