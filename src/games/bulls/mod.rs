//! Code-breaking: Bulls and Cows, Mastermind and their relatives.

mod machine;
mod record;
mod refusal;
mod results;
mod reverse;
mod rules;
pub mod screens;
#[cfg(test)]
mod tests;
mod view;

pub use record::{Mode, Setup, Terms};
pub use refusal::Refusal;
pub use rules::{Bulls, Move};
pub use view::{Stage, View};
