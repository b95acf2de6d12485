//! What the runtime has to know of each kind of game.

use super::session::{AnySession, Session};
use crate::domain::{Accent, Kind, Screens, Time};

#[derive(Clone, Copy)]
pub struct Hosted {
    pub kind: Kind,
    pub accent: Accent,
    /// True if a game of this kind follows its player to every channel of the server.
    pub(super) roams: bool,
    /// A game from its stored setup and the time of its start, before its log is replayed.
    pub(super) restore: fn(&str, Time) -> serde_json::Result<Box<dyn AnySession>>,
}

impl Hosted {
    pub fn new<G: Screens>(kind: Kind) -> Hosted {
        let restore = |setup: &str, started| -> serde_json::Result<Box<dyn AnySession>> {
            Ok(Box::new(Session::<G>::new(serde_json::from_str(setup)?, started)))
        };
        Hosted { kind, accent: G::ACCENT, roams: false, restore }
    }

    pub fn roaming(self) -> Hosted {
        Hosted { roams: true, ..self }
    }

    pub(super) fn find(hosted: &[Hosted], kind: Kind) -> Option<&Hosted> {
        hosted.iter().find(|hosted| hosted.kind == kind)
    }
}
