//! Codes and the solver, for Bulls and Cows, Mastermind and their relatives. They use no other layer.

pub mod code;
pub mod solver;
