//! A queue of mail for each busy channel. The order of arrival here is the only order that moves have.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tokio::sync::Notify;

use super::lock;
use crate::domain::ChannelId;

pub struct Mailboxes<M>(Mutex<HashMap<ChannelId, Mailbox<M>>>);

struct Mailbox<M> {
    mail: Vec<M>,
    notify: Arc<Notify>,
}

/// How full a mailbox may be for a piece of mail to be let in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    Ordinary,
    /// A claim, or a way out of the game. A flood of other taps must not cost anyone that.
    Urgent,
    /// Timers, AI answers and delivery reports, of which each game has one under way at most.
    Internal,
}

pub enum Sent {
    Queued,
    /// The mailbox is new, so the sender must start a task that reads it whenever this is notified.
    Opened(Arc<Notify>),
    Full,
}

impl<M> Mailboxes<M> {
    pub fn new() -> Self {
        Mailboxes(Mutex::default())
    }

    pub fn send(&self, channel: ChannelId, mail: M, priority: Priority) -> Sent {
        let room = match priority {
            Priority::Ordinary => 4_096,
            Priority::Urgent => 20_000,
            Priority::Internal => usize::MAX,
        };
        let mut mailboxes = lock(&self.0);
        let Some(mailbox) = mailboxes.get_mut(&channel) else {
            let notify = Arc::new(Notify::new());
            mailboxes.insert(channel, Mailbox { mail: vec![mail], notify: notify.clone() });
            return Sent::Opened(notify);
        };
        if mailbox.mail.len() >= room {
            return Sent::Full;
        }
        mailbox.mail.push(mail);
        let notify = mailbox.notify.clone();
        drop(mailboxes);
        notify.notify_one();
        Sent::Queued
    }

    pub fn take(&self, channel: ChannelId) -> Vec<M> {
        lock(&self.0).get_mut(&channel).map(|mailbox| std::mem::take(&mut mailbox.mail)).unwrap_or_default()
    }

    /// Removes the mailbox unless mail has just come, in which case its task must stay.
    pub fn close(&self, channel: ChannelId) -> bool {
        let mut mailboxes = lock(&self.0);
        let empty = mailboxes.get(&channel).is_none_or(|mailbox| mailbox.mail.is_empty());
        if empty {
            mailboxes.remove(&channel);
        }
        empty
    }

    pub fn is_open(&self, channel: ChannelId) -> bool {
        lock(&self.0).contains_key(&channel)
    }

    pub fn count(&self) -> usize {
        lock(&self.0).len()
    }
}
