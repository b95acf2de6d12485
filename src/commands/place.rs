//! Where a reply goes.

use super::{Answer, Call, Reply};
use crate::domain::{MessageId, Screen, Screens};
use crate::runtime::{Receipt, Snapshot};

pub enum Place {
    /// A new message that only the caller sees.
    Private,
    Public,
    /// Over the private message that was tapped, or else `Private`.
    Page,
    /// The same, but only over a screen of this game.
    PageOf(Receipt),
    /// Over the public board if it was tapped, or else a new public message that replaces it.
    Board {
        message: Option<MessageId>,
        receipt: Receipt,
    },
}

impl Place {
    /// Where a game's board belongs. That of an own game is private.
    pub fn of_board<G: Screens>(seen: &Snapshot<G>) -> Place {
        match seen.game.owner {
            Some(_) => Place::PageOf(seen.receipt()),
            None => Place::Board { message: seen.board_message, receipt: seen.receipt() },
        }
    }
}

impl Call {
    pub fn reply(&self, place: Place, screen: Screen) -> Answer {
        let on_private = self.source.is_some_and(|source| source.private);
        Ok(match place {
            Place::Page if on_private => Reply::Update(screen, None),
            Place::PageOf(seen) if on_private && self.aimed_at == Some(seen.game.id) => {
                Reply::Update(screen, Some(seen))
            }
            Place::Private | Place::Page | Place::PageOf(_) => Reply::Private(screen),
            Place::Public => Reply::Public(screen),
            Place::Board { message, receipt } => {
                let tapped =
                    self.source.filter(|source| !source.private && self.aimed_at == Some(receipt.game.id));
                let in_place = tapped.is_some_and(|source| message.is_none_or(|id| id == source.message));
                Reply::Board { screen, receipt, in_place }
            }
        })
    }
}
