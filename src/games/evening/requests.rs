//! The commands and buttons of `/night`.

use crate::domain::{Opt, choices, requests};
use crate::games::bingo::requests::{BOTS, CARDS, PACE, SIZE, TEXT};
use crate::games::bingo::{Claims, Marking};

requests! {
    pub struct ScheduleNight = "night schedule" {
        when: String, timezone: Option<String>, programme: Option<String> = Opt::text(4000),
        title: Option<String> = TEXT, repeat: Option<Repeat>, pace: Option<u8> = PACE, cards: Option<u8> = CARDS,
        claims: Option<Claims>, prize: Option<String> = TEXT, marking: Option<Marking>, bots: Option<u8> = BOTS,
        list: Option<String>, size: Option<u8> = SIZE,
    };
    #[derive(Default, PartialEq)]
    pub struct EditNight = "night edit" {
        night: Option<String>,
        when: Option<String>, timezone: Option<String>, programme: Option<String> = Opt::text(4000),
        title: Option<String> = TEXT, repeat: Option<Repeat>, pace: Option<u8> = PACE, cards: Option<u8> = CARDS,
        claims: Option<Claims>, prize: Option<String> = TEXT, marking: Option<Marking>, bots: Option<u8> = BOTS,
        list: Option<String>, size: Option<u8> = SIZE,
    };
    pub struct ListNights = "night list";
    pub struct ShowNight = "night show" { night: Option<String> };
    pub struct StartNight = "night start" { night: Option<String> };
    pub struct SkipNight = "night skip" { night: Option<String> };
    pub struct CancelNight = "night cancel" { night: Option<String>, sure: bool = Opt::UNLISTED_FLAG };
}

choices! {
    pub enum Repeat { Never, Daily, Weekly, Fortnightly }
}
