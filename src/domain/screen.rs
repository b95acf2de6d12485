//! What a player sees: text, controls and perhaps a picture. Both front ends draw it.
//!
//! The constructors hold a screen within Discord's limits. Passing one is a bug in the screen's author, so
//! a debug build panics and the tests find it; a release build cuts, and the player still gets an answer.

use super::picture::Picture;
use super::{Action, Blank, UserId, markup};

/// One message.
#[derive(Debug, Clone, PartialEq)]
pub struct Screen {
    text: String,
    rows: Vec<Row>,
    picture: Option<Illustration>,
    file: Option<File>,
    pings: Vec<UserId>,
}

impl Screen {
    /// The most text in a public screen.
    pub const PUBLIC_TEXT: usize = 2000;
    /// The most text in a private screen, which becomes an embed when it is longer than a public one may be.
    pub const PRIVATE_TEXT: usize = 4096;
    const ROWS: usize = 5;
    const BUTTONS_IN_ROW: usize = 5;
    const PINGS: usize = 100;

    pub fn new(text: impl AsRef<str>) -> Screen {
        let text = fit(text.as_ref().trim_end(), Screen::PRIVATE_TEXT);
        Screen { text, rows: Vec::new(), picture: None, file: None, pings: Vec::new() }
    }

    /// A screen of these lines, without those that are empty.
    pub fn lines(lines: impl IntoIterator<Item = String>) -> Screen {
        Screen::new(lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n"))
    }

    /// Asks before something that cannot be undone.
    pub fn question(text: String, yes: Button, no: Button) -> Screen {
        Screen::new(text).buttons([yes.style(Style::Danger), no])
    }

    /// Adds buttons on a new row, and on further rows if there are more than five.
    pub fn buttons(self, buttons: impl IntoIterator<Item = Button>) -> Screen {
        let buttons: Vec<Button> = buttons.into_iter().collect();
        buttons
            .chunks(Screen::BUTTONS_IN_ROW)
            .fold(self, |screen, row| screen.row(Row::Buttons(row.to_vec())))
    }

    pub fn menu(self, menu: Menu) -> Screen {
        self.row(Row::Menu(menu))
    }

    /// Adds a picture, with a description for screen readers and the text that stands in where files are not
    /// allowed. That text may be empty if the screen says it all anyway.
    pub fn picture(mut self, picture: Picture, alt: &str, text_form: String) -> Screen {
        self.picture =
            Some(Illustration { picture, alt: markup::clip(&markup::plain(alt), 1024), text_form });
        self
    }

    pub fn file(mut self, name: &str, bytes: Vec<u8>) -> Screen {
        self.file = Some(File { name: name.into(), bytes });
        self
    }

    /// Lets the text's mentions of these users notify them. Nobody else is ever notified.
    pub fn ping(mut self, users: impl IntoIterator<Item = UserId>) -> Screen {
        self.pings.extend(users);
        debug_assert!(self.pings.len() <= Screen::PINGS, "too many pings");
        self.pings.truncate(Screen::PINGS);
        self
    }

    /// Puts a line above the text.
    pub fn headed(mut self, line: &str) -> Screen {
        self.text = fit(format!("{line}\n{}", self.text).trim_start_matches('\n'), Screen::PRIVATE_TEXT);
        self
    }

    /// Puts lines under the text.
    pub fn footed(mut self, lines: &str) -> Screen {
        self.text = fit(format!("{}\n{lines}", self.text).trim_end(), Screen::PRIVATE_TEXT);
        self
    }

    pub fn without_controls(self) -> Screen {
        Screen { rows: Vec::new(), ..self }
    }

    /// The same screen for a place where files are not allowed.
    pub fn without_files(self) -> Screen {
        Screen { file: None, ..self.without_picture() }
    }

    /// The same screen with its picture's text form.
    pub fn without_picture(mut self) -> Screen {
        if let Some(picture) = self.picture.take() {
            self.text =
                markup::clip(format!("{}\n{}", self.text, picture.text_form).trim(), Screen::PRIVATE_TEXT);
        }
        self
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn illustration(&self) -> Option<&Illustration> {
        self.picture.as_ref()
    }

    pub fn attachment(&self) -> Option<&File> {
        self.file.as_ref()
    }

    pub fn has_files(&self) -> bool {
        self.picture.is_some() || self.file.is_some()
    }

    pub fn pings(&self) -> &[UserId] {
        &self.pings
    }

    fn row(mut self, row: Row) -> Screen {
        debug_assert!(self.rows.len() < Screen::ROWS, "too many rows of controls under {:?}", self.text);
        self.rows.push(row);
        self.rows.truncate(Screen::ROWS);
        if cfg!(debug_assertions) {
            let mut ids = std::collections::HashSet::new();
            for id in self.rows.iter().flat_map(Row::actions).map(Action::to_string) {
                assert!(markup::length(&id) <= 100, "the id {id} is too long");
                assert!(ids.insert(id.clone()), "the id {id} stands twice in one message");
            }
        }
        self
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu(Menu),
}

impl Row {
    pub fn actions(&self) -> Vec<&Action> {
        match self {
            Row::Buttons(buttons) => buttons.iter().map(|button| &button.action).collect(),
            Row::Menu(menu) => vec![&menu.action],
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Button {
    pub label: String,
    pub emoji: Option<&'static str>,
    pub style: Style,
    pub enabled: bool,
    pub action: Action,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Plain,
    /// The next thing to do.
    Primary,
    Success,
    Danger,
}

impl Button {
    /// Labels show no markup, so a user's text needs no escaping here.
    pub fn new(label: impl AsRef<str>, action: impl Into<Action>) -> Button {
        let label = markup::clip(&markup::plain(label.as_ref()), 80);
        Button { label, emoji: None, style: Style::Plain, enabled: true, action: action.into() }
    }

    pub fn emoji(self, emoji: &'static str) -> Button {
        Button { emoji: Some(emoji), ..self }
    }

    pub fn style(self, style: Style) -> Button {
        Button { style, ..self }
    }

    pub fn primary(self) -> Button {
        self.style(Style::Primary)
    }

    pub fn enabled(self, enabled: bool) -> Button {
        Button { enabled, ..self }
    }
}

/// A list to pick one entry from. The pick becomes an option of the action.
#[derive(Debug, Clone, PartialEq)]
pub struct Menu {
    pub prompt: String,
    /// `None` offers the server's members.
    pub choices: Option<Vec<Choice>>,
    pub action: Action,
}

impl Menu {
    pub fn new(prompt: &str, blank: Blank, mut choices: Vec<Choice>) -> Menu {
        debug_assert!((1..=Choice::MOST).contains(&choices.len()), "a menu of {} choices", choices.len());
        choices.truncate(Choice::MOST);
        Menu { choices: Some(choices), ..Menu::of_members(prompt, blank) }
    }

    pub fn of_members(prompt: &str, blank: Blank) -> Menu {
        Menu { prompt: fit(prompt, 150), choices: None, action: blank.action.with(blank.option, "") }
    }
}

/// An entry of a menu, or a suggestion while typing.
#[derive(Debug, Clone, PartialEq)]
pub struct Choice {
    pub label: String,
    pub value: String,
    pub selected: bool,
}

impl Choice {
    /// The most entries in one list.
    pub const MOST: usize = 25;

    pub fn new(label: impl AsRef<str>, value: impl ToString) -> Choice {
        let value = value.to_string().chars().take(100).collect();
        Choice { label: markup::clip(&markup::plain(label.as_ref()), 100), value, selected: false }
    }

    pub fn selected(self, selected: bool) -> Choice {
        Choice { selected, ..self }
    }
}

/// A pop-up to type into. What is typed becomes an option of the action.
#[derive(Debug, Clone, PartialEq)]
pub struct Form {
    pub title: String,
    pub action: Action,
    pub option: &'static str,
    pub label: String,
    pub placeholder: String,
    /// Room for many lines, up to 4,000 characters.
    pub long: bool,
}

impl Form {
    pub fn new(title: &str, Blank { action, option }: Blank, label: &str, placeholder: &str) -> Form {
        let (title, label, placeholder) = (fit(title, 45), fit(label, 45), fit(placeholder, 100));
        Form { title, action, option, label, placeholder, long: false }
    }

    pub fn long(self) -> Form {
        Form { long: true, ..self }
    }

    /// The action that submitting `text` gives.
    pub fn submit(self, text: impl ToString) -> Action {
        self.action.with(self.option, text)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Illustration {
    pub picture: Picture,
    pub alt: String,
    text_form: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

fn fit(text: &str, limit: usize) -> String {
    debug_assert!(markup::length(text) <= limit, "more than {limit} characters: {text}");
    markup::clip(text, limit)
}
