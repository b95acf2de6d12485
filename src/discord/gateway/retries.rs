//! When a shard connects again, and whether it then resumes or logs in.

use std::time::Duration;

use rand::Rng;
use tokio::time::Instant;

use crate::discord::backoff::Backoff;

/// With the ten seconds that a stalled attempt takes, a shard is back within half a minute.
const CONNECTING: Backoff = Backoff::new(Duration::from_millis(250), Duration::from_secs(10));
/// Discord resets the token after 1,000 logins in a day. At the longest wait this makes about 200.
const LOGGING_IN: Backoff = Backoff::new(Duration::from_secs(5), Duration::from_secs(600));
/// A connection that works for this long has ended the trouble.
const STEADY: Duration = Duration::from_secs(10);
/// After so many resumes in a row have failed, a login is tried.
const RESUMES: u32 = 3;
/// So many logins that work may follow each other within [`QUICK`]. Further ones wait as if they had failed.
const QUICK_LOGINS: u32 = 6;
const QUICK: Duration = Duration::from_secs(15 * 60);

/// How far one connection got.
#[derive(Clone, Copy, Default)]
pub struct Attempt {
    pub resumes: bool,
    /// When the login or the resume was sent.
    pub sent: Option<Instant>,
    /// When Discord accepted it.
    pub accepted: Option<Instant>,
}

pub struct Retries {
    failures: u32,
    failed_resumes: u32,
    failed_logins: u32,
    quick_logins: u32,
    last_login: Instant,
    pub next_login: Instant,
}

impl Retries {
    pub fn new() -> Retries {
        let now = Instant::now();
        Retries {
            failures: 0,
            failed_resumes: 0,
            failed_logins: 0,
            quick_logins: 0,
            last_login: now,
            next_login: now,
        }
    }

    /// Whether a shard that has a session should resume it. Resumes are free, so they go on while a login waits.
    pub fn should_resume(&self) -> bool {
        self.failed_resumes < RESUMES || Instant::now() < self.next_login
    }

    /// Discord names a host for resumes. That may be the very one that has failed, so now and then it is skipped.
    pub fn trusts_resume_host(&self) -> bool {
        self.failures % 3 != 2
    }

    /// Notes a connection that has just ended, and returns how long to wait before the next.
    pub fn after(&mut self, attempt: Attempt, rng: &mut impl Rng) -> Duration {
        match attempt {
            Attempt { sent: None, .. } => {}
            Attempt { resumes: true, accepted: None, .. } => self.failed_resumes += 1,
            Attempt { resumes: true, .. } => self.failed_resumes = 0,
            Attempt { sent: Some(at), accepted, .. } => {
                self.failed_logins = if accepted.is_some() { 0 } else { self.failed_logins + 1 };
                self.quick_logins = if at - self.last_login < QUICK { self.quick_logins + 1 } else { 1 };
                let penalty = self.failed_logins.max(self.quick_logins.saturating_sub(QUICK_LOGINS));
                (self.failed_resumes, self.last_login, self.next_login) =
                    (0, at, at + LOGGING_IN.wait(penalty, rng));
            }
        }
        let was_steady = attempt.accepted.is_some_and(|since| since.elapsed() > STEADY);
        self.failures = if was_steady { 0 } else { self.failures + 1 };
        CONNECTING.wait(self.failures.saturating_sub(1), rng)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;

    /// The logins in a day on which every connection ends at once, and the longest wait between two connections.
    async fn a_bad_day(has_session: bool, is_accepted: bool) -> (u32, Duration) {
        let (mut retries, rng, start) = (Retries::new(), &mut StdRng::seed_from_u64(1), Instant::now());
        let (mut logins, mut longest, mut last) = (0, Duration::ZERO, start);
        while start.elapsed() < Duration::from_secs(24 * 60 * 60) {
            let resumes = has_session && retries.should_resume();
            if !resumes {
                tokio::time::sleep_until(retries.next_login).await;
                logins += 1;
            }
            let now = Instant::now();
            longest = longest.max(now - std::mem::replace(&mut last, now));
            let attempt = Attempt { resumes, sent: Some(now), accepted: is_accepted.then_some(now) };
            tokio::time::sleep(retries.after(attempt, rng)).await;
        }
        (logins, longest)
    }

    #[tokio::test(start_paused = true)]
    async fn a_day_of_trouble_takes_a_quarter_of_the_logins_and_resumes_go_on() {
        for (has_session, is_accepted) in [(false, false), (false, true), (true, false)] {
            let (logins, longest) = a_bad_day(has_session, is_accepted).await;
            assert!((150..250).contains(&logins), "{logins} logins");
            assert_eq!(longest <= Duration::from_secs(11), has_session, "{longest:?}");
        }
    }
}
