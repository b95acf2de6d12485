//! Counts work in progress, so that shutdown and the terminal can wait for the end of it.

use tokio::sync::watch;

/// Nothing is ever sent: the channel only counts its receivers.
#[derive(Default)]
pub struct Activity(watch::Sender<()>);

/// One piece of work. Work that leads to more must begin the next before it drops this.
pub type Busy = watch::Receiver<()>;

impl Activity {
    pub fn begin(&self) -> Busy {
        self.0.subscribe()
    }

    pub async fn quiet(&self) {
        self.0.closed().await;
    }
}
