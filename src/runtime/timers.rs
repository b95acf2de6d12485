//! Wakes games when they are due. One task does this for all of them.

use std::time::Duration;

use super::Runtime;
use super::downtime::CLOCK_CHECK;

/// After long downtime thousands of games are due at once. They are woken in bursts, so that players' own
/// requests are not stuck behind them.
const BURST: usize = 40;
const BETWEEN_BURSTS: Duration = Duration::from_millis(10);

impl Runtime {
    /// Lets deadlines run by the clock. Call it once, when players can be heard.
    pub fn start_timers(&self) {
        let runtime = self.clone();
        runtime.start_watching_clock();
        tokio::spawn(async move {
            while !runtime.is_closing() {
                runtime.check_clock();
                if runtime.wake_due() == BURST {
                    tokio::time::sleep(BETWEEN_BURSTS).await;
                    continue;
                }
                let wait =
                    runtime.directory.next_alarm().map_or(CLOCK_CHECK, |alarm| alarm.since(runtime.now()));
                let _ =
                    tokio::time::timeout(wait.min(CLOCK_CHECK), runtime.directory.sooner.notified()).await;
            }
        });
    }

    /// Moves a simulated clock on, stopping at every deadline until all that follows from it is done.
    pub async fn skip(&self, span: Duration) {
        let end = self.now() + span;
        self.quiet().await;
        while let Some(alarm) = self.directory.next_alarm().filter(|&alarm| alarm <= end) {
            self.clock.advance_to(alarm);
            self.wake_due();
            self.quiet().await;
        }
        self.clock.advance_to(end);
    }

    /// Any mail makes a game catch up with its deadline, so the task itself has nothing to do.
    fn wake_due(&self) -> usize {
        let now = self.now();
        let due = std::iter::from_fn(|| self.directory.take_due(now)).take(BURST);
        due.map(|game| self.tell(game, |_, _| ())).count()
    }
}
