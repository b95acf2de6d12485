//! Code-breaking: Bulls and Cows, Mastermind and their relatives.

mod commands;
pub mod daily;
mod machine;
mod record;
mod refusal;
mod requests;
mod results;
mod reverse;
mod rules;
mod screens;
mod tables;
#[cfg(test)]
mod tests;
mod view;

pub use commands::descriptor;
#[cfg(test)]
pub use {
    record::{Mode, Setup, Terms},
    rules::{Bulls, Move},
    view::View,
};
