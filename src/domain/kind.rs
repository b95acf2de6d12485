//! The name of a kind of game.

use std::fmt;

/// A channel holds one shared game of each kind, and one own game of each for every player.
///
/// The name is kept in place, so that a kind is `Copy` and can be read from the database without a list of games.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Kind([u8; 16]);

impl Kind {
    pub const fn new(name: &str) -> Kind {
        Kind::from_name(name).expect("a kind's name has 16 bytes at most")
    }

    pub const fn from_name(name: &str) -> Option<Kind> {
        let mut bytes = [0; 16];
        let Some((used, _)) = bytes.split_at_mut_checked(name.len()) else { return None };
        used.copy_from_slice(name.as_bytes());
        Some(Kind(bytes))
    }

    /// The name in commands and in the database.
    pub fn name(&self) -> &str {
        str::from_utf8(&self.0).expect("it was copied from a string").trim_end_matches('\0')
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
