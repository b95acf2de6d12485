//! What a front end hands in, and what it gets back.

use crate::domain::{Action, Form, GameId, Given, MessageId, Player, Screen};
use crate::runtime::{Caller, Receipt, ViewReceipt};

/// A typed command, a tap or a form, not yet checked.
#[derive(Debug)]
pub struct Request {
    pub caller: Caller,
    pub command: String,
    /// The game that drew the control.
    pub game: Option<GameId>,
    pub options: Vec<(String, Given)>,
    /// The message whose control was used; `None` for a typed command.
    pub source: Option<Source>,
}

impl Request {
    pub fn typed(caller: Caller, command: String, options: Vec<(String, Given)>) -> Request {
        Request { caller, command, game: None, options, source: None }
    }

    pub fn tapped(caller: Caller, action: Action, source: Option<Source>) -> Request {
        let options = action.options.into_iter().map(|(name, value)| (name, Given::Text(value))).collect();
        Request { caller, command: action.command, game: action.game, options, source }
    }

    /// Fills in a member picked from a menu, whose id ends with an option that has no value yet.
    pub fn picked(mut self, player: Player) -> Request {
        if let Some((_, blank)) =
            self.options.iter_mut().rfind(|(_, given)| *given == Given::Text(String::new()))
        {
            *blank = Given::Player(player);
        }
        self
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Source {
    pub message: MessageId,
    pub private: bool,
}

/// What a front end has to do. Handlers get one from [`Call::reply`](super::Call::reply).
#[derive(Debug)]
pub enum Reply {
    /// A new message that only the caller sees.
    Private(Screen),
    Public(Screen),
    /// Replaces the private message whose control was used.
    Update(Screen),
    /// A player's view of a game: in place of the private message whose control was used, or as a new one.
    View {
        screen: Screen,
        view: ViewReceipt,
        in_place: bool,
    },
    /// A shared game's board: in place of the message whose control was used, or as a new public one.
    Board {
        screen: Screen,
        receipt: Receipt,
        in_place: bool,
    },
    /// Must come without delay, and never in answer to a form.
    Form(Form),
    /// For a tap whose effect the channel is about to see anyway.
    Silence,
}

#[cfg(test)]
impl Reply {
    pub fn screen(&self) -> Option<&Screen> {
        match self {
            Reply::Private(screen) | Reply::Public(screen) | Reply::Update(screen) => Some(screen),
            Reply::View { screen, .. } | Reply::Board { screen, .. } => Some(screen),
            Reply::Form(_) | Reply::Silence => None,
        }
    }
}
