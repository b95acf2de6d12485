//! How many edits of private messages a channel takes. Discord does not say, so it is learnt from a refusal.

use std::collections::{HashMap, VecDeque};
use std::sync::Mutex;
use std::time::Duration;

use tokio::time::Instant;

use super::{lock, sweep_if_full};
use crate::domain::ChannelId;

const WINDOW: Duration = Duration::from_secs(60);
/// The lowest limit that Discord's users report.
const REPORTED: usize = 30;
const LEAST: usize = 6;
/// Long enough for any evening.
const REMEMBERED_FOR: Duration = Duration::from_secs(24 * 60 * 60);
/// A refusal with a shorter wait may come from some other limit, so it is soon forgotten.
const SHORT_WAIT: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct EditLimits(Mutex<HashMap<ChannelId, EditLimit>>);

#[derive(Default)]
pub struct EditLimit {
    /// The edits of the last [`WINDOW`].
    sent: VecDeque<Instant>,
    paused_until: Option<Instant>,
    learnt: Option<Learnt>,
}

#[derive(Clone, Copy)]
struct Learnt {
    in_a_window: usize,
    until: Instant,
}

impl EditLimits {
    pub fn is_limited(&self, channel: ChannelId) -> bool {
        lock(&self.0).get(&channel).is_some_and(|limit| limit.learnt(Instant::now()).is_some())
    }

    pub fn with<T>(&self, channel: ChannelId, act: impl FnOnce(&mut EditLimit, Instant) -> T) -> T {
        let (mut limits, now) = (lock(&self.0), Instant::now());
        sweep_if_full(&mut limits, |_, limit| {
            limit.learnt(now).is_some() || limit.sent.back().is_some_and(|&last| now < last + WINDOW)
        });
        act(limits.entry(channel).or_default(), now)
    }
}

impl EditLimit {
    /// Counts an edit, or says when to ask again. A third of a limit is kept for winners, and the rest is spread
    /// over the minute, so that each call leaves something for the next.
    pub fn take(&mut self, is_for_winner: bool, now: Instant) -> Result<(), Instant> {
        while self.sent.pop_front_if(|&mut sent| sent + WINDOW <= now).is_some() {}
        let mut next = self.paused_until;
        if let Some(Learnt { in_a_window, .. }) = self.learnt(now) {
            let room = if is_for_winner { in_a_window } else { in_a_window - in_a_window / 3 };
            let has_room = self.sent.len().checked_sub(room).map(|over| self.sent[over] + WINDOW);
            let spread = self.sent.back().filter(|_| !is_for_winner).map(|&last| last + WINDOW / room as u32);
            next = next.max(has_room).max(spread);
        }
        if let Some(next) = next.filter(|&next| now < next) {
            return Err(next);
        }
        self.sent.push_back(now);
        Ok(())
    }

    /// The edit that was counted last has been refused.
    pub fn refused(&mut self, wait: Duration, now: Instant) {
        self.sent.pop_back();
        let was_paused = self.paused_until.replace(now + wait).is_some_and(|until| now < until);
        let (passed, old) = (self.sent.len(), self.learnt(now));
        if wait < SHORT_WAIT {
            // Discord's count starts anew after the wait.
            self.sent.clear();
        }
        let in_a_window = match old {
            _ if wait < SHORT_WAIT && passed < REPORTED => return,
            None => passed.max(REPORTED),
            // It left together with the one that was refused first.
            Some(old) if was_paused => old.in_a_window.min(passed.max(REPORTED)),
            Some(old) => (old.in_a_window * 3 / 4).max(LEAST),
        };
        let until = now + if wait < SHORT_WAIT { 3 * WINDOW } else { REMEMBERED_FOR };
        self.learnt = Some(Learnt { in_a_window, until: old.map_or(until, |old| old.until.max(until)) });
    }

    fn learnt(&self, now: Instant) -> Option<Learnt> {
        self.learnt.filter(|learnt| now < learnt.until)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Discord's side: so many edits in each minute. Returns the edits made, the refusals and the winners turned away.
    fn play(allowed: usize, minutes: u64) -> (usize, usize, usize) {
        let (mut limit, start) = (EditLimit::default(), Instant::now());
        let (mut used, mut refusals, mut unheard) = (vec![0; minutes as usize], 0, 0);
        for second in 0..60 * minutes {
            let now = start + Duration::from_secs(second);
            let has_winners = second > 90 && second % 45 == 0;
            for is_for_winner in (0..70).map(|card| has_winners && card < 3) {
                let used = &mut used[second as usize / 60];
                if limit.take(is_for_winner, now).is_err() {
                    unheard += usize::from(is_for_winner);
                } else if *used < allowed {
                    *used += 1;
                } else {
                    limit.refused(Duration::from_secs(60 - second % 60), now);
                    refusals += 1;
                }
            }
        }
        (used.iter().sum(), refusals, unheard)
    }

    #[test]
    fn one_refusal_teaches_the_limit_and_winners_always_have_room() {
        assert_eq!(play(usize::MAX, 2), (70 * 120, 0, 0));
        for allowed in [30, 100] {
            let (edits, refusals, unheard) = play(allowed, 30);
            assert_eq!((refusals, unheard), (1, 0));
            assert!(edits > 30 * allowed / 2, "{edits}");
        }
        let (_, refusals, _) = play(12, 30);
        assert!(refusals <= 4, "{refusals}");
    }

    #[test]
    fn a_stray_refusal_is_only_a_pause() {
        for (edits, is_over_after) in [(10, 1), (100, 181)] {
            let (mut limit, start) = (EditLimit::default(), Instant::now());
            (0..edits).for_each(|_| limit.take(false, start).unwrap());
            limit.refused(Duration::from_secs(1), start);
            assert_eq!(limit.take(true, start), Err(start + Duration::from_secs(1)));
            assert_eq!(limit.take(true, start + Duration::from_secs(1)), Ok(()));
            assert!((0..500).all(|_| limit.take(false, start + Duration::from_secs(is_over_after)).is_ok()));
        }
    }
}
