//! Rounds, played in an evening as they always are.

mod claims;
mod events;
mod screens;

use super::HostMove::{Call, Next, Uncall};
use super::Move::{CatchUp, Claim, Join, Leave, Mark};
use super::format::{Ball, Format};
use super::{Claims, Marking, News, Pace, Phase, Refusal};
use crate::domain::{Game, Input, Seat, Status};
use crate::games::evening::tests::*;
use crate::games::evening::{self, HostMove, Setup};
