//! Parlor, a Discord bot for game nights.

mod calendar;
mod cli;
mod codebreaking;
mod commands;
mod discord;
mod domain;
mod games;
mod picture;
mod runtime;
mod standings;
mod store;
mod terminal;
mod words;

pub use cli::main;

/// What the benchmarks reach into. Not part of the public interface: it may change in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::games::{bingo, evening};

    pub mod codebreaking {
        pub use crate::codebreaking::*;
    }

    pub mod domain {
        pub use crate::domain::*;
    }

    pub mod store {
        pub use crate::store::*;
    }

    pub mod standings {
        pub use crate::standings::*;
    }

    pub mod picture {
        pub use crate::picture::*;
    }
}
