//! The newest public message in each channel that is being played in, which tells whether a board is buried.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use tokio::time::Instant;

use super::{lock, sweep_if_full};
use crate::domain::{ChannelId, MessageId};

/// A channel that the bot has not written in for this long may be forgotten.
const KEPT_FOR: Duration = Duration::from_secs(60 * 60);

#[derive(Default)]
pub struct LastMessages(Mutex<HashMap<ChannelId, (MessageId, Instant)>>);

impl LastMessages {
    /// The bot has posted this, and wants to know what follows it.
    pub(super) fn posted(&self, channel: ChannelId, message: MessageId) {
        let (mut channels, now) = (lock(&self.0), Instant::now());
        sweep_if_full(&mut channels, |_, &mut (_, written)| now < written + KEPT_FOR);
        let (last, written) = channels.entry(channel).or_insert((message, now));
        (*last, *written) = (message.max(*last), now);
    }

    /// Anybody has posted this, in any channel.
    pub fn seen(&self, channel: ChannelId, message: MessageId) {
        lock(&self.0).entry(channel).and_modify(|(last, _)| *last = message.max(*last));
    }

    /// Messages may have gone by unseen.
    pub fn forget(&self) {
        lock(&self.0).clear();
    }

    /// True also if that is not known.
    pub(super) fn has_any_after(&self, channel: ChannelId, message: MessageId) -> bool {
        lock(&self.0).get(&channel).is_none_or(|&(last, _)| last > message)
    }
}
