//! Work that goes by the calendar.

use std::time::Duration;

use super::Dispatcher;

const INTERVAL: Duration = Duration::from_secs(15);

impl Dispatcher {
    /// Does the chores until the process ends.
    pub async fn do_chores_for_ever(&self) {
        loop {
            self.do_chores().await;
            tokio::time::sleep(INTERVAL).await;
        }
    }

    /// Each chore finds its work in the database, so one that fails is simply done next time.
    pub async fn do_chores(&self) {
        let runtime = &self.runtime;
        let mut outcomes = Vec::new();
        for game in self.catalog.games {
            if let Some(chore) = game.extras.chore {
                outcomes.push((game.hosted.kind.name(), chore(runtime).await));
            }
        }
        outcomes.push(("lost servers", runtime.delete_lost_servers().await));
        outcomes.push(("tickets", runtime.store.expire_tickets(runtime.now()).await.map_err(Into::into)));
        for (chore, outcome) in outcomes {
            if let Err(failure) = outcome {
                tracing::warn!(chore, ?failure, "a chore failed");
            }
        }
    }
}
