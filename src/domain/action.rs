//! What a button, a menu or a form does when it is used.

use std::fmt;

use super::{Field, GameId, OptionValue};

/// A request with its options as text. Only a [`TypedRequest`](super::TypedRequest) or a front end makes one.
///
/// Every control is a command, so a tap and a typed line take the same path through the same checks. The
/// text form, `bulls guess|17|code=0123`, is the control's id on Discord. Old messages keep their ids, so
/// that form and the names in it must keep working. Anyone can read an id: it never holds a secret.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Action {
    pub command: String,
    /// The game that drew the control.
    pub game: Option<GameId>,
    pub options: Vec<(String, String)>,
}

impl Action {
    pub fn new(command: &str) -> Action {
        Action { command: command.into(), game: None, options: Vec::new() }
    }

    pub fn on(self, game: GameId) -> Action {
        Action { game: Some(game), ..self }
    }

    /// Sets an option, in place of any value that it had.
    pub fn with(mut self, option: &str, value: impl ToString) -> Action {
        self.options.retain(|(name, _)| name != option);
        self.options.push((option.into(), value.to_string()));
        self
    }

    pub fn with_field<R, T: OptionValue>(self, field: Field<R, T>, value: T) -> Action {
        value.write().into_iter().fold(self, |action, text| action.with(field.option.name, text))
    }

    /// Reads the text form.
    pub fn parse(id: &str) -> Option<Action> {
        let mut parts = id.split('|');
        let command = parts.next()?.into();
        let game = match parts.next()? {
            "" => None,
            number => Some(GameId(number.parse().ok()?)),
        };
        let option = |part: &str| {
            let (name, value) = part.split_once('=')?;
            Some((name.into(), value.replace("%7C", "|").replace("%25", "%")))
        };
        Some(Action { command, game, options: parts.map(option).collect::<Option<_>>()? })
    }

    /// Fills in what was picked from a menu, whose id ends with an option that has no value yet.
    pub fn picked(mut self, value: &str) -> Action {
        if let Some((_, blank)) = self.options.iter_mut().rfind(|(_, value)| value.is_empty()) {
            value.clone_into(blank);
        }
        self
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}|", self.command)?;
        if let Some(game) = self.game {
            write!(f, "{game}")?;
        }
        self.options.iter().try_for_each(|(name, value)| {
            write!(f, "|{name}={}", value.replace('%', "%25").replace('|', "%7C"))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_text_form_is_stable_and_keeps_any_value() {
        let action = Action::new("code guess").on(GameId(17)).with("code", "a|b=%7C");
        assert_eq!(action.to_string(), "code guess|17|code=a%7Cb=%257C");
        assert_eq!(Action::parse(&action.to_string()), Some(action));
        assert_eq!(Action::parse("help|"), Some(Action::new("help")));
    }

    #[test]
    fn other_text_is_not_an_action() {
        for id in ["", "help", "help|x", "help|-1", "help||topic"] {
            assert_eq!(Action::parse(id), None, "{id}");
        }
    }
}
