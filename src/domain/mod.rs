//! The words that every layer shares: what a game is, what a screen is, who and when.
//!
//! Nothing here does I/O or reads a clock.

mod action;
mod game;
mod ids;
mod kind;
pub mod markup;
mod outcome;
pub mod picture;
mod roster;
mod scene;
mod screen;
mod text;
mod time;

pub use action::Action;
pub use game::{Actor, Announcement, Game, IDLE_LIMIT, Input, LOBBY_LIMIT, Post, Question, Status};
pub use ids::{ChannelId, GameId, MessageId, RoleId, Seat, ServerId, UserId};
pub use kind::Kind;
pub use outcome::{Contest, Entrant, Outcome};
pub use roster::{Player, Roster};
pub use scene::Scene;
pub use screen::{Button, Choice, Field, File, Form, Illustration, Menu, Row, Screen, Style};
pub use text::{Lang, Phrase};
pub(crate) use text::{phrase, t};
pub use time::Time;
