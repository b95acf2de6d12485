//! What a front end hands in, and what it gets back.

use unicode_normalization::UnicodeNormalization;

use super::{Command, Opt, Takes};
use crate::domain::{
    Action, ChannelId, File, Form, GameId, MessageId, Phrase, Player, RoleId, Screen, markup, phrase,
};
use crate::runtime::{Caller, Receipt};

/// The largest file that a command takes.
pub const LARGEST_FILE: usize = 256 * 1024;

/// A typed command, a tap or a form, not yet checked.
#[derive(Debug)]
pub struct Request {
    pub caller: Caller,
    pub command: String,
    /// The game that drew the control.
    pub game: Option<GameId>,
    pub options: Vec<(String, Given)>,
    /// The message whose control was used; `None` for a typed command.
    pub source: Option<Source>,
}

impl Request {
    pub fn typed(caller: Caller, command: String, options: Vec<(String, Given)>) -> Request {
        Request { caller, command, game: None, options, source: None }
    }

    pub fn tapped(caller: Caller, action: Action, source: Option<Source>) -> Request {
        let options = action.options.into_iter().map(|(name, value)| (name, Given::Text(value))).collect();
        Request { caller, command: action.command, game: action.game, options, source }
    }

    /// Fills in a member picked from a menu, whose id ends with an option that has no value yet.
    pub fn picked(mut self, player: Player) -> Request {
        if let Some((_, blank)) =
            self.options.iter_mut().rfind(|(_, given)| *given == Given::Text(String::new()))
        {
            *blank = Given::Player(player);
        }
        self
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Source {
    pub message: MessageId,
    pub private: bool,
}

/// An option's value. Numbers, flags and choices are text until the command table has checked them.
#[derive(Debug, Clone, PartialEq)]
pub enum Given {
    Text(String),
    Player(Player),
    Role(RoleId),
    Channel(ChannelId),
    File(File),
    /// A file that the front end could not get, and why.
    NoFile(Phrase),
}

/// The answer to a request.
#[derive(Debug)]
pub enum Reply {
    /// A new message that only the caller sees.
    Private(Screen),
    Public(Screen),
    /// Replaces the message whose control was used. If it shows a game, it says which version.
    Update(Screen, Option<Receipt>),
    /// A shared game's board: in place of the message whose control was used, or as a new public one.
    Board {
        screen: Screen,
        receipt: Receipt,
        in_place: bool,
    },
    /// Must come without delay, and never in answer to a form.
    Form(Form),
    /// For a tap whose effect the channel is about to see anyway.
    Silence,
}

/// Holds options to the table. A button's id and a suggestion's value can be anything, so this is the only
/// check that counts. Blank and unknown options are dropped.
pub(super) fn check(
    command: &Command,
    options: Vec<(String, Given)>,
) -> Result<Vec<(String, Given)>, Phrase> {
    let mut checked = Vec::new();
    for (name, given) in options {
        let blank = matches!(&given, Given::Text(text) if text.trim().is_empty());
        if let Some(option) = command.option(&name).filter(|_| !blank) {
            checked.push((name, check_one(option, given)?));
        }
    }
    match command
        .options
        .iter()
        .find(|option| option.required && checked.iter().all(|(name, _)| name != option.name))
    {
        Some(missing) => Err(phrase!("refuse-option-missing", option = missing.name, command = command.name)),
        None => Ok(checked),
    }
}

fn check_one(option: &Opt, given: Given) -> Result<Given, Phrase> {
    let name = option.name;
    let text = match (option.takes, given) {
        (_, Given::NoFile(why)) => return Err(why),
        (Takes::File, Given::File(file)) if file.bytes.len() > LARGEST_FILE => return Err(file_too_large()),
        (Takes::Player, given @ Given::Player(_))
        | (Takes::Role, given @ Given::Role(_))
        | (Takes::Channel, given @ Given::Channel(_))
        | (Takes::File, given @ Given::File(_)) => return Ok(given),
        (_, Given::Text(text)) => text,
        _ => return Err(phrase!("refuse-option-kind", option = name)),
    };
    let word = || text.trim().nfkc().collect::<String>().to_lowercase();
    let plain = match option.takes {
        Takes::Text { longest } if text.chars().count() > longest.into() => {
            return Err(phrase!("refuse-option-long", option = name, longest = longest));
        }
        Takes::Text { .. } => text.trim().into(),
        Takes::Number { least, most } => match word().parse::<u64>() {
            Ok(number) if (least..=most).contains(&number) => number.to_string(),
            _ => return Err(phrase!("refuse-option-number", option = name, least = least, most = most)),
        },
        Takes::Flag => one_of(name, &["true", "false"], word())?,
        Takes::OneOf(values) => one_of(name, values, word())?,
        _ => return Err(phrase!("refuse-option-kind", option = name)),
    };
    Ok(Given::Text(plain))
}

fn one_of(option: &'static str, values: &[&str], word: String) -> Result<String, Phrase> {
    match values.iter().find(|value| value.eq_ignore_ascii_case(&word)) {
        Some(value) => Ok((*value).into()),
        None => {
            let typed = markup::escape(&markup::clip(&word, 40));
            Err(phrase!("refuse-option-choice", option = option, typed = typed, values = values.join(", ")))
        }
    }
}

pub fn file_too_large() -> Phrase {
    phrase!("refuse-file-large", kib = LARGEST_FILE / 1024)
}
