//! Whether the bot can post in a channel by itself, as timed games and the digest need it to.

use std::time::Duration;

use tokio::time::timeout;

use super::{Address, Caller, DeliveryError, Runtime};
use crate::domain::{ChannelId, Phrase, Screen, markup, phrase};

/// If Discord has not said by then, the bot is taken to have access.
const TIMEOUT: Duration = Duration::from_secs(2);
/// Discord bans a bot that draws too many refusals, so each counts as this many actions of whoever caused it.
const COST_OF_A_REFUSAL: u32 = 20;

impl Runtime {
    /// Refuses, with the remedy, unless the bot can post where the caller is.
    pub async fn require_posting(&self, caller: &Caller) -> Result<(), Phrase> {
        caller.require_bot_permissions()?;
        let here = Address { channel: caller.channel, share: caller.share() };
        if caller.in_private_thread
            && timeout(TIMEOUT, self.front.check_access(here)).await == Ok(Err(DeliveryError::Forbidden))
        {
            self.count_actions(caller.player.id, COST_OF_A_REFUSAL)?;
            return Err(phrase!("refuse-private-thread"));
        }
        Ok(())
    }

    /// The same for another channel. Only trying tells, so `trial` is posted there and taken back.
    pub async fn require_posting_in(
        &self,
        caller: &Caller,
        channel: ChannelId,
        trial: Screen,
    ) -> Result<(), Phrase> {
        if channel == caller.channel {
            self.require_posting(caller).await?;
        }
        let (to, nonce) =
            (Address { channel, share: caller.share() }, format!("{:x}t", self.new_game_id().0));
        match self.front.post_trial(to, trial, nonce).await {
            Err(DeliveryError::Forbidden | DeliveryError::ChannelGone) => {
                self.count_actions(caller.player.id, COST_OF_A_REFUSAL)?;
                Err(phrase!("refuse-bot-shut-out", channel = markup::channel(channel)))
            }
            posted => {
                self.delete_message(to, posted.ok().flatten());
                Ok(())
            }
        }
    }
}
