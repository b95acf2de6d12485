//! The commands and buttons of DIGITS.

use super::Strategy::{self, Learner, Oracle, Original};
use crate::domain::{Choices, Opt, requests};

pub const STRONGEST_FIRST: &[&str] = &[Oracle.name(), Learner.name(), Original.name()];

requests! {
    #[derive(Default)]
    pub struct Start = "digits start" { opponent: Option<Strategy> = Opt::one_of(STRONGEST_FIRST), practice: bool };
    pub struct Enter = "digits enter" {
        digits: String = Opt::text(200),
        /// On a hint's button: how many digits had been played when the hint was given.
        after: Option<usize> = Opt::number(0, 99).unlisted(),
    };
    pub struct OpenForm = "digits type";
}

impl Choices for Strategy {}
